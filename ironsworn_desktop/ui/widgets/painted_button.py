"""Buttons that paint themselves: their base class, and a check box that is crossed as on paper."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from ironsworn_desktop.ui.look.paint.marks import paint_check
from ironsworn_desktop.ui.look.paint.shapes import paint_focus
from ironsworn_desktop.ui.look.theme import Colours, Type, colours
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS

_BOX = 18
_INDENT = _BOX + 8
_HEIGHT, _WARNING_HEIGHT = 26, 22
_WRAPPED = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


class PaintedButton(QAbstractButton):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        raise NotImplementedError

    def paint_ring(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        """The sign of the focus."""
        paint_focus(painter, rect, colours)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(painter, QRectF(self.rect()), colours().hovered if self.is_hovered else colours())
            if self.hasFocus():
                self.paint_ring(painter, QRectF(self.rect()), colours())

    @property
    def is_hovered(self) -> bool:
        return self.underMouse() and self.isEnabled()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)


class CheckMark(PaintedButton):
    """A `warning` is compact, and red when it is marked. With `wrap`, a long label takes more lines."""

    def __init__(self, label: str, *, warning: bool = False, wrap: bool = False) -> None:
        super().__init__(label)
        self._label, self._is_warning, self._wraps = label, warning, wrap
        self._height = _WARNING_HEIGHT if warning else _HEIGHT
        self.setCheckable(True)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(wrap)
        self.setSizePolicy(policy)

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(
            _INDENT + QFontMetrics(Type.BUTTON.font()).horizontalAdvance(self._label) + 3, self._height
        )

    @property
    def narrowest(self) -> int:
        """The width at which no word of a wrapped label is cut."""
        return _INDENT + max(map(QFontMetrics(Type.BUTTON.font()).horizontalAdvance, self._label.split())) + 1

    @guarded(QSize)
    def minimumSizeHint(self) -> QSize:
        return QSize(_INDENT, self._height) if self._wraps else self.sizeHint()

    @guarded(int)
    def heightForWidth(self, width: int) -> int:
        room = QRect(0, 0, width - _INDENT, 0)
        return max(
            self._height,
            QFontMetrics(Type.CONTROL.font()).boundingRect(room, _WRAPPED, self._label).height() + 6,
        )

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        is_alarming = self.isChecked() and self._is_warning
        fill = colours.miss if self._is_warning else colours.accent if self.isEnabled() else colours.line
        box = QRectF(3, ((self._height if self._wraps else rect.height()) - _BOX) // 2, _BOX, _BOX)
        paint_check(painter, box, fill if self.isChecked() else None, colours)
        painter.setFont((Type.BUTTON if is_alarming else Type.CONTROL).font())
        painter.setPen(colours.miss if is_alarming else colours.ink if self.isEnabled() else colours.muted)
        painter.drawText(rect.adjusted(_INDENT, 0, 0, 0), _WRAPPED, self._label)
