"""Large bytes, such as a picture's. Records hold only their names, and they are read when needed."""

import re
from collections.abc import Callable
from dataclasses import field
from typing import Annotated, Self

from ironsworn_desktop.campaign.record import Check, Record
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr

_NAME = "[0-9a-f]{64}"
_PIECE = 2**17


def name_of(data: bytes) -> str:
    from hashlib import sha256

    # In pieces: the bundle's own SHA-256 keeps the GIL, and the background check must not hold the window.
    digest = sha256()
    for start in range(0, len(data), _PIECE):
        digest.update(data[start : start + _PIECE])
    return digest.hexdigest()


def _well_formed(name: str) -> str:
    if not re.fullmatch(_NAME, name):
        raise ValueError(tr("it is not a SHA-256 hash in lower case"))
    return name


BlobName = Annotated[str, Check(_well_formed)]


class Blob(Record):
    """Bytes on their way into or out of a campaign. Their `id` is their name, so they never change."""

    data: bytes

    @classmethod
    def of(cls, data: bytes) -> Self:
        return cls.unchecked(id=name_of(data), data=data)


class LazyBlob(Frozen):
    """A blob that is read only if it is needed. Two of one name are equal."""

    name: str
    read: Callable[[], bytes] = field(compare=False)


def names_in(*records: Record | None) -> set[str]:
    """The blobs that these records name, in any field. Other text of that shape does no harm."""
    bodies = (each.as_json() for each in records if each and not isinstance(each, Blob))
    return {name for body in bodies for name in re.findall(f'"({_NAME})"', body)}
