"""Two panes side by side, of which the second folds away. With no room for both, one shows at a time."""

from PySide6.QtCore import QEvent, QObject, QSize, QTimer, Signal
from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.settings import Settings
from ironsworn_desktop.ui.widgets.basic import set_role
from ironsworn_desktop.ui.widgets.scroll import PaneScroll

_WIDE = 1580  # from here, the second pane is given room for two columns
_TWO_COLUMNS = 880
_WHOLE = 10_000  # a share is a number of these parts
_NEVER_DRAGGED = 7050, 5750


def _adopt_splitter_state(settings: Settings) -> None:
    """The first release saved `QSplitter.saveState`: a marker, a version, a count and the two widths."""
    if not (saved := settings.layout("splitter")):
        return
    from PySide6.QtCore import QDataStream

    state = QDataStream(saved)
    _, _, count, first, second = (state.readInt32() for _ in range(5))
    if count == 2 and first > 0 and second >= 0:
        settings.put("play_folded", not second)
        if second and (first, second) != _NEVER_DRAGGED:
            settings.put(_share_key(first + second), round(_WHOLE * first / (first + second)))
        settings.put("splitter", "")


def _share_key(width: int) -> str:
    return "wide_share" if width >= _WIDE else "narrow_share"


class Panes(QSplitter):
    resized = Signal()  # by dragging, by folding or with the window

    def __init__(self, name: str, first: QWidget, second: QWidget) -> None:
        super().__init__(handleWidth=1)  # The style sheet widens what the pointer can grab.
        self.first, self.second = self._panes = PaneScroll(), PaneScroll()
        self.is_single = self.is_second_alone = False
        settings = Settings()
        _adopt_splitter_state(settings)
        self._is_folded = settings.flag("play_folded")
        # The first pane's share, where the player has dragged it.
        self._shares = {key: settings.number(key, 0) for key in ("narrow_share", "wide_share")}
        set_role(self, "panes")
        self.setAccessibleName(name)
        for pane in self._panes:
            self.addWidget(pane)
        self.first.lower()  # Screen readers go by the stacking order.
        self.setCollapsible(0, False)
        self.first.hold(first)
        self.second.hold(second)
        self.splitterMoved.connect(self._follow_drag)
        self.first.installEventFilter(self)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow_focus)

    @property
    def is_folded(self) -> bool:
        return self.second.isHidden() if self.is_single else self._is_folded

    def fold(self, folded: bool) -> None:
        if self.is_single:
            self._show_only(self.first if folded else self.second)
        elif folded != self._is_folded:
            self._is_folded = folded
            self._share_out()

    def show_second_alone(self, alone: bool) -> None:
        self.is_second_alone = alone
        self.first.setVisible(not (alone or self.is_single))
        self._arrange()
        self._share_out()

    def save(self) -> None:
        settings = Settings()
        for key, value in {"play_folded": self._is_folded, **self._shares}.items():
            settings.put(key, value)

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
        if event.type() == QEvent.Type.Resize:
            self._share_out()
        is_handled = super().event(event)
        if event.type() == QEvent.Type.Show:
            self._arrange()
        return is_handled

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            QTimer.singleShot(0, self, self._settle)  # The second pane has yet to follow.
        return False

    def _share_out(self) -> None:
        width = self.width() - self.handleWidth()
        usual = min(width // 2 + 5, width - _TWO_COLUMNS) if self.width() >= _WIDE else width * 9 // 16
        first = round(width * self._shares[_share_key(self.width())] / _WHOLE) or usual
        is_folded = self._is_folded and not self.is_single
        self.setSizes([width, 0] if is_folded else [first, max(width - first, 1)])

    def _follow_drag(self) -> None:
        first, second = self.sizes()
        self._is_folded = not second
        if second:
            self._shares[_share_key(self.width())] = round(_WHOLE * first / (first + second))

    def _arrange(self) -> None:
        if self.is_second_alone:
            return
        has_room = self.width() > sum(pane.minimumSizeHint().width() for pane in self._panes)
        if has_room and self.is_single:
            self.is_single = False
            for pane in self._panes:
                pane.show()
            self._share_out()
            self.resized.emit()
        elif not (has_room or self.is_single):
            self.is_single = True
            self._share_out()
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
