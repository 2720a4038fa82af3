"""Adds packs to the open campaign, and says how that went."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.edits.packs import add_pack, overlaps
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.exchange.homebrew.reader import read_pack
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.ui.packs.replacing import ReplaceQuestion
from ironsworn_desktop.ui.qt.file_dialogs import Place, usual_folder
from ironsworn_desktop.ui.qt.jobs import Job, Progress

if TYPE_CHECKING:
    from ironsworn_desktop.ui.shell.window import MainWindow


class Report(NamedTuple):
    text: str
    has_failure: bool = False


def ask_for_packs(parent: QWidget) -> list[Path]:
    folder = str(usual_folder(Place.DownloadLocation))
    kinds = tr("Datasworn packs (*.json);;All files (*)")
    return list(map(Path, QFileDialog.getOpenFileNames(parent, tr("Add a homebrew pack"), folder, kinds)[0]))


def ask_and_add(window: MainWindow) -> None:
    if paths := ask_for_packs(window):
        add_and_tell(window, paths)


def add_and_tell(window: MainWindow, paths: Sequence[Path]) -> None:
    add_packs(window, paths, partial(tell_in_the_window, window), over=window)


def tell_in_the_window(window: MainWindow, report: Report) -> None:
    if report.has_failure:
        window.notice.alert(report.text)
    else:
        window.notice.hint(report.text, (tr("Show packs"), window.show_packs))


def add_packs(
    window: MainWindow, paths: Sequence[Path], tell: Callable[[Report], object], *, over: QWidget
) -> None:
    """The files are read in the background, since a large pack takes seconds."""
    told: list[Report] = []

    def add(waiting: list[tuple[Path, Pack | PlainError]]) -> None:
        """Adds packs in turn, and breaks off at one that needs the player's answer."""
        for place, (path, pack) in enumerate(waiting):
            if isinstance(pack, PlainError):
                told.append(_failure(pack))
            elif window.desk is None:
                cause = tr("a pack belongs to a campaign. Open one, and add the pack again.")
                told.append(_failure(FileError(path, cause)))
            elif (replaces := _earlier_answer(window.controller.state, pack)) is not None:
                told.append(_add(window, pack.replace(replaces=replaces)))
            else:
                parent = QApplication.activeModalWidget() or window
                ReplaceQuestion(parent, pack, partial(answered, pack, waiting[place + 1 :])).open()
                return
        tell(Report("\n".join(each.text for each in told), any(each.has_failure for each in told)))

    def answered(pack: Pack, waiting: list[tuple[Path, Pack | PlainError]], replaces: bool | None) -> None:
        if replaces is None:
            told.append(Report(tr("{pack} was not added.", pack=pack.title)))
        else:
            told.append(_add(window, pack.replace(replaces=replaces)))
        add(waiting)

    title = trn("Reading the pack", "Reading the packs", len(paths))
    Job(over, title, partial(_read, paths), add, lambda error: tell(_failure(error)))


def _earlier_answer(state: State, pack: Pack) -> bool | None:
    """Whether the pack may replace, or None if it names what the player was never asked about."""
    known = state.all(Pack).get(pack.id)
    if not pack.replaceable:
        return False
    return known.replaces if known and pack.replaceable.keys() <= known.replaceable.keys() else None


def cards_kept(before: State, after: State) -> str:
    """A sentence on the cards that have become the player's own, if any have."""
    old, new = (
        sum(bool(a.own) for each in state.characters for a in each.assets) for state in (before, after)
    )
    if new <= old:
        return ""
    return trn("{n} card in play is kept as your own.", "{n} cards in play are kept as your own.", new - old)


def _read(paths: Sequence[Path], progress: Progress) -> list[tuple[Path, Pack | PlainError]]:
    """One bad file does not keep the others out."""
    readings: list[Pack | PlainError] = []
    for path in paths:
        try:
            readings.append(read_pack(path))
        except PlainError as error:
            readings.append(error)
        progress(0, 0)
    return list(zip(paths, readings, strict=True))


def _failure(error: PlainError) -> Report:
    return Report(str(error), has_failure=True)


def _add(window: MainWindow, pack: Pack) -> Report:
    before = window.controller.state
    known = before.all(Pack).get(pack.id)
    if known == pack:
        return Report(tr("{pack} is in this campaign already.", pack=pack.title))
    if not window.controller.perform(add_pack, pack):
        return Report(window.notice.text, has_failure=True)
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
    return Report(" ".join(filter(None, parts)))
