"""Adds packs to the open campaign, and says how that went."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.edits.packs import add_pack, overlaps
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.exchange.packs import read_pack
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.ui.file_dialogs import Place, usual_folder

if TYPE_CHECKING:
    from ironsworn_desktop.ui.window import MainWindow


class Report(NamedTuple):
    text: str
    has_failure: bool


def ask_for_packs(parent: QWidget) -> list[Path]:
    folder = str(usual_folder(Place.DownloadLocation))
    kinds = tr("Datasworn packs (*.json);;All files (*)")
    return list(map(Path, QFileDialog.getOpenFileNames(parent, tr("Add a homebrew pack"), folder, kinds)[0]))


def ask_and_add(window: MainWindow) -> None:
    if paths := ask_for_packs(window):
        add_and_tell(window, paths)


def add_and_tell(window: MainWindow, paths: Iterable[Path]) -> None:
    report = add_packs(window, paths)
    if report.has_failure:
        window.notice.alert(report.text)
    else:
        window.notice.hint(report.text, (tr("Show packs"), window.show_packs))


def add_packs(window: MainWindow, paths: Iterable[Path]) -> Report:
    lines, has_failure = [], False
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        for path in paths:
            try:
                lines.append(_add(window, path))
            except PlainError as error:
                lines.append(str(error))
                has_failure = True
    finally:
        QApplication.restoreOverrideCursor()
    return Report("\n".join(lines), has_failure)


def cards_kept(before: State, after: State) -> str:
    """A sentence on the cards that have become the player's own, if any have."""
    old, new = (
        sum(bool(a.own) for each in state.characters for a in each.assets) for state in (before, after)
    )
    if new <= old:
        return ""
    return trn("{n} card in play is kept as your own.", "{n} cards in play are kept as your own.", new - old)


def _add(window: MainWindow, path: Path) -> str:
    pack = read_pack(path)
    if window.desk is None:
        raise FileError(path, tr("a pack belongs to a campaign. Open one, and add the pack again."))
    before = window.controller.state
    known = before.all(Pack).get(pack.id)
    if known == pack:
        return tr("{pack} is in this campaign already.", pack=pack.title)
    if not window.controller.perform(add_pack, pack):
        raise PlainError(window.notice.text)
    names = {"pack": pack.title, "holdings": pack.holdings}
    parts = (
        tr("Updated {pack}: {holdings}.", **names) if known else tr("Added {pack}: {holdings}.", **names),
        trn("{n} part was skipped.", "{n} parts were skipped.", len(pack.skipped)) if pack.skipped else "",
        tr("It replaces {pack}, which has the same id.", pack=known.title)
        if known and known.title != pack.title
        else "",
        *overlaps(window.controller.state),
        cards_kept(before, window.controller.state),
    )
    return " ".join(filter(None, parts))
