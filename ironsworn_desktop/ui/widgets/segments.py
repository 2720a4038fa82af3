"""A choice of one option: a row of buttons for a few, and a menu for many."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, Button, add_item, discard, label, row
from ironsworn_desktop.ui.widgets.flow import Flow

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_MOST_BUTTONS, _FIRST_BUTTONS = 12, 4


class Segments(QWidget):
    chosen = Signal(str)

    def __init__(self, name: str, *, titled: bool = True) -> None:
        super().__init__()
        self._name = name
        self._options: list[tuple[str, str]] = []
        self._buttons: dict[str, Button] = {}
        self._flow = Flow()
        self.setLayout(self._flow)
        if titled:
            self._flow.addWidget(label(name, Type.SMALL, "muted"))

    def show_options(self, options: Mapping[str, str], current: str) -> None:
        if list(options.items()) != self._options:
            self._options = list(options.items())
            for button in self._buttons.values():
                discard(button)
            self._buttons = {key: self._button(key, text) for key, text in options.items()}
        for key, button in self._buttons.items():
            button.setChecked(key == current)

    def _button(self, key: str, text: str) -> Button:
        button = Button(shortened(text, 42), partial(self._choose, key), "chip", Type.SMALL)
        button.setAccessibleName(f"{self._name} {text}")
        button.setCheckable(True)
        self._flow.addWidget(button)
        button.show()
        return button

    def _choose(self, key: str) -> None:
        for each, button in self._buttons.items():
            button.setChecked(each == key)
        self.chosen.emit(key)


class Scale(Segments):
    """Segments in an order, such as ranks. Arrows choose the next; Enter on the chosen one is the form's."""

    @property
    def current(self) -> Button | None:
        return next((button for button in self._buttons.values() if button.isChecked()), None)

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.key() in ENTER_KEYS and watched is self.current:
            event.ignore()  # Filtered and ignored, it skips the button and goes on to the parents.
            return True
        if event.key() in _STEPS and isinstance(watched, Button):
            buttons = list(self._buttons.values())
            neighbour = buttons[max(0, min(buttons.index(watched) + _STEPS[event.key()], len(buttons) - 1))]
            neighbour.setFocus(Qt.FocusReason.TabFocusReason)
            neighbour.click()
            return True
        return False

    def _button(self, key: str, text: str) -> Button:
        button = super()._button(key, text)
        button.installEventFilter(self)
        return button


class OverflowSegments(Segments):
    """For a list that the player can make long. Then a few options have buttons, and a menu has them all."""

    def __init__(self, name: str, *, always: str = "") -> None:
        """`always` is an option that keeps its button."""
        super().__init__(name)
        self._always = always
        self._all: Mapping[str, str] = {}
        self._more: Button | None = None

    def show_options(self, options: Mapping[str, str], current: str) -> None:
        self._all, is_long = options, len(options) > _MOST_BUTTONS
        kept = {*islice(options, _FIRST_BUTTONS), current, self._always} if is_long else options
        super().show_options({key: text for key, text in options.items() if key in kept}, current)
        if is_long:
            self._more = self._more or Button.with_menu("", self._fill, "chip", Type.SMALL)
            self._more.set_text(tr("All {n} ▾", n=len(options.keys() - {self._always})))
            self._more.setAccessibleName(tr("{name}: all", name=self._name))
            self._flow.removeWidget(self._more)  # It comes last.
            self._flow.addWidget(self._more)
        if self._more:
            self._more.setVisible(is_long)

    def _fill(self, menu: QMenu) -> None:
        current = next((key for key, button in self._buttons.items() if button.isChecked()), "")
        options = {key: text for key, text in self._all.items() if key != self._always}
        _add_options(menu, options, current, self._choose)


class Picker(QWidget):
    """A stand-in for `Segments`. With `roll`, its menu opens with a way to leave it to the dice."""

    chosen = Signal(str)

    def __init__(self, name: str, *, titled: bool = True, roll: Callable[[], object] | None = None) -> None:
        super().__init__()
        self._name, self._roll = name, roll
        self._options: Mapping[str, str] = {}
        self._current = ""
        self._button = Button.with_menu("", self._fill, "chip", Type.SMALL)
        parts = (label(name, Type.SMALL, "muted"), self._button) if titled else (self._button,)
        self.setLayout(row(*parts, "stretch", gap=TIGHT))

    def show_options(self, options: Mapping[str, str], current: str) -> None:
        self._options, self._current = options, current
        text = options.get(current) or tr("Choose")
        self._button.set_text(f"{shortened(text, 52)} ▾")
        self._button.setAccessibleName(f"{self._name}: {text}")

    def _fill(self, menu: QMenu) -> None:
        if self._roll:
            add_item(menu, tr("Ask the oracle"), self._roll)
            menu.addSeparator()
        _add_options(menu, self._options, self._current, self.chosen.emit)


def _add_options(
    menu: QMenu, options: Mapping[str, str], current: str, choose: Callable[[str], None]
) -> None:
    from ironsworn_desktop.ui.widgets.long_menu import Item, add_items

    add_items(menu, (Item(text, partial(choose, key), key == current) for key, text in options.items()))
