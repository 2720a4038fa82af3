"""Messages that wait for no answer: one floats over the window, and one lies across a dialog."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget
from shiboken6 import isValid

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import GAP, MARGIN
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import Button, CloseButton, label, row, set_role

_HINT_MS = 6000
_WIDTH, _NARROWEST = 520, 300
_TOP = 114  # clear of the tabs

Remedy = tuple[str, Callable[[], object]]


def is_heard() -> bool:
    """Whether a screen reader is listening."""
    from PySide6.QtGui import QAccessible  # Its enums are slow to build.

    return QAccessible.isActive()


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say `text`."""
    if is_heard():
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


class Notice(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._neighbour, self._top = window, _TOP
        self._text = label(wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._remedy: Callable[[], object] = self.hide
        self._pinned: tuple[str, Remedy] | None = None
        self._remedy_button = Button("", self._apply_remedy, "primary")
        self._timer = QTimer(self, singleShot=True, interval=_HINT_MS)
        self._timer.timeout.connect(self.dismiss)
        parts = self._text, self._remedy_button, CloseButton(tr("Dismiss message"), self.dismiss)
        self.setLayout(row(*parts, margins=(MARGIN, GAP, GAP, GAP), grow=self._text))
        self.hide()
        window.installEventFilter(self)

    @property
    def text(self) -> str:
        return self._text.text().replace("\u200b", "") if self.isVisibleTo(self._window) else ""

    def keep_right_of(self, neighbour: QWidget, top: int = _TOP) -> None:
        """Stay clear of `neighbour` wherever there is room beside it."""
        self._neighbour, self._top = neighbour, top
        neighbour.installEventFilter(self)

    def hint(self, text: str, remedy: Remedy | None = None) -> None:
        """Show a message that goes away by itself."""
        self._show(text, "notice", remedy)
        self._timer.start()

    def alert(self, text: str, remedy: Remedy | None = None) -> None:
        """Show a message that stays until it is dismissed."""
        self._timer.stop()
        self._show(text, "alert", remedy)

    def pin(self, text: str, remedy: Remedy) -> None:
        """An alert that comes back after any other message, until it is answered or dismissed."""
        self._pinned = text, remedy
        self.alert(text, remedy)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Turn a PlainError into an alert."""
        try:
            yield
        except PlainError as error:
            self.alert(str(error))

    def dismiss(self) -> None:
        if self._pinned and self._pinned[0] != self.text:
            self.alert(*self._pinned)
        else:
            self.clear()

    def clear(self) -> None:
        self._pinned = None
        self._timer.stop()
        self.hide()

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move, QEvent.Type.Show) and not self.isHidden():
            self._place()
        return False

    def _show(self, text: str, role: str, remedy: Remedy | None) -> None:
        set_role(self, role)
        self._text.setText(text.replace("/", "/\u200b").replace("\\", "\\\u200b"))  # Long paths may wrap.
        self._remedy_button.setVisible(remedy is not None)
        if remedy:
            self._remedy_button.set_text(remedy[0])
            self._remedy = remedy[1]
        self.show()
        self._place()
        self.raise_()
        announce(self, text)

    def _place(self) -> None:
        width = min(_WIDTH, self._window.width() - 2 * MARGIN)
        if isValid(neighbour := self._neighbour) and neighbour.isVisible():
            edge = neighbour.mapTo(self._window, QPoint(neighbour.width(), 0)).x()
            if (room := self._window.width() - edge - 2 * MARGIN) >= _NARROWEST:
                width = min(width, room)
        height = self.heightForWidth(width)
        top = max(min(self._top, self._window.height() - height), 0)
        self.setGeometry(self._window.width() - width - MARGIN, top, width, height)

    def _apply_remedy(self) -> None:
        remedy = self._remedy
        self.dismiss()
        remedy()


class Banner(QFrame):
    """A dialog's message, with an optional button at its right."""

    def __init__(self, *buttons: Button) -> None:
        super().__init__()
        self._text = label(wrap=True)
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        margins = MARGIN, GAP, GAP if buttons else MARGIN, GAP
        self.setLayout(row(self._text, *buttons, margins=margins, grow=self._text))
        self.hide()

    def show_message(self, text: str, *, is_failure: bool = False) -> None:
        self._text.setText(text)
        set_role(self, "alert" if is_failure else "notice")
        self.show()
        announce(self.window(), text.replace("\u200b", ""))
