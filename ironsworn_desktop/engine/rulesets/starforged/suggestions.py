"""Which moves are likely next."""

from collections.abc import Iterator

from ironsworn_desktop.campaign.character import Character, Fate
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import COUNTDOWN, Track, TrackKind
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.rules.progress import WORTH_ROLLING

_UNDER_WAY = (TrackKind.FOE, TrackKind.JOURNEY, TrackKind.CHALLENGE)
_LOW = 2
_ENOUGH_TO_ADVANCE = 2


def next_moves(library: Library, state: State) -> Iterator[str]:
    """The likeliest first. Outside a fight, Face Danger is always among the first three."""
    character = state.character
    if character.fate is not Fate.ACTIVE:
        yield ids.CONTINUE_A_LEGACY
    else:
        yield from _in_a_fight(state) if state.foes else _outside_a_fight(library, state, character)


def _in_a_fight(state: State) -> Iterator[str]:
    yield from moves_for(state, state.foes[0])
    if len(state.party) > 1:
        yield ids.AID_YOUR_ALLY
    yield ids.FACE_DEFEAT


def _outside_a_fight(library: Library, state: State, character: Character) -> Iterator[str]:
    tracks = state.tracks_of(character)
    if current := next((track for track in tracks if track.kind in _UNDER_WAY), None):
        yield from moves_for(state, current)
    elif not any(track.kind is TrackKind.VOW for track in tracks):
        yield ids.SWEAR_AN_IRON_VOW
    kind = current and current.kind
    if kind is not TrackKind.CHALLENGE:
        yield ids.FACE_DANGER
    if any(boon.key in ids.UNCLAIMED for boon in character.boons):
        yield ids.CLAIM_A_DISCOVERY
    if kind is TrackKind.JOURNEY:
        yield ids.EXPLORE_A_WAYPOINT
    yield from _recovery(library, state, character)
    if character.experience.unspent >= _ENOUGH_TO_ADVANCE:
        yield ids.ADVANCE
    yield ids.GATHER_INFORMATION
    if kind is not TrackKind.CHALLENGE:
        yield ids.SECURE_AN_ADVANTAGE
    yield from (ids.COMPEL, ids.SET_A_COURSE, ids.ENTER_THE_FRAY, ids.MAKE_A_CONNECTION)


def _recovery(library: Library, state: State, character: Character) -> list[str]:
    """With several needs, a Sojourn comes first."""
    is_damaged = any(
        held.control(vehicles.BATTERED)
        or held.control(vehicles.BROKEN)
        or held.meter(vehicles.INTEGRITY) < min(_LOW + 1, held.maximum(vehicles.INTEGRITY))
        for held in held_assets(character, library)
    )
    by_meter = {"health": ids.HEAL, "spirit": ids.HEARTEN, "supply": ids.RESUPPLY}
    needs = [move for meter, move in by_meter.items() if state.meter(character, meter) <= _LOW]
    needs += [ids.REPAIR] * is_damaged
    return [ids.SOJOURN, *needs] if len(needs) > 1 else needs


def moves_for(state: State, track: Track) -> Iterator[str]:
    """The moves that would advance this track, as things stand."""
    is_worth_rolling = track.score >= WORTH_ROLLING
    match track.kind:
        case TrackKind.VOW:
            yield ids.REACH_A_MILESTONE
        case TrackKind.CONNECTION:
            yield ids.DEVELOP_YOUR_RELATIONSHIP
            if is_worth_rolling and not track.connection.is_bonded:
                yield ids.FORGE_A_BOND
        case TrackKind.JOURNEY:
            yield ids.UNDERTAKE_AN_EXPEDITION
            if is_worth_rolling:
                yield ids.FINISH_AN_EXPEDITION
        case TrackKind.FOE:
            yield from _fighting(state, is_worth_rolling=is_worth_rolling)
        case TrackKind.CHALLENGE:
            if track.countdown < COUNTDOWN:
                yield from (ids.FACE_DANGER_IN_A_SCENE, ids.SECURE_AN_ADVANTAGE_IN_A_SCENE)
            if track.countdown == COUNTDOWN or is_worth_rolling:
                yield ids.FINISH_THE_SCENE


def _fighting(state: State, *, is_worth_rolling: bool) -> Iterator[str]:
    is_in_control = state.fight.initiative.get(state.character.id) if state.fight else None
    if is_in_control is None:
        yield ids.ENTER_THE_FRAY
    elif is_in_control:
        if is_worth_rolling:
            yield ids.TAKE_DECISIVE_ACTION
        yield from (ids.STRIKE, ids.GAIN_GROUND)
    else:
        yield from (ids.CLASH, ids.REACT_UNDER_FIRE)
