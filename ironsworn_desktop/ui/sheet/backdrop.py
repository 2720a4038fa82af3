"""The game's scenery behind the character's name, under a mist that keeps the words clear."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QLinearGradient, QPainter
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.look.paint.scenery import SceneryPainter
from ironsworn_desktop.ui.look.paint.shapes import paint_fade, translucent
from ironsworn_desktop.ui.look.theme import TIGHT, colours
from ironsworn_desktop.ui.widgets.scenery import Scenery
from ironsworn_desktop.ui.widgets.text import InlineField

_BARE = 0.42  # the share of the width, from the left, that has no scenery
_WIDEST_BARE = 240
_UNVEILING = 70
_RIGHT_EDGE = 14
_FOOT = 14


class Backdrop:
    def __init__(self, header: QWidget, draw: SceneryPainter, name: InlineField, line: InlineField) -> None:
        self._scenery = Scenery(header, draw)
        self._name, self._line = name, line

    def paint(self, painter: QPainter, view: QRect, seed: str) -> None:
        bare = min(view.width() * _BARE, _WIDEST_BARE)
        painter.setClipRect(view.adjusted(round(bare), 0, 0, 0))
        self._scenery.paint(painter, view, seed)
        painter.fillRect(view, self._mist(bare, view.width()))
        foot = QRectF(view).adjusted(0, view.height() - _FOOT, 0, 0)
        paint_fade(painter, foot, colours().sheet, solid_at=foot.bottom())

    def _mist(self, bare: float, width: int) -> QLinearGradient:
        """It reaches as far as the words do. The line under the name is smaller, and needs more."""
        edge = width - _RIGHT_EDGE
        thick = max(bare + _UNVEILING, _end_of_words(self._line))
        thin = max(thick + _UNVEILING, _end_of_words(self._name))
        stops = (bare, 1), (thick, 0.7), (thin, 0.5), (thin + _UNVEILING, 0)
        mist = QLinearGradient(0, 0, width, 0)
        for x, opacity in stops:
            mist.setColorAt(min(x, edge) / width, translucent(colours().sheet, opacity))
            if x >= edge:
                break
        else:
            mist.setColorAt(edge / width, translucent(colours().sheet, 0))
        mist.setColorAt(1, colours().sheet)
        return mist


def _end_of_words(field: InlineField) -> int:
    words = field.fontMetrics().horizontalAdvance(field.text() or field.placeholderText())
    return field.x() + min(words + TIGHT, field.width())
