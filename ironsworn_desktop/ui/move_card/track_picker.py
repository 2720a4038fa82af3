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
from ironsworn_desktop.ui.widgets.segments import Scale, Segments
from ironsworn_desktop.ui.widgets.text import LineField


class TrackPicker(QWidget):
    def __init__(self, controller: Controller, turn: Turn) -> None:
        super().__init__()
        perform, kinds = controller.perform, turn.script.tracks
        self._controller, self._kind = controller, kinds[0]
        self._is_rank_picked = False
        kind = self._kind.label.lower()
        self._tracks = Segments(self._kind.label if len(kinds) == 1 else tr("Track"))
        self._tracks.chosen.connect(lambda track: perform(setting_up.set_up, track=track))
        self.name = LineField(tr("Name the {kind}", kind=kind), face=Type.ASIDE)
        self.name.textEdited.connect(lambda name: controller.type("plan", setting_up.plan_track, name=name))
        self._rank = Scale(tr("Rank"), titled=False)
        self._rank.chosen.connect(self._pick_rank)
        self._pack = Segments(tr("How many?"))
        self._pack.chosen.connect(lambda count: perform(setting_up.plan_track, count=count))
        self._meaning = label("", Type.SMALL, "muted", wrap=True)
        add = Button(tr("Add"), lambda: perform(setting_up.make_track), "link")
        add.setAccessibleName(tr("Add this {kind} without rolling", kind=kind))
        self._plan = holding(column(row(self.name, add), self._rank, self._pack, gap=TIGHT))
        self.setLayout(column(self._tracks, self._plan, self._meaning, gap=TIGHT))

    @property
    def unpicked_rank(self) -> QWidget | None:
        """The button of the new track's rank, until the player has picked one."""
        return None if self._is_rank_picked else self._rank.current

    def show_turn(self, turn: Turn) -> None:
        plan, track, is_foe = turn.move.plan, turn.track, self._kind is TrackKind.FOE
        options = {each.id: each.title for each in turn.tracks}
        can_make = len(turn.script.tracks) == 1 or self._kind is TrackKind.OTHER
        is_making = can_make and track is None
        self._tracks.show_options(
            options | ({NEW_TRACK: tr("New…")} if can_make else {}), track.id if track else NEW_TRACK
        )
        self._tracks.setVisible(bool(options))
        self._plan.setVisible(is_making)
        if self.name.text() != plan.name:
            self.name.setText(plan.name)
        self._rank.show_options({rank.value: rank.label for rank in Rank}, plan.rank.value)
        self._pack.show_options(
            {"1": tr("One"), "3": tr("Pack of 3–5"), "6": tr("Pack of 6–10")}, str(plan.count)
        )
        self._pack.setVisible(is_foe and plan.rank.forms_packs)
        rank = track.rank if track else plan.rank.as_pack(plan.count)
        if is_foe:
            meaning = tr(
                "{rank}: {size} per harm, and inflicts {harm}.",
                rank=rank.label,
                size=rank.mark_label,
                harm=rank.number,
            )
        else:
            meaning = tr("{rank}: each mark is {size}.", rank=rank.label, size=rank.mark_label)
        show_text(self._meaning, meaning if is_making else "")

    def _pick_rank(self, rank: str) -> None:
        self._is_rank_picked = True
        self._controller.perform(setting_up.plan_track, rank=rank)
