"""The track that a move acts on: one from the sheet, or a new one made in place."""

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.play.situation import NEW_TRACK
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, column, holding, label, row, show_text
from ironsworn_desktop.ui.widgets.segments import OverflowSegments, Scale, Segments
from ironsworn_desktop.ui.widgets.text import LineField


class TrackPicker(QWidget):
    def __init__(self, controller: Controller, turn: Turn) -> None:
        super().__init__()
        perform, kinds = controller.perform, turn.script.tracks
        self._controller, self._kind = controller, kinds[0]
        self._is_rank_picked = False
        self._rules = turn.scene.ruleset.track(self._kind)
        kind = self._rules.in_sentence
        self._tracks = OverflowSegments(
            self._rules.label if len(kinds) == 1 else tr("Track"), always=NEW_TRACK
        )
        self._tracks.chosen.connect(self._pick_track)
        self.name = LineField(tr("Name the {kind}", kind=kind), face=Type.ASIDE)
        self.name.textEdited.connect(lambda name: controller.type("plan", setting_up.plan_track, name=name))
        self._rank = Scale(tr("Rank"), titled=False)
        self._rank.chosen.connect(self._pick_rank)
        self._group_size = Segments(tr("How many?"))
        self._group_size.chosen.connect(lambda count: perform(setting_up.plan_track, count=count))
        self._meaning = label("", Type.SMALL, "muted", wrap=True)
        add = Button(tr("Add"), lambda: perform(setting_up.make_track), "link")
        add.setAccessibleName(tr("Add this {kind} without rolling", kind=kind))
        self._plan = holding(column(row(self.name, add), self._rank, self._group_size, gap=TIGHT))
        self.setLayout(column(self._tracks, self._plan, self._meaning, gap=TIGHT))

    @property
    def unpicked_rank(self) -> QWidget | None:
        """The button of the new track's rank, until the player has picked one."""
        return None if self._is_rank_picked else self._rank.current

    def show_turn(self, turn: Turn) -> None:
        plan, track, rules = turn.move.plan, turn.track, self._rules
        options = {each.id: each.title for each in turn.tracks}
        can_make = len(turn.script.tracks) == 1 or self._kind is TrackKind.OTHER
        is_making = can_make and turn.needs_a_new_track
        other = tr("None") if turn.script.may_lack_a_track else tr("New…")
        self._tracks.show_options(
            options | ({NEW_TRACK: other} if can_make else {}), track.id if track else NEW_TRACK
        )
        self._tracks.setVisible(bool(options))
        self._plan.setVisible(is_making)
        if self.name.text() != plan.name:
            self.name.setText(plan.name)
        self._rank.show_options({rank.value: rank.label for rank in Rank}, plan.rank.value)
        sizes = rules.group_sizes(plan.rank)
        self._group_size.show_options({str(count): text for count, text in sizes.items()}, str(plan.count))
        self._group_size.setVisible(bool(sizes))
        show_text(self._meaning, self._explain(rules.group_rank(plan.rank, plan.count)) if is_making else "")

    def _explain(self, rank: Rank) -> str:
        name, size, harm = rank.label, rank.mark_label, rank.number
        if self._rules.takes_harm:
            return tr("{rank}: {size} per harm, and inflicts {harm}.", rank=name, size=size, harm=harm)
        return tr("{rank}: each mark is {size}.", rank=name, size=size)

    def _pick_track(self, track_id: str) -> None:
        if self._controller.perform(setting_up.set_up, track=track_id) and self.name.isVisible():
            self.name.setFocus()

    def _pick_rank(self, rank: str) -> None:
        self._is_rank_picked = True
        self._controller.perform(setting_up.plan_track, rank=rank)
