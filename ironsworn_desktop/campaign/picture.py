"""A picture on a page, an asset's card or a journal entry."""

from typing import Annotated, NamedTuple

from ironsworn_desktop.campaign.blob import BlobName
from ironsworn_desktop.campaign.record import Limit, Value

PICTURE_SIDE, PORTRAIT_SIDE, MAP_SIDE = 1600, 640, 8000  # the most pixels along either edge

# How a whole picture begins and ends.
_JPEG = b"\xff\xd8\xff", b"\xff\xd9"
_PNG = b"\x89PNG\r\n\x1a\n", b"IEND\xaeB`\x82"

Side = Annotated[int, Limit(ge=1, le=65_535)]


class Picture(Value):
    """`blob` names a JPEG or a PNG. Its size in pixels is here so that laying it out reads no bytes."""

    blob: BlobName
    width: Side
    height: Side


class NewPicture(NamedTuple):
    """A picture that has been taken in, and is not yet in a campaign."""

    data: bytes
    width: int
    height: int


def is_whole(data: bytes) -> bool:
    return any(data.startswith(start) and data.endswith(end) for start, end in (_JPEG, _PNG))


def is_png(data: bytes) -> bool:
    return data.startswith(_PNG[0])
