"""The real controls that stand on a painted card."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.ui.look.paint.asset_marks import paint_mark
from ironsworn_desktop.ui.look.paint.shapes import paint_plate
from ironsworn_desktop.ui.look.theme import Colours, Type
from ironsworn_desktop.ui.widgets.basic import Button, discard, live_menu
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton


class AbilityMark(PaintedButton):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setCheckable(True)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_mark(painter, rect, colours, marked=self.isChecked())


class CardHead(PaintedButton):
    """The card's head as a button. The card paints it."""

    def __init__(self, lettering: Callable[[], QColor]) -> None:
        super().__init__("")
        self._lettering = lettering

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                paint_plate(painter, QRectF(self.rect()).adjusted(3, 3, -3, -3), None, self._lettering(), 2)


class CardMenu(PaintedButton):
    """Three dots in the card's head."""

    def __init__(self, name: str, fill: Callable[[QMenu], None], lettering: Callable[[], QColor]) -> None:
        super().__init__(name)
        self._lettering = lettering
        self.setFixedSize(28, 28)
        menu = live_menu(QMenu(self), fill)
        self.clicked.connect(lambda: menu.popup(self.mapToGlobal(self.rect().bottomLeft())))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, lettering = QRectF(self.rect()), self._lettering()
        with QPainter(self) as painter:
            if self.is_hovered or self.hasFocus():
                paint_plate(painter, rect, None, lettering, 1 + self.hasFocus())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(lettering)
            for x in (-6, 0, 6):
                painter.drawEllipse(rect.center() + QPointF(x, 0), 1.7, 1.7)


class ActionButtons(QWidget):
    """Buttons that wrap. One that is still wanted is kept, and so is its focus."""

    def __init__(self) -> None:
        super().__init__()
        self._buttons: dict[str, Button] = {}
        self._flow = Flow()
        self.setLayout(self._flow)

    def show_actions(self, actions: Mapping[str, Callable[[], object]]) -> None:
        for text in self._buttons.keys() - actions.keys():
            discard(self._buttons.pop(text))
        for text, action in actions.items():
            if text not in self._buttons:
                button = self._buttons[text] = Button(text, action, "chip", Type.SMALL)
                self._flow.addWidget(button)
                button.show()
        self.setVisible(bool(actions))
