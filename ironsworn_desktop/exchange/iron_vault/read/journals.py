"""Tells a vault's journals from its other notes, which the plugin does not mark."""

import re
from collections import Counter
from collections.abc import Sequence

from ironsworn_desktop.exchange.iron_vault.read.body import Mechanics, Prose
from ironsworn_desktop.exchange.iron_vault.read.notes import Folder, Note
from ironsworn_desktop.exchange.iron_vault.vocabulary import KINDS

_NOT_PLAY = ("oracle", "oracle-group", "-")  # The plugin writes these into a new person's or place's note.
_PART = "session|scene|chapter|episode"
_NUMBERED_PART = re.compile(rf"(?:{_PART}|act|part|day)[\W_]*(?:\d|[ivx]+\b)", re.IGNORECASE)
_JOURNAL_FOLDER = re.compile(rf"\b(?:(?:journal|{_PART})s?|diary)\b", re.IGNORECASE)
_BEFORE_A_NUMBER = re.compile(r"(\D*)\d")


def journals_among(notes: Sequence[Note]) -> list[Note]:
    """The notes that hold play, and those that are named or filed as such notes are."""
    mixed = {note.folder for note in notes if note.kind in KINDS}
    homes = {note.folder for note in notes if note.kind == "campaign"}
    notes = [note for note in notes if note.kind not in KINDS]
    played = {note for note in notes if _holds_play(note)}
    neighbours, company = Counter(each.folder for each in notes), Counter(each.folder for each in played)
    series = set(filter(None, map(_series, played)))

    def is_journal(note: Note) -> bool:
        if note.ours:
            return note.ours.flag("journal")
        if note in played or _series(note) in series or _NUMBERED_PART.match(note.stem):
            return True
        if note.folder in homes:  # The campaign's folder has the campaign's name, whatever that is.
            return False
        folder = note.file.name.parent.name
        is_among_play = note.folder not in mixed and company[note.folder] * 2 >= neighbours[note.folder]
        return is_among_play or bool(_JOURNAL_FOLDER.search(folder) or _NUMBERED_PART.match(folder))

    return list(filter(is_journal, notes))


def _holds_play(note: Note) -> bool:
    nodes = (node for piece in note.pieces if isinstance(piece, Mechanics) for node in piece.nodes)
    is_damaged = any(isinstance(piece, Prose) and piece.is_faulty for piece in note.pieces)
    return is_damaged or any(node.kind not in _NOT_PLAY for node in nodes)


def _series(note: Note) -> tuple[Folder, str] | None:
    """The folder and prefix that “Kira 01 - Ashes” shares with “Kira 02 - Snow”."""
    numbered = _BEFORE_A_NUMBER.match(note.stem)
    return (note.folder, numbered[1].casefold()) if numbered else None
