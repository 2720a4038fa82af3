"""The sheet's progress: the active tracks, and a way to the finished ones."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from itertools import starmap
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QObject, QSize, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.track import EventKind, Track, TrackKind
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller, StepKind
from ironsworn_desktop.ui.extension import extensions
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.sheet.track_row import TrackRow
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    column,
    discard,
    empty_state,
    holding,
    row,
    set_shown,
)
from ironsworn_desktop.ui.widgets.lazy_rows import LazyRowsView
from ironsworn_desktop.ui.widgets.rows import RowDragger
from ironsworn_desktop.ui.widgets.scroll import SheetScroll
from ironsworn_desktop.ui.widgets.section import Section, SectionButtons

if TYPE_CHECKING:
    from ironsworn_desktop.ui.sheet.finished import Farewell, FinishedTracks

_ROW_HEIGHT = 88  # with one line of name, and odds


class ProgressPage(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._list = column(gap=0)
        self._active = SheetScroll(self._list)
        self._view = LazyRowsView[Track, TrackRow](self._active, self._make_row, _ROW_HEIGHT, gap=6)
        ruleset = controller.game.ruleset
        self._empty: QWidget | None = None
        below = (part for each in extensions(controller) for part in each.below_tracks(self._active))
        for part in (self._view, *below):
            self._list.addWidget(part)
        self._list.addStretch(1)
        self._active.content.installEventFilter(self)
        self._finished: FinishedTracks | None = None
        self._farewell: Farewell | None = None
        self._listed_for: object = None
        self._has_finished = False
        self._switch = Button("", role="quiet", face=Type.SMALL)
        self._switch.setCheckable(True)
        self._switch.toggled.connect(self._show_finished)
        adders: dict[TrackKind, Callable[[], object]] = {
            kind: partial(self._add, kind) for kind in ruleset.track_kinds if ruleset.track(kind).button
        }
        for extension in extensions(controller):
            adders |= extension.track_adders()
        adding = holding(row(*starmap(self._add_button, adders.items()), gap=0))
        self._buttons = buttons = SectionButtons(tr("Progress"), adding, self._switch)
        self._parts = column(buttons.heading, self._active, buttons.footer, gap=TIGHT, grow=self._active)
        self.setLayout(self._parts)
        controller.changed.connect(self._on_step)
        controller.done.connect(self._mark_the_moment)
        cast("QApplication", QApplication.instance()).focusChanged.connect(self._follow_focus)
        self._list_active()
        self._list_finished()

    @property
    def needs_whole_sheet(self) -> bool:
        return self._switch.isChecked()

    def make_way(self) -> None:
        self._switch.setChecked(False)

    def fit_the_form(self) -> None:
        self._buttons.place(is_wide=self.is_wide)
        self._switch.setVisible(self._has_finished)
        self.updateGeometry()

    def reveal(self, track_id: str) -> TrackRow | None:
        self._switch.setChecked(False)
        if found := self._view.row_of(track_id):
            self._active.reveal(found)
        return found

    def reveal_part(self, part: QWidget) -> None:
        """Scroll to something that a ruleset has put below the tracks."""
        self._switch.setChecked(False)
        self._active.reveal(part)

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        """As tall as all the rows. It scrolls when it is given less."""
        if not self.is_wide:  # Under a tab, it has all the height there is.
            return QSize()
        rows = self._active.whole_height(self.width())
        return QSize(0, self._parts.sizeHint().height() - self._active.sizeHint().height() + rows)

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return False

    @cached_property
    def _dragger(self) -> RowDragger:
        return RowDragger(self._view, self._active, self._move)

    def _make_row(self, track: Track) -> TrackRow:
        made = TrackRow(self._controller, track)
        made.reached.connect(lambda: self._dragger.watch(made.title.grip, made.name))
        made.opened.connect(partial(self._active.reveal, made))
        return made

    def _follow_focus(self, *left_and_reached: QWidget | None) -> None:
        for each in self._view.built:
            if any(widget and each.isAncestorOf(widget) for widget in left_and_reached):
                each.show_tools()

    def _move(self, source: int, place: int) -> None:
        """Both count from the first row that is built."""
        if place != source and 0 <= self._view.start + place < len(self._view.items):
            track_id = self._view.built[source].track.id
            self._controller.perform(tracks.move_track, track_id, self._view.start + place)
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
        if self._listed_for != self._finished_filter:
            self._drop_farewell()
        if self._listed_for != self._finished_filter or not all(track.is_active for track in sides):
            self._list_finished()
        for change in step.of(Track):
            if change.after and not change.before and self._controller.state.play.moves:
                self.reveal(change.id)

    def _mark_the_moment(self, step: Step, kind: StepKind) -> None:
        """A vow gleams as it is sworn. One that ends leaves word behind, until a track next changes."""
        if step.touches(Track):
            self._drop_farewell()
        for change in step.of(Track) if kind is StepKind.ACT else ():
            old, vow = change.before, change.after
            if not (old and vow and vow.kind is TrackKind.VOW):
                continue
            if old.is_active and not vow.is_active:
                self._say_farewell(vow)
            elif not old.history and vow.history and vow.history[0].kind is EventKind.BEGUN:
                self._celebrate(vow)

    def _celebrate(self, vow: Track) -> None:
        if sworn := self.reveal(vow.id):
            sworn.celebrate()

    def _say_farewell(self, vow: Track) -> None:
        from ironsworn_desktop.ui.sheet.finished import Farewell

        self._drop_farewell()
        self._farewell = farewell = Farewell(self._controller.game.ruleset, vow)
        farewell.story_wanted.connect(self._switch.click)
        farewell.dismissed.connect(self._drop_farewell)
        self._list.insertWidget(0, holding(column(farewell, margins=(0, 0, 0, GAP))))
        self._active.reveal(farewell)
        QTimer.singleShot(0, farewell, farewell.gleam.play)  # once it is on the screen

    def _drop_farewell(self) -> None:
        if self._farewell:
            discard(self._farewell.parentWidget() or self._farewell)
            self._farewell = None

    @property
    def _finished_filter(self) -> object:
        """The character and the options, which decide the finished tracks that are shown."""
        state = self._controller.state
        return state.character.id, state.campaign.options

    def _list_active(self) -> None:
        state, ruleset = self._controller.state, self._controller.game.ruleset
        listed = ruleset.tracks_listed(state, state.character)
        if not (listed or self._empty):
            self._empty = empty_state(tr("No vows yet"), ruleset.words.no_tracks, "track/vow")
            self._list.insertWidget(self._list.indexOf(self._view), self._empty)
        if self._empty:
            set_shown(self._empty, not listed)
        self._view.show_items(listed)

    def _list_finished(self) -> None:
        """There may be thousands of finished tracks, so they are not listed at every step."""
        state, self._listed_for = self._controller.state, self._finished_filter
        finished = state.tracks_of(state.character, active=False)
        is_away = self._switch.isChecked() and finished
        self._switch.set_text(tr("Back to active") if is_away else tr("Finished ({n})", n=len(finished)))
        self._has_finished = bool(finished)
        self._switch.setVisible(self._has_finished)
        if not finished:
            self._switch.setChecked(False)
        if self._finished and is_away:
            self._finished.show_tracks(finished)

    def _show_finished(self, finished: bool) -> None:
        if self._finished is None:
            from ironsworn_desktop.ui.sheet.finished import FinishedTracks

            self._finished = FinishedTracks(self._controller)
            self._finished.reopened.connect(self.reveal)
            self._parts.insertWidget(2, self._finished, 1)
        self._finished.setVisible(finished)
        self._active.setVisible(not finished)
        self._drop_farewell()
        self._list_finished()
        if finished:
            self._finished.show_latest()
        self.room_changed.emit()
