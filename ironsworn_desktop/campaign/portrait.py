"""A character's portrait, as it is stored and as it is exchanged."""

from base64 import b64decode
from typing import Annotated

from ironsworn_desktop.campaign.blob import Blob, BlobName
from ironsworn_desktop.campaign.picture import is_whole
from ironsworn_desktop.campaign.record import Check, Record
from ironsworn_desktop.i18n import tr


class Portrait(Record):
    """`picture` names a JPEG or a PNG."""

    character: str
    picture: BlobName


def _whole_picture(text: str) -> str:
    try:
        data = b64decode(text)
    except ValueError:
        data = b""
    if not is_whole(data):
        raise ValueError(tr("it is not a whole JPEG or PNG picture in Base64"))
    return text


class InlinePortrait(Record):
    """`picture` is a JPEG or a PNG, in Base64."""

    character: str
    picture: Annotated[str, Check(_whole_picture)]

    def split(self) -> tuple[Portrait, Blob]:
        blob = Blob.of(b64decode(self.picture))
        return Portrait(id=self.id, character=self.character, picture=blob.id), blob
