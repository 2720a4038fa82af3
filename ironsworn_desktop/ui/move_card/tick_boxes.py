"""The story conditions, abilities and held bonuses that can apply to the open move."""

import re
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLabel, QWidget

from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.widgets.basic import column, discard, label, set_tip
from ironsworn_desktop.ui.widgets.painted_button import CheckMark

_INDENT = 27


class _Line(NamedTuple):
    key: str
    label: str
    text: str
    barred: str
    is_reminder: bool


def _line(turn: Turn, modifier: Modifier) -> _Line:
    is_free = turn.move.overruled or modifier.is_reminder or turn.is_ticked(modifier)
    refusal = None if is_free else turn.refusal_of(modifier)
    text = plain_words(re.sub(r"\s*\n\s*\* ", " • ", modifier.text))
    return _Line(modifier.key, modifier.label, text, refusal.reason if refusal else "", modifier.is_reminder)


def _is_worth_showing(turn: Turn, modifier: Modifier) -> bool:
    """Once the dice are down, or the roll is skipped, what can no longer count is left out."""
    is_for_any_roll = not modifier.moves and modifier not in turn.script.conditions
    is_moot = turn.is_settled(modifier) or (is_for_any_roll and turn.is_ready and not turn.has_outcome)
    can_count = turn.is_ticked(modifier) or not is_moot
    return can_count and turn.suits_the_stat(modifier) and not modifier.is_silent


class TickBoxes(QWidget):
    def __init__(self, controller: Controller, questions: QWidget | None) -> None:
        """`questions` are those that ticked boxes ask. They come last, so that no box moves."""
        super().__init__()
        self._controller = controller
        self._lines: list[_Line] = []
        self._boxes: dict[str, CheckMark] = {}
        self._parts: list[QWidget] = []
        self._texts: list[QLabel] = []
        self._is_terse = False
        self._column = column(gap=0)
        self.setLayout(column(self._column, *filter(None, (questions,)), gap=0))

    @property
    def has_refusal(self) -> bool:
        return any(line.barred for line in self._lines)

    def text_height(self, width: int) -> int:
        """The height of the abilities' own words, whether or not they are shown."""
        return 0 if self.isHidden() else sum(text.heightForWidth(width) for text in self._texts)

    @property
    def is_terse(self) -> bool:
        return self._is_terse

    def set_terse(self, *, terse: bool) -> None:
        """Leave the abilities' words to the tooltips."""
        self._is_terse = terse
        for text in self._texts:
            text.setHidden(terse)

    def show_turn(self, turn: Turn) -> None:
        offered = {each.key: each for each in turn.offered if _is_worth_showing(turn, each)}
        lines = self._in_order([_line(turn, modifier) for modifier in offered.values()])
        if lines != self._lines:
            self._rebuild(lines)
        for line in lines:
            modifier = offered[line.key]
            if box := self._boxes.get(modifier.key):
                with QSignalBlocker(box):
                    box.setChecked(turn.is_ticked(modifier))
                box.setEnabled(not line.barred and (turn.move.overruled or not turn.is_settled(modifier)))
        self.setVisible(bool(offered))

    def _in_order(self, lines: list[_Line]) -> list[_Line]:
        """Those that cannot apply come last, but a box never moves from under the pointer as it is ticked."""
        places = {line.key: place for place, line in enumerate(self._lines)}
        if places.keys() == {line.key for line in lines}:
            return sorted(lines, key=lambda line: places[line.key])
        abilities = [list(group) for _, group in groupby(lines, key=lambda line: line.text or line.key)]
        abilities.sort(key=lambda group: all(line.barred for line in group))
        return [line for group in abilities for line in sorted(group, key=lambda line: bool(line.barred))]

    def _rebuild(self, lines: list[_Line]) -> None:
        """An ability with several boxes has its text once, beneath them all."""
        focused = next((key for key, box in self._boxes.items() if box.hasFocus()), None)
        old, self._lines, self._boxes, self._parts, self._texts = self._parts, lines, {}, [], []
        for text, group in groupby(lines, key=lambda line: line.text):
            self._parts += map(self._heading, group)
            if text:
                words = label(text, Type.SMALL, "muted", wrap=True)
                words.setContentsMargins(_INDENT, 0, 0, 4)
                self._parts.append(words)
                self._texts.append(words)
        for part in self._parts:
            self._column.addWidget(part)
            part.setHidden(self._is_terse and part in self._texts)
        if focused in self._boxes:
            self._boxes[focused].setFocus()
        for part in old:
            discard(part)

    def _heading(self, line: _Line) -> QWidget:
        if line.is_reminder:
            heading = label(tr("Remember {name}", name=line.label), wrap=True)
            heading.setContentsMargins(_INDENT, 2, 0, 0)
            set_tip(heading, line.text)
            return heading
        box = self._boxes[line.key] = CheckMark("\n".join(filter(None, (line.label, line.barred))), wrap=True)
        set_tip(box, line.text)
        box.toggled.connect(partial(self._tick, line.key))
        return box

    def _tick(self, key: str, ticked: bool) -> None:
        if not self._controller.perform(setting_up.tick, key, ticked=ticked) and key in self._boxes:
            with QSignalBlocker(self._boxes[key]):
                self._boxes[key].setChecked(not ticked)
