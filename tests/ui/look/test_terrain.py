import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from ironsworn_desktop.campaign.terrain import Cover, River, Symbol
from ironsworn_desktop.ui.look import theme
from ironsworn_desktop.ui.look.map_colours import MapColours, map_colours
from ironsworn_desktop.ui.look.paint.terrain import TerrainArt
from ironsworn_desktop.ui.look.paint.terrain.symbols import drawing
from tests.terrains import ironlands

pytestmark = pytest.mark.usefixtures("qapp")


def painted(art, view, exposed, colours=theme.LIGHT):
    image = QImage(view.size().toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.translate(-view.topLeft())
        art.paint(painter, exposed, colours)
    return image


def test_a_part_painted_alone_is_the_same_as_that_part_of_the_whole():
    art = TerrainArt(ironlands(7))
    for view in (QRectF(900, 250, 200, 200), QRectF(600, 1150, 300, 300), QRectF(0, 0, 100, 100)):
        assert painted(art, view, view) == painted(art, view, art.rect)


@pytest.mark.parametrize("name", ["LIGHT", "DARK", "STARK_LIGHT", "STARK_DARK", "PAPER"])
def test_each_theme_has_its_own_map(name):
    colours, corner = getattr(theme, name), QRectF(0, 100, 10, 10)
    margin = painted(TerrainArt(ironlands(7)), corner, corner, colours).pixelColor(5, 5)
    assert margin == map_colours(colours).land
    assert (margin.lightness() < 128) == colours.is_dark


def test_every_symbol_and_cover_has_its_colours():
    layers = [layer for symbol in Symbol for number in range(24) for layer in drawing(symbol, number)]
    named = {name for layer in layers for name in (layer.fill, layer.pen) if name}
    assert named | set(Cover) <= set(MapColours._fields)


def test_a_map_whose_parts_have_no_size_is_still_painted():
    dot, whole = ((5, 5), (5, 5)), ironlands(7)
    terrain = whole.replace(
        shores=(dot,),
        rivers=(River(course=dot, widths=(0, 0)),),
        glyphs=((Symbol.PEAK, 50, 50, 0, 0),),
        regions=[each.replace(name="I", midline=dot, letter_size=0) for each in whole.regions],
        compass=(0, 0, 0),
        cartouche=(0, 0, 0, 0),
    )
    art, corner = TerrainArt(terrain), QRectF(0, 100, 10, 10)
    assert painted(art, corner, art.rect).pixelColor(5, 5) == map_colours(theme.LIGHT).land
