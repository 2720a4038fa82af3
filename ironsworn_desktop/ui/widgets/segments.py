"""One of a few, as a row of buttons."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.theme import Type
from ironsworn_desktop.ui.widgets.basic import Button, discard, label, shortened
from ironsworn_desktop.ui.widgets.flow import Flow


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
