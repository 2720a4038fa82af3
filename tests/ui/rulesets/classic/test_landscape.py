"""The landscape of the Ironlands."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from ironsworn_desktop.ui.look.theme import LIGHT, PAPER
from ironsworn_desktop.ui.rulesets.classic.landscape import paint_landscape


def view(seed, colours):
    image = QImage(480, 96, QImage.Format.Format_RGB32)
    image.fill(colours.sheet)
    with QPainter(image) as painter:
        paint_landscape(painter, QRectF(image.rect()), seed, colours)
    return image


def test_each_character_has_a_view_of_their_own_that_stays(qapp):
    assert view("Ysolde", LIGHT) == view("Ysolde", LIGHT) != view("Hakon", LIGHT)


def test_on_paper_the_land_takes_little_ink(qapp):
    image = view("Ysolde", PAPER)
    ink = sum(1 - image.pixelColor(x, y).lightnessF() for x in range(480) for y in range(96))
    assert 0.005 < ink / (480 * 96) < 0.1
