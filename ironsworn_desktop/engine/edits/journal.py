"""Writing in the journal."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from ironsworn_desktop.campaign.journal import Entry, EntryKind, has_words
from ironsworn_desktop.campaign.picture import NewPicture
from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.campaign.text.lengths import parts_of
from ironsworn_desktop.campaign.text.search import replaced
from ironsworn_desktop.engine.edits.tracks import follow_notes
from ironsworn_desktop.engine.play.resolving import accept_outcome, move_on
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr


class Passage(NamedTuple):
    """An entry as it stands on the page. With no words, it leaves the journal."""

    id: str
    text: str
    before: str | None = None  # if it is new, the id of the entry that will follow it


def revise(scene: Scene, passages: Iterable[Passage], run: str, *, is_typing: bool = False) -> str:
    """Save what was done on the page. Revisions with the same `run` are one step."""
    scene.field, scene.is_typing = run, is_typing
    for before, neighbours in groupby(passages, attrgetter("before")):
        new = []
        for passage in neighbours:
            known = scene.entry(passage.id)
            if known and has_words(passage.text):
                scene.put(known.replace(text=passage.text))
            elif known:
                scene.delete(known)
            elif has_words(passage.text):
                new.append(Entry(id=passage.id, text=passage.text))
        if new:
            scene.place = before
            scene.log_new(new)
    return tr("Typing") if is_typing else tr("Edit the journal")


def adopt_draft(scene: Scene, passage: Passage, run: str) -> str:
    """Make an entry of the unsent text that the first release kept."""
    revise(scene, [passage], run)
    scene.put(scene.play.replace(draft=""))
    return tr("Write in the journal")


def write_on(scene: Scene) -> str:
    """The player has told what came of the open move, which is accepted if it needs no choice."""
    accept_outcome(scene)
    return tr("Accept the outcome")


def replace_all(scene: Scene, prose: Iterable[Entry], words: str, replacement: str) -> str:
    for entry in prose:
        if not has_words(text := replaced(entry.text, words, replacement)):
            scene.delete(entry)
        elif text != entry.text:
            scene.put(entry.replace(text=text))
    return tr("Replace all")


def divide(scene: Scene, entry: Entry, before: str | None) -> str:
    """Make several entries of a very long one. `before` is the id of the entry that follows it."""
    first, *rest = [part.rstrip() for part in parts_of(entry.text) if part.strip()] or [""]
    scene.put(entry.replace(text=first))
    scene.place = before
    scene.log_new([entry.replace(id=new_id(), text=part) for part in rest])
    return tr("Divide a journal entry")


def swap(scene: Scene, entry: Entry, neighbour: Entry) -> str:
    scene.put(entry.replace(position=neighbour.position))
    scene.put(neighbour.replace(position=entry.position))
    return tr("Move a journal entry")


def write(scene: Scene, text: str) -> str:
    move_on(scene)
    scene.log(Entry(text=text))
    return tr("Write in the journal")


def add_picture(scene: Scene, new: NewPicture) -> str:
    scene.log(Entry(kind=EntryKind.PICTURE, text="", picture=scene.add_picture(new)))
    return tr("Add a picture")


def replace_picture(scene: Scene, entry_id: str, new: NewPicture) -> str:
    if entry := scene.entry(entry_id):
        scene.put(entry.replace(picture=scene.add_picture(new)))
    return tr("Replace a picture")


def editable_text(entry: Entry) -> str:
    """Prose as it was typed. Of any other entry, the title and then a note on each line."""
    return entry.text if entry.kind is EntryKind.PROSE else "\n".join((entry.text, *entry.notes))


def rewrite(scene: Scene, entry: Entry, text: str) -> str:
    """Give `entry` new `editable_text`. Prose is in the journal only while it has something to say."""
    scene.field = f"{entry.id}/text"
    entry = scene.entry(entry.id) or entry
    if entry.kind is EntryKind.PICTURE:
        scene.put(entry.replace(text=" ".join(text.split())))
    elif entry.kind is not EntryKind.PROSE:
        title, *notes = text.split("\n")
        edited = entry.replace(text=title, notes=[note for note in notes if note.strip()])
        if edited != entry:
            scene.put(edited.replace(is_edited=True))
            follow_notes(scene, entry, edited)
    elif not has_words(text):
        scene.delete(entry)
    else:
        scene.put(entry.replace(text=text))
    return tr("Edit the journal")


def delete(scene: Scene, entry: Entry) -> str:
    """Only the record goes: what a move did to the sheet stands."""
    scene.delete(entry)
    return tr("Delete a journal entry")
