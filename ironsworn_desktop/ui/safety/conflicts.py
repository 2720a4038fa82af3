"""Two versions of a campaign side by side, for the player to choose between."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.storage.versions import Difference, Version, differences, version_at
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, Type
from ironsworn_desktop.ui.safety.backups import when
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    column,
    fit_to_screen,
    label,
    row,
    rule,
    shortened,
    table,
)
from ironsworn_desktop.ui.widgets.dialog_frame import Dialog
from ironsworn_desktop.ui.widgets.scroll import Scroll

_MOST_ROWS = 7


def _rows(ours: Version, theirs: Version) -> list[Difference]:
    return [
        Difference(tr("Saved"), when(ours.saved), when(theirs.saved)),
        Difference(tr("Last step"), ours.last_step, theirs.last_step),
        *differences(ours, theirs),
    ]


class ConflictDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        ours: Path,
        theirs: Path,
        keep: Callable[[], object],
        take: Callable[[], object],
    ) -> None:
        mine = version_at(ours)
        super().__init__(parent, tr("Two versions"))
        self._keep = Button(tr("Play this window's"), lambda: self._choose(keep), "primary")
        self._take = Button(tr("Play the other"), lambda: self._choose(take), "primary")
        advice = tr("Choose which to play as {name}. The other stays beside it.", name=theirs.name)
        try:
            rows = _rows(mine, version_at(theirs))
        except FileError as error:
            rows = [Difference(tr("Holds"), mine.journal, tr("Cannot be read"))]
            advice = f"{advice}\n{error}"
            self._take.setEnabled(False)
        parts = column(
            label(tr("Two versions of this campaign"), Type.TITLE),
            label(advice, Type.ASIDE, "muted", wrap=True),
            GAP,
            self._table(rows),
            margins=(24, 20, 24, 20),
        )
        self.setLayout(column(Scroll(parts)))
        self.ensurePolished()
        fit_to_screen(self, 720, parts.totalHeightForWidth(720))

    def _table(self, rows: list[Difference]) -> QGridLayout:
        grid = table(MARGIN, GAP)
        for place, heading in enumerate(("", tr("In this window"), tr("From elsewhere"))):
            grid.addWidget(label(heading, Type.HEADING), 0, place)
            grid.setColumnStretch(place, 1)
        grid.addWidget(rule(), 1, 0, 1, 3)
        for line, texts in enumerate(rows[: _MOST_ROWS + 2], 2):
            for place, text in enumerate(texts):
                cell = label(shortened(text or "—", 56), role="" if place else "muted", wrap=True)
                grid.addWidget(cell, line, place, Qt.AlignmentFlag.AlignTop)
        if (more := len(rows) - _MOST_ROWS - 2) > 0:
            text = trn("and {n} more difference", "and {n} more differences", more)
            grid.addWidget(label(text, Type.SMALL, "muted"), grid.rowCount(), 0, 1, 3)
        grid.addWidget(rule(), grid.rowCount(), 0, 1, 3)
        line = grid.rowCount()
        for place, button in enumerate((Button(tr("Decide later"), self.reject), self._keep, self._take)):
            grid.addLayout(row(button, "stretch"), line, place)
        return grid

    def _choose(self, choice: Callable[[], object]) -> None:
        self.accept()
        choice()
