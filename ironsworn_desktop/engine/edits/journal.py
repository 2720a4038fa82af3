"""Writing in the journal."""

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.engine.edits.tracks import follow_notes
from ironsworn_desktop.engine.play.resolving import move_on
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr


def set_draft(scene: Scene, text: str) -> str:
    """Keep what stands in the composer, so that it too outlives the window."""
    scene.put(scene.play.replace(draft=text))
    scene.field = "draft"
    return tr("Typing")


def write(scene: Scene, text: str) -> str:
    move_on(scene)
    scene.log(Entry(text=text))
    scene.put(scene.play.replace(draft=""))
    return tr("Write in the journal")


def editable_text(entry: Entry) -> str:
    """Prose as it was typed. Of any other entry, the title and then a note on each line."""
    return entry.text if entry.kind is EntryKind.PROSE else "\n".join((entry.text, *entry.notes))


def rewrite(scene: Scene, entry: Entry, text: str) -> str:
    """Give `entry` new `editable_text`. Prose is in the journal only while it has something to say."""
    scene.field = f"{entry.id}/text"
    entry = scene.entry(entry.id) or entry
    if entry.kind is not EntryKind.PROSE:
        title, *notes = text.split("\n")
        edited = entry.replace(text=title, notes=[note for note in notes if note.strip()])
        if edited != entry:
            scene.put(edited.replace(is_edited=True))
            follow_notes(scene, entry, edited)
    elif text.strip() in ("", "#"):
        scene.delete(entry)
    else:
        scene.put(entry.replace(text=text))
    return tr("Edit the journal")


def delete(scene: Scene, entry: Entry) -> str:
    """Only the record goes: what a move did to the sheet stands."""
    scene.delete(entry)
    return tr("Delete a journal entry")
