"""The row of stages at the top of the guide."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import TIGHT, Colours, Type
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton


class Waymark(PaintedButton):
    """A word over a bar, which is filled once that stage has an answer."""

    def __init__(self, word: str) -> None:
        super().__init__(tr("Step: {name}", name=word))
        self._word = word
        self._is_here = self._is_done = False
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def show_state(self, *, here: bool, done: bool) -> None:
        self._is_here, self._is_done = here, done
        told = [tr("This step.")] * here + [tr("Answered.")] * done
        self.setAccessibleDescription(" ".join(told))
        self.update()

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(QFontMetrics(Type.LABEL.font()).horizontalAdvance(self._word) + TIGHT, 32)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if self._is_here or self.is_hovered:
            paint_plate(painter, rect, colours.raised, colours.raised)
        ink = colours.accent if self._is_here else colours.muted
        paint_text(painter, rect.adjusted(0, 0, 0, -6), self._word, Type.LABEL.font(), ink)
        fill = colours.accent if self._is_done else None
        bar = rect.adjusted(0, rect.height() - 6, 0, 0)
        paint_plate(painter, bar, fill, colours.accent if self._is_here or fill else colours.line)
