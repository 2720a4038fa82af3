"""Pictures for tests to take in."""

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage

from ironsworn_desktop.campaign.picture import NewPicture


def plain_image(colour="red", width=300, height=200):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    return image


def encoded(image, kind="png"):
    target = QBuffer()
    assert image.save(target, kind)
    return bytes(target.data().data())


def new_picture(colour="red", width=300, height=200):
    return NewPicture(encoded(plain_image(colour, width, height)), width, height)


def colour_of(state, picture):
    return strongest(QImage.fromData(state.blob(picture.blob)).pixelColor(1, 1))


def strongest(colour):
    """The name of a pure colour, whatever JPEG has made of it."""
    pure = {(1, 0, 0): "red", (0, 1, 0): "lime", (0, 0, 1): "blue"}
    return pure.get(tuple(1 if part > 230 else 0 if part < 25 else None for part in colour.getRgb()[:3]))


def colours_in(image):
    places = ((x, y) for x in range(0, image.width(), 12) for y in range(0, image.height(), 12))
    return {strongest(image.pixelColor(*place)) for place in places} - {None}
