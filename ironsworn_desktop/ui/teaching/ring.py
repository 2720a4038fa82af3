"""A ring on the control that a lesson means."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.theme import CARD_RADIUS, colours
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.motion import Motion

_WIDTH = 2.5
_GLOW = 0.35


class Ring(QWidget):
    """The ring is the control's child, so it moves and hides with it. Clicks pass through."""

    def __init__(self, control: QWidget) -> None:
        super().__init__(control)
        self._is_round = control.property("role") in ("pill", "oracle_pill")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(control.size())
        control.installEventFilter(self)
        self._glow = Motion(self)
        self.show()
        self._glow.play()

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.resize(watched.size())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = QRectF(self.rect()).adjusted(_WIDTH / 2, _WIDTH / 2, -_WIDTH / 2, -_WIDTH / 2)
        radius, tint = edge.height() / 2 if self._is_round else CARD_RADIUS - 1, colours().spirit
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(stroke(tint, _WIDTH))
            painter.drawRoundedRect(edge, radius, radius)
            if self._glow.is_running:
                painter.setOpacity(_GLOW * (1 - self._glow.progress))
                painter.setBrush(tint)
                painter.drawRoundedRect(edge, radius, radius)
