"""The part of the card that scrolls."""

from operator import attrgetter

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.fade import Fade
from ironsworn_desktop.ui.widgets.scroll import SnugScroll

_TEXT_IN_VIEW = 76


class Body(SnugScroll):
    """It asks for room for every control but only the opening of the text, so the journal stays in view."""

    def __init__(self, layout: QLayout, text: QWidget, *, is_whole: bool = False) -> None:
        super().__init__(layout)
        self._text = text
        self._is_whole = is_whole  # where the text is all that tells the player what to do
        self._margins = layout.contentsMargins().left() + layout.contentsMargins().right()
        self._fade = Fade(self, self.content, attrgetter("raised"))

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        is_cut = not (self._is_whole or self._text.isHidden())
        text = self._text.heightForWidth(self.width() - self._margins) if is_cut else 0
        return super().sizeHint() - QSize(0, text - _TEXT_IN_VIEW if text > 1.5 * _TEXT_IN_VIEW else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fade.resize(self.size())
