"""Dialogs in which the player chooses a version of a campaign: a backup, or one of two in conflict."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, Qt, QTime
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QGridLayout, QWidget

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import shortened, tr, trn
from ironsworn_desktop.storage.backups import Backup
from ironsworn_desktop.storage.versions import Difference, Version, differences, version_at
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, Type
from ironsworn_desktop.ui.widgets.basic import Button, column, empty_state, holding, label, row, rule, table
from ironsworn_desktop.ui.widgets.dialog_frame import (
    SIDE,
    Dialog,
    band,
    fit_to_screen,
    framed,
    head,
)
from ironsworn_desktop.ui.widgets.item_list import Line, LineList
from ironsworn_desktop.ui.widgets.scroll import Scroll

Listed = tuple[Backup, Version]
_MOST_ROWS = 7


def when(moment: datetime) -> str:
    """Such as “Yesterday, 21:40”."""
    locale, date = QLocale(), QDate(moment.year, moment.month, moment.day)
    near = {0: tr("Today"), 1: tr("Yesterday")}
    day = near.get(date.daysTo(QDate.currentDate())) or locale.toString(date, "ddd d MMMM yyyy")
    return f"{day}, {locale.toString(QTime(moment.hour, moment.minute), 'HH:mm')}"


def _line(listed: Listed) -> Line:
    backup, version = listed
    ending = version.last_words and tr("last wrote “{words}”", words=shortened(version.last_words, 60))
    detail = " · ".join(filter(None, (shortened(version.state.character.title), ending)))
    return Line(when(backup.made), detail, version.journal)


class BackupsDialog(Dialog):
    def __init__(
        self, parent: QWidget, backups: list[Backup], advice: str, restore: Callable[[Backup], object]
    ) -> None:
        super().__init__(parent, tr("Restore a backup"))
        self._restore = restore
        listed = []
        for backup in backups:
            with suppress(FileError):  # One that cannot be read cannot be restored.
                listed.append((backup, version_at(backup.path)))
        self._list: LineList[Listed] = LineList(tr("Backups"), lambda each: each[0], _line)
        self._list.show_items(listed)
        self._list.doubleClicked.connect(self._choose)
        enter = QShortcut(Qt.Key.Key_Return, self._list, context=Qt.ShortcutContext.WidgetShortcut)
        enter.activated.connect(self._choose)
        button = Button(tr("Restore"), self._choose, "primary")
        button.setEnabled(bool(listed))
        nothing = tr("No backups yet"), tr("One is made when a campaign opens, and as you play.")
        body = self._list if listed else column("stretch", empty_state(*nothing, "play/clock"), "stretch")
        footer = row("stretch", Button(tr("Cancel"), self.reject), button)
        self.setLayout(framed(head("play/clock", self.windowTitle(), advice), body, footer=footer))
        fit_to_screen(self, 620, 500)
        self._list.setFocus()

    def _choose(self) -> None:
        if chosen := self._list.current:
            self.accept()
            self._restore(chosen[0])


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
        self._keep = Button(tr("Play this window's"), lambda: self.close_for(keep), "primary")
        self._take = Button(tr("Play the other"), lambda: self.close_for(take), "primary")
        advice = tr("Choose which to play as {name}. The other stays beside it.", name=theirs.name)
        try:
            rows = _rows(mine, version_at(theirs))
        except FileError as error:
            rows = [Difference(tr("Holds"), mine.journal, tr("Cannot be read"))]
            advice = f"{advice}\n{error}"
            self._take.setEnabled(False)
        heading = band(head("asset/honorbound", tr("Two versions of this campaign"), advice))
        parts = column(heading, holding(self._table(rows), "leaf"), gap=0)
        parts.setStretch(1, 1)
        self.setLayout(column(Scroll(parts)))
        self.ensurePolished()
        fit_to_screen(self, 720, parts.totalHeightForWidth(720))

    def _table(self, rows: list[Difference]) -> QGridLayout:
        grid = table(MARGIN, GAP)
        grid.setContentsMargins(SIDE, MARGIN, SIDE, MARGIN)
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
