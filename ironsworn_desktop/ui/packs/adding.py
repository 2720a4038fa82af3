"""Adds packs to the open campaign, asks what they may replace, and says how that went."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from ironsworn_desktop.campaign.pack import InlinePack, Pack, PackSummary
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.edits.packs import add_pack, overlaps
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.exchange.homebrew.reader import read_pack
from ironsworn_desktop.i18n import shortened, tr, trn
from ironsworn_desktop.ui.files.current import CurrentCampaign
from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.qt.collector import collector_paused
from ironsworn_desktop.ui.qt.file_dialogs import Place, usual_folder
from ironsworn_desktop.ui.qt.jobs import Progress
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, section_heading
from ironsworn_desktop.ui.widgets.dialog_frame import SIDE, Dialog, framed, head
from ironsworn_desktop.ui.widgets.job import Job
from ironsworn_desktop.ui.widgets.scroll import SnugScroll

_WIDTH = 520
_TALLEST_LIST = 260


def replaced_names(pack: PackSummary) -> Iterator[tuple[str, str]]:
    """Each kind of item that the pack can replace, with their names in a line."""
    kinds = {"move": tr("Moves"), "asset": tr("Assets"), "oracle_rollable": tr("Oracles")}
    for kind, heading in kinds.items():
        if names := [name for key, name in pack.replaceable.items() if key.partition(":")[0].endswith(kind)]:
            yield heading, ", ".join(dict.fromkeys(names))


class ReplaceQuestion(Dialog):
    """`answered` gets whether the pack may replace, or None if the player would rather not add it."""

    def __init__(self, parent: QWidget, pack: InlinePack, answered: Callable[[bool | None], object]) -> None:
        super().__init__(parent, tr("Add a homebrew pack"))

        def answer(*, replaces: bool) -> None:
            self.accept()
            answered(replaces)

        self.rejected.connect(lambda: answered(None))
        about = trn(
            "{pack} has its own version of this. Use it in place of the built-in one?",
            "{pack} has its own versions of these. Use them in place of the built-in ones?",
            len(pack.replaceable),
            pack=shortened(pack.title),
        )
        heading = head("sheet/supply", tr("Replace built-in rules?"), about)
        kinds = (
            column(section_heading(kind), label(names, Type.HEADING, wrap=True), gap=0)
            for kind, names in replaced_names(pack)
        )
        names = SnugScroll(column(*kinds, gap=GAP), tr("What is replaced"))
        names.setMaximumHeight(_TALLEST_LIST)
        advice = tr(
            "You apply the text of a pack’s moves and cards by hand. "
            "You can change your mind under Play › Homebrew packs."
        )
        replace = Button(tr("Replace"), lambda: answer(replaces=True), "primary")
        keep = Button(tr("Keep both"), lambda: answer(replaces=False))
        buttons = row(Button(tr("Cancel"), self.reject), "stretch", keep, replace)
        self.setLayout(framed(heading, names, label(advice, Type.SMALL, "muted", wrap=True), footer=buttons))
        self.ensurePolished()
        names.resize(_WIDTH - 2 * SIDE, 0)  # Its height follows its width.
        self.setFixedSize(_WIDTH, self.heightForWidth(_WIDTH))
        replace.setFocus()


class Report(NamedTuple):
    text: str
    has_failure: bool = False


def ask_for_packs(parent: QWidget) -> list[Path]:
    folder = str(usual_folder(Place.DownloadLocation))
    kinds = tr("Datasworn packs (*.json);;All files (*)")
    return list(map(Path, QFileDialog.getOpenFileNames(parent, tr("Add a homebrew pack"), folder, kinds)[0]))


def add_packs(
    parent: QWidget,
    current: CurrentCampaign,
    paths: Sequence[Path],
    done: Callable[[Report], object],
    over: QWidget,
) -> None:
    """A large pack takes seconds to read, so a progress bar may show `over` a dialog of `parent`."""
    reports: list[Report] = []

    def add(waiting: list[tuple[Path, InlinePack | PlainError]]) -> None:
        """Adds packs in turn, and breaks off at one that needs the player's answer, or more reading."""
        for place, (path, pack) in enumerate(waiting):
            if isinstance(pack, PlainError):
                reports.append(_failure(pack))
            elif current.path is None:
                cause = tr("a pack belongs to a campaign. Open one, and add the pack again.")
                reports.append(_failure(FileError(path, cause)))
            elif (replaces := _earlier_answer(current.controller.state, pack)) is not None:
                answered(pack, waiting[place + 1 :], replaces)
                return
            else:
                topmost = QApplication.activeModalWidget() or parent
                ReplaceQuestion(topmost, pack, partial(answered, pack, waiting[place + 1 :])).open()
                return
        done(Report("\n".join(each.text for each in reports), any(each.has_failure for each in reports)))

    def answered(
        pack: InlinePack, waiting: list[tuple[Path, InlinePack | PlainError]], replaces: bool | None
    ) -> None:
        if replaces is None:
            go_on(Report(tr("{pack} was not added.", pack=pack.title)), waiting)
        else:
            go_on(_add(current, pack.replace(replaces=replaces)), waiting)

    def go_on(report: Report, waiting: list[tuple[Path, InlinePack | PlainError]]) -> None:
        reports.append(report)
        add(waiting)

    title = trn("Reading the pack", "Reading the packs", len(paths))
    game = current.controller.state.campaign.ruleset if current.path else None
    Job(over, title, partial(_read, paths, game), add, lambda error: done(_failure(error)))


def _earlier_answer(state: State, pack: InlinePack) -> bool | None:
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


def _read(
    paths: Sequence[Path], game: str | None, progress: Progress
) -> list[tuple[Path, InlinePack | PlainError]]:
    """One bad file does not keep the others out."""
    readings: list[InlinePack | PlainError] = []
    for path in paths:
        try:
            with collector_paused():
                readings.append(read_pack(path, game))
        except PlainError as error:
            readings.append(error)
        progress(0, 0)
    return list(zip(paths, readings, strict=True))


def _failure(error: PlainError) -> Report:
    return Report(str(error), has_failure=True)


def _add(current: CurrentCampaign, pack: InlinePack) -> Report:
    before = current.controller.state
    known = before.all(Pack).get(pack.id)
    if not current.controller.change_rules(partial(add_pack, new=pack), is_slow=pack.is_large):
        return _failure(current.last_failure)
    if current.controller.state.all(Pack)[pack.id] == known:
        return Report(tr("{pack} is in this campaign already.", pack=pack.title))
    names = {"pack": pack.title, "holdings": pack.holdings}
    parts = (
        tr("Updated {pack}: {holdings}.", **names) if known else tr("Added {pack}: {holdings}.", **names),
        trn("{n} part was skipped.", "{n} parts were skipped.", len(pack.skipped)) if pack.skipped else "",
        tr("It replaces {pack}, which has the same id.", pack=known.title)
        if known and known.title != pack.title
        else "",
        *overlaps(current.controller.state),
        cards_kept(before, current.controller.state),
    )
    return Report(" ".join(filter(None, parts)))
