"""Short animations. Each only decorates a value that is already shown, saved and read out."""

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QRect, QVariantAnimation
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.settings import Settings

LONGEST_MS = 400


class Motion(QVariantAnimation):
    """Repaints a widget while `progress` runs from 0 to 1. At rest it is 1, and no timer runs."""

    def __init__(
        self,
        widget: QWidget,
        milliseconds: int = LONGEST_MS,
        curve: QEasingCurve.Type = QEasingCurve.Type.OutCubic,
    ) -> None:
        super().__init__(widget)
        self._widget, self._area = widget, QRect()
        self.setDuration(min(milliseconds, LONGEST_MS))
        self.setEasingCurve(curve)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(self._repaint)

    @property
    def is_running(self) -> bool:
        return self.state() is QAbstractAnimation.State.Running

    @property
    def progress(self) -> float:
        return float(self.currentValue()) if self.is_running else 1.0

    @property
    def area(self) -> QRect:
        return self._area or self._widget.rect()

    def play(self, area: QRect | None = None) -> None:
        """Start afresh, unless the widget is hidden or motion is switched off. Only `area` is repainted."""
        self.stop()
        self._repaint()  # An interrupted run must leave no half-drawn frame behind.
        self._area = area or QRect()
        if self._widget.isVisible() and not Settings().flag(Switch.NO_MOTION):
            self.start()

    def _repaint(self) -> None:
        self._widget.update(self.area)
