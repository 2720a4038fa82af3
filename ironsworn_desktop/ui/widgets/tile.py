"""A button that says what it will do."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy

from ironsworn_desktop.ui.look.paint.shapes import paint_plate
from ironsworn_desktop.ui.look.theme import Colours, Type
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton

_PAD_X, _PAD_Y = 9, 5
_KEY_WIDTH = 12
_WRAPPED = Qt.TextFlag.TextWordWrap


class Tile(PaintedButton):
    """A title, and its consequences beneath. `key` is the digit that presses it."""

    def __init__(
        self, title: str, detail: str, key: str = "", *, lit: bool = False, filled: bool = False
    ) -> None:
        super().__init__(title)
        self.title, self.detail, self.key, self._is_lit = title, detail, key, lit
        self._is_filled = filled  # as the button that Enter presses is
        self.setAccessibleDescription(detail)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(100, 28)

    @guarded(int)
    def heightForWidth(self, width: int) -> int:
        return sum(self._heights(width)) + 2 * _PAD_Y + 1

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        strong, faint = colours.ink if self.isEnabled() else colours.muted, colours.muted
        if self._is_filled:
            paint_plate(
                painter, rect, colours.accent_hover if self.is_hovered else colours.accent, colours.accent
            )
            if self.hasFocus():
                paint_plate(painter, rect.adjusted(2, 2, -2, -2), None, colours.sheet)
            strong = faint = colours.sheet
        elif self._is_lit or self.isChecked():
            paint_plate(painter, rect, colours.hover, colours.accent, 2)
        else:
            paint_plate(painter, rect, colours.raised, colours.line if self.isEnabled() else colours.hairline)
        inside = rect.adjusted(_PAD_X, _PAD_Y, -_PAD_X, -_PAD_Y)
        painter.setFont(Type.BUTTON.font())
        painter.setPen(strong)
        painter.drawText(inside.adjusted(0, 0, -_KEY_WIDTH, 0), _WRAPPED, self.title)
        painter.setFont(Type.SMALL.font())
        painter.setPen(faint)
        painter.drawText(inside.adjusted(0, self._heights(self.width())[0], 0, 1), _WRAPPED, self.detail)
        painter.setFont(Type.LABEL.font())
        painter.drawText(inside, Qt.AlignmentFlag.AlignRight, self.key)

    def _heights(self, width: int) -> tuple[int, int]:
        room = width - 2 * _PAD_X
        title = wrapped_height(self.title, Type.BUTTON, room - _KEY_WIDTH)
        return title, wrapped_height(self.detail, Type.SMALL, room)


def wrapped_height(text: str, face: Type, width: int) -> int:
    room = QRect(0, 0, width, 0)
    return QFontMetrics(face.font()).boundingRect(room, _WRAPPED, text).height() if text else 0
