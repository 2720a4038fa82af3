"""One active track: its title, its boxes and buttons, its last words, and its story when that is open."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.ui.controller import Controller, StepKind
from ironsworn_desktop.ui.extension import TrackPart, extensions
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.progress import paint_gleam
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, colours
from ironsworn_desktop.ui.sheet.track_moves import TrackMoves, beside_boxes
from ironsworn_desktop.ui.sheet.track_title import LINE_HEIGHT, TrackTitle
from ironsworn_desktop.ui.widgets.basic import column, discard, holding, row
from ironsworn_desktop.ui.widgets.lazy_rows import LazyRow
from ironsworn_desktop.ui.widgets.progress_boxes import ProgressBoxes
from ironsworn_desktop.ui.widgets.rows import Row

if TYPE_CHECKING:
    from ironsworn_desktop.ui.sheet.track_story import TrackStory
    from ironsworn_desktop.ui.sheet.track_words import LastWords
    from ironsworn_desktop.ui.widgets.motion import Motion
    from ironsworn_desktop.ui.widgets.text import InlineField
    from ironsworn_desktop.ui.world.page_links import PageLinks


class TrackRow(LazyRow[Track]):
    reached = Signal()  # by the pointer or the focus
    opened = Signal()

    def __init__(self, controller: Controller, track: Track) -> None:
        super().__init__()
        self._controller, self.track = controller, track
        self.gleam: Motion | None = None
        self._is_ready = False  # progress has just been marked, and can take a few words
        self._wants_keys = False  # the player has set about marking it from this row
        self._last: LastWords | None = None
        self._story: TrackStory | None = None
        self._pages: PageLinks | None = None
        self._extras: dict[TrackPart, Row[Track]] = {}
        self.boxes = ProgressBoxes("", lambda theme: theme.of_track(self.track.kind))
        explain(controller, self.boxes, "boxes")
        self.boxes.valueChanged.connect(self._set_ticks)
        self._parts = column(self.boxes, gap=0, margins=(0, LINE_HEIGHT, 0, 0))
        self.setLayout(self._parts)

    @cached_property
    def title(self) -> TrackTitle:
        return TrackTitle(self._controller, self.track.id)

    @property
    def name(self) -> InlineField:
        return self.title.name

    def _build(self) -> None:
        self._moves = moves = TrackMoves(self._controller, self.track.id, self)
        self._asides, self._below = column(gap=0), column(gap=0)
        self._parts.removeWidget(self.boxes)
        self._parts.setContentsMargins(0, 0, 0, 0)
        self._parts.addWidget(self.title)
        ending = row(moves.odds, moves.roll, gap=TIGHT)
        foot = row(self._asides, ending, grow=self._asides)
        foot.insertStretch(1)
        foot.setAlignment(ending, Qt.AlignmentFlag.AlignTop)
        for line in (beside_boxes(self.boxes, moves.mark, moves.advance), foot, self._below):
            self._parts.addLayout(line)
        moves.mark_expected.connect(self._expect_mark)
        self.title.opener.toggled.connect(self._open_story)
        self._controller.changed.connect(self._show_pages)
        self._controller.done.connect(self._offer_words)
        self.show_item(self.track)
        self._show_pages()

    def show_item(self, item: Track) -> None:
        self._is_ready &= len(item.history) == len(self.track.history)
        self.track = item
        self.boxes.setAccessibleName(item.title)
        self.boxes.setPageStep(item.rank.ticks_per_mark)
        self.boxes.show_value(item.ticks)
        self.boxes.update()
        if self.is_filled:
            self.title.show_track(item)
            self._moves.refresh()
            self._show_last()
            self._show_extras()
            if self._story:
                self._story.show_track(item)

    def show_tools(self) -> None:
        if self.is_filled:
            self.reached.emit()
            focused = QApplication.focusWidget()
            self.title.show_tools(shown=self.underMouse() or bool(focused and self.isAncestorOf(focused)))

    def celebrate(self) -> None:
        from ironsworn_desktop.ui.widgets.motion import Motion

        self.gleam = self.gleam or Motion(self)
        self.gleam.play()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.show_tools()

    def leaveEvent(self, event: QEvent) -> None:
        self.show_tools()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.gleam and self.gleam.is_running:
            with QPainter(self) as painter:
                paint_gleam(painter, QRectF(self.rect()), self.gleam.progress, colours())

    def _show_last(self) -> None:
        if not self._last and (self._is_ready or self.track.last_words):
            from ironsworn_desktop.ui.sheet.track_words import LastWords

            self._last = LastWords(self._controller, self.track)
            self._asides.addWidget(self._last)
        if self._last:
            self._last.show_track(self.track, is_ready=self._is_ready)

    def _expect_mark(self) -> None:
        self._wants_keys = True

    def _offer_words(self, step: Step, kind: StepKind) -> None:
        """The field is ready from a mark until the journal goes on. A blow in a fight gets no such offer."""
        if not step.touches(Entry):
            return
        history, rules = self.track.history, self._controller.game.ruleset.track(self.track.kind)
        own = next((change.before for change in step.of(Track) if change.id == self.track.id), None)
        is_marked = bool(own and own.ticks < self.track.ticks and history and history[-1].is_mark)
        self._is_ready = is_marked and kind is StepKind.ACT and not rules.takes_harm
        self._show_last()
        if self._last and self._is_ready and self._wants_keys and not self._controller.state.play.moves:
            QTimer.singleShot(0, self._last, self._last.take_keys)  # after the card has passed them on
        self._wants_keys = False

    def _open_story(self, is_open: bool) -> None:
        if is_open:
            from ironsworn_desktop.ui.sheet.track_story import TrackStory

            self._story = TrackStory(self._controller, self.track)
            page = holding(column(self._story, margins=(GAP, TIGHT, GAP, TIGHT)), "story")
            self._parts.addWidget(page)
            self._story.show_track(self.track)
            self.opened.emit()
        elif self._story:
            discard(self._story.parentWidget() or self._story)
            self._story = None

    def _show_extras(self) -> None:
        added = extensions(self._controller)
        asides = [build for each in added if (build := each.track_aside(self.track))]
        wanted = [*asides, *(build for each in added if (build := each.track_part(self.track)))]
        if self._controller.game.ruleset.track(self.track.kind).has_countdown:
            from ironsworn_desktop.ui.sheet.countdown import Countdown

            wanted.append(Countdown)
        for gone in self._extras.keys() - wanted:
            discard(self._extras.pop(gone))
        for build in wanted:
            if build not in self._extras:
                self._extras[build] = build(self._controller, self.track)
                lines, place = (self._asides, 0) if build in asides else (self._below, -1)
                lines.insertWidget(place, self._extras[build])
            self._extras[build].show_item(self.track)

    def _show_pages(self) -> None:
        tied = [page for page in self._controller.state.all(Page).values() if self.track.id in page.vows]
        if tied and not self._pages:
            from ironsworn_desktop.ui.world.page_links import PageLinks

            self._pages = PageLinks(self._controller)
            self._below.addWidget(self._pages)
        if self._pages:
            self._pages.show_pages(tied)

    def _set_ticks(self, ticks: int) -> None:
        if not self._controller.perform(tracks.set_ticks, self.track.id, ticks):
            self.boxes.show_value(self.track.ticks)
