"""The failure track, below the character's other tracks."""

from functools import partial
from operator import attrgetter

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.engine.edits.sheet import set_special_track
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.rulesets.delve.marks import Marks
from ironsworn_desktop.ui.sheet.track_title import EMBLEM_SIDE
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, rule, set_tip
from ironsworn_desktop.ui.widgets.emblem import Emblem


class FailureTrack(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        mark = Button(tr("Mark"), lambda: self._marks.boxes.setValue(self._ticks + 1), "compact")
        mark.setAccessibleName(tr("Mark failure"))
        set_tip(mark, tr("One tick. A miss that you accept is marked by itself."))
        learn = Button(tr("Learn"), partial(begin_move, controller, ids.LEARN_FROM_YOUR_FAILURES), "compact")
        learn.setAccessibleName(tr("Learn from Your Failures"))
        set_tip(learn, learn.accessibleName())
        self._marks = Marks(
            lambda ticks: controller.perform(set_special_track, ids.FAILURE_TRACK, ticks),
            attrgetter("muted"),
            mark,
            learn,
        )
        self._marks.boxes.setAccessibleName(tr("Failure"))
        self._marks.boxes.setPageStep(1)
        explain(controller, self._marks.boxes, "trait/failure")
        self._state = label("", Type.LABEL, "muted")
        emblem = Emblem("track/failure", EMBLEM_SIDE, attrgetter("muted"))
        title = row(
            emblem, label(tr("Failure"), Type.HEADING), "stretch", self._state, gap=6, margins=(0, 0, 0, 2)
        )
        self.setLayout(column(GAP, rule(), GAP, title, self._marks, gap=0))
        controller.changed.connect(self._refresh)
        self._refresh()

    @property
    def _ticks(self) -> int:
        return self._controller.state.character.special_tracks.get(ids.FAILURE_TRACK, 0)

    def _refresh(self) -> None:
        self._marks.show_ticks(self._ticks)
        is_enough = progress.score(self._ticks) >= ids.ENOUGH_TO_LEARN
        self._state.setText(tr("Enough to learn from") if is_enough else tr("Learn from it at six boxes"))
