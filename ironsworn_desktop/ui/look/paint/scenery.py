"""What every game's scenery is painted with: its frame of reference, noise, clouds, stars and glows."""

from collections.abc import Callable
from math import floor
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QImage, QPainter, QRadialGradient, QTransform

from ironsworn_desktop.ui.look.paint.shapes import translucent
from ironsworn_desktop.ui.look.theme import Colours

SceneryPainter = Callable[[QPainter, QRectF, str, Colours], None]

_LATTICE = 256
_TILE = 32
_OCTAVES = 6
_CLOUD_ROWS = 150  # at most, to a height of the view: clouds are soft, and can be enlarged


class View(NamedTuple):
    """Lengths are in heights of the view, and run from its right edge: a wider one only adds at the left."""

    width: float
    pixel: float

    @property
    def rect(self) -> QRectF:
        return QRectF(0, 0, self.width, 1)


def scenery(paint: Callable[[QPainter, View, str, Colours], None]) -> SceneryPainter:
    """Let a function that paints in a `View` fill any rectangle."""

    def paint_in(painter: QPainter, rect: QRectF, seed: str, colours: Colours) -> None:
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.translate(rect.topRight())
        painter.scale(-rect.height(), rect.height())
        painter.setPen(Qt.PenStyle.NoPen)
        paint(painter, View(rect.width() / rect.height(), 1 / rect.height()), seed, colours)
        painter.restore()

    return paint_in


def line_noise(luck: Random) -> Callable[[float], float]:
    """Straight lines between random heights from 0 to 1, one for each whole number."""
    heights = [luck.random() for _ in range(_LATTICE)]

    def at(x: float) -> float:
        left = floor(x)
        start, end = heights[left % _LATTICE], heights[(left + 1) % _LATTICE]
        return start + (end - start) * (x - left)

    return at


def paint_glow(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    glow = QRadialGradient(centre, radius)
    for reach, share in ((0, 1), (0.25, 0.6), (0.6, 0.2), (1, 0)):
        glow.setColorAt(reach, translucent(colour, colour.alphaF() * share))
    painter.fillRect(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius), glow)


def paint_night_sky(painter: QPainter, view: View, luck: Random, colour: QColor) -> None:
    """Faint stars, which thin out towards a horizon."""
    for _ in range(round(view.width * 16)):
        star = QPointF(luck.random() * view.width, luck.random() ** 2 * 0.5)
        size = luck.uniform(0.4, 1) * view.pixel
        painter.setBrush(translucent(colour, luck.uniform(0.15, 0.6)))
        painter.drawEllipse(star, size, size)


class Clouds(NamedTuple):
    colour: QColor  # at their thickest
    size: float  # the height of the largest billows
    cover: float = 0.5  # about the share of the sky that they hide
    stretch: float = 1  # their width to their height
    tilt: float = 0  # in degrees
    softness: float = 0.3

    def paint(self, painter: QPainter, rect: QRectF, luck: Random, thinning: QGradient | None = None) -> None:
        """`thinning` is black, and clears the sky as far as it is opaque."""
        rows = min(painter.transform().m22() * 0.6, _CLOUD_ROWS)
        size = (rect.size() * rows).toSize()
        density = QImage(size, QImage.Format.Format_RGB32)
        if density.isNull():
            return
        with QPainter(density) as layers:
            layers.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            layers.scale(rows, rows)
            layers.translate(-rect.topLeft())
            total = 0.0
            for octave in range(_OCTAVES):
                total += (weight := 0.62**octave)
                layers.setOpacity(weight / total)
                layers.fillRect(rect.adjusted(-1, -1, 1, 1), self._octave(octave, luck))
            if thinning:
                layers.setOpacity(1)
                layers.fillRect(rect, thinning)
        density.convertTo(QImage.Format.Format_Grayscale8)
        density.reinterpretAsFormat(QImage.Format.Format_Indexed8)
        density.setColorTable([self._shade(level / 255).rgba() for level in range(256)])
        painter.drawImage(rect, density.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))

    def _octave(self, octave: int, luck: Random) -> QBrush:
        """Random greys, smoothed by being enlarged. Each octave is turned, so that no grid shows."""
        greys = luck.randbytes(_TILE * _TILE)
        tile = QImage(greys, _TILE, _TILE, QImage.Format.Format_Grayscale8)
        brush, cell = QBrush(tile.convertToFormat(QImage.Format.Format_RGB32)), self.size / 2**octave
        turned = QTransform().rotate(self.tilt).scale(cell * self.stretch, cell).rotate(luck.uniform(0, 90))
        brush.setTransform(turned)
        return brush

    def _shade(self, density: float) -> QColor:
        share = min(max(0.5 + (density - 0.7 + 0.4 * self.cover) / self.softness, 0), 1)
        return translucent(self.colour, self.colour.alphaF() * share * share * (3 - 2 * share))
