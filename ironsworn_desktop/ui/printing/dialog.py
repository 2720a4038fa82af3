"""The Print dialog, and asking where to save a sheet."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QDialog, QFileDialog, QLayout, QMenu, QSizePolicy, QWidget

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.file_names import safe_stem
from ironsworn_desktop.ui.printing.export import save
from ironsworn_desktop.ui.printing.paper import Paper, Printout
from ironsworn_desktop.ui.printing.preview import Preview
from ironsworn_desktop.ui.printing.printer import ask_and_print
from ironsworn_desktop.ui.printing.sheet import character_sheet
from ironsworn_desktop.ui.theme import GAP, MARGIN, TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import (
    STRETCH,
    Button,
    add_item,
    column,
    holding,
    label,
    row,
    set_role,
)

_SIDE_WIDTH = 250


def ask_and_export(game: Game, parent: QWidget | None, suffix: str) -> Path | None:
    """Save the sheet that is showing as a `.pdf` or `.png`. None if the player cancels."""
    return _ask_and_save(character_sheet(game, game.state.character, Paper.local()), parent, suffix)


class PrintDialog(QDialog):
    def __init__(self, game: Game, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._game, self._character, self._paper = game, game.state.character, Paper.local()
        self.setWindowTitle(tr("Print"))
        self.preview = Preview(character_sheet(game, self._character, self._paper))
        self._summary = label(self.preview.summary, Type.SMALL, "muted")
        self._message = label(wrap=True)
        self._message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._banner = holding(row(self._message, margins=(MARGIN, GAP, MARGIN, GAP)))
        self._banner.hide()
        self._who = Button("")
        self._who.setAccessibleName(tr("Character"))
        self._who.opens(self._list_characters)
        self._name_the_character()

        print_button = Button(tr("Print…"), partial(self._attempt, self._print), "primary")
        side = holding(self._side(print_button), "sheet")
        side.setFixedWidth(_SIDE_WIDTH)
        self.setLayout(column(self._banner, row(self.preview, side, gap=0), gap=0))
        self.setMinimumSize(640, 500)
        room = self.screen().availableSize()
        self.resize(min(900, room.width()), min(860, room.height() - 80))
        QShortcut(QKeySequence.StandardKey.Print, self).activated.connect(print_button.click)
        print_button.setFocus()

    def _side(self, print_button: Button) -> QLayout:
        who = _field(tr("Character"), row(self._who))
        papers = {paper.label: partial(self._choose, paper=paper) for paper in Paper}
        views = {
            tr("Whole page"): partial(self.preview.look_closely, False),
            tr("Close up"): partial(self.preview.look_closely, True),
        }
        side = column(
            column(label(tr("Character sheet"), Type.TITLE), self._summary, gap=0),
            who,
            _field(tr("Paper"), self._one_of(papers, list(Paper).index(self._paper))),
            _field(tr("Preview"), self._one_of(views, 0)),
            STRETCH,
            column(
                print_button,
                Button(tr("Save as PDF…"), partial(self._attempt, partial(self._save, ".pdf"))),
                Button(tr("Save as PNG…"), partial(self._attempt, partial(self._save, ".png"))),
                Button(tr("Close"), self.reject, "quiet"),
            ),
            gap=MARGIN,
            margins=(MARGIN, MARGIN, MARGIN, MARGIN),
        )
        who.setHidden(len(self._game.state.characters) == 1)
        return side

    def _one_of(self, choices: Mapping[str, Callable[[], None]], chosen: int) -> QLayout:
        group = QButtonGroup(self)
        for place, text in enumerate(choices):
            button = Button(text)
            button.setCheckable(True)
            button.setChecked(place == chosen)
            group.addButton(button, place)
        # Not `clicked`: the arrow keys move the choice without one.
        group.idToggled.connect(lambda place, is_on: is_on and list(choices.values())[place]())
        return row(*group.buttons(), gap=TIGHT)

    def _list_characters(self, menu: QMenu) -> None:
        for each in self._game.state.characters:
            choose = partial(self._choose, character=each)
            add_item(menu, self._shortened(each.title, 400), choose, checked=each.id == self._character.id)

    def _name_the_character(self) -> None:
        self._who.set_text(f"{self._shortened(self._character.title, _SIDE_WIDTH - 5 * MARGIN)}  ▾")
        self._who.setAccessibleDescription(self._character.title)

    def _shortened(self, text: str, width: int) -> str:
        return self._who.fontMetrics().elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, width)

    def _choose(self, *, character: Character | None = None, paper: Paper | None = None) -> None:
        self._character, self._paper = character or self._character, paper or self._paper
        self.preview.show_printout(character_sheet(self._game, self._character, self._paper))
        self._summary.setText(self.preview.summary)
        self._name_the_character()

    def _print(self) -> None:
        if ask_and_print(self.preview.printout, self):
            self.accept()

    def _save(self, suffix: str) -> None:
        if path := _ask_and_save(self.preview.printout, self, suffix):
            self._say(tr("Saved {file} in {folder}", file=path.name, folder=path.parent), "notice")

    def _attempt(self, job: Callable[[], None]) -> None:
        self._banner.hide()
        try:
            job()
        except PlainError as error:
            self._say(str(error), "alert")

    def _say(self, text: str, role: str) -> None:
        self._message.setText(text)
        set_role(self._banner, role)
        self._banner.show()


def _field(title: str, controls: QLayout) -> QWidget:
    field = holding(column(label(title, Type.LABEL, "muted"), controls, gap=TIGHT))
    field.setAccessibleName(title)
    return field


def _ask_and_save(printout: Printout, parent: QWidget | None, suffix: str) -> Path | None:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    path = (documents if documents.is_dir() else Path.home()) / (safe_stem(printout.title) + suffix)
    kind = tr("PDF document (*.pdf)") if suffix == ".pdf" else tr("PNG picture (*.png)")
    while name := QFileDialog.getSaveFileName(parent, tr("Save the sheet"), str(path), kind)[0]:
        is_complete = name.lower().endswith(suffix)
        path = Path(name if is_complete else name + suffix)
        # The chooser asked about replacing only the name as typed, so it must ask again for the full one.
        if is_complete or not os.path.lexists(path):
            save(printout, path)
            return path
    return None
