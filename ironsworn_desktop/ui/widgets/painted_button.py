"""The base of buttons that paint themselves."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from ironsworn_desktop.ui.look.paint.shapes import paint_focus
from ironsworn_desktop.ui.look.theme import Colours, colours
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS


class PaintedButton(QAbstractButton):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(painter, QRectF(self.rect()), colours().hovered if self.is_hovered else colours())
            if self.hasFocus():
                paint_focus(painter, QRectF(self.rect()), colours())

    @property
    def is_hovered(self) -> bool:
        return self.underMouse() and self.isEnabled()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)
