"""The notes of one campaign, out of all the files that were given, and which of them are journals."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile
from pathlib import Path, PurePosixPath

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.importing.loose import Loose, bare
from ironsworn_desktop.exchange.importing.request import Choice, Request
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources
from ironsworn_desktop.exchange.iron_vault.read import body, front_matter
from ironsworn_desktop.exchange.iron_vault.read.body import Mechanics, Prose
from ironsworn_desktop.exchange.iron_vault.read.playset import Playset
from ironsworn_desktop.exchange.iron_vault.vocabulary import HOMEBREW, KIND, KINDS, OURS
from ironsworn_desktop.exchange.text_files import decode
from ironsworn_desktop.i18n import tr

Folder = tuple[Path, PurePosixPath]

_ID_OF_AN_ITEM = re.compile(r'"_id"\s*:\s*"(?:asset|move|oracle_rollable|truth):([^/"]+)/')
_DECLARED_KIND = re.compile(
    r"""^["']?iron.?vault.?kind["']?[ \t\xa0]*:[ \t\xa0"']*(\w*)""", re.IGNORECASE | re.MULTILINE
)
_MECHANICS = re.compile(r"```[ \t]*iron-vault-mechanics|`iv-[a-z-]{3,20}:", re.IGNORECASE)
_NOT_PLAY = ("oracle", "oracle-group", "-")  # The plugin writes these into a new person's or place's note.
_PART = "session|scene|chapter|episode"
_NUMBERED_PART = re.compile(rf"(?:{_PART}|act|part|day)[\W_]*(?:\d|[ivx]+\b)", re.IGNORECASE)
_JOURNAL_FOLDER = re.compile(rf"\b(?:(?:journal|{_PART})s?|diary)\b", re.IGNORECASE)
_BEFORE_A_NUMBER = re.compile(r"(\D*)\d")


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


def is_vault(sources: Sources) -> bool:
    return any(_is_from_the_plugin(file) for file in sources.files if _is_note(file))


def chosen_campaign(request: Request) -> tuple[list[Note], list[SourceFile], list[str]]:
    """The campaign's notes in natural order, its other files, and the report's lines on the rest."""
    notes: dict[SourceFile, Note | None] = {}
    left: list[str] = []
    files = sorted(request.sources.files, key=_natural_order)
    for file in request.each(files):
        if _is_note(file):
            notes[file] = _read(file, left)
    campaigns = [note for note in notes.values() if note and note.kind == "campaign"]
    if campaigns:
        choices = [Choice(each.name, str(each.file.name)) for each in campaigns]
        campaign = campaigns[request.choose(campaigns[0].file.root, choices)]
        inside = list(_members(files, campaign, campaigns))
        left += (*_missing_homebrew(campaign, inside, request), *request.sources.unread(set(inside)))
        files = inside
    return [note for file in files if (note := notes.get(file))], [f for f in files if f not in notes], left


def _is_note(file: SourceFile) -> bool:
    """A Markdown file, or a file under another suffix whose front matter says what kind of note it is."""
    if file.name.suffix.lower() in (".md", ".markdown"):
        return True
    return file.opening.startswith("---") and _is_from_the_plugin(file)


def _note_text(file: SourceFile) -> str:
    """A stray NUL is dropped, or kept in a note with front matter: our exports hold whatever was typed."""
    if b"\0" in (raw := file.read()) and not raw.endswith(b"\0"):
        text, is_damaged = decode(raw)
        if text.startswith("---"):
            return text
        if not is_damaged and "\0\0" not in text:  # A run of them stands where text was lost.
            return text.replace("\0", "")
    return file.text


def _is_from_the_plugin(file: SourceFile) -> bool:
    try:
        text = _note_text(file)
    except FileError:
        return False
    return file.json_or_none is None and bool(_DECLARED_KIND.search(text) or _MECHANICS.search(text))


def _read(file: SourceFile, left: list[str]) -> Note | None:
    try:
        text = _note_text(file)
    except FileError as error:
        left.append(file.not_read(error.cause))
        return None
    try:
        fields, rest = front_matter.split(text)
    except front_matter.TooBigError as error:
        raise FileError(file.path, str(error)) from error
    except front_matter.UnreadableError as error:
        declared = _DECLARED_KIND.search(text)
        if declared and declared[1].lower() in ("campaign", "character"):  # Too much hangs on these.
            raise FileError(file.path, str(error)) from error
        return Note(file, Loose(), text, str(error) if declared else "")
    return Note(file, Loose(fields), rest)


def _members(files: Iterable[SourceFile], campaign: Note, campaigns: Sequence[Note]) -> Iterator[SourceFile]:
    """A file belongs to the nearest campaign above it. One that was given apart belongs to any.

    The vault's homebrew belongs to each campaign whose playset names it.
    """
    folders, roots = {each.folder for each in campaigns}, {each.file.root for each in campaigns}
    others, playset = {each.file for each in campaigns if each is not campaign}, Playset(campaign.fields)
    for file in files:
        home = next(((file.root, up) for up in file.name.parents if (file.root, up) in folders), None)
        if file in others:
            continue
        if file.root not in roots:
            yield file
        elif home is None or (home == campaign.folder and file.is_pack and _below_homebrew(file)):
            if any(map(playset.has, _packages(file))):
                yield file
        elif home == campaign.folder:
            yield file


def _below_homebrew(file: SourceFile) -> tuple[str, ...]:
    """The rest of the file's path, if it lies in the homebrew folder."""
    return tuple(dropwhile(lambda part: part.casefold() != HOMEBREW.casefold(), file.name.parts))[1:]


