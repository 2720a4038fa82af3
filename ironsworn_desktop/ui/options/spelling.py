"""The choice of a dictionary, in Preferences."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.preferences import Preferences
from ironsworn_desktop.ui.prose import dictionaries
from ironsworn_desktop.ui.qt.file_dialogs import Place, usual_folder
from ironsworn_desktop.ui.settings import Settings
from ironsworn_desktop.ui.widgets.basic import Button, add_item, column, label, row, show_text
from ironsworn_desktop.ui.widgets.notice import announce


class SpellingChoice(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._current = Button.with_menu("", self._fill)
        self._fault = label("", Type.SMALL, "miss", wrap=True)
        adding = Button(tr("Add a dictionary…"), self._add, "link")
        self.setLayout(column(row(self._current, adding, "stretch"), self._fault, gap=TIGHT))
        self._show()

    def _fill(self, menu: QMenu) -> None:
        current = dictionaries.chosen()
        for name in (*dictionaries.available(), dictionaries.OFF):
            add_item(menu, _title(name), partial(self._choose, name), checked=name == current)

    def _choose(self, name: str) -> None:
        Settings().put(dictionaries.SETTING, name)
        self._show()
        self._preferences.changed.emit()

    def _show(self) -> None:
        title = _title(dictionaries.chosen())
        self._current.set_text(title)
        self._current.setAccessibleName(tr("Spelling: {dictionary}", dictionary=title))
        show_text(self._fault, "")

    def _add(self) -> None:
        folder, kinds = (
            str(usual_folder(Place.DownloadLocation)),
            f"{tr('Hunspell dictionaries')} (*.dic *.aff)",
        )
        if name := QFileDialog.getOpenFileName(self.window(), tr("Add a dictionary"), folder, kinds)[0]:
            try:
                self._choose(dictionaries.install(Path(name)))
            except PlainError as error:
                show_text(self._fault, str(error))
                announce(self, str(error))


def _title(name: str) -> str:
    return tr("Not checked") if name == dictionaries.OFF else shortened(dictionaries.title_of(name))
