"""The world's truths, each picked, rolled or written."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.world import Truth
from ironsworn_desktop.content.art import art_file, credits_for
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.oracles import Table
from ironsworn_desktop.content.world import TruthCard
from ironsworn_desktop.engine.edits import world
from ironsworn_desktop.engine.oracles.pasted import span
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.art import paint_art
from ironsworn_desktop.ui.look.paint.emblems import setting_emblem
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, column, holding, label, row, rule, set_role, show_text
from ironsworn_desktop.ui.widgets.emblem import Emblem
from ironsworn_desktop.ui.widgets.scroll import Scroll
from ironsworn_desktop.ui.widgets.segments import Picker
from ironsworn_desktop.ui.widgets.text import TextField
from ironsworn_desktop.ui.world.pieces import caption, credit, quest_starter, refill, setting_text


class _Option(QFrame):
    """One option of a truth. A click anywhere on it presses its button."""

    def __init__(self, topic: TruthCard, index: int) -> None:
        super().__init__()
        option = topic.options[index]
        words = plain_words(option.told(None))
        self.button = Button(span(option.faces), role="chip", face=Type.SMALL)
        self.button.setCheckable(True)
        self.button.setFixedWidth(60)
        self.button.setAccessibleName(tr("{name}, option {n}", name=topic.name, n=index + 1))
        self.button.setAccessibleDescription(words)
        lead = plain_words(option.summary)
        text = column(label(words.removeprefix(lead).strip(), Type.ASIDE, wrap=True), gap=2)
        if lead:
            text.insertWidget(0, label(lead, Type.HEADING, wrap=True))
        line = row(self.button, text, margins=(GAP, GAP, GAP, GAP), grow=text)
        line.setAlignment(self.button, Qt.AlignmentFlag.AlignTop)
        self.setLayout(line)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        set_role(self, "card")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.button.click()


class _Icon(QWidget):
    """A truth's own icon, which is faint until the truth is settled."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name, self.is_settled = name, False
        self.setFixedSize(36, 40)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.is_settled else 0.55)
            paint_art(painter, QRectF(self.rect()), self._name)


