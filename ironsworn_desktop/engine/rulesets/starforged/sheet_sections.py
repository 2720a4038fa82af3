"""Starforged's parts of a character's sheet, in words."""

from collections.abc import Iterator

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.assets.held import Held, held_assets
from ironsworn_desktop.engine.ruleset import InChronicle, SheetSection, boxes_text
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.engine.rulesets.starforged.connections import roles_text, standing
from ironsworn_desktop.i18n import tr, trn


def sheet_sections(library: Library, state: State, character: Character) -> Iterator[SheetSection]:
    legacies = [(library.sheet.special_tracks[key].label, _legacy(character, key)) for key in ids.LEGACIES]
    if reserved := character.experience.reserved:
        legacies.append((tr("Experience reserved for vehicles"), str(reserved)))
    yield SheetSection(tr("Legacies"), legacies, in_chronicle=InChronicle.WITH_CHARACTER)
    people = (track for track in state.tracks_of(character) if track.kind is TrackKind.CONNECTION)
    yield SheetSection(
        tr("Connections"),
        [(each.title, _connection(each)) for each in people],
        in_chronicle=InChronicle.WITH_PARTY,
    )
    cards = sorted(held_assets(character, library), key=lambda held: vehicles.card_group(held.card))
    fleet = [(held.title, _vehicle(state, held)) for held in cards if vehicles.card_group(held.card)]
    yield SheetSection(tr("The party's vehicles"), fleet, in_chronicle=InChronicle.WITH_PARTY)


def cleared_text(character: Character, legacy: str) -> str:
    times = character.times_cleared.get(legacy, 0)
    return trn("cleared once", "cleared {n} times", times) if times else ""


def crew_text(state: State, vehicle: Held) -> str:
    names = ", ".join(each.title for each in state.party if each.aboard == vehicle.id)
    return tr("Aboard: {names}", names=names) if names else ""


def _legacy(character: Character, key: str) -> str:
    return _listed(boxes_text(character.special_tracks.get(key, 0)), cleared_text(character, key))


def _connection(track: Track) -> str:
    connection = track.connection
    return _listed(roles_text(connection), track.rank.label, boxes_text(track.ticks), standing(connection))


def _vehicle(state: State, held: Held) -> str:
    meters = (
        tr("{meter} {value} of {most}", meter=meter.label, value=held.meter(key), most=held.maximum(key))
        for key in (vehicles.INTEGRITY, vehicles.HOLD)
        if (meter := held.card.control(key))
    )
    kind = held.card.category if held.title == held.card.name else held.card.name
    return _listed(
        kind, *meters, *(box.label for box in held.troubles), held.condition, crew_text(state, held)
    )


def _listed(*facts: str) -> str:
    return DOT.join(filter(None, facts))
