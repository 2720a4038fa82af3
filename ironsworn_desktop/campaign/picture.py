"""A picture on a page, an asset's card or a journal entry."""

from typing import Annotated, NamedTuple

from ironsworn_desktop.campaign.blob import BlobName
from ironsworn_desktop.campaign.record import Limit, Value

Side = Annotated[int, Limit(ge=1, le=65_535)]


class Picture(Value):
    """`blob` names a JPEG or a PNG. Its size in pixels is here so that laying it out reads no bytes."""

    blob: BlobName
    width: Side
    height: Side
    caption: str = ""  # plain text, which is also what a screen reader says


class NewPicture(NamedTuple):
    """A picture that has been taken in, and is not yet in a campaign."""

    data: bytes
    width: int
    height: int
