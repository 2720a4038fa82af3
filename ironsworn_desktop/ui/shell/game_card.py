"""A game on the welcome page: its name under its own scenery, in its own colours."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from ironsworn_desktop.engine.rulesets.registry import Edition
from ironsworn_desktop.ui.extension import game_extension
from ironsworn_desktop.ui.look.paint.marks import paint_check
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_plate
from ironsworn_desktop.ui.look.theme import RADIUS, Colours, Type
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.scenery import Scenery

_PICTURE, _LOW_PICTURE, _CAPTION, _BOX = 76, 44, 52, 18


class GameCard(PaintedButton):
    def __init__(self, edition: Edition) -> None:
        super().__init__(edition.title)
        self._game = game = game_extension(edition.key)
        self._scenery = Scenery(self, self._paint_scenery)
        self.setAccessibleDescription(game.tagline)
        self.setCheckable(True)
        self.set_low(False)

    def set_low(self, low: bool) -> None:
        self._picture = _LOW_PICTURE if low else _PICTURE
        self.setFixedHeight(self._picture + _CAPTION)

    def _paint_scenery(self, painter: QPainter, rect: QRectF, seed: str, colours: Colours) -> None:
        self._game.paint_scenery(painter, rect, seed, self._game.theme.in_place_of(colours))

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        own = self._game.theme.in_place_of(colours)
        paint_plate(painter, rect, own.hover if self.is_hovered else own.raised, own.line)
        outline = QPainterPath()
        outline.addRoundedRect(rect, RADIUS + 1, RADIUS + 1)
        painter.save()
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        self._scenery.paint(painter, QRect(0, 0, self.width(), self._picture), "card")
        painter.restore()
        line = QRectF(16, self._picture + 3, rect.width() - 32 - _BOX, 27)
        paint_line(painter, line, self.accessibleName(), Type.TITLE.font(), own.ink)
        paint_line(painter, line.translated(0, 20), self._game.tagline, Type.SMALL.font(), own.muted)
        if self.isChecked():
            box = QRectF(line.right() + 2, self._picture + (_CAPTION - _BOX) / 2, _BOX, _BOX)
            paint_check(painter, box, own.accent, own)
        paint_plate(painter, rect, None, *((own.accent, 3) if self.isChecked() else (own.line, 1)))

    def paint_ring(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        super().paint_ring(painter, rect.adjusted(5, self._picture + 2, -5, -4), colours)
