"""The Progress tab: the active tracks, and a way to the finished ones."""

from collections.abc import Callable
from functools import partial
from itertools import starmap
from operator import attrgetter
from typing import TYPE_CHECKING, cast

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import extensions
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.sheet.track_row import TrackRow
from ironsworn_desktop.ui.widgets.basic import Button, column, empty_state, row
from ironsworn_desktop.ui.widgets.rows import RowDragger, RowsView
from ironsworn_desktop.ui.widgets.scroll import SheetScroll

if TYPE_CHECKING:
    from ironsworn_desktop.ui.sheet.finished import FinishedTracks

_LOW = 340  # Under this height, a third track fits only if the rows are compact.


class ProgressPage(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._model: ItemList[Track] = ItemList(self, key=attrgetter("id"), text=attrgetter("title"))
        self._view = RowsView(self._model, self._make_row, gap=GAP)
        ruleset = controller.game.ruleset
        self._empty = empty_state(tr("No vows yet"), ruleset.words.no_tracks)
        below = (part for each in extensions(controller) for part in each.below_tracks())
        self._active = SheetScroll(column(self._empty, self._view, *below, "stretch", gap=0))
        self._dragger = RowDragger(self._view, self._active, self._move)
        self._finished: FinishedTracks | None = None
        self._listed_for: object = None
        self._switch = Button("", role="quiet", face=Type.SMALL)
        self._switch.setCheckable(True)
        self._switch.toggled.connect(self._show_finished)
        adders: dict[TrackKind, Callable[[], object]] = {
            kind: partial(self._add, kind) for kind in ruleset.track_kinds if ruleset.track(kind).button
        }
        for extension in extensions(controller):
            adders |= extension.track_adders()
        footer = row(*starmap(self._add_button, adders.items()), "stretch", self._switch)
        self._parts = column(self._active, footer, gap=TIGHT)
        self.setLayout(self._parts)
        controller.changed.connect(self._on_step)
        self._list_active()
        self._list_finished()

    def reveal(self, track_id: str) -> TrackRow | None:
        self._switch.setChecked(False)
        found = next((r for r in self._view.rows if isinstance(r, TrackRow) and r.track.id == track_id), None)
        if found:
            self._active.reveal(found)
        return found

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_rows()

    def _fit_rows(self) -> None:
        is_compact = self.height() < _LOW and len(self._view.rows) > 2
        for each in self._view.rows:
            cast("TrackRow", each).moves.setHidden(is_compact)

    def _make_row(self, track: Track) -> TrackRow:
        made = TrackRow(self._controller, track)
        self._dragger.watch(made.grip, made.name)
        return made

    def _move(self, source: int, place: int) -> None:
        if place != source and 0 <= place < len(self._model.items):
            track_id = self._model.items[source].id
            self._controller.perform(tracks.move_track, track_id, place)
            self.reveal(track_id)

    def _add_button(self, kind: TrackKind, add: Callable[[], object]) -> Button:
        rules = self._controller.game.ruleset.track(kind)
        button = Button(f"+ {rules.button or rules.label}", add, "link")
        button.setAccessibleName(tr("Add {kind}", kind=rules.button_in_sentence or rules.in_sentence))
        return button

    def _add(self, kind: TrackKind) -> None:
        known = set(self._controller.state.all(Track))
        self._controller.perform(tracks.add_track, kind)
        for track_id in self._controller.state.all(Track).keys() - known:
            if added := self.reveal(track_id):
                added.name.setFocus()

    def _on_step(self, step: Step) -> None:
        if not step.touches(Track, Campaign, Character):
            return
        self._list_active()
        sides = (track for change in step.of(Track) for track in (change.before, change.after) if track)
        if self._listed_for != self._finished_filter or not all(track.is_active for track in sides):
            self._list_finished()
        for change in step.of(Track):
            if change.after and not change.before and self._controller.state.play.moves:
                self.reveal(change.id)

    @property
    def _finished_filter(self) -> object:
        """The character and the options, which decide the finished tracks that are shown."""
        state = self._controller.state
        return state.character.id, state.campaign.options

    def _list_active(self) -> None:
        state = self._controller.state
        self._model.show(state.tracks_of(state.character))
        self._empty.setVisible(not self._model.items)
        self._fit_rows()

    def _list_finished(self) -> None:
        """There may be thousands of finished tracks, so they are not listed at every step."""
        state, self._listed_for = self._controller.state, self._finished_filter
        finished = state.tracks_of(state.character, active=False)
        is_away = self._switch.isChecked() and finished
        self._switch.set_text(tr("Back to active") if is_away else tr("Finished ({n})", n=len(finished)))
        self._switch.setVisible(bool(finished))
        if not finished:
            self._switch.setChecked(False)
        if self._finished:
            self._finished.show_tracks(finished)

    def _show_finished(self, finished: bool) -> None:
        if self._finished is None:
            from ironsworn_desktop.ui.sheet.finished import FinishedTracks

            self._finished = FinishedTracks(self._controller)
            self._finished.reopened.connect(self.reveal)
            self._parts.insertWidget(1, self._finished)
        self._finished.setVisible(finished)
        self._active.setVisible(not finished)
        self._list_finished()
