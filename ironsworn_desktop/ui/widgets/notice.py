"""Messages that wait for no answer: one for the window, and one that lies across a dialog."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy, QWidget

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, TIGHT
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import Button, CloseButton, label, row, set_role

_HINT_MS = 6000
_TALLEST_IN_PLACE = 80  # A longer hint needs the width of the window.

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
    """The window's message. It takes room of its own, and so covers nothing.

    An alert stands across the foot of the window. A hint comes and goes by itself, so where it can it stands
    in a place whose neighbours do not move for it.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._hint_place: QBoxLayout | None = None
        self._remedy: Callable[[], object] = self.hide
        self._pinned: tuple[str, Remedy] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_HINT_MS)
        self._timer.timeout.connect(self.dismiss)
        self.hide()

    def _build(self) -> None:
        self._text = label(wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._text.setMinimumWidth(1)  # A long word does not widen the column.
        self._remedy_button = Button("", self._apply_remedy, "primary")
        parts = self._text, self._remedy_button, CloseButton(tr("Dismiss message"), self.dismiss)
        self.setLayout(row(*parts, margins=(MARGIN, TIGHT, GAP, TIGHT), grow=self._text))
        self._window.installEventFilter(self)

    @property
    def text(self) -> str:
        return self._text.text().replace("\u200b", "") if self.isVisibleTo(self._window) else ""

    def put_hints_in(self, place: QBoxLayout | None) -> None:
        """Offer a place for hints. Take it back, with None, before it is deleted."""
        self._hint_place = place
        if place is None:
            self._stand_in(None)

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

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():  # Qt would not tell the layout of a size that is set on the way to being shown.
            self._take_room()

    def showEvent(self, event: QShowEvent) -> None:
        self._take_room()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():
            self._take_room()
        elif not event.spontaneous():  # Its place has gone out of view.
            QTimer.singleShot(0, self, self._place)

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._take_room()
        return False

    def _show(self, text: str, role: str, remedy: Remedy | None) -> None:
        if self.layout() is None:
            self._build()
        set_role(self, role)
        self._text.setText(text.replace("/", "/\u200b").replace("\\", "\\\u200b"))  # Long paths may wrap.
        self._remedy_button.setVisible(remedy is not None)
        if remedy:
            self._remedy_button.set_text(remedy[0])
            self._remedy = remedy[1]
        self._place()
        self.show()
        self._take_room()
        announce(self, text)

    def _place(self) -> None:
        place = self._hint_place if self.property("role") == "notice" else None
        holder = place.parentWidget() if place else None
        self._stand_in(place if holder and holder.visibleRegion().boundingRect() == holder.rect() else None)

    def _stand_in(self, place: QBoxLayout | None) -> None:
        was_shown = not self.isHidden()
        if place is None:
            self.setParent(self._window)
            self.lower()  # Tab then reaches it before it comes round to the top of the window.
        elif place.indexOf(self) < 0:
            place.insertWidget(0, self)
        self.setVisible(was_shown)
        self._take_room()

    def _take_room(self) -> None:
        window = self._window
        is_at_foot = self.parentWidget() is window
        width = window.width() - 2 * TIGHT if is_at_foot else self.width()
        if self.isHidden():
            window.setContentsMargins(0, 0, 0, 0)
            return
        height = min(self.heightForWidth(width), window.height() // 2)
        if height > _TALLEST_IN_PLACE and not is_at_foot:
            QTimer.singleShot(0, self, lambda: self._stand_in(None))
        self.setFixedHeight(height)
        window.setContentsMargins(0, 0, 0, height + 2 * TIGHT if is_at_foot else 0)
        if is_at_foot:
            self.setGeometry(TIGHT, window.height() - height - TIGHT, width, height)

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
