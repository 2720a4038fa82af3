"""Finished tracks. There may be very many, so they are painted, not built."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.track import Track, TrackStatus
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import in_boxes
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT
from ironsworn_desktop.ui.widgets.basic import Button, column, row
from ironsworn_desktop.ui.widgets.item_list import Line, LineList


def _line(ruleset: Ruleset, track: Track) -> Line:
    facts = tr(
        "{kind} · {rank} · {boxes} of 10 boxes",
        kind=ruleset.track(track.kind).label,
        rank=track.rank.label,
        boxes=in_boxes(track.ticks),
    )
    return Line(track.title, facts, track.status.label)


class FinishedTracks(QWidget):
    reopened = Signal(str)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._list: LineList[Track] = LineList(
            tr("Finished tracks"), attrgetter("id"), partial(_line, controller.game.ruleset)
        )
        buttons = row(
            "stretch", Button(tr("Reopen"), self._reopen), Button(tr("Delete"), self._delete), gap=TIGHT
        )
        self.setLayout(column(self._list, buttons, gap=TIGHT))

    def show_tracks(self, finished: Sequence[Track]) -> None:
        self._list.show_items(finished)

    def _reopen(self) -> None:
        track = self._list.current
        if track and self._controller.perform(tracks.set_status, track.id, TrackStatus.ACTIVE):
            self.reopened.emit(track.id)

    def _delete(self) -> None:
        if track := self._list.current:
            self._controller.delete(tracks.delete_track, track.id)
