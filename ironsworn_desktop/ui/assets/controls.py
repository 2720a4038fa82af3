"""The real controls that stand on a painted card."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.ui.look.paint.asset_card import head_colours
from ironsworn_desktop.ui.look.paint.asset_marks import meter_pitch, paint_mark, paint_meter
from ironsworn_desktop.ui.look.paint.shapes import paint_focus, paint_plate
from ironsworn_desktop.ui.look.theme import Colours, Type, colours
from ironsworn_desktop.ui.widgets.basic import Button, discard, live_menu
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.gauge import Gauge
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton


class AbilityMark(PaintedButton):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setCheckable(True)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_mark(painter, rect, colours, marked=self.isChecked())


class MeterCells(Gauge):
    def __init__(self, name: str) -> None:
        super().__init__(name, range(2))
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setPageStep(2)

    def value_for(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> int:
        cell = int(point.x() / meter_pitch(self.width(), self.maximum()))
        return cell if 0 <= cell <= self.maximum() else self.value()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        rect.setWidth(meter_pitch(self.width(), self.maximum()) * (self.maximum() + 1))
        with QPainter(self) as painter:
            paint_meter(painter, rect, (self.value(), self.maximum()), colours(), self.preview)
            if self.hasFocus():
                paint_focus(painter, rect, colours())


class CardMenu(PaintedButton):
    """Three dots in the card's head."""

    def __init__(self, name: str, fill: Callable[[QMenu], None]) -> None:
        super().__init__(name)
        self.setFixedSize(28, 28)
        menu = live_menu(QMenu(self), fill)
        self.clicked.connect(lambda: menu.popup(self.mapToGlobal(self.rect().bottomLeft())))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, lettering = QRectF(self.rect()), head_colours(colours()).lettering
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
