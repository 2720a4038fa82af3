"""Two panes side by side, of which the second folds away. With no room for both, one shows at a time."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, QTimer, Signal
from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import set_role
from ironsworn_desktop.ui.widgets.scroll import PaneScroll

_SHARES = [7050, 5750]


class Panes(QSplitter):
    resized = Signal()  # by dragging, by folding or with the window

    def __init__(self, name: str, first: QWidget, second: QWidget) -> None:
        super().__init__(handleWidth=1)  # The style sheet widens what the pointer can grab.
        self.first, self.second = self._panes = PaneScroll(first), PaneScroll(second)
        self._side_by_side: QByteArray | None = None  # how they stood, while only one shows
        set_role(self, "panes")
        self.setAccessibleName(name)
        for pane in self._panes:
            self.addWidget(pane)
        self.first.lower()  # Screen readers go by the stacking order.
        self.setCollapsible(0, False)
        self.setSizes(_SHARES)
        self.first.installEventFilter(self)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow_focus)

    @property
    def is_single(self) -> bool:
        return self._side_by_side is not None

    @property
    def is_folded(self) -> bool:
        return self.second.isHidden() if self.is_single else self.sizes()[1] == 0

    def fold(self, folded: bool) -> None:
        if self.is_single:
            self._show_only(self.first if folded else self.second)
        elif folded != self.is_folded:
            self.setSizes([1, 0] if folded else _SHARES)

    def show_first(self) -> None:
        if self.is_single:
            self._show_only(self.first)

    @guarded(QSize)
    def minimumSizeHint(self) -> QSize:
        return self.first.minimumSizeHint().expandedTo(self.second.minimumSizeHint())

    @guarded(bool)
    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and self.isVisible():
            self._arrange()
        is_handled = super().event(event)
        if event.type() == QEvent.Type.Show:
            self._arrange()
        return is_handled

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            QTimer.singleShot(0, self, self._settle)  # The second pane has yet to follow.
        return False

    def _arrange(self) -> None:
        has_room = self.width() > sum(pane.minimumSizeHint().width() for pane in self._panes)
        if has_room and self._side_by_side is not None:
            before, self._side_by_side = self._side_by_side, None
            for pane in self._panes:
                pane.show()
            self.restoreState(before)
            self.resized.emit()
        elif not (has_room or self.is_single):
            self._side_by_side = self.saveState()
            self.setSizes(_SHARES)
            self._show_only(self.second if self._holds_focus(self.second) else self.first)

    def _show_only(self, shown: PaneScroll) -> None:
        other = self.second if shown is self.first else self.first
        if not other.isHidden():
            if self._holds_focus(other):
                self.window().setFocus()  # Or Qt would hand the keys to whatever field comes next.
            other.hide()
            shown.show()
            self.resized.emit()

    def _holds_focus(self, pane: QWidget) -> bool:
        return pane.isAncestorOf(self.window().focusWidget() or self)

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        for pane in self._panes:
            if new and pane.isAncestorOf(new):
                if self.is_single:
                    self._show_only(pane)
                pane.reveal(new)

    def _settle(self) -> None:
        if self.is_folded and (focused := self.second.focusWidget()):
            focused.clearFocus()  # Keys must not go where the player cannot see them.
        self.resized.emit()
