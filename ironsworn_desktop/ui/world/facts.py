"""What the oracles have told about a generated page, and what they have still to tell."""

from functools import partial
from operator import attrgetter

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.campaign.world import Fact
from ironsworn_desktop.engine.oracles import generators
from ironsworn_desktop.engine.oracles.generators import subject_of
from ironsworn_desktop.engine.oracles.subject import Subject
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.emblems import paint_emblem
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    add_item,
    column,
    holding,
    label,
    row,
    rule,
    section_heading,
    set_role,
    set_tip,
    show_text,
)
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.rows import Row, RowsView
from ironsworn_desktop.ui.widgets.text import InlineField
from ironsworn_desktop.ui.world.pieces import caption, refill

_LABEL_WIDTH, _LINE = 116, 26
_TOP = Qt.AlignmentFlag.AlignTop


class DiceButton(PaintedButton):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setFixedSize(_LINE, _LINE)
        set_tip(self, tr("Roll again"), spoken="")

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_emblem(painter, rect.adjusted(4, 4, -4, -4), "play/dice", colours.line)


class _FactRow(Row[Fact]):
    def __init__(self, controller: Controller, page_id: str, fact: Fact) -> None:
        super().__init__()
        self._controller, self._page_id, self._key = controller, page_id, fact.key
        title = caption(fact.label)
        title.setWordWrap(True)
        title.setFixedWidth(_LABEL_WIDTH)
        title.setMinimumHeight(_LINE)
        title.setContentsMargins(0, 0, GAP, 0)
        self.words = InlineField(fact.label, tr("Write it, or roll"), Type.ASIDE, lines=12)
        self.words.edited.connect(
            lambda text: controller.type(f"fact {fact.key}", generators.write_fact, page_id, fact.key, text)
        )
        self._note = label("", Type.SMALL, "muted", wrap=True)
        self._note.setIndent(2)
        self.dice = DiceButton(tr("Roll {name} again", name=fact.label))
        self.dice.clicked.connect(lambda: controller.perform(generators.roll_fact, page_id, fact.key))
        policy = self.dice.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.dice.setSizePolicy(policy)
        more = Button.with_menu("▾", self._fill_menu, "quiet")
        more.setAccessibleName(tr("Change {name}", name=fact.label))
        more.setFixedSize(22, _LINE)
        told = column(self.words, self._note, gap=0)
        line = row(title, told, self.dice, more, gap=0, grow=told)
        for part in (title, self.dice, more):
            line.setAlignment(part, _TOP)
        self.setLayout(column(line, rule(), gap=2))

    def show_item(self, item: Fact) -> None:
        self.words.set_text(item.text)
        show_text(self._note, " ".join(filter(None, (tr("Cursed.") if item.is_cursed else "", item.note))))
        set_role(self._note, "miss" if item.is_cursed else "muted")

    def _fill_menu(self, menu: QMenu) -> None:
        perform, subject = self._controller.perform, subject_of(self._controller.game.scene(), self._page_id)
        page_id, key = self._page_id, self._key
        for text in subject.choices(key):
            choose = partial(perform, generators.choose_fact, page_id, key, text)
            add_item(menu, shortened(text, 70), choose, checked=text == subject.facts[key].text)
        menu.addSeparator()
        if subject.template(key):
            add_item(
                menu, tr("Roll one more"), partial(perform, generators.roll_fact, page_id, key, adds=True)
            )
        add_item(
            menu, tr("Forget it"), partial(self._controller.delete, generators.forget_fact, page_id, key)
        )


class Facts(QWidget):
    grew = Signal(QWidget)  # a part to bring into view

    def __init__(self, controller: Controller, page_id: str) -> None:
        super().__init__()
        self._controller, self._id = controller, page_id
        self._model: ItemList[Fact] = ItemList(self, attrgetter("key"), attrgetter("label"))
        self._rows = RowsView(self._model, partial(_FactRow, controller, page_id), gap=2)
        self._offered: dict[str, Button] = {}
        self._chips = Flow()
        write = Button.with_menu(tr("Write…"), self._fill_menu, "link", Type.SMALL)
        write.setAccessibleName(tr("Write a fact yourself"))
        self._hidden = holding(column(section_heading(tr("Yet to reveal"), write), self._chips, gap=TIGHT))
        self.setLayout(column(self._rows, self._hidden, gap=GAP))

    def refresh(self) -> None:
        subject = self._subject
        if self._controller.is_saved:
            self._model.show(list(subject.facts.values()))
        rows = {
            fact.key: each
            for fact, each in zip(self._model.items, self._rows.rows, strict=True)
            if isinstance(each, _FactRow)
        }
        for key, each in rows.items():
            each.dice.setVisible(bool(subject.template(key)))
        unrevealed = {aspect.key: aspect.label for aspect in subject.unrevealed}
        if list(unrevealed) != list(self._offered):
            for key, chip in self._offered.items():
                if chip.hasFocus() and key in rows:
                    rows[key].dice.setFocus()
            self._offered = {key: self._chip(key, text) for key, text in unrevealed.items()}
            refill(self._chips, self._offered.values())
        self._hidden.setVisible(bool(self._unknown(subject)))

    @property
    def _subject(self) -> Subject:
        return subject_of(self._controller.game.scene(), self._id)

    def _unknown(self, subject: Subject) -> dict[str, str]:
        """The label of each fact that could be written: those to reveal, and a region that was forgotten."""
        return {
            key: aspect.label
            for key, aspect in subject.aspects.items()
            if key not in subject.facts and (subject.template(key) or subject.choices(key))
        }

    def _chip(self, key: str, text: str) -> Button:
        reveal = partial(self._reveal, key)
        return Button(text, reveal, "chip", Type.SMALL, name=tr("Reveal {name}", name=text))

    def _reveal(self, key: str) -> None:
        """The new fact pushes the other chips down, and they are wanted next."""
        if self._controller.perform(generators.roll_fact, self._id, key) and self._offered:
            self.grew.emit(self._hidden)

    def _fill_menu(self, menu: QMenu) -> None:
        for key, text in self._unknown(self._subject).items():
            add_item(menu, text, partial(self._write, key))

    def _write(self, key: str) -> None:
        if self._controller.perform(generators.write_fact, self._id, key, ""):
            for fact, each in zip(self._model.items, self._rows.rows, strict=True):
                if fact.key == key and isinstance(each, _FactRow):
                    each.words.setFocus()
