"""A message that floats over the window, moves nothing, and waits for no answer."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import GAP, MARGIN
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import Button, close_button, label, row, set_role

_HINT_MS = 6000
_WIDTH = 520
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
        self._text = label(wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._remedy: Callable[[], object] = self.hide
        self._standing: tuple[str, Remedy] | None = None
        self._remedy_button = Button("", self._apply_remedy, "primary")
        self._timer = QTimer(self, singleShot=True, interval=_HINT_MS)
        self._timer.timeout.connect(self.dismiss)
        line = row(self._text, self._remedy_button, close_button(tr("Dismiss message"), self.dismiss))
        line.setContentsMargins(MARGIN, GAP, GAP, GAP)
        line.setStretch(0, 1)
        self.setLayout(line)
        self.hide()
        window.installEventFilter(self)

    @property
    def text(self) -> str:
        return self._text.text().replace("\u200b", "") if self.isVisibleTo(self._window) else ""

    def hint(self, text: str, remedy: Remedy | None = None) -> None:
        """It goes away by itself."""
        self._say(text, "notice", remedy)
        self._timer.start()

    def alert(self, text: str, remedy: Remedy | None = None) -> None:
        """It stays until it is dismissed."""
        self._timer.stop()
        self._say(text, "alert", remedy)

    def insist(self, text: str, remedy: Remedy) -> None:
        """An alert that comes back after any other message, until it is answered or dismissed."""
        self._standing = text, remedy
        self.alert(text, remedy)

    def dismiss(self) -> None:
        if self._standing and self._standing[0] != self.text:
            self.alert(*self._standing)
        else:
            self.clear()

    def clear(self) -> None:
        self._standing = None
        self._timer.stop()
        self.hide()

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _say(self, text: str, role: str, remedy: Remedy | None) -> None:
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
        height = self.heightForWidth(width)
        top = max(min(_TOP, self._window.height() - height), 0)
        self.setGeometry(self._window.width() - width - MARGIN, top, width, height)

    def _apply_remedy(self) -> None:
        remedy = self._remedy
        self.dismiss()
        remedy()
