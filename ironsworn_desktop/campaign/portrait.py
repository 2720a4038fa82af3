"""A character's portrait. It is a record of its own because a character is written whole at each change."""

from base64 import b64decode
from typing import Annotated

from ironsworn_desktop.campaign.record import Check, Record
from ironsworn_desktop.i18n import tr

# How a whole picture begins and ends.
_JPEG = b"\xff\xd8\xff", b"\xff\xd9"
_PNG = b"\x89PNG\r\n\x1a\n", b"IEND\xaeB`\x82"


def _whole_picture(text: str) -> str:
    try:
        data = b64decode(text)
    except ValueError:
        data = b""
    if not any(data.startswith(start) and data.endswith(end) for start, end in (_JPEG, _PNG)):
        raise ValueError(tr("it is not a whole JPEG or PNG picture in Base64"))
    return text


class Portrait(Record):
    """`picture` is a JPEG or a PNG, in Base64."""

    character: str
    picture: Annotated[str, Check(_whole_picture)]

    @property
    def data(self) -> bytes:
        return b64decode(self.picture)

    @property
    def is_png(self) -> bool:
        return self.data.startswith(_PNG[0])
