"""Two panes side by side, of which the second folds away."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from ironsworn_desktop.ui.guard import guarded
from ironsworn_desktop.ui.widgets.basic import set_role

_SHARES = [7050, 5750]


class Panes(QSplitter):
    resized = Signal()  # by dragging, by folding or with the window

    def __init__(self, name: str, first: QWidget, second: QWidget) -> None:
        super().__init__(handleWidth=1)  # The style sheet widens what the pointer can grab.
        self._second = second
        set_role(self, "panes")
        self.setAccessibleName(name)
        self.addWidget(first)
        self.addWidget(second)
        self.setCollapsible(0, False)
        self.setSizes(_SHARES)
        first.installEventFilter(self)

    @property
    def is_folded(self) -> bool:
        return self.sizes()[1] == 0

    def fold(self, folded: bool) -> None:
        if folded != self.is_folded:
            self.setSizes([1, 0] if folded else _SHARES)

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            QTimer.singleShot(0, self, self._settle)  # The second pane has yet to follow.
        return False

    def _settle(self) -> None:
        if self.is_folded and (focused := self._second.focusWidget()):
            focused.clearFocus()  # Keys must not go where the player cannot see them.
        self.resized.emit()
