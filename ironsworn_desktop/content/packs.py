"""A homebrew package as it is stored: compressed, and left so until something in it is asked for."""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from typing import Any, TypeVar

from ironsworn_desktop.content.datasworn import Json
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr

T = TypeVar("T")

MAX_UNPACKED = 200 * 2**20  # Reading a pack spells out its defaults and credits, so it can outgrow its file.
_LARGE = 750_000  # compressed bytes, from which reading or writing a pack is a pause that shows


class PackContent:
    """A compressed package. Two are equal only if they are one object: see `Pack.read_content`."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    @cached_property
    def package(self) -> Any:
        """Shared, and so never to be changed."""
        return unpacked(self.data)

    @property
    def is_large(self) -> bool:
        return is_large(len(self.data))


class StoredPack(Frozen):
    """The parts of a campaign's pack that its library depends on."""

    content: PackContent
    sheet_rules: str = ""
    replaces: bool = False


def is_large(size: int) -> bool:
    return size > _LARGE


def compressed(parts: Iterable[str]) -> bytes:
    """One text, in parts. Half a surrogate pair is kept as JSON would escape it."""
    stream, pieces, size = zlib.compressobj(), [], 0
    for part in parts:
        data = part.encode(errors="backslashreplace")
        if (size := size + len(data)) > MAX_UNPACKED:
            raise PlainError(tr("it holds too much to keep in a campaign."))
        pieces.append(stream.compress(data))
    return b"".join((*pieces, stream.flush()))


def decompressed(data: bytes) -> str:
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(data, MAX_UNPACKED).decode()
    except (ValueError, zlib.error) as error:
        raise damaged_pack() from error
    if not stream.eof:
        raise damaged_pack()
    return text


def packed(package: Json) -> bytes:
    # Not `dumps`, nor one `join`: neither lets another thread run until it is done.
    tokens = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).iterencode(package)
    return compressed(iter(lambda: "".join(islice(tokens, 10_000)), ""))


def unpacked(data: bytes) -> Any:
    try:
        # Other threads run in the hook.
        return json.loads(decompressed(data), object_hook=lambda each: each)
    except (ValueError, RecursionError) as error:
        raise damaged_pack() from error


def damaged_pack() -> PlainError:
    return PlainError(tr("a homebrew pack in it is damaged."))


class LazyCards(Mapping[str, T]):
    """Built-in items, then homebrew. Looking up a built-in one reads that one alone.

    An item among `unlisted` is found by its key, even a built-in key, and is left out of the listing.
    """

    def __init__(
        self,
        built_in: Mapping[str, Callable[[], T]],
        read_homebrew: Callable[[], Mapping[str, T]],
        unlisted: Mapping[str, Callable[[], T]],
    ) -> None:
        self._listed = [key for key in built_in if key not in unlisted]
        self._readers = {**built_in, **unlisted}
        self._read: dict[str, T] = {}
        self._read_homebrew = read_homebrew

    @cached_property
    def _homebrew(self) -> Mapping[str, T]:
        return {key: item for key, item in self._read_homebrew().items() if key not in self._readers}

    def __getitem__(self, key: str) -> T:
        if key not in self._read:
            self._read[key] = self._readers[key]() if key in self._readers else self._homebrew[key]
        return self._read[key]

    def __iter__(self) -> Iterator[str]:
        yield from self._listed
        yield from self._homebrew

    def __len__(self) -> int:
        return len(self._listed) + len(self._homebrew)
