"""The campaign's clocks."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.campaign.world import SEGMENTS, Clock
from ironsworn_desktop.engine.edits import clocks
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.game import Action
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    CloseButton,
    add_item,
    column,
    empty_state,
    label,
    row,
    set_tip,
)
from ironsworn_desktop.ui.widgets.dial import Dial
from ironsworn_desktop.ui.widgets.lazy_rows import LazyRow, LazyRowsView
from ironsworn_desktop.ui.widgets.scroll import Scroll
from ironsworn_desktop.ui.widgets.stepper import Stepper
from ironsworn_desktop.ui.widgets.text import InlineField

_USUAL_SIZES = (4, 6, 8, 10)
_DIAL_SIDE = 76


def _kind_of(odds: Odds | None) -> str:
    return tr("Campaign clock: {odds}", odds=odds.in_sentence) if odds else tr("Tension clock")


class _ClockRow(LazyRow[Clock]):
    def __init__(self, controller: Controller, clock: Clock) -> None:
        super().__init__()
        self._controller, self._clock = controller, clock
        self._dial = Dial("", clock.segments)
        self._dial.setFixedSize(_DIAL_SIDE, _DIAL_SIDE)
        self._dial.valueChanged.connect(lambda filled: self._set(clocks.fill_clock, filled))
        self._line = row(self._dial)
        self.setLayout(self._line)

    def _build(self) -> None:
        controller, clock = self._controller, self._clock
        self._name = InlineField("", tr("Name this clock"), Type.HEADING)
        self._name.edited.connect(lambda name: controller.type(clock.id, clocks.rename_clock, clock.id, name))
        self._delete = CloseButton("", partial(controller.delete, clocks.delete_clock, clock.id))
        self._count = label("", Type.SMALL, "muted")
        self._count.setIndent(2)
        self._size = Stepper(tr("Segments"), SEGMENTS)
        self._size.number.valueChanged.connect(lambda segments: self._set(clocks.resize_clock, segments))
        details = row(self._count, "stretch", self._size)
        self._rules = rules = controller.game.ruleset.oracles().campaign_clocks
        self._odds = Button.with_menu("", self._fill_odds, "chip", Type.SMALL)
        self._check = Button(tr("Check"), self._ask, "compact")
        set_tip(self._check, tr("Ask the oracle whether it advances: one segment on a yes, two on doubles"))
        asking = [row(self._odds, self._check, "stretch", gap=TIGHT, margins=(0, 2, 0, 0))] if rules else []
        self._line.addLayout(
            column("stretch", row(self._name, self._delete), details, *asking, "stretch", gap=0)
        )
        self.show_item(clock)

    def show_item(self, item: Clock) -> None:
        self._clock, name = item, item.title
        with QSignalBlocker(self._dial):
            self._dial.setMaximum(item.segments)
            self._dial.setValue(item.filled)
        self._dial.setAccessibleName(name)
        if not self.is_filled:
            return
        self._name.set_text(item.name)
        self._name.setAccessibleName(tr("Name of {name}", name=name))
        self._delete.setAccessibleName(tr("Delete {name}", name=name))
        self._size.show_value(item.segments)
        self._size.number.setAccessibleName(tr("Segments of {name}", name=name))
        count = tr("{n} of {total}", n=item.filled, total=item.segments)
        self._count.setText(tr("Full") if item.filled == item.segments else count)
        self.setFocusProxy(self._dial if item.name else self._name)
        if self._rules:
            kind = _kind_of(next((odds for odds in Odds if odds == item.odds), None))
            self._odds.set_text(f"{kind} ▾")
            self._odds.setAccessibleName(tr("Kind of {name}: {kind}", name=name, kind=kind))
            self._check.setAccessibleName(tr("Check {name}", name=name))
            self._check.setVisible(bool(item.odds) and item.filled < item.segments)

    def _fill_odds(self, menu: QMenu) -> None:
        if self._rules:
            for odds in (None, *Odds):
                choose = partial(self._controller.perform, self._rules.set_odds, self._clock.id, odds)
                add_item(menu, _kind_of(odds), choose, checked=(odds or "") == self._clock.odds)

    def _ask(self) -> None:
        if self._rules:
            self._controller.perform(self._rules.check, self._clock.id)

    def _set(self, edit: Action[[str, int]], value: int) -> None:
        if not self._controller.perform(edit, self._clock.id, value):
            self.show_item(self._clock)


class ClocksView(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._empty = empty_state(
            tr("No clocks yet"), tr("A clock counts down to something that is coming."), "play/clock"
        )
        adding = row(label(tr("New clock of"), Type.SMALL, "muted"), gap=TIGHT)
        for size in _USUAL_SIZES:
            add = partial(controller.perform, clocks.add_clock, "", size)
            button = Button(str(size), add, "chip", Type.SMALL, name=tr("New clock of {n} segments", n=size))
            button.setMinimumWidth(30)
            adding.addWidget(button)
        adding.addLayout(row(label(tr("segments"), Type.SMALL, "muted"), "stretch"))
        parts = column(self._empty, "stretch", gap=0, margins=(0, 0, TIGHT, 0))
        self._scroll = Scroll(parts)
        self._rows = LazyRowsView[Clock, _ClockRow](
            self._scroll, partial(_ClockRow, controller), _DIAL_SIDE, gap=TIGHT
        )
        parts.insertWidget(1, self._rows)
        self.setLayout(column(adding, self._scroll, gap=GAP))
        controller.changed.connect(self._refresh)
        self._refresh()

    def show_clock(self, clock_id: str) -> None:
        self._refresh()
        if found := self._rows.row_of(clock_id):
            found.setFocus()
            self._scroll.reveal(found)

    def _refresh(self) -> None:
        listed = self._controller.state.in_order(Clock)
        self._empty.setVisible(not listed)
        self._rows.show_items(listed)
