"""Loads a Datasworn package, and reads the nested collections and sources that all its parts have."""

import json
import re
import zlib
from collections.abc import Iterator
from functools import cache
from typing import Any

from ironsworn_desktop.content.corrections import correct
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import RESOURCES

Json = dict[str, Any]

_GZIP = 16 + zlib.MAX_WBITS


class Source(Frozen):
    """Whose work an item is, and under which licence."""

    title: str
    authors: tuple[str, ...]
    url: str
    licence: str  # its address

    @property
    def site(self) -> str:
        return self.url.partition("://")[2].rstrip("/")

    @property
    def licence_name(self) -> str:
        known = re.search(r"creativecommons\.org/licenses/([a-z-]+)/([\d.]+)", self.licence)
        return f"CC {known[1].upper()} {known[2]}" if known else self.licence


@cache
def built_in(name: str) -> Json:
    path = RESOURCES / "rules" / f"{name}.json.gz"
    try:
        package: Json = json.loads(zlib.decompress(path.read_bytes(), _GZIP))
    except (OSError, ValueError, zlib.error) as error:
        raise FileError(path, tr("the rules text is missing or damaged. Install the app again.")) from error
    correct(package)
    return package


def read_source(item: Json) -> Source:
    source = item.get("_source", item)
    return Source(
        title=source.get("title", ""),
        authors=tuple(author["name"] for author in source.get("authors", ())),
        url=source.get("url") or "",
        licence=source.get("license") or "",
    )


def walk(collections: Json | None, *parents: Json) -> Iterator[tuple[Json, tuple[Json, ...]]]:
    """Each item at any depth, with the collections that hold it, outermost first."""
    for collection in (collections or {}).values():
        for item in (collection.get("contents") or {}).values():
            yield item, (*parents, collection)
        yield from walk(collection.get("collections"), *parents, collection)


def package_of(datasworn_id: str) -> str:
    return path_of(datasworn_id).partition("/")[0]


def key_of(datasworn_id: str) -> str:
    """The last word of an id: `face_danger`, or `ward` for the move on the Ward card."""
    return datasworn_id.replace(".", "/").rpartition("/")[2]


def path_of(datasworn_id: str) -> str:
    """An id without its type: `classic/adventure/face_danger`."""
    return datasworn_id.partition(":")[2]


def name_in(datasworn_id: str) -> str:
    """A name for an item of which only the id is known."""
    return capitalised(key_of(datasworn_id).replace("_", " "))


def capitalised(label: str) -> str:
    return label[:1].upper() + label[1:]
