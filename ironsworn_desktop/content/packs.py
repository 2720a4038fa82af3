"""A homebrew package as it is stored: compressed, and left so until something in it is asked for."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache
from io import StringIO
from typing import Any, TypeVar

from ironsworn_desktop.content.datasworn import Json
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr

T = TypeVar("T")

MAX_UNPACKED = 200 * 2**20  # Reading a pack spells out its defaults and credits, so it can outgrow its file.
_LARGE = 1_000_000  # characters as stored, from which reading a pack is a pause that shows


class StoredPack(Frozen):
    """The fields of a campaign's pack that its library depends on."""

    content: str
    sheet_rules: str = ""
    replaces: bool = False

    def __hash__(self) -> int:
        return hash((self.content, self.sheet_rules, self.replaces))

    def __eq__(self, other: object) -> bool:
        """By the hash, which a string keeps. Undo brings a copy, and each click compares packs often."""
        return isinstance(other, StoredPack) and hash(self) == hash(other)

    @property
    def is_large(self) -> bool:
        return is_large(len(self.content))


def is_large(characters: int) -> bool:
    return characters > _LARGE


def compressed(text: str) -> str:
    """`text` compressed with zlib, in Base64. Half a surrogate pair is kept as JSON would escape it."""
    data = text.encode(errors="backslashreplace")
    if len(data) > MAX_UNPACKED:
        raise PlainError(tr("it holds too much to keep in a campaign."))
    return b64encode(zlib.compress(data)).decode()


def decompressed(stored: str) -> str:
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(b64decode(stored), MAX_UNPACKED).decode()
    except (ValueError, zlib.error) as error:
        raise _damaged() from error
    if not stream.eof:
        raise _damaged()
    return text


def packed(package: Json) -> str:
    # Not `dumps`, which lets no other thread run until it is done.
    json.dump(package, text := StringIO(), ensure_ascii=False, separators=(",", ":"))
    return compressed(text.getvalue())


def unpacked(content: str) -> Any:
    try:
        return json.loads(
            decompressed(content), object_hook=lambda each: each
        )  # Other threads run in the hook.
    except (ValueError, RecursionError) as error:
        raise _damaged() from error


@lru_cache(maxsize=4)
def package_in(content: str) -> Any:
    """Like `unpacked`, for a caller that will not change it."""
    return unpacked(content)


def _damaged() -> PlainError:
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
