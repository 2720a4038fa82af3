"""The Oracles tab: a yes/no question, the latest answer, and the tables."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QSizePolicy, QStackedWidget, QWidget

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.oracles.actions import latest_answered
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.engine.oracles.pasted import ListError
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT
from ironsworn_desktop.ui.oracles.answer_card import AnswerCard
from ironsworn_desktop.ui.oracles.catalogue_page import CataloguePage
from ironsworn_desktop.ui.oracles.editor import TableEditor
from ironsworn_desktop.ui.oracles.table_page import TablePage
from ironsworn_desktop.ui.oracles.yes_no import YesNoBar
from ironsworn_desktop.ui.widgets.basic import column, holding
from ironsworn_desktop.ui.widgets.text import LineField

_ANSWER_HEIGHT = 116
_LOW = 360  # below this height the answer stands beside the tables, not above them


class OraclesPanel(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._is_low = False
        self._latest = latest_answered(controller.game.scene())
        self.question = LineField(tr("Question"), tr("Ask a yes/no question (optional)"))
        self.odds = YesNoBar(controller, self.question.text)
        self.answer = AnswerCard()
        self.catalogue = CataloguePage(controller)
        self.table = TablePage(controller)
        self.editor = TableEditor(controller)
        self._pages = QStackedWidget()
        self._pages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for page in (self.catalogue, self.table, self.editor):
            self._pages.addWidget(page)
        self._asking = holding(column(self.question, self.odds, gap=TIGHT))
        self._body = column(self.answer, self._pages)
        self._body.setStretch(0, 2)
        self._body.setStretch(1, 3)
        parts = column(self._asking, self._body, gap=GAP)
        parts.setStretch(1, 1)
        self.setLayout(parts)
        self.setFocusProxy(self.question)
        self.answer.show_entry(self._latest)
        self._arrange()

        self.question.returnPressed.connect(self.odds.buttons[Odds.FIFTY_FIFTY].setFocus)
        self.catalogue.list.opened.connect(self.show_table)
        self.catalogue.new_table_wanted.connect(lambda: self._edit(new_id()))
        self.table.parts.opened.connect(self.show_table)
        self.table.closed.connect(lambda: self._turn_to(self.catalogue))
        self.table.edit_wanted.connect(self._edit)
        self.editor.finished.connect(self._show_rows)
        controller.changed.connect(self._follow)

    def show_table(self, table_id: str) -> None:
        """Takes an id or a `datasworn:` link. For one that is no table, it shows them all."""
        if self._controller.flush():
            self._show_rows(table_id.removeprefix("datasworn:"), or_edit=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        page = self._pages.currentWidget()
        if event.key() == Qt.Key.Key_Escape and page is self.editor:
            self.editor.finish()
        elif event.key() == Qt.Key.Key_Escape and page is self.table:
            self._turn_to(self.catalogue)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_low != (self.height() < _LOW):
            self._is_low = not self._is_low
            self._arrange()

    def _arrange(self) -> None:
        is_cramped = self._is_low and self._pages.currentWidget() is self.editor
        self._asking.setHidden(is_cramped)
        self.answer.setHidden(is_cramped)
        directions = QBoxLayout.Direction
        self._body.setDirection(directions.LeftToRight if self._is_low else directions.TopToBottom)
        self.answer.setMinimumHeight(0 if self._is_low else _ANSWER_HEIGHT)
        self.answer.setMaximumHeight(_LOW if self._is_low else _ANSWER_HEIGHT)
        self.table.set_narrow(narrow=self._is_low)

    def _turn_to(self, page: QWidget) -> None:
        had_focus = (focused := QApplication.focusWidget()) is not None and self._pages.isAncestorOf(focused)
        if page is not self._pages.currentWidget():
            self._pages.setCurrentWidget(page)
            self._arrange()
            if had_focus:
                page.setFocus()

    def _edit(self, table_id: str) -> None:
        self.editor.edit(table_id)
        self._turn_to(self.editor)
        self.editor.setFocus()

    def _show_rows(self, table_id: str, *, or_edit: bool = False) -> None:
        try:
            self.table.show_oracle(table_id, self._latest.answer if self._latest else None)
        except PlainError as error:
            if or_edit and isinstance(error, ListError):
                self._edit(table_id)
            else:
                self._turn_to(self.catalogue)
        else:
            self._turn_to(self.table)

    def _follow(self, step: Step) -> None:
        entries = [entry for change in step.of(Entry) for entry in (change.before, change.after) if entry]
        has_answers = any(entry.answer or entry.dice for entry in entries)
        if has_answers:
            self._show_latest()
        if step.touches(Campaign, OwnTable):
            self.catalogue.refresh()
        page = self._pages.currentWidget()
        if page is self.editor and step.touches(OwnTable):
            self.editor.refresh()
        elif page is self.table and (has_answers or step.touches(Campaign, OwnTable)):
            self._show_rows(self.table.table_id)

    def _show_latest(self) -> None:
        self._latest = latest = latest_answered(self._controller.game.scene())
        self.answer.show_entry(latest)
        # Not when the odds are clicked: the player's own dice may be still to come, or never come.
        if (
            latest
            and (asked := " ".join(self.question.text().split()))
            and latest.text.startswith(f"{asked} (")
        ):
            self.question.setText("")
