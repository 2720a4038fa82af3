"""A map's ground on the screen. Frames only copy images, which are made on another thread."""

from concurrent.futures import Future
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QTransform

from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.picture import MAP_SIDE
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.terrain import Drawing, Region
from ironsworn_desktop.engine.maps.contents import terrain_of
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.map_colours import inks_for
from ironsworn_desktop.ui.look.paint.map_overlay import BLANK_SHEET
from ironsworn_desktop.ui.look.paint.terrain import Art, art_of, title_on
from ironsworn_desktop.ui.look.picture_intake import decoded
from ironsworn_desktop.ui.look.theme import Colours
from ironsworn_desktop.ui.qt.background import Background

_SMALLEST_LEVEL = 400  # pixels
_SPARE = 160  # pixels painted beyond the view, so that a short pan stays sharp


class _Detail(NamedTuple):
    """Part of a terrain, painted for one zoom."""

    area: QRectF  # in map units
    scale: float
    image: QImage


class Ground(QObject):
    """It keeps the whole map at halving sizes and, for a terrain, what is in view at the exact zoom."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.size = BLANK_SHEET
        self.terrain: Drawing | None = None
        self.fault = ""  # why it cannot be shown
        self._shown: object = None
        self._name = ""
        self._art: Art | None = None
        self._levels: list[QImage] = []  # the largest first
        self._detail: _Detail | None = None
        self._work = Background(self)

    @property
    def regions(self) -> tuple[Region, ...]:
        return self.terrain.named_regions if self.terrain else ()

    def show(self, state: State, chart: Map, colours: Colours) -> None:
        shown = chart.picture or (chart.terrain, colours)
        former_name, self._name = self._name, chart.name
        if shown == self._shown:
            if self.terrain and title_on(self.terrain, former_name) != title_on(self.terrain, chart.name):
                self._art = None  # The old images stay until the new ones come.
                self._work.run(partial(_terrain_levels, self.terrain, chart.name, colours), self._take_levels)
            return
        self._shown, self._levels, self._detail, self._art = shown, [], None, None
        self.size, self.terrain, self.fault = BLANK_SHEET, None, ""
        self._work.forget()
        try:
            if picture := chart.picture:
                self.size = QSizeF(picture.width, picture.height)
                self._work.run(partial(_picture_levels, state.blob(picture.blob)), self._take_levels)
            elif terrain := terrain_of(state, chart):
                self.size, self.terrain = QSizeF(terrain.width, terrain.height), terrain
                self._work.run(partial(_terrain_levels, terrain, chart.name, colours), self._take_levels)
        except PlainError as error:
            self.fault = str(error)

    def sharpen(self, visible: QRectF, scale: float, colours: Colours) -> None:
        """`scale` is in the screen's own pixels to the map unit."""
        if self._art and not self._is_sharp(visible := visible & self._art.rect, scale):
            spare = _SPARE / scale
            area = visible.adjusted(-spare, -spare, spare, spare) & self._art.rect
            self._work.run(partial(_painted, self._art, area, scale, colours), self._take_detail)

    def paint(self, painter: QPainter, view: QRectF, onto: QTransform, colours: Colours) -> None:
        """The painter is in the view's pixels, to which `onto` takes map units."""
        whole, ratio = QRectF(0, 0, *self.size.toTuple()), painter.device().devicePixelRatioF()
        visible, scale = onto.inverted()[0].mapRect(view) & whole, onto.m11() * ratio
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if not self._levels or self._levels[0].hasAlphaChannel():
            painter.fillRect(onto.mapRect(visible), inks_for(self.terrain, colours).land)
        if self._levels and not self._is_sharp(visible, scale):
            large_enough = [each for each in self._levels if each.width() >= whole.width() * scale]
            level = large_enough[-1] if large_enough else self._levels[0]
            to_level = QTransform.fromScale(level.width() / whole.width(), level.height() / whole.height())
            painter.drawImage(onto.mapRect(visible), level, to_level.mapRect(visible))
        if (detail := self._detail) and detail.scale == scale:
            corner = onto.map(detail.area.topLeft()) * ratio
            painter.drawImage(corner.toPoint().toPointF() / ratio, _at_ratio(detail.image, ratio))
        elif detail and whole.width() * detail.scale > self._levels[0].width() and scale > detail.scale / 2:
            painter.drawImage(onto.mapRect(detail.area), detail.image)

    def _is_sharp(self, visible: QRectF, scale: float) -> bool:
        return bool(self._detail and self._detail.scale == scale and self._detail.area.contains(visible))

    def _take_levels(self, outcome: Future[tuple[Art | None, list[QImage]]]) -> None:
        (self._art, self._levels), self._detail = outcome.result(), None
        self.fault = "" if self._levels else tr("This picture cannot be read.")
        self.changed.emit()

    def _take_detail(self, outcome: Future[_Detail]) -> None:
        self._detail = outcome.result()
        self.changed.emit()


def _at_ratio(image: QImage, ratio: float) -> QImage:
    image.setDevicePixelRatio(ratio)
    return image


def _picture_levels(data: bytes) -> tuple[None, list[QImage]]:
    image, formats = decoded(data, MAP_SIDE), QImage.Format
    image.convertTo(formats.Format_ARGB32_Premultiplied if image.hasAlphaChannel() else formats.Format_RGB32)
    return None, [] if image.isNull() else _halvings(image)


def _terrain_levels(terrain: Drawing, name: str, colours: Colours) -> tuple[Art, list[QImage]]:
    art = art_of(terrain, name)
    return art, _halvings(_painted(art, art.rect, 1, colours).image)


def _halvings(image: QImage) -> list[QImage]:
    levels = [image]
    while min(levels[-1].width(), levels[-1].height()) > 1 and levels[-1].width() > _SMALLEST_LEVEL:
        half = levels[-1].width() // 2
        levels.append(levels[-1].scaledToWidth(half, Qt.TransformationMode.SmoothTransformation))
    return levels


def _painted(art: Art, area: QRectF, scale: float, colours: Colours) -> _Detail:
    image = QImage(ceil(area.width() * scale), ceil(area.height() * scale), QImage.Format.Format_RGB32)
    image.fill(colours.page)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(-area.topLeft())
        art.paint(painter, area, colours)
    return _Detail(area, scale, image)
