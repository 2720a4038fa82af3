"""The list of a campaign's backups, from which one is restored."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from PySide6.QtCore import QDate, QLocale, Qt, QTime
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.backups import Backup
from ironsworn_desktop.storage.versions import Version, version_at
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    column,
    empty_state,
    fit_to_screen,
    label,
    row,
    rule,
    shortened,
)
from ironsworn_desktop.ui.widgets.dialog_frame import DIALOG_MARGINS, Dialog
from ironsworn_desktop.ui.widgets.item_list import Line, LineList

Listed = tuple[Backup, Version]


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
        QShortcut(Qt.Key.Key_Return, self._list, self._choose, context=Qt.ShortcutContext.WidgetShortcut)
        button = Button(tr("Restore"), self._choose, "primary")
        button.setEnabled(bool(listed))
        nothing = tr("No backups yet"), tr("One is made when a campaign opens, and as you play.")
        parts = column(
            label(tr("Restore a backup"), Type.TITLE),
            label(advice, Type.ASIDE, "muted", wrap=True),
            rule(),
            self._list if listed else column("stretch", empty_state(*nothing), "stretch"),
            rule(),
            row("stretch", Button(tr("Cancel"), self.reject), button),
            margins=DIALOG_MARGINS,
        )
        self.setLayout(parts)
        fit_to_screen(self, 620, 500)
        self._list.setFocus()

    def _choose(self) -> None:
        if chosen := self._list.current:
            self.accept()
            self._restore(chosen[0])
