"""Which moves are likely next."""

from collections.abc import Iterator

from ironsworn_desktop.campaign.character import Fate
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import COUNTDOWN, Track, TrackKind
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.rules.progress import WORTH_ROLLING
from ironsworn_desktop.rules.rolls import Outcome

_UNDER_WAY = (TrackKind.FOE, TrackKind.JOURNEY, TrackKind.CHALLENGE)
_LOW = 2
_ENOUGH_TO_ADVANCE = 2


def next_moves(state: State) -> Iterator[str]:
    """The likeliest first. Face Danger is always among the first three."""
    character = state.character
    if character.fate is not Fate.ACTIVE:
        return
    tracks = state.tracks_of(character)
    if state.foes:
        yield from moves_for(state, state.foes[0])
        yield from (ids.FACE_DANGER, ids.SECURE_AN_ADVANTAGE, ids.COMPEL)
        return
    current = next((track for track in tracks if track.kind in _UNDER_WAY), None)
    if current:
        yield from moves_for(state, current)
    elif not any(track.kind is TrackKind.VOW for track in tracks):
        yield ids.SWEAR_AN_IRON_VOW
    yield ids.FACE_DANGER
    if state.meter(character, "health") <= _LOW:
        yield ids.HEAL
    if state.meter(character, "supply") <= _LOW:
        yield ids.SOJOURN if "unprepared" in character.debilities else ids.RESUPPLY
    if character.experience.unspent >= _ENOUGH_TO_ADVANCE:
        yield ids.ADVANCE
    if current and current.kind is TrackKind.JOURNEY:
        yield ids.MAKE_CAMP
    yield from (ids.GATHER_INFORMATION, ids.SECURE_AN_ADVANTAGE, ids.COMPEL, ids.ENTER_THE_FRAY)


def moves_for(state: State, track: Track) -> Iterator[str]:
    """The moves that would advance this track, as things stand."""
    match track.kind:
        case TrackKind.VOW:
            yield ids.REACH_A_MILESTONE
        case TrackKind.JOURNEY:
            yield ids.UNDERTAKE_A_JOURNEY
            if track.score >= WORTH_ROLLING:
                yield ids.REACH_YOUR_DESTINATION
        case TrackKind.FOE:
            yield from _fighting(state, track)
        case TrackKind.CHALLENGE:
            if track.countdown < COUNTDOWN:
                yield from (ids.FACE_DANGER, ids.SECURE_AN_ADVANTAGE)
            if track.countdown == COUNTDOWN or track.score >= WORTH_ROLLING:
                yield ids.END_THE_SCENE


def _fighting(state: State, foe: Track) -> Iterator[str]:
    fight, who = state.fight, state.character.id
    if fight is None or who not in fight.initiative:
        yield ids.ENTER_THE_FRAY
    elif fight.initiative[who]:
        yield ids.STRIKE
        if fight.last_outcome.get(who) is Outcome.STRONG_HIT and foe.score:
            yield ids.END_THE_FIGHT
    else:
        yield ids.CLASH
        if not fight.has_used(who, "turn_the_tide"):
            yield ids.TURN_THE_TIDE
