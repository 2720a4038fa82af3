"""The Oracles tab: a yes/no question, the latest answer, and the tables."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QSizePolicy, QStackedWidget, QWidget

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.oracles.actions import latest_answered, question_of
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.engine.oracles.pasted import ListError
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller, StepKind
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.oracles.asking import AnswerBox, YesNoBar
from ironsworn_desktop.ui.oracles.catalogue import Catalogue
from ironsworn_desktop.ui.oracles.editor import TableEditor
from ironsworn_desktop.ui.oracles.onward import OnwardBar
from ironsworn_desktop.ui.oracles.table_view import TableView
from ironsworn_desktop.ui.targets import PageTarget
from ironsworn_desktop.ui.widgets.basic import column, holding
from ironsworn_desktop.ui.widgets.text import LineField

_ANSWER_HEIGHT = 88
_LOW_ANSWER_HEIGHT = 76
_LOW = 360  # below this height the answer is smaller, or stands beside the tables
_ROOM_BESIDE, _LOWEST_STACKED = 400, 260


class OraclesPanel(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._is_low = self._is_beside = False
        self._latest = latest_answered(controller.game.scene())
        self.question = LineField(tr("Question"), tr("Ask a yes or no question"), face=Type.ASIDE)
        self.odds = YesNoBar(controller, self.question.text)
        self.answer = AnswerBox()
        self.catalogue = Catalogue(controller)
        self.table = TableView(controller)
        self.editor = TableEditor(controller)
        self._stack = QStackedWidget()
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for view in (self.catalogue, self.table, self.editor):
            self._stack.addWidget(view)
        self._asking = holding(column(self.question, self.odds, gap=6))
        self._answering = holding(answering := column(self.answer, gap=TIGHT))
        self._onward = OnwardBar(controller) if controller.game.ruleset.oracles().regions else None
        self._body = column(self._answering, self._stack)
        self._body.setStretch(0, 2)
        self._body.setStretch(1, 3)
        parts = column(self._asking, self._body, gap=GAP, grow=self._body)
        self.setLayout(parts)
        self.setFocusProxy(self.question)
        self.answer.show_entry(self._latest)
        if self._onward:
            answering.addWidget(self._onward)
            self._onward.collection_wanted.connect(self._show_collection)
            self._onward.refresh()
            self._onward.show_answer(self._latest.answer if self._latest else None)
        self._arrange()

        self.question.returnPressed.connect(self.odds.buttons[Odds.FIFTY_FIFTY].setFocus)
        self.catalogue.list.opened.connect(self.show_table)
        self.catalogue.new_table_wanted.connect(lambda: self._edit(new_id()))
        self.table.parts.opened.connect(self.show_table)
        self.table.opened.connect(self.show_table)
        self.table.closed.connect(lambda: self._show_view(self.catalogue))
        self.table.edit_wanted.connect(self._edit)
        self.editor.finished.connect(self._show_rows)
        controller.changed.connect(self._on_change)
        controller.done.connect(self._flare)
        controller.done.connect(self._open_new_page)

    def show_table(self, table_id: str) -> None:
        """Open a table. For an id that is no table's, show the list of them all."""
        if self._controller.flush():
            self._show_rows(table_id, or_edit=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        view = self._stack.currentWidget()
        if event.key() == Qt.Key.Key_Escape and view is self.editor:
            self.editor.finish()
        elif event.key() == Qt.Key.Key_Escape and view is self.table:
            self._show_view(self.catalogue)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_low = self.height() < _LOW
        is_beside = is_low and (self.width() >= _ROOM_BESIDE or self.height() < _LOWEST_STACKED)
        if (is_low, is_beside) != (self._is_low, self._is_beside):
            self._is_low, self._is_beside = is_low, is_beside
            self._arrange()

    def _arrange(self) -> None:
        is_cramped = self._is_low and self._stack.currentWidget() is self.editor
        self._asking.setHidden(is_cramped)
        self._answering.setHidden(is_cramped)
        directions = QBoxLayout.Direction
        self._body.setDirection(directions.LeftToRight if self._is_beside else directions.TopToBottom)
        height = _LOW_ANSWER_HEIGHT if self._is_low else _ANSWER_HEIGHT
        self.answer.setMinimumHeight(0 if self._is_beside else height)
        self.answer.setMaximumHeight(_LOW if self._is_beside else height)
        onward = self._onward.height() + TIGHT if self._onward else 0
        self._answering.setMaximumHeight(self.answer.maximumHeight() + onward)
        self.table.set_narrow(narrow=self._is_beside)

    def _show_view(self, view: QWidget) -> None:
        had_focus = (focused := QApplication.focusWidget()) is not None and self._stack.isAncestorOf(focused)
        if view is not self._stack.currentWidget():
            self._stack.setCurrentWidget(view)
            self._arrange()
            if had_focus:
                view.setFocus()

    def _show_collection(self, collection_id: str) -> None:
        if self._controller.flush():
            self.catalogue.show_collection(collection_id)
            self._show_view(self.catalogue)

    def _edit(self, table_id: str) -> None:
        self.editor.edit(table_id)
        self._show_view(self.editor)
        self.editor.setFocus()

    def _show_rows(self, table_id: str, *, or_edit: bool = False) -> None:
        try:
            self.table.show_oracle(table_id, self._latest.answer if self._latest else None)
        except PlainError as error:
            if or_edit and isinstance(error, ListError):
                self._edit(table_id)
            else:
                self._show_view(self.catalogue)
        else:
            self._show_view(self.table)

    def _on_change(self, step: Step) -> None:
        entries = [entry for change in step.of(Entry) for entry in (change.before, change.after) if entry]
        has_answers = any(entry.answer or entry.dice for entry in entries)
        if has_answers:
            self._show_latest()
            self.catalogue.read_answers()
        if has_answers or step.touches(Campaign, OwnTable):
            self.catalogue.refresh()
        if self._onward and step.touches(Campaign):
            self._onward.refresh()
        view = self._stack.currentWidget()
        if view is self.editor and step.touches(OwnTable):
            self.editor.refresh()
        elif view is self.table and (has_answers or step.touches(Campaign, OwnTable)):
            self._show_rows(self.table.table_id)

    def _flare(self, step: Step, kind: StepKind) -> None:
        new = (change.after for change in step.of(Entry) if change.before is None)
        answers = (entry.answer for entry in new if entry and entry.answer)
        if kind is StepKind.ACT and any(answer.is_match or answer.is_cursed for answer in answers):
            self.answer.flare.play()

    def _open_new_page(self, step: Step, kind: StepKind) -> None:
        """With the player's own dice, a generator makes its page some time after the click."""
        rolled = {each.after.answer.oracle for each in step.of(Entry) if each.after and each.after.answer}
        for page in (change.after for change in step.of(Page) if not change.before):
            if (
                kind is StepKind.ACT
                and self.isVisible()
                and page
                and page.profile
                and page.profile.generator in rolled
            ):
                self._controller.go_to(PageTarget(page.id))

    def _show_latest(self) -> None:
        self._latest = latest = latest_answered(self._controller.game.scene())
        self.answer.show_entry(latest)
        if self._onward:
            self._onward.show_answer(latest.answer if latest else None)
        # Not when the odds are clicked: the player's own dice may be still to come, or never come.
        if latest and (asked := question_of(latest)) and asked.split() == self.question.text().split():
            self.question.setText("")
