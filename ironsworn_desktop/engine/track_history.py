"""Adds to a track's history whatever has been done to it, and to the entry a vow's beginning or end."""

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Entry, EntryKind, VowEvent, VowTurn
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import EventKind, Track, TrackEvent, TrackKind, TrackStatus
from ironsworn_desktop.engine.scene import Scene

LONGEST_HISTORY = 100  # beyond it, events without words give way, so that a click's cost is bounded

_OF_STATUS = {
    TrackStatus.ACTIVE: EventKind.REOPENED,
    TrackStatus.DONE: EventKind.DONE,
    TrackStatus.FAILED: EventKind.FAILED,
}
_OF_VOW = {
    EventKind.BEGUN: VowTurn.SWORN,
    EventKind.DONE: VowTurn.FULFILLED,
    EventKind.FAILED: VowTurn.FORSAKEN,
}


def remember(scene: Scene, before: State, entry: Entry) -> None:
    """`entry` tells what has happened since `before`. A move is remembered even if it changed nothing."""
    changed = (change.id for change in scene.changes if change.kind is Track)
    for track_id in dict.fromkeys((*changed, entry.track_id or "")):
        track = scene.all(Track).get(track_id)
        if track and (event := _event(scene, before.all(Track).get(track_id), track, entry)):
            if event.kind in (EventKind.DONE, EventKind.FAILED):
                event = event.replace(experience=_earned(before, scene, entry.character_id or ""))
                latest = max(each.finish_order for each in scene.all(Track).values())
                track = track.replace(finish_order=latest + 1)
            scene.put(track.replace(history=_trimmed(_with_event(track.history, event))))
            if track.kind is TrackKind.JOURNEY:
                from ironsworn_desktop.engine.maps import journeys

                journeys.follow(scene, track, event)
            if track.kind is TrackKind.VOW and event.kind in _OF_VOW:
                vow = VowEvent(turn=_OF_VOW[event.kind], name=track.title, rank=track.rank)
                entry = scene.put(entry.replace(vows=(*entry.vows, vow)))


def _event(scene: Scene, old: Track | None, new: Track, entry: Entry) -> TrackEvent | None:
    opening_move = scene.ruleset.track(new.kind).opening_move
    if old is None:
        kind = EventKind.BEGUN
    elif old.status != new.status:
        kind = _OF_STATUS[new.status]
    elif old.ticks != new.ticks:
        kind = EventKind.PROGRESS
    elif new.id == entry.track_id:
        is_first = not new.history and not new.ticks and entry.move_id == opening_move
        kind = EventKind.BEGUN if is_first else EventKind.MOVE
    else:
        return None
    return TrackEvent(
        kind=kind,
        before=old.ticks if old else 0,
        after=new.ticks,
        move=entry.text if entry.kind is EntryKind.MOVE else "",
        outcome=entry.outcome,
        entry_id=entry.id,
    )


def _earned(before: State, after: State, character_id: str) -> int:
    old, new = (state.all(Character).get(character_id) for state in (before, after))
    return new.experience.earned - old.experience.earned if old and new else 0


def _with_event(history: tuple[TrackEvent, ...], event: TrackEvent) -> tuple[TrackEvent, ...]:
    """A run of clicks on the boxes is one event, and none if it ends where it began. Words end a run."""
    last = history[-1] if history else None
    if not last or last.words or last.entry_id != event.entry_id:
        return (*history, event)
    if last.kind is event.kind is EventKind.PROGRESS:
        return (
            history[:-1] if last.before == event.after else (*history[:-1], last.replace(after=event.after))
        )
    return (*history, event)


def _trimmed(history: tuple[TrackEvent, ...]) -> tuple[TrackEvent, ...]:
    if len(history) > LONGEST_HISTORY:
        for place, event in enumerate(history[:-1]):
            if not event.words and event.kind is not EventKind.BEGUN:
                return history[:place] + history[place + 1 :]
    return history
