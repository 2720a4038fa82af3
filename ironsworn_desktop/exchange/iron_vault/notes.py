"""The notes of one campaign, out of all the files that were given."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.importing.loose import Loose, bare
from ironsworn_desktop.exchange.importing.request import Choice, Request
from ironsworn_desktop.exchange.importing.sources import SourceFile
from ironsworn_desktop.exchange.iron_vault import body, front_matter
from ironsworn_desktop.exchange.iron_vault.body import Mechanics, Prose
from ironsworn_desktop.exchange.iron_vault.reader import DECLARED_KIND, is_note
from ironsworn_desktop.exchange.iron_vault.vocabulary import KIND, KINDS, OURS

Folder = tuple[Path, PurePosixPath]

_NOT_PLAY = ("oracle", "oracle-group", "-")  # The plugin writes these into a new person's or place's note.
_JOURNAL_FOLDER = re.compile(r"\b(journal|session)s?\b", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Note:
    file: SourceFile
    fields: Loose
    body: str
    fault: str = ""  # why its front matter is part of its body

    @cached_property
    def kind(self) -> str:
        return bare(self.fields.get(KIND))

    @cached_property
    def ours(self) -> Loose:
        return self.fields.part(OURS)

    @property
    def name(self) -> str:
        return front_matter.spelled_out(self.fields.get("name")) if "name" in self.fields else self.stem

    @property
    def stem(self) -> str:
        return self.file.name.stem

    @property
    def folder(self) -> Folder:
        return self.file.root, self.file.name.parent

    @cached_property
    def pieces(self) -> list[Prose | Mechanics]:
        return list(body.pieces(self.body))

    def others(self, *known: str) -> Iterator[tuple[str, object]]:
        """The properties that have no place."""
        words = set(map(bare, (*known, KIND, OURS)))
        return ((key, value) for key, value in self.fields.items() if bare(key) not in words)

    def words(self, key: str) -> list[object]:
        """A list, which may be written as one line with commas."""
        value = self.fields.get(key)
        return list(value.split(",")) if isinstance(value, str) else self.fields.values(key)


def chosen_campaign(request: Request) -> tuple[list[Note], list[SourceFile], list[str]]:
    """Its notes in natural order, its other files, and what the report must say of the rest."""
    notes: dict[SourceFile, Note | None] = {}
    left: list[str] = []
    files = sorted(request.sources.files, key=_natural)
    for file in request.each(files):
        if is_note(file):
            notes[file] = _read(file, left)
    campaigns = [note for note in notes.values() if note and note.kind == "campaign"]
    if campaigns:
        choices = [Choice(each.name, str(each.file.name)) for each in campaigns]
        campaign = campaigns[request.choose(campaigns[0].file.root, choices)]
        inside = list(_members(files, campaign, campaigns))
        left += request.sources.unread(set(inside))
        files = inside
    return [note for file in files if (note := notes.get(file))], [f for f in files if f not in notes], left


def journals_among(notes: Sequence[Note]) -> list[Note]:
    """Nothing marks a journal. It is a note that holds play, or that lies where journals do."""
    mixed = {note.folder for note in notes if note.kind in KINDS}
    notes = [note for note in notes if note.kind not in KINDS]
    played = {note for note in notes if _holds_play(note)}
    neighbours, company = Counter(each.folder for each in notes), Counter(each.folder for each in played)

    def is_journal(note: Note) -> bool:
        if note.ours:
            return note.ours.flag("journal")
        is_outnumbered = note.folder not in mixed and company[note.folder] * 2 > neighbours[note.folder]
        return note in played or is_outnumbered or bool(_JOURNAL_FOLDER.search(note.file.name.parent.name))

    return list(filter(is_journal, notes))


def _holds_play(note: Note) -> bool:
    nodes = (node for piece in note.pieces if isinstance(piece, Mechanics) for node in piece.nodes)
    is_damaged = any(isinstance(piece, Prose) and piece.is_faulty for piece in note.pieces)
    return is_damaged or any(node.kind not in _NOT_PLAY for node in nodes)


def _read(file: SourceFile, left: list[str]) -> Note | None:
    try:
        text = file.text
    except FileError as error:
        left.append(file.not_read(error.cause))
        return None
    try:
        fields, rest = front_matter.split(text)
    except front_matter.TooBigError as error:
        raise FileError(file.path, str(error)) from error
    except front_matter.UnreadableError as error:
        declared = DECLARED_KIND.search(text)
        if declared and declared[1].lower() in ("campaign", "character"):  # Too much hangs on these.
            raise FileError(file.path, str(error)) from error
        return Note(file, Loose(), text, str(error) if declared else "")
    return Note(file, Loose(fields), rest)


def _members(files: Iterable[SourceFile], campaign: Note, campaigns: Sequence[Note]) -> Iterator[SourceFile]:
    """A file belongs to the nearest campaign above it. One that was given apart belongs to any."""
    folders, roots = {each.folder for each in campaigns}, {each.file.root for each in campaigns}
    rivals = {each.file for each in campaigns if each is not campaign}
    for file in files:
        home = next(((file.root, up) for up in file.name.parents if (file.root, up) in folders), None)
        if file not in rivals and (home == campaign.folder or file.root not in roots):
            yield file


def _natural(file: SourceFile) -> list[list[str | int]]:
    """“Chapter 2” comes before “Chapter 10”."""
    parts = (*file.name.parent.parts, file.name.stem)
    runs = (re.split(r"([0-9]{1,18})", part.casefold()) for part in parts)
    return [[int(run) if n % 2 else run for n, run in enumerate(each)] for each in runs]
