"""An import's report: what it made, what it had to change, and what it left behind."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.map import Map, Pin
from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.campaign.picture import is_whole
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Clock, Page, PageKind, Truth
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.i18n import tr, trn

Section = tuple[str, tuple[str, ...]]  # a heading and its lines


@dataclass(frozen=True, kw_only=True)
class Report:
    """Every field is plain text."""

    campaign: str
    tool: str  # the program that wrote the files
    characters: tuple[str, ...]
    counts: tuple[tuple[int, str], ...]  # (3, "vows")
    changed: tuple[str, ...] = ()  # it came across, but in another form
    left: tuple[str, ...] = ()
    is_kept: bool = False  # as a page of the campaign

    @property
    def title(self) -> str:
        return tr("Imported from {tool}", tool=self.tool)

    @property
    def remarks(self) -> tuple[Section, Section]:
        return (tr("Came across in another form"), self.changed), (tr("Did not come across"), self.left)

    @property
    def sections(self) -> list[Section]:
        came = (*self.characters, *(f"{count:,} {noun}" for count, noun in self.counts))
        return [(tr("Came across"), came), *(each for each in self.remarks if each[1])]

    @property
    def markdown(self) -> str:
        return "\n\n".join(
            "\n".join((f"## {heading}", *(f"- {literal(line)}" for line in lines)))
            for heading, lines in self.sections
        )


@dataclass(frozen=True)
class Imported:
    records: Sequence[Record]  # ready for `campaign_file.create`
    report: Report


def report_on(
    records: Sequence[Record], tool: str, changed: Iterable[str] = (), left: Iterable[str] = ()
) -> Report:
    characters = [each for each in records if isinstance(each, Character)]
    tally = Counter(each.kind if isinstance(each, Track | Page) else type(each) for each in records)
    campaign = next(each for each in records if isinstance(each, Campaign))
    ruleset = ruleset_for(State([campaign, *(each for each in records if isinstance(each, Pack | Blob))]))
    cards = {
        ("" if held.card.is_shared else each.id, held.id)
        for each in characters
        for held in held_assets(each, ruleset.library)
    }
    named = (TrackKind.VOW, TrackKind.FOE, TrackKind.CONNECTION, TrackKind.SITE, TrackKind.CHALLENGE)
    foes = trn("foe", "foes", tally[TrackKind.FOE])
    if not ruleset.track(TrackKind.FOE).takes_harm:
        foes = trn("objective", "objectives", tally[TrackKind.FOE])
    other_tracks = sum(tally[kind] for kind in TrackKind if kind not in named)
    counted = (
        (n := len(cards), trn("asset", "assets", n)),
        (n := tally[TrackKind.VOW], trn("vow", "vows", n)),
        (tally[TrackKind.FOE], foes),
        (n := tally[TrackKind.CONNECTION], trn("connection", "connections", n)),
        (n := tally[TrackKind.SITE], trn("site", "sites", n)),
        (n := tally[TrackKind.CHALLENGE], trn("scene challenge", "scene challenges", n)),
        (n := other_tracks, trn("other track", "other tracks", n)),
        (n := tally[Clock], trn("clock", "clocks", n)),
        (n := len(campaign.ledger.treasures), trn("treasure", "treasures", n)),
        (n := tally[Truth], trn("truth", "truths", n)),
        (n := tally[PageKind.PERSON], trn("person", "people", n)),
        (n := tally[PageKind.PLACE], trn("place", "places", n)),
        (n := tally[PageKind.NOTE], trn("note", "notes", n)),
        (n := tally[Map], trn("map", "maps", n)),
        (n := tally[Pin], trn("pin", "pins", n)),
        (n := tally[Entry], trn("journal entry", "journal entries", n)),
        (
            n := sum(is_whole(each.data) for each in records if isinstance(each, Blob)),
            trn("picture", "pictures", n),
        ),
    )
    return Report(
        campaign=campaign.name,
        tool=tool,
        characters=tuple(each.title for each in characters),
        counts=tuple(each for each in counted if each[0]),
        changed=_lines(changed),
        left=_lines(left),
    )


def _lines(remarks: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(" ".join(remark.split()) for remark in remarks))
