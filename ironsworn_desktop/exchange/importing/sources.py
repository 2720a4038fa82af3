"""Files, folders and zips as one read-only list of files. Nothing is unpacked to disk."""

import os
import re
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from stat import S_ISLNK
from typing import IO, Any
from unicodedata import normalize

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange import lenient_json
from ironsworn_desktop.exchange.importing.loose import Loose
from ironsworn_desktop.exchange.text_files import checked_text, decode
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.faults import os_errors

MAX_MEGABYTES = 200
MAX_FILES = 20_000
MAX_ZIP_ENTRIES = 200_000  # with folders and hidden files, such as those of a vault's git history

_OPENING = 4096
_SYSTEM_FILES = (
    *("__macosx", "icon\r", "lost+found"),
    *("desktop.ini", "thumbs.db", "ehthumbs.db", "$recycle.bin", "system volume information"),
)
_PACK_IN_YAML = re.compile(r"^datasworn_version *:", re.MULTILINE)
_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_ENTRY = b"PK\x01\x02"
_UTF8_NAMES, _ENCRYPTED = 0x800, 0x1
# Python unpacks the rarer methods with no bound on what comes out.
_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


@dataclass(frozen=True, eq=False)
class SourceFile:
    """Whatever cannot be read raises a `FileError` that names the file."""

    root: Path  # the file, folder or zip that the player gave
    name: PurePosixPath  # within the root; for a file that was given itself, its own name
    path: Path  # for messages only: a zip's member has none on disk
    size: int
    opener: Callable[[], IO[bytes]]

    def read(self, limit: int | None = None) -> bytes:
        if not self.size:  # A pipe or a device has no size, and may never end.
            return b""
        with os_errors(self.path), _unzipping(self.path), self.opener() as stream:
            return stream.read(min(self.size, limit or self.size))

    @cached_property
    def opening(self) -> str:
        """How the text begins, for telling formats apart. The cut may spoil all but its ASCII."""
        try:
            return decode(self.read(_OPENING)).text.replace("\0", "").lstrip()
        except FileError:
            return ""

    @cached_property
    def text(self) -> str:
        return checked_text(self.read(), self.path)

    @cached_property
    def json(self) -> Any:
        if not self.text.strip():
            raise FileError(self.path, tr("this file is empty."))
        return lenient_json.parse(self.text, self.path)

    @cached_property
    def json_or_none(self) -> Any:
        """The file's JSON, if it has any, for telling formats apart."""
        return self.json if self._looks_like_json and not self.fault else None

    @cached_property
    def fault(self) -> str:
        """Why the file cannot be read at all, or is not the JSON that it begins as or ought to be."""
        try:
            self.read(_OPENING)
            _ = self._looks_like_json and self.json
        except FileError as error:
            return error.cause
        if not self._looks_like_json and _PACK_IN_YAML.search(self.opening):
            return tr("this pack is in YAML. It must be built into JSON first, with Datasworn’s tools.")
        return ""

    @property
    def is_pack(self) -> bool:
        return "datasworn_version" in Loose(self.json_or_none)

    def not_read(self, cause: str) -> str:
        """The report's sentence on a file that was not read."""
        return tr("{name} was not read: {cause}", name=self.name, cause=cause)

    @property
    def _looks_like_json(self) -> bool:
        return self.opening.startswith(("{", "[", '"', "//", "/*", "```"))


