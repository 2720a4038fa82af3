"""The ten boxes of a progress track, which a click sets."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from ironsworn_desktop.rules.progress import BOXES, MAX_TICKS, TICKS_PER_BOX, bounded
from ironsworn_desktop.ui.look.paint.progress import paint_progress
from ironsworn_desktop.ui.look.paint.shapes import paint_focus
from ironsworn_desktop.ui.look.theme import colours
from ironsworn_desktop.ui.widgets.emblem import Tint
from ironsworn_desktop.ui.widgets.gauge import Gauge

if TYPE_CHECKING:
    from ironsworn_desktop.ui.widgets.motion import Motion

BOX_HEIGHT = 34


def ticks_after_click(ticks: int, box: int) -> int:
    full, end = ticks // TICKS_PER_BOX, (box + 1) * TICKS_PER_BOX
    if box == full:
        return ticks + 1
    return end - TICKS_PER_BOX if ticks == end else end


class ProgressBoxes(Gauge):
    """The slider's page step is one mark of progress. New ticks draw themselves, stroke by stroke."""

    def __init__(self, name: str, tint: Tint = lambda theme: theme.ink) -> None:
        self.motion: Motion | None = None  # made when first wanted
        self._drawn_from = self._drawn_to = 0
        super().__init__(name, range(MAX_TICKS + 1))
        self._tint = tint
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setPageStep(TICKS_PER_BOX)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(BOXES * 19)
        self.setFixedHeight(BOX_HEIGHT)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    @property
    def drawn_ticks(self) -> float:
        """The ticks on the screen, which lag behind the value while they are being drawn."""
        left = 1 - self.motion.progress if self.motion else 0
        return self.value() - left * max(self.value() - self._drawn_from, 0)

    def value_for(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> int:
        if modifiers & Qt.KeyboardModifier.ShiftModifier:
            return bounded(self.value() - 1)
        box = max(0, min(int(point.x() * BOXES / self.width()), BOXES - 1))
        return ticks_after_click(self.value(), box)

    def sliderChange(self, change: QAbstractSlider.SliderChange) -> None:
        super().sliderChange(change)
        self._drawn_from, self._drawn_to = self._drawn_to, self.value()
        if self._drawn_to > self._drawn_from and self.isVisible():
            from ironsworn_desktop.ui.widgets.motion import Motion

            self.motion = self.motion or Motion(self)
            self.motion.play()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.setValue(self.value() - 1)
        super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, theme, ticks = QRectF(self.rect()), colours(), self.drawn_ticks
        preview = self.preview if ticks == self.value() else None
        with QPainter(self) as painter:
            paint_progress(painter, rect, ticks, replace(theme, ink=self._tint(theme)), preview)
            if self.hasFocus():
                paint_focus(painter, rect, theme)
