"""A track's history, in its game's words."""

from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import EventKind, Track, TrackEvent, TrackStatus
from ironsworn_desktop.engine.ruleset import TrackRules
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import in_boxes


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