class Sources:
    """The files to import, less hidden files and folders such as a vault's settings and its bin."""

    def __init__(self, roots: Sequence[Path], closing: ExitStack) -> None:
        self.roots = tuple(dict.fromkeys(roots))
        self.files: list[SourceFile] = []
        self.links: list[PurePosixPath] = []  # symbolic ones, which are never followed
        self._closing = closing
        self._size = 0
        for root in self.roots:
            with os_errors(root):
                self._add_root(root)

    def unread(self, used: Collection[SourceFile]) -> list[str]:
        """For the report: a sentence on each of the other files."""
        return [
            file.not_read(file.fault)
            if file.fault
            else tr("{name} is not part of this campaign.", name=file.name)
            for file in self.files
            if file not in used
        ]

    def _add_root(self, root: Path) -> None:
        if root.is_dir():
            self._add_folder(root, root, ())
            return
        whole = SourceFile(root, _name(root.name), root, root.stat().st_size, partial(_open, root))
        if whole.read(4) in _ZIP_MARKS and whole.size <= MAX_MEGABYTES * 2**20:
            self._add_zip(root)
        else:
            self._add(whole)

    def _add_folder(self, root: Path, folder: Path, parts: tuple[str, ...]) -> None:
        _check_nesting(root, parts)
        with os_errors(folder), os.scandir(folder) as listing:
            entries = sorted((each for each in listing if not is_hidden(each.name)), key=lambda e: e.name)
        for entry in entries:
            path, name = folder / entry.name, _name(*parts, entry.name)
            if entry.is_symlink():
                self.links.append(name)
            elif entry.is_dir():
                self._add_folder(root, path, name.parts)
            else:
                self._add(SourceFile(root, name, path, entry.stat().st_size, partial(_open, path)))

    def _add_zip(self, root: Path) -> None:
        with _open(root) as stream:  # ZipFile would first list every entry, in several times the zip's size.
            entries = sum(chunk.count(_ZIP_ENTRY) for chunk in iter(partial(stream.read, 2**20), b""))
        if entries > MAX_ZIP_ENTRIES:
            raise FileError(
                root, tr("this zip has over {n:,} entries, too many to import.", n=MAX_ZIP_ENTRIES)
            )
        with _unzipping(root):
            archive = self._closing.enter_context(zipfile.ZipFile(root))
        for member in sorted(archive.infolist(), key=lambda each: each.filename):
            parts = _parts_of(member)
            if not parts or member.filename.endswith(("/", "\\")) or any(map(is_hidden, parts)):
                continue
            _check_nesting(root, parts[:-1])
            if member.flag_bits & _ENCRYPTED or member.compress_type not in _ZIP_METHODS:
                raise FileError(root, tr("this zip has a password, or is packed unusually. Unpack it first."))
            name = _name(*parts)
            if S_ISLNK(member.external_attr >> 16):
                self.links.append(name)
            else:
                opener = partial(archive.open, member)
                self._add(SourceFile(root, name, root / name, member.file_size, opener))

    def _add(self, file: SourceFile) -> None:
        self.files.append(file)
        self._size += file.size
        if len(self.files) > MAX_FILES:
            raise FileError(file.root, tr("it holds over {n:,} files, too many to import.", n=MAX_FILES))
        if self._size > MAX_MEGABYTES * 2**20:
            raise FileError(file.root, tr("it comes to over {n} MB, too much to import.", n=MAX_MEGABYTES))


@contextmanager
def _unzipping(path: Path) -> Iterator[None]:
    try:
        yield
    except _ZIP_FAULTS as error:
        raise FileError(path, tr("this zip is damaged or cut short.")) from error


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _parts_of(member: zipfile.ZipInfo) -> tuple[str, ...]:
    name = member.filename
    if not member.flag_bits & _UTF8_NAMES:
        # Many tools write UTF-8 and do not say so, and zipfile's `metadata_encoding` would refuse the others.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return tuple(part for part in name.replace("\\", "/").split("/") if part not in ("", ".", ".."))


def _name(*parts: str) -> PurePosixPath:
    """macOS spells an accent in a file's name as a second character, and Linux allows any bytes."""
    return PurePosixPath(*(normalize("NFC", part.encode(errors="replace").decode()) for part in parts))


def is_hidden(name: str) -> bool:
    """Whether a file manager keeps the file or folder out of sight."""
    return name.startswith(".") or name.lower() in _SYSTEM_FILES


def _check_nesting(root: Path, folders: tuple[str, ...]) -> None:
    if len(folders) > lenient_json.MAX_DEPTH:
        raise FileError(root, tr("its folders are nested more than {n} deep.", n=lenient_json.MAX_DEPTH))
