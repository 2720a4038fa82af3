"""One of many, behind a button that names the one chosen."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, add_item, label, row, shortened


class Picker(QWidget):
    """A stand-in for `Segments`. With `roll`, its menu opens with a way to leave it to the dice."""

    chosen = Signal(str)

    def __init__(self, name: str, *, titled: bool = True, roll: Callable[[], object] | None = None) -> None:
        super().__init__()
        self._name, self._roll = name, roll
        self._options: Mapping[str, str] = {}
        self._current = ""
        self._button = Button("", role="chip", face=Type.SMALL)
        self._button.opens(self._fill)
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
        for key, text in self._options.items():
            add_item(menu, text, partial(self.chosen.emit, key), checked=key == self._current)
