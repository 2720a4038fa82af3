"""The pictures that notes embed. They are looked for in the list of given files, never on the disk."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.picture import PICTURE_SIDE, Picture, is_whole
from ironsworn_desktop.campaign.text.links import name_key
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.importing.request import Request
from ironsworn_desktop.exchange.importing.sources import SourceFile
from ironsworn_desktop.exchange.iron_vault.read.notes import Note
from ironsworn_desktop.exchange.iron_vault.vocabulary import picture_stem
from ironsworn_desktop.i18n import tr

# Code comes first, so that an embed inside it is passed over. Each length of backticks may cost a search.
_EMBED = re.compile(
    r"(?<![`\\])(?P<ticks>`{1,16}+)(?!`)(?s:.*?)(?<!`)(?P=ticks)(?!`)"
    r"|(?<!\\)!\[\[(?P<file>[^\[\]|#\n]++)(?:#[^\[\]|\n]*+)?(?:\|(?P<shown>[^\[\]\n]*+))?\]\]"
    r"|(?<!\\)!\[(?P<alt>(?:\\.|[^\\\[\]\n])*+)\]"
    r"""\((?:<(?P<bracketed>[^<>\n]++)>|(?P<address>(?:[^\s()]|\([^\s()]*+\))++))(?: "[^"\n]*+")?\)"""
)
_PICTURE = re.compile(r"\.(?:jpe?g|png|webp|gif|bmp|svg|avif)$", re.IGNORECASE)
_ELSEWHERE = re.compile(r"[/~]|[A-Za-z][A-Za-z0-9+.-]*:")  # an absolute path, a drive or a URL
_SIZE = re.compile(r"(?:^|\|)\s*\d+(?:x\d+)?\s*$")  # Obsidian's way to scale a picture
_ESCAPE = re.compile(r"\\([^\w\s]|_)")


class Embed(NamedTuple):
    start: int
    end: int
    target: str
    caption: str


def embeds_in(text: str) -> Iterator[Embed]:
    for found in _EMBED.finditer(text):
        target = (found["file"] or unquote(found["bracketed"] or found["address"] or "")).strip().rstrip("\\")
        if _PICTURE.search(target):
            words = _SIZE.sub("", found["shown"] or found["alt"] or "")
            yield Embed(found.start(), found.end(), target, _ESCAPE.sub(r"\1", words).strip())


class VaultPictures:
    """An embed that cannot be loaded stays in the text as it was written, and `left` says why."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._by_name: dict[str, list[SourceFile]] = {}
        for file in request.sources.files:
            self._by_name.setdefault(name_key(file.name.name), []).append(file)
        self._taken: dict[tuple[SourceFile, int], Picture | None] = {}
        self.blobs: dict[str, Blob] = {}
        self.left: list[str] = []

    @property
    def tried(self) -> set[SourceFile]:
        return {file for file, _ in self._taken}

    def split(self, note: Note, entry: Entry) -> Iterator[Entry]:
        """An entry of prose, cut at each picture, which becomes an entry of its own."""
        text, start = entry.text, 0
        for embed in embeds_in(text) if entry.kind is EntryKind.PROSE else ():
            if picture := self._embedded(note, embed.target, PICTURE_SIDE):
                if before := text[start : embed.start].strip():
                    yield Entry(text=before)
                yield Entry(kind=EntryKind.PICTURE, text=embed.caption, picture=picture)
                start = embed.end
        if not start:
            yield entry
        elif rest := text[start:].strip():
            yield Entry(text=rest)

    def take_first(self, note: Note, text: str, side: int = PICTURE_SIDE) -> tuple[Picture | None, str]:
        """The first picture, and the text without it. A page or a sheet has room for one."""
        embeds = embeds_in(text)
        for embed in embeds:
            if picture := self._embedded(note, embed.target, side):
                cause = tr("only a note's first picture has a place.")
                self.left += (_not_loaded(note, other.target, cause) for other in embeds)
                return picture, (text[: embed.start] + text[embed.end :].lstrip("\n")).strip()
        return None, text

    def exported(self, note: Note, picture: Picture) -> Picture | None:
        """A picture that an export of ours named in a note's properties."""
        names = [picture_stem(picture.blob) + suffix for suffix in (".jpg", ".png")]
        return self._embedded(note, next(filter(self._by_name.get, names), names[0]), PICTURE_SIDE)

    def _embedded(self, note: Note, target: str, side: int) -> Picture | None:
        if (file := self._find(note, target.replace("\\", "/"))) is None:
            self.left.append(_not_loaded(note, target, tr("it is not among the files that were given.")))
            return None
        if (file, side) not in self._taken:
            try:
                self._taken[file, side] = self._take(file, side)
            except FileError as error:
                self._taken[file, side] = None
                self.left.append(file.not_read(error.cause))
        return self._taken[file, side]

    def _find(self, note: Note, target: str) -> SourceFile | None:
        """As Obsidian does: beside the note, or else the shortest path that ends so."""
        beside = posixpath.normpath(f"{note.file.name.parent}/{target}")
        if _ELSEWHERE.match(target) or beside.startswith("../"):
            return None
        named = self._by_name.get(name_key(posixpath.basename(target)), [])
        near = (each for each in named if each.root == note.file.root and _is_same(each.name, beside))
        depth = target.count("/") + 1
        far = (each for each in named if _is_same("/".join(each.name.parts[-depth:]), target))
        return next(near, None) or min(far, key=lambda each: len(each.name.parts), default=None)

    def _take(self, file: SourceFile, side: int) -> Picture:
        if (take := self._request.take_picture) is None:
            raise FileError(file.path, tr("this import reads no pictures."))
        data = file.read()
        new, blob = take(data, file.path, side), Blob.of(data)
        # A picture that we exported is kept as it is, since each encoding loses a little.
        if not (file.name.stem == picture_stem(blob.id) and is_whole(data)):
            blob = Blob.of(new.data)
        self.blobs[blob.id] = blob
        return Picture(blob=blob.id, width=new.width, height=new.height)


def _is_same(path: object, other: str) -> bool:
    return name_key(str(path)) == name_key(other)


def _not_loaded(note: Note, target: str, cause: str) -> str:
    return tr(
        "The picture {target} in {note} was not loaded: {cause}",
        target=target,
        note=note.file.name,
        cause=cause,
    )
