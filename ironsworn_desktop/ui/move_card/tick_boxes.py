"""The story conditions, abilities and held bonuses that can apply to the open move."""

import re
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.widgets.basic import column, discard, label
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
    """Once the dice are down, what can no longer count is left out."""
    return turn.suits_the_stat(modifier) and (turn.is_ticked(modifier) or not turn.is_settled(modifier))


class TickBoxes(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._lines: list[_Line] = []
        self._boxes: dict[str, CheckMark] = {}
        self._parts: list[QWidget] = []
        self._column = column(gap=0)
        self.setLayout(self._column)

    @property
    def has_refusal(self) -> bool:
        return any(line.barred for line in self._lines)

    def show_turn(self, turn: Turn) -> None:
        offered = [modifier for modifier in turn.offered if _is_worth_showing(turn, modifier)]
        lines = [_line(turn, modifier) for modifier in offered]
        if lines != self._lines:
            self._rebuild(lines)
        for modifier, line in zip(offered, lines, strict=True):
            if box := self._boxes.get(modifier.key):
                with QSignalBlocker(box):
                    box.setChecked(turn.is_ticked(modifier))
                box.setEnabled(not line.barred and (turn.move.overruled or not turn.is_settled(modifier)))
        self.setVisible(bool(offered))

    def _rebuild(self, lines: list[_Line]) -> None:
        """An ability with several boxes has its text once, beneath them all."""
        focused = next((key for key, box in self._boxes.items() if box.hasFocus()), None)
        old, self._lines, self._boxes, self._parts = self._parts, lines, {}, []
        for text, group in groupby(lines, key=lambda line: line.text):
            self._parts += map(self._heading, group)
            if text:
                words = label(text, Type.SMALL, "muted", wrap=True)
                words.setContentsMargins(_INDENT, 0, 0, 4)
                self._parts.append(words)
        for part in self._parts:
            self._column.addWidget(part)
            part.show()
        if focused in self._boxes:
            self._boxes[focused].setFocus()
        for part in old:
            discard(part)

    def _heading(self, line: _Line) -> QWidget:
        if line.is_reminder:
            heading = label(tr("Remember {name}", name=line.label), wrap=True)
            heading.setContentsMargins(_INDENT, 2, 0, 0)
            return heading
        box = self._boxes[line.key] = CheckMark("\n".join(filter(None, (line.label, line.barred))), wrap=True)
        box.setAccessibleDescription(line.text)
        box.toggled.connect(partial(self._tick, line.key))
        return box

    def _tick(self, key: str, ticked: bool) -> None:
        if not self._controller.perform(setting_up.tick, key, ticked=ticked) and key in self._boxes:
            with QSignalBlocker(self._boxes[key]):
                self._boxes[key].setChecked(not ticked)