def _packages(file: SourceFile) -> set[str]:
    """The names by which a playset can ask for the file. A pack's items may bear another package's."""
    if file.is_pack:
        return {Loose(file.json).text("_id"), *_ID_OF_AN_ITEM.findall(file.text)}
    # A folder of source notes is a package of the folder's name. A pack that is broken tells only its file's.
    return {part.removesuffix(".json") for part in _below_homebrew(file)[:1]}


def _missing_homebrew(campaign: Note, files: Iterable[SourceFile], request: Request) -> Iterator[str]:
    """The plugin makes a package of the campaign's own content, under the campaign's name."""
    found = {bare(package) for file in files for package in _packages(file)}
    found |= {bare(name) for name in (campaign.name, campaign.stem, *(p.id for p in request.packs.values()))}
    for package in Playset(campaign.fields).homebrew:
        if bare(package) not in found:
            yield tr(
                "The playset names the pack “{name}”, which is not among the files. Import the whole vault, "
                "with its Homebrew folder, or add the pack to the campaign.",
                name=package,
            )


def _natural_order(file: SourceFile) -> list[list[str | int]]:
    """“Chapter 2” comes before “Chapter 10”."""
    parts = (*file.name.parent.parts, file.name.stem)
    runs = (re.split(r"([0-9]{1,18})", part.casefold()) for part in parts)
    return [[int(run) if n % 2 else run for n, run in enumerate(each)] for each in runs]


def journals_among(notes: Sequence[Note]) -> list[Note]:
    """The notes that hold play, and those that are named or filed as such notes are."""
    mixed = {note.folder for note in notes if note.kind in KINDS}
    homes = {note.folder for note in notes if note.kind == "campaign"}
    notes = [note for note in notes if note.kind not in KINDS]
    played = {note for note in notes if _holds_play(note)}
    notes_in, played_in = Counter(each.folder for each in notes), Counter(each.folder for each in played)
    series = set(filter(None, map(_series, played)))

    def is_journal(note: Note) -> bool:
        if note.ours:
            return note.ours.flag("journal")
        if note in played or _series(note) in series or _NUMBERED_PART.match(note.stem):
            return True
        if note.folder in homes:  # The campaign's folder has the campaign's name, whatever that is.
            return False
        folder = note.file.name.parent.name
        is_among_play = note.folder not in mixed and played_in[note.folder] * 2 >= notes_in[note.folder]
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
