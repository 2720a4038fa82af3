"""Progress tracks: making, marking, ordering and finishing them."""

from typing import Any

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.map import Route
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import Track, TrackKind, TrackStatus
from ironsworn_desktop.engine.bestiary import foe_of
from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.progress import Rank


def new_track(
    scene: Scene, character: Character, kind: TrackKind, name: str, rank: Rank, **fields: Any
) -> Track:
    """The character's own, such as a vow, goes last. The party's is more urgent, and goes first."""
    orders = [track.order for track in scene.all(Track).values()] or [0]
    is_personal = scene.ruleset.track(kind).is_personal
    owner, order = (character.id, max(orders) + 1) if is_personal else (None, min(orders) - 1)
    track = _with_noun(scene, Track(name=name, kind=kind, rank=rank, character=owner, order=order, **fields))
    foe = foe_of(scene.ruleset, track)
    return scene.put(track.replace(foe_id=foe.id) if foe else track)


def _with_noun(scene: Scene, track: Track) -> Track:
    rules = scene.ruleset.track_kinds.get(track.kind)
    is_needed = rules and rules.in_sentence != track.kind.in_sentence and not track.name.strip()
    noun = rules.in_sentence if rules and is_needed else ""
    return track if noun == track.noun else track.replace(noun=noun)


def _update(scene: Scene, track_id: str, **changes: Any) -> Track:
    return scene.put(_with_noun(scene, scene.all(Track)[track_id].replace(**changes)))


def add_track(scene: Scene, kind: TrackKind, name: str = "", rank: Rank = Rank.DANGEROUS) -> str:
    new_track(scene, scene.character, kind, name, rank)
    return tr("Add {kind}", kind=scene.ruleset.track(kind).in_sentence)


def rename_track(scene: Scene, track_id: str, name: str) -> str:
    """A vow that is put into other words before any progress is made was sworn in those."""
    scene.field = f"{track_id}/name"
    old, new = scene.all(Track)[track_id], _update(scene, track_id, name=name)
    if len(old.history) == 1 and (entry := scene.entry(old.history[0].entry_id or "")):
        vows = [vow.replace(name=new.title) if vow.name == old.title else vow for vow in entry.vows]
        scene.put(entry.replace(vows=vows))
    return tr("Rename {kind}", kind=scene.ruleset.track(new.kind).in_sentence)


def write_notes(scene: Scene, track_id: str, notes: str) -> str:
    scene.field = f"{track_id}/track notes"
    track = scene.all(Track)[track_id]
    scene.put(track.with_notes(notes))
    return tr("Write about {name}", name=track.title)


def write_words(scene: Scene, track_id: str, place: int, words: str) -> str:
    """Give words to the event at `place` in the track's history. They are a note of its entry too."""
    scene.field = f"{track_id}/words/{place}"
    history = list(scene.all(Track)[track_id].history)
    event, history[place] = history[place], history[place].replace(words=words if words.strip() else "")
    if entry := scene.entry(event.entry_id or ""):
        notes = list(entry.notes)
        at = notes.index(event.words) if event.words in notes else len(notes)
        notes[at : at + 1] = [words] if words.strip() else []
        scene.put(entry.replace(notes=notes, words=history[place].words))
    return tr("Write about {name}", name=_update(scene, track_id, history=history).title)


def follow_notes(scene: Scene, old: Entry, new: Entry) -> None:
    """Words that are reworded in the journal are reworded on their track."""
    if len(old.notes) != len(new.notes):
        return
    reworded = dict(zip(old.notes, new.notes, strict=True))
    for track in scene.all(Track).values():
        history = tuple(
            each.replace(words=reworded[each.words])
            if each.entry_id == old.id and each.words in reworded
            else each
            for each in track.history
        )
        if history != track.history:
            _update(scene, track.id, history=history)


def mark_with_words(scene: Scene, track_id: str, times: int, words: str) -> str:
    """A track that is full already has no mark to take the words, so they go to its last event."""
    label = mark_progress(scene, track_id, times)
    if history := scene.all(Track)[track_id].history:
        write_words(scene, track_id, len(history) - 1, DOT.join(filter(None, (history[-1].words, words))))
    scene.field = None
    return label


@logged
def set_rank(scene: Scene, track_id: str, rank: Rank) -> str:
    return tr("Set the rank of {name}", name=_update(scene, track_id, rank=rank).title)


def set_kind(scene: Scene, track_id: str, kind: TrackKind) -> str:
    return tr("Set the kind of {name}", name=_update(scene, track_id, kind=kind).title)


def set_shared(scene: Scene, track_id: str, *, shared: bool) -> str:
    name = _update(scene, track_id, character=None if shared else scene.character.id).title
    return tr("Share {name}", name=name) if shared else tr("Stop sharing {name}", name=name)


@logged
def set_ticks(scene: Scene, track_id: str, ticks: int) -> str:
    return tr("Set progress on {name}", name=_update(scene, track_id, ticks=ticks).title)


@logged
def set_countdown(scene: Scene, track_id: str, filled: int) -> str:
    track = _update(scene, track_id, countdown=filled)
    word = in_sentence(scene.ruleset.track(track.kind).countdown)
    return tr("Set the {countdown} of {name}", countdown=word, name=track.title)


@logged
def mark_progress(scene: Scene, track_id: str, times: int = 1) -> str:
    """Each harm that a foe takes is one mark too. Negative `times` takes marks back."""
    track = scene.all(Track)[track_id]
    _update(scene, track_id, ticks=progress.marked(track.ticks, track.rank, times))
    if times < 0:
        return tr("Take back progress on {name}", name=track.title)
    return tr("Mark progress on {name}", name=track.title)


@logged
def set_status(scene: Scene, track_id: str, status: TrackStatus) -> str:
    name = _update(scene, track_id, status=status).title
    return tr("Reopen {name}", name=name) if status is TrackStatus.ACTIVE else tr("Finish {name}", name=name)


def move_track(scene: Scene, track_id: str, place: int) -> str:
    """Put an active track at `place` among those that are listed with it."""
    moved = scene.all(Track)[track_id]
    tracks = scene.ruleset.tracks_listed(scene, scene.character, moved.kind)
    slots = [track.order for track in tracks]
    if len(set(slots)) < len(slots):
        slots = list(range(len(slots)))
    tracks.remove(moved)
    tracks.insert(max(place, 0), moved)
    for slot, track in zip(slots, tracks, strict=True):
        scene.put(track.replace(order=slot))
    return tr("Move {name}", name=moved.title)


def delete_track(scene: Scene, track_id: str) -> str:
    track = scene.all(Track)[track_id]
    scene.delete(track)
    if route := scene.all(Route).get(track_id):
        scene.delete(route)
    return tr("Delete {name}", name=track.title)
