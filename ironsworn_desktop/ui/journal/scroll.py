"""A scroll bar for the whole journal, of which only a stretch has been read and measured."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.journal.view import PageView

_STEPS = 200  # to an entry


class WholeScrollBar(QScrollBar):
    def __init__(self, view: PageView) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._view = view
        self.setAccessibleName(tr("Place in the journal"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # or its coming and going would rewrap the text
        self.setSizePolicy(policy)
        self.actionTriggered.connect(self._scroll_the_view)
        self.sliderReleased.connect(self._show_place)
        view.moved.connect(self._show_place)

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self._view.verticalScrollBar(), event)

    def _scroll_the_view(self, number: int) -> None:
        action = self.SliderAction(number)
        if action is not self.SliderAction.SliderMove:
            self._view.verticalScrollBar().triggerAction(action)
        elif self.sliderPosition() == self.maximum():
            self._view.scroll_to(None)
        else:
            self._view.scroll_to_place(self._view.stretch.extent[0] + self.sliderPosition() / _STEPS)

    def _show_place(self) -> None:
        if self.isSliderDown():
            return
        view = self._view
        start, end = view.stretch.extent
        places = (view.place_at(0), view.place_at(view.viewport().height()), end)
        top, bottom, length = (round((place - start) * _STEPS) for place in places)
        self.setRange(0, top + max(0, length - bottom))
        self.setPageStep(bottom - top)
        self.setValue(top)
        self.setVisible(view.verticalScrollBar().maximum() > 0)
