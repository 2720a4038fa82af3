"""Maps on paper, with all that lies on them: a page each, or a figure in the chronicle."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.maps.contents import art_credits, terrain_of
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.text.manuscript import Block, MapFigure, emblems_credit
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.map_overlay import BLANK_SHEET, paint_overlay
from ironsworn_desktop.ui.look.paint.picture import paint_framed
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_plate
from ironsworn_desktop.ui.look.paint.terrain import art_of
from ironsworn_desktop.ui.look.picture_intake import decoded
from ironsworn_desktop.ui.look.theme import GAP, LIGHT, PAPER, Type
from ironsworn_desktop.ui.printing.paper import Paper, Printout
from ironsworn_desktop.ui.printing.text import unhinted

_MARGIN = 40  # 8.5 mm
_TITLE_HEIGHT, _CREDIT_HEIGHT = 28, 14
_CAPTION_WIDTH = 860  # at the least, so that the credit fits
_MARK_SCALE = 0.72  # of pins and their names, against their size on the screen
_PICTURE_SIDE = 3600  # pixels: 300 to the inch, across the page
_WEB_ROOM, _WEB_SCALE = QSizeF(1000, 1000), 2.4


class PrintedMap:
    """A map, ready to paint at any size. Making one raises a `PlainError` if its terrain is damaged."""

    def __init__(self, state: State, chart: Map, *, in_colour: bool = True) -> None:
        self.title, self.credits = chart.title, art_credits(state, chart.id)
        self._state, self._chart, self._colours = state, chart, LIGHT if in_colour else PAPER
        try:
            self._terrain = terrain_of(state, chart)
        except PlainError as error:
            words = tr("“{name}” cannot be shown. {cause}", name=chart.title, cause=str(error))
            raise PlainError(words) from error
        ground = chart.picture or self._terrain
        self._size = QSizeF(ground.width, ground.height) if ground else BLANK_SHEET

    def size_in(self, room: QSizeF) -> QSizeF:
        return self._size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSizeF(1, 1))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.save()
        painter.translate(rect.topLeft())
        self._paint_ground(painter, QRectF(QPointF(), rect.size()))
        painter.scale(_MARK_SCALE, _MARK_SCALE)
        paint_overlay(painter, QRectF(QPointF(), rect.size() / _MARK_SCALE), self._state, self._chart, PAPER)
        painter.restore()

    def as_jpeg(self) -> bytes:
        size = self.size_in(_WEB_ROOM)
        image, buffer = QImage((size * _WEB_SCALE).toSize(), QImage.Format.Format_RGB32), QBuffer()
        image.fill(PAPER.sheet)
        with QPainter(image) as painter:
            painter.scale(_WEB_SCALE, _WEB_SCALE)
            self.paint(painter, QRectF(QPointF(), size))
        writer = QImageWriter(buffer, b"jpeg")
        writer.setQuality(85)
        if not writer.write(image):
            raise PlainError(tr("the picture could not be made."))
        return bytes(buffer.data().data())

    def _paint_ground(self, painter: QPainter, rect: QRectF) -> None:
        if self._terrain:
            art = art_of(self._terrain, self._chart.name)
            painter.save()
            painter.scale(rect.width() / art.rect.width(), rect.height() / art.rect.height())
            art.paint(painter, art.rect, self._colours)
            painter.restore()
        elif picture := self._chart.picture:
            paint_framed(painter, rect, decoded(self._state.blob(picture.blob), _PICTURE_SIDE), PAPER)
        else:
            paint_plate(painter, rect, None, PAPER.line)


@dataclass(frozen=True, kw_only=True)
class MapPlate(Block):
    """A map in the book, where it stays in vectors."""

    printed: PrintedMap


def map_plate(state: State, chart: Map) -> Block:
    return MapPlate(chart.title, printed=PrintedMap(state, chart))


def map_figure(state: State, chart: Map) -> Block:
    """A map for a web page or for Markdown."""
    return MapFigure(chart.title, data=PrintedMap(state, chart).as_jpeg())


def map_pages(state: State, paper: Paper, *, in_colour: bool) -> Printout:
    """The paper is turned to suit the first map."""
    charts = state.in_order(Map)
    if not charts:
        raise PlainError(
            tr(
                "There is no map to print: {name} has none yet. Make one in the Map tab.",
                name=state.campaign.name,
            )
        )
    maps = [PrintedMap(state, chart, in_colour=in_colour) for chart in charts]
    shape = maps[0].size_in(paper.size)
    is_landscape = shape.width() > shape.height()
    size = paper.size.transposed() if is_landscape else paper.size
    credit = f"{ruleset_for(state).words.credit} {emblems_credit()}"
    pages = [partial(_draw_page, each, size, credit) for each in maps]
    return Printout(maps_title(state), paper, pages, is_landscape=is_landscape, is_grey=False)


def maps_title(state: State) -> str:
    return tr("{campaign}, maps", campaign=state.campaign.name)


def _draw_page(printed: PrintedMap, page: QSizeF, credit: str, painter: QPainter) -> None:
    credit_lines = [credit, " ".join(printed.credits)] if printed.credits else [credit]
    caption_height = GAP + _TITLE_HEIGHT + _CREDIT_HEIGHT * len(credit_lines)
    room = QRectF(QPointF(), page).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - caption_height)
    rect = QRectF(QPointF(), printed.size_in(room.size()))
    rect.moveCenter(room.center())
    printed.paint(painter, rect)
    left = min(rect.left(), (page.width() - _CAPTION_WIDTH) / 2)
    line = QRectF(left, rect.bottom() + GAP, page.width() - 2 * left, _TITLE_HEIGHT)
    paint_line(painter, line, printed.title, unhinted(Type.TITLE.font()), PAPER.ink)
    for words in credit_lines:
        line = QRectF(line.left(), line.bottom(), line.width(), _CREDIT_HEIGHT)
        paint_line(painter, line, words, unhinted(Type.SMALL.font(10)), PAPER.muted)