class _Section(QWidget):
    """One truth. Closed, it says what is true; open, it offers the options, which are built only then."""

    starter_chosen = Signal(str, str)

    def __init__(self, controller: Controller, topic: TruthCard) -> None:
        super().__init__()
        self._controller, self._topic = controller, topic
        self._options: list[_Option] = []
        self._own: TextField | None = None
        self._starter_shown = ""
        self.toggle = Button("", lambda: self.set_open(self._choices.isHidden()), "link")
        self.toggle.setAccessibleName(tr("Choose the truth of {name}", name=topic.name))
        roll = Button(tr("Roll"), partial(controller.perform, world.roll_truth, topic.id), "compact")
        roll.setAccessibleName(tr("Roll the truth of {name}", name=topic.name))
        self._mark = Emblem(setting_emblem(topic.id), 24)
        self._icon = _Icon(topic.icon) if art_file(topic.icon) else None
        self._lead = label("", Type.PROSE, "accent", wrap=True)
        self._summary = label("", Type.ASIDE, wrap=True)
        self._rows = Picker(
            tr("The detail"), roll=partial(controller.perform, world.roll_truth_row, topic.id)
        )
        self._rows.chosen.connect(lambda row: controller.perform(world.set_truth_row, topic.id, int(row)))
        self._offers, self._starter = column(gap=TIGHT), column()
        self._choices = holding(self._offers)
        self._choices.hide()
        self._advice = column(gap=0)
        self._after_choices = holding(self._advice)
        self._after_choices.hide()
        self.heading = holding(
            row(self._icon or self._mark, label(topic.name, Type.HEADING), "stretch", self.toggle, roll)
        )
        self.setLayout(
            column(
                rule(),
                self.heading,
                self._lead,
                self._summary,
                self._choices,
                self._rows,
                self._after_choices,
                self._starter,
                gap=TIGHT,
            )
        )
        self.refresh()

    def set_open(self, is_open: bool) -> None:
        if is_open and not self._own:
            topic, controller = self._topic, self._controller
            self._options = [_Option(topic, index) for index in range(len(topic.options))]
            for index, option in enumerate(self._options):
                option.button.clicked.connect(partial(self._pick, index))
            name = tr("Your own truth of {name}", name=topic.name)
            self._own = TextField(name, tr("Or write your own, or add to one above"), Type.ASIDE, lines=40)
            self._own.edited.connect(
                lambda text: controller.type(topic.id, world.write_truth, topic.id, text)
            )
            refill(self._offers, [*self._options, self._own])
            if topic.your_character:
                refill(
                    self._advice,
                    [caption(tr("Your character")), setting_text(controller, topic.your_character)],
                )
        self._choices.setVisible(is_open)
        self._after_choices.setVisible(is_open and bool(self._topic.your_character))
        self.refresh()

    def refresh(self) -> None:
        topic, truth, is_open = self._topic, self._truth, not self._choices.isHidden()
        option = next((each for n, each in enumerate(topic.options) if n == truth.option), None)
        lead = plain_words(option.summary) if option else ""
        told = plain_words(option.told(truth.row)).removeprefix(lead).strip() if option else ""
        summary = "\n".join(filter(None, (told, truth.text)))
        if self._icon:
            self._icon.is_settled = bool(summary)
            self._icon.update()
        show_text(self._lead, lead if summary and not is_open else "" if summary else topic.question)
        set_role(self._lead, "accent" if summary else "muted")
        self._show_rows(option.table if option else None)
        self._mark.set_emblem(self._mark.emblem, lambda theme: theme.accent if summary else theme.line)
        show_text(self._summary, "" if is_open else summary)
        self.toggle.set_text(tr("Close") if is_open else tr("Change") if summary else tr("Pick or write"))
        for index, each in enumerate(self._options):
            each.button.setChecked(index == truth.option)
        if self._own and self._controller.is_saved:
            self._own.set_text(truth.text)
        if (starter := option.quest_starter if option else "") != self._starter_shown:
            self._starter_shown = starter
            on_swear = partial(self.starter_chosen.emit, topic.name, starter)
            shown = [quest_starter(self._controller, topic.name, starter, on_swear)] if starter else []
            refill(self._starter, shown)

    def _show_rows(self, table: Table | None) -> None:
        """Once one is chosen it is part of the text, so the choice shows only while the truth is open."""
        row = self._truth.row
        self._rows.setVisible(bool(table) and (row is None or not self._choices.isHidden()))
        if table:
            self._rows.show_options({str(n): each.cells[0] for n, each in enumerate(table.rows)}, str(row))

    @property
    def _truth(self) -> Truth:
        return self._controller.state.all(Truth).get(self._topic.id) or Truth(id=self._topic.id)

    def _pick(self, index: int, _checked: bool = False) -> None:
        """A second click takes the choice back."""
        self._controller.perform(
            world.set_truth, self._topic.id, None if index == self._truth.option else index
        )
        self.refresh()


class TruthsPage(QWidget):
    """All the truths, in a scroll area of their own."""

    starter_chosen = Signal(str, str)  # the truth's name and its quest starter, as `take_up_quest` takes them

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        topics = controller.game.ruleset.library.truths
        self._sections = {topic.id: _Section(controller, topic) for topic in topics.values()}
        for section in self._sections.values():
            section.starter_chosen.connect(self.starter_chosen)
        self._count = label("", Type.SMALL, "muted")
        self._roll = Button("", partial(controller.perform, world.roll_all_truths), "compact")
        parts = column(
            row(self._count, "stretch", self._roll),
            *self._sections.values(),
            credit(topic.source for topic in topics.values()),
            *(
                label(each, Type.SMALL, "muted", wrap=True)
                for each in credits_for(one.icon for one in topics.values())
            ),
            "stretch",
            margins=(TIGHT, TIGHT, TIGHT, 0),
        )
        self._scroll = Scroll(parts, tr("The truths of your world"))
        self.setLayout(column(self._scroll))
        self.setFocusProxy(self._scroll)
        controller.changed.connect(self._on_change)
        self._show_count()

    def show_truth(self, truth_id: str) -> None:
        """Bring a truth into view: what was settled or, if nothing was, its options."""
        section = self._sections[truth_id]
        section.set_open(truth_id not in self._controller.state.all(Truth))
        section.toggle.setFocus()
        self._scroll.reveal(section)
        self._scroll.reveal(section.heading)

    def _on_change(self, step: Step) -> None:
        for change in step.of(Truth):
            if section := self._sections.get(change.id):
                section.refresh()
        self._show_count()

    def _show_count(self) -> None:
        settled, total = len(self._sections.keys() & self._controller.state.all(Truth)), len(self._sections)
        self._count.setText(tr("{n} of {total} truths settled", n=settled, total=total))
        again = tr("Roll all again") if settled == total else tr("Roll the rest")
        self._roll.set_text(again if settled else tr("Roll all"))
