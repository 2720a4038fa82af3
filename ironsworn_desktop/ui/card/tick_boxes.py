"""The story conditions and bonuses that can apply to the open move."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.widgets.basic import column, discard
from ironsworn_desktop.ui.widgets.check_mark import CheckMark


def _barred(turn: Turn, modifier: Modifier) -> str:
    refusal = None if turn.is_ticked(modifier) or turn.move.overruled else turn.refusal_of(modifier)
    return refusal.reason if refusal else ""


class TickBoxes(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._labels: dict[str, str] = {}
        self._boxes: dict[str, CheckMark] = {}
        self._column = column(gap=0)
        self.setLayout(self._column)
        self.has_refusal = False

    def show_turn(self, turn: Turn) -> None:
        offered = [each for each in turn.offered if not (turn.move.roll and each.automatic)]
        reasons = {each.key: _barred(turn, each) for each in offered}
        labels = {each.key: "\n".join(filter(None, (each.label, reasons[each.key]))) for each in offered}
        if labels != self._labels:
            self._lay_boxes(labels)
        for modifier in offered:
            with QSignalBlocker(box := self._boxes[modifier.key]):
                box.setChecked(turn.is_ticked(modifier))
            box.setEnabled(not reasons[modifier.key])
        self.has_refusal = any(reasons.values())
        self.setVisible(bool(offered))

    def _lay_boxes(self, labels: dict[str, str]) -> None:
        old, self._labels = self._boxes, labels
        self._boxes = {key: CheckMark(text, wrap=True) for key, text in labels.items()}
        for key, box in self._boxes.items():
            box.toggled.connect(partial(self._tick, key))
            self._column.addWidget(box)
            box.show()
            if key in old and old[key].hasFocus():
                box.setFocus()
        for box in old.values():
            discard(box)

    def _tick(self, key: str, ticked: bool) -> None:
        self._controller.perform(setting_up.tick, key, ticked=ticked)
