"""Turns a picture file into a portrait, and a portrait into paint."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter, QPainter

from ironsworn_desktop.campaign.portrait import Portrait
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.shapes import paint_plate
from ironsworn_desktop.ui.look.theme import Colours

LONGEST_SIDE = 640
SUFFIXES = ("jpg", "jpeg", "png", "webp", "gif", "bmp")

_JPEG_QUALITY = 88
_HEADROOM = 0.25  # the share of a tall picture's spare height that is cut from its top: faces are high up


def read_picture(path: Path) -> bytes:
    """A picture file as a portrait's bytes: small, upright, and nothing but its pixels."""
    try:
        path.open("rb").close()
    except OSError as error:
        raise FileError(path, tr("this cannot be read: {cause}.", cause=error.strerror)) from error
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    if bytes(reader.format().data()).decode() not in SUFFIXES:
        raise FileError(path, tr("this is not a JPEG, PNG, WebP, GIF or BMP picture."))
    size = reader.size()
    image = _scaled_down(reader)
    if not image.isNull():
        return _encoded(image)
    if size.width() * size.height() * 4 > QImageReader.allocationLimit() * 2**20:
        cause = tr(
            "at {width} by {height} pixels, this picture is too large. Save it smaller, or as a JPEG.",
            width=size.width(),
            height=size.height(),
        )
        raise FileError(path, cause)
    raise FileError(path, tr("this picture is damaged."))


def image_of(portrait: Portrait | None) -> QImage:
    """A portrait's image, which is null if there is no portrait or it is damaged."""
    if portrait is None:
        return QImage()
    source = QBuffer()
    source.setData(QByteArray(portrait.data))
    return _scaled_down(QImageReader(source))


def report_damaged_portraits(state: State, source: Path) -> None:
    """An import checks only a picture's two ends. One that is broken between them shows as an empty frame."""
    for character in state.characters:
        if (portrait := state.portrait_of(character)) and image_of(portrait).isNull():
            cause = tr("the portrait of {name} is damaged. All else was imported.", name=character.title)
            raise FileError(source, cause)


def squared(image: QImage) -> QImage:
    side = min(image.width(), image.height())
    return image.copy((image.width() - side) // 2, int((image.height() - side) * _HEADROOM), side, side)


def paint_portrait(painter: QPainter, rect: QRectF, square: QImage, colours: Colours) -> None:
    paint_plate(painter, rect, colours.raised, colours.line)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(rect.adjusted(1, 1, -1, -1), square)
    paint_plate(painter, rect, None, colours.line)


def _scaled_down(reader: QImageReader) -> QImage:
    """A JPEG shrinks as it is decoded. Qt refuses any other kind that would pass its allocation limit."""
    reader.setAutoTransform(True)
    size = reader.size()
    if max(size.width(), size.height()) > LONGEST_SIDE:
        fitted = size.scaled(LONGEST_SIDE, LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    return reader.read()


def _encoded(image: QImage) -> bytes:
    """The image is painted afresh, since a copy would keep the original's comments and colour profile."""
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    image.setDevicePixelRatio(1)  # Qt reads "@2x" in a file's name.
    bare = QImage(image.size(), QImage.Format.Format_ARGB32_Premultiplied)
    bare.fill(Qt.GlobalColor.transparent)
    with QPainter(bare) as painter:
        painter.drawImage(0, 0, image)
    target = QBuffer()
    writer = QImageWriter(target, b"png" if image.hasAlphaChannel() else b"jpeg")
    if not image.hasAlphaChannel():
        writer.setQuality(_JPEG_QUALITY)
    writer.write(bare)
    return bytes(target.data().data())
