"""A track in its game's words: its history, and the foe that it stands for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import EventKind, Track, TrackEvent, TrackStatus
from ironsworn_desktop.engine.ruleset import Ruleset, TrackRules
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import in_boxes

if TYPE_CHECKING:
    from ironsworn_desktop.content.world import Article


def event_title(rules: TrackRules, event: TrackEvent) -> str:
    """Such as "Sworn", "Waypoint", or the name of a move that marked nothing."""
    titles = {
        EventKind.BEGUN: rules.begun,
        EventKind.DONE: rules.done,
        EventKind.FAILED: rules.failed,
        EventKind.REOPENED: tr("Reopened"),
    }
    if event.is_mark:
        return (rules.takes_harm and event.move) or rules.marked
    return titles.get(event.kind) or event.move or tr("Progress lost")


def event_gain(event: TrackEvent) -> str:
    """The experience that the event earned, or else what it did to the boxes."""
    if event.experience:
        return tr("{n} experience", n=event.experience)
    if event.before == event.after:
        return ""
    return tr("{before} to {after}", before=in_boxes(event.before), after=in_boxes(event.after))


def event_details(event: TrackEvent) -> str:
    outcome = event.outcome.label if event.outcome else ""
    return DOT.join(filter(None, (event.words, outcome, event_gain(event))))


def event_line(rules: TrackRules, event: TrackEvent) -> str:
    return DOT.join(filter(None, (event_title(rules, event), event_details(event))))


def ending_of(rules: TrackRules, track: Track) -> str:
    """How a finished track ended, such as "Fulfilled"."""
    return rules.done if track.status is TrackStatus.DONE else rules.failed


def foe_of(ruleset: Ruleset, track: Track) -> Article | None:
    """The foe that the name ends with, as in "Bridge raiders 2"; or else the one that it was made from."""
    if not ruleset.track(track.kind).takes_harm:
        return None
    name, bestiary = f" {track.name.casefold().rstrip('0123456789# ')}", ruleset.library.bestiary
    named = (
        foe
        for foe in bestiary.values()
        if not foe.is_collection and name.endswith((f" {foe.name.casefold()}", f" {foe.name.casefold()}s"))
    )
    return max(named, key=lambda foe: len(foe.name), default=None) or bestiary.get(track.foe_id)
