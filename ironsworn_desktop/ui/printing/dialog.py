"""The Print dialog: sheets, cards, maps and the chronicle, previewed, printed or saved."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.print_request import TEXT_SUFFIXES, PrintKind
from ironsworn_desktop.exchange.progress import Progress, unwatched
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import MARGIN, TIGHT, Type
from ironsworn_desktop.ui.printing.choices import Choices, field, one_of
from ironsworn_desktop.ui.printing.export import printout_of, title_of
from ironsworn_desktop.ui.printing.output import ask_for_printer, cannot_wait, send
from ironsworn_desktop.ui.printing.paper import Paper, Printout
from ironsworn_desktop.ui.printing.preview import Preview
from ironsworn_desktop.ui.printing.saving import ask_and_export, format_name, with_journal
from ironsworn_desktop.ui.widgets.basic import Button, column, holding, label, row
from ironsworn_desktop.ui.widgets.dialog_frame import band, fit_to_screen, head
from ironsworn_desktop.ui.widgets.job import Job
from ironsworn_desktop.ui.widgets.notice import Banner
from ironsworn_desktop.ui.widgets.scroll import Scroll

_SIDE_WIDTH = 336


class PrintDialog(QDialog):
    def __init__(self, game: Game, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._game = game
        self._typesetting: Job[Printout] | None = None
        self.setWindowTitle(tr("Print and export"))
        self.preview = Preview()
        self._choices = Choices(game.state)
        self._summary = label("", Type.SMALL, "muted")
        self._banner = Banner()
        self._again = Button(tr("Show the preview"), self._refresh, "compact")
        self._print_button = Button(tr("Print…"), self._print, "primary")
        self._savers = {suffix: self._saver(suffix) for suffix in (".pdf", ".png", *TEXT_SUFFIXES)}

        heading = band(head("sheet/notes", self.windowTitle(), self._summary))
        side = holding(self._side(), "sheet")
        side.setFixedWidth(_SIDE_WIDTH)
        body = row(column(self._banner, self.preview, gap=0), side, gap=0)
        self.setLayout(column(heading, body, gap=0, grow=body))
        self.setMinimumSize(600, 320)
        fit_to_screen(self, 950, 860)
        QShortcut(QKeySequence.StandardKey.Print, self).activated.connect(self._print_button.click)
        self._choices.changed.connect(self._refresh)
        self._refresh()
        self._print_button.setFocus()

    def _side(self) -> QLayout:
        views = {
            tr("Whole page"): partial(self.preview.look_closely, False),
            tr("Close up"): partial(self.preview.look_closely, True),
        }
        choices = column(
            self._again,
            self._choices,
            field(tr("Preview"), one_of(self, views, 0)),
            "stretch",
            gap=MARGIN - TIGHT,
        )
        return column(
            Scroll(choices),
            field(tr("Save as"), row(*self._savers.values(), gap=TIGHT)),
            row(Button(tr("Close"), self.reject, "quiet"), self._print_button),
            gap=MARGIN - TIGHT,
            margins=(MARGIN, MARGIN - TIGHT, MARGIN, MARGIN),
        )

    def _saver(self, suffix: str) -> Button:
        button = Button(format_name(suffix), partial(self._save, suffix), "compact")
        button.setAccessibleName(tr("Save as {format}", format=format_name(suffix)))
        return button

    def _refresh(self) -> None:
        request, state = self._choices.request, self._game.state
        if stale := self._typesetting:
            self._typesetting = None
            stale.reject()
        self._banner.hide()
        self._again.hide()
        for suffix, button in self._savers.items():
            button.setHidden(suffix not in request.suffixes)
        self._offer_output(True)
        if request.what is PrintKind.CHRONICLE:
            self._typeset(with_journal(self._game, partial(printout_of, request, state)))
            return
        try:
            self._show(printout_of(request, state, ()))
        except PlainError as error:
            self._show(None, tr("Nothing to print"))
            self._offer_output(False)
            self._banner.show_message(str(error))

    def _typeset(self, work: Callable[[Progress], Printout]) -> None:
        def done(printout: Printout) -> None:
            if self._typesetting is job:
                self._typesetting = None
                self._show(printout)

        def ended() -> None:
            if self._typesetting is job:
                self._typesetting = None
                self._show(None, tr("The preview was stopped"))
                self._again.show()

        self._show(None, tr("Setting the type…"))
        job = self._typesetting = Job(self, tr("Setting the chronicle in type"), work, done, self._fail)
        job.ended.connect(ended)

    def done(self, result: int) -> None:
        for job in self.findChildren(Job):
            job.reject()
        super().done(result)

    def _show(self, printout: Printout | None, instead: str = "") -> None:
        self.preview.show_printout(printout)
        self._summary.setText(self.preview.summary or instead)

    def _offer_output(self, is_offered: bool) -> None:
        for button in (self._print_button, *self._savers.values()):
            button.setEnabled(is_offered)

    def _print(self) -> None:
        self._banner.hide()
        request, state = self._choices.request, self._game.state
        printer = ask_for_printer(
            title_of(request, state), Paper(request.paper or ""), self.preview.count, self
        )
        if printer is None:
            return

        def work(journal: Iterable[Entry], progress: Progress) -> None:
            send(printout_of(request, state, journal, progress), printer, progress)

        printing = with_journal(self._game, work)
        if not cannot_wait(printer):
            Job(self, tr("Printing"), printing, lambda _: self.accept(), self._fail)
            return
        try:
            printing(unwatched)
        except PlainError as error:
            self._fail(error)
        else:
            self.accept()

    def _save(self, suffix: str) -> None:
        self._banner.hide()
        ask_and_export(self, self._game, self._choices.request, suffix, callbacks=(self._saved, self._fail))

    def _saved(self, path: Path) -> None:
        self._banner.show_message(tr("Saved {file} in {folder}", file=path.name, folder=path.parent))

    def _fail(self, error: PlainError) -> None:
        self._banner.show_message(str(error), is_failure=True)
