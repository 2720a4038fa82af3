"""The parts of a sheet that read the same on paper and as text."""

from collections.abc import Iterator

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.delve import Site, Threat
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import COUNTDOWN, Track, TrackKind
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.content.assets import ControlKind
from ironsworn_desktop.content.datasworn import Source
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.assets.held import Held, held_assets, momentum_changes
from ironsworn_desktop.engine.assets.status import boon_told, weighing
from ironsworn_desktop.engine.rulesets.delve import denizens, ids
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.exchange.text.manuscript import Item
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import BOXES, in_boxes


class Particulars:
    """What belongs to a rule that is switched off is left out."""

    def __init__(self, state: State, character: Character) -> None:
        self._state, self._character = state, character
        self._ruleset = ruleset_for(state)
        self._library = self._ruleset.library
        self.assets = held_assets(character, self._library)

    @property
    def effects(self) -> list[str]:
        told = [boon_told(self._ruleset, boon) for boon in self._character.boons]
        weights = weighing(self._ruleset, self._character)
        return told + [tr("{name} counts as a debility", name=held.title) for held in weights]

    @property
    def sites(self) -> list[tuple[Track, Site]]:
        tracks = self._state.tracks_of(self._character)
        return [(track, track.site or Site()) for track in tracks if track.kind is TrackKind.SITE]

    @property
    def threats(self) -> list[tuple[Track, Threat]]:
        tracks = self._state.tracks_of(self._character) if self._is_on(ids.THREATS) else []
        return [(track, track.threat) for track in tracks if track.threat]

    @property
    def failure(self) -> int | None:
        """In ticks."""
        return self._character.special_tracks.get(ids.FAILURE_TRACK, 0) if self._is_on(ids.FAILURE) else None

    @property
    def rarities(self) -> list[Item]:
        return [
            Item(held.asset.rarity.name, tr("augments {asset}", asset=held.card.name))
            for held in self.assets
            if held.asset.rarity and self._is_on(ids.RARITIES)
        ]

    @property
    def clocks(self) -> list[Clock]:
        return self._state.in_order(Clock)

    def about(self, site: Site) -> list[Item]:
        theme, domain = self._library.themes.get(site.theme), self._library.domains.get(site.domain)
        return _given(
            Item(tr("Theme"), theme.name if theme else ""),
            Item(tr("Domain"), domain.name if domain else ""),
            Item(tr("Objective"), site.objective),
            Item(tr("Notes"), site.notes),
        )

    def denizens(self, site: Site) -> list[Item]:
        """Every slot, with the name of whoever fills it."""
        return [
            Item(f"{slot.frequency} {_span(slot.faces)}", denizens.name_of(denizen, self._library))
            for slot, denizen in zip(denizens.SLOTS, denizens.matrix(site), strict=True)
        ]

    def _is_on(self, switch: str) -> bool:
        return {ids.DELVE, switch} <= set(self._state.campaign.options)


def track_told(track: Track) -> str:
    """Its rank, and how far it has come or how it ended."""
    if not track.is_active:
        return DOT.join((track.rank.label, track.status.label))
    told = [track.rank.label, boxes_told(track.ticks)]
    if track.kind is TrackKind.CHALLENGE:
        told.append(tr("countdown {filled} of {segments}", filled=track.countdown, segments=COUNTDOWN))
    return DOT.join(told)


def boxes_told(ticks: int) -> str:
    return tr("{boxes} of {most} boxes", boxes=in_boxes(ticks), most=BOXES)


def about_threat(vow: Track, threat: Threat) -> list[Item]:
    return _given(
        Item(tr("Kind"), threat.category), Item(tr("Goal"), threat.goal), Item(tr("Vow"), vow.title)
    )


def threat_title(threat: Threat) -> str:
    return threat.name.strip() or tr("Unnamed threat")


def clock_told(clock: Clock) -> str:
    return tr("{filled} of {segments}", filled=clock.filled, segments=clock.segments)


def card_details(held: Held) -> Iterator[str]:
    """What is written and marked on it, its abilities aside."""
    card = held.card
    for blank in card.blanks:
        if value := held.asset.options.get(blank.key):
            yield f"{blank.label}: {blank.choices.get(value, value)}"
    for control in card.controls:
        if control.kind is ControlKind.METER:
            value, most = str(held.meter(control.key)), held.maximum(control.key)
            yield tr("{meter} {value} of {most}", meter=control.label, value=value, most=most)
        elif state := held.control(control.key):
            yield control.label if state is True else control.choices.get(str(state), str(state))
    yield from momentum_changes(card)
    if held.is_out:
        yield tr("Dying") if held.is_dying else tr("Out of action")


def card_words(held: Held, markdown: str) -> str:
    """Its paragraphs and bullets keep their lines. A player's own card reads as it was typed."""
    if held.asset.own:
        return markdown.strip()
    rows = (row.strip() for row in markdown.splitlines())
    return "\n".join(("• " if row.startswith("* ") else "") + plain_words(row) for row in rows if row)


def ability_words(held: Held, index: int) -> str:
    ability = held.card.abilities[index]
    return ": ".join(filter(None, (ability.name.strip(), card_words(held, ability.text))))


def card_sources(held: Held) -> tuple[Source, ...]:
    return (held.card.source,) if held.card.source else ()


def _given(*items: Item) -> list[Item]:
    return [item for item in items if item.detail.strip()]


def _span(faces: range) -> str:
    return f"{faces[0]}–{faces[-1]}" if len(faces) > 1 else str(faces[0])
