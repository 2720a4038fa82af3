"""The page of finished tracks: vows with their stories, the latest first, and then the rest."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.track import Track, TrackKind, TrackStatus
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.ruleset import Ruleset, boxes_text
from ironsworn_desktop.engine.track_story import ending_of, event_gain
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.emblems import emblem_of_track, paint_emblem
from ironsworn_desktop.ui.look.paint.progress import paint_gleam, paint_progress
from ironsworn_desktop.ui.look.paint.shapes import paint_plate, stroke
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type, colours
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.sheet.track_story import TrackStory
from ironsworn_desktop.ui.sheet.track_title import Chevron, rank_and_kind
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    CloseButton,
    column,
    holding,
    label,
    row,
    set_role,
    set_tip,
)
from ironsworn_desktop.ui.widgets.motion import Motion
from ironsworn_desktop.ui.widgets.rows import Row, RowsView
from ironsworn_desktop.ui.widgets.scroll import SheetScroll
from ironsworn_desktop.ui.widgets.search import filter_field

AT_A_TIME = 6  # There may be thousands, and each card is made of widgets.
_HEAD = attrgetter("id", "name", "kind", "rank", "ticks", "status")  # A card is made afresh if these change.


class _Seal(QWidget):
    """A track's emblem in a ring: on iron if it was done, and pale if it failed."""

    def __init__(self, ruleset: Ruleset, track: Track, side: int) -> None:
        super().__init__()
        self._emblem, self._is_done = emblem_of_track(ruleset, track), track.status is TrackStatus.DONE
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, rect, inset = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1), self.width() / 5
        fill, ink = (theme.band, theme.on_band) if self._is_done else (theme.sheet, theme.muted)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(stroke(theme.line, 1))
            painter.setBrush(fill)
            painter.drawEllipse(rect)
            painter.setPen(stroke(ink, 0.7))
            painter.drawEllipse(rect.adjusted(3, 3, -3, -3))
            paint_emblem(painter, rect.adjusted(inset, inset, -inset, -inset), self._emblem, ink)


class _FinalBoxes(QWidget):
    def __init__(self, ticks: int) -> None:
        super().__init__()
        self._ticks = ticks
        self.setFixedSize(180, 18)
        set_tip(self, boxes_text(ticks))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_progress(painter, QRectF(self.rect()), self._ticks, colours())


def _ending(ruleset: Ruleset, track: Track) -> str:
    earned = event_gain(track.ending) if track.ending and track.ending.experience else ""
    return DOT.join(filter(None, (ending_of(ruleset.track(track.kind), track), earned)))


class _Card(Row[Track]):
    """A vow's card is open from the start."""

    reopened = Signal(str)

    def __init__(self, controller: Controller, track: Track) -> None:
        super().__init__()
        self._controller, self.track = controller, track
        self._story: TrackStory | None = None
        ruleset, name, is_vow = controller.game.ruleset, track.title, track.kind is TrackKind.VOW
        ending = label(_ending(ruleset, track), Type.LABEL)
        set_role(ending, "strong_hit" if track.status is TrackStatus.DONE else "miss")
        facts = row(ending, label(rank_and_kind(ruleset, track), Type.LABEL, "muted"), "stretch")
        title = label(name, Type.TITLE if is_vow else Type.HEADING, wrap=True)
        title.setMinimumWidth(1)
        opener = Chevron()
        opener.setAccessibleName(tr("Story of {name}", name=name))
        opener.toggled.connect(self._open)
        words = column(facts, title, gap=0)
        head = row(_Seal(ruleset, track, 48 if is_vow else 38), words, opener, gap=GAP + 2, grow=words)
        reopen = Button(tr("Reopen"), self._reopen, "link", Type.SMALL, name=tr("Reopen {name}", name=name))
        remove = partial(controller.delete, tracks.delete_track, track.id)
        delete = Button(tr("Delete"), remove, "quiet", Type.SMALL, name=tr("Delete {name}", name=name))
        foot = row(_FinalBoxes(track.ticks), "stretch", reopen, delete, gap=TIGHT, margins=(TIGHT, 0, 0, 0))
        self._body_parts = column(foot, gap=TIGHT)
        self._body = holding(self._body_parts)
        self._body.hide()
        self.setLayout(column(head, self._body, gap=TIGHT, margins=(12, GAP + 2, 12, GAP)))
        opener.setChecked(is_vow)

    def show_item(self, item: Track) -> None:
        self.track = item
        if self._story:
            self._story.show_track(item)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_plate(painter, QRectF(self.rect()), colours().page, colours().hairline)

    def _open(self, is_open: bool) -> None:
        if self._story is None:
            self._story = TrackStory(self._controller, self.track)
            self._body_parts.insertWidget(0, self._story)
            self._story.show_track(self.track)
        self._body.setVisible(is_open)

    def _reopen(self) -> None:
        if self._controller.perform(tracks.set_status, self.track.id, TrackStatus.ACTIVE):
            self.reopened.emit(self.track.id)


class FinishedTracks(QWidget):
    reopened = Signal(str)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._finished: list[Track] = []
        self._most = AT_A_TIME
        self._model: ItemList[Track] = ItemList(self, _HEAD, attrgetter("title"))
        self._tally = label("", Type.ASIDE, "muted", wrap=True)
        self._filter = filter_field(tr("Find a finished track"))
        self._filter.setFixedWidth(150)
        self._filter.textChanged.connect(self._start_over)
        self._more = Button("", self._show_more, "link")
        cards = RowsView(self._model, self._make_card, gap=GAP)
        self._scroll = SheetScroll(column(cards, row("stretch", self._more, "stretch"), "stretch"))
        self.setLayout(column(row(self._tally, self._filter, grow=self._tally), self._scroll, gap=TIGHT))

    def show_tracks(self, finished: Sequence[Track]) -> None:
        self._finished = sorted(
            finished, key=lambda each: (each.kind is not TrackKind.VOW, -each.finish_order)
        )
        vows = [each for each in finished if each.kind is TrackKind.VOW]
        kept, rules = (
            sum(each.status is TrackStatus.DONE for each in vows),
            self._controller.game.ruleset.track(TrackKind.VOW),
        )
        counts = {
            rules.done: kept,
            rules.failed: len(vows) - kept,
            tr("Other tracks"): len(finished) - len(vows),
        }
        self._tally.setText(DOT.join(f"{word}: {count}" for word, count in counts.items() if count))
        self._filter.setVisible(len(finished) > AT_A_TIME or bool(self._filter.text()))
        self._list()

    def show_latest(self) -> None:
        self._filter.clear()
        self._start_over()

    def _make_card(self, track: Track) -> _Card:
        card = _Card(self._controller, track)
        card.reopened.connect(self.reopened)
        return card

    def _list(self) -> None:
        wanted = self._filter.text().casefold().split()
        found = [each for each in self._finished if all(word in each.title.casefold() for word in wanted)]
        self._model.show(found[: self._most])
        self._more.set_text(tr("Show more ({n})", n=len(found) - self._most))
        self._more.setVisible(len(found) > self._most)

    def _start_over(self) -> None:
        self._most = AT_A_TIME
        self._list()
        self._scroll.verticalScrollBar().setValue(0)

    def _show_more(self) -> None:
        self._most += AT_A_TIME
        self._list()


class Farewell(QWidget):
    """Stands above the active tracks when a vow has left them, and leads to its story."""

    story_wanted = Signal()
    dismissed = Signal()

    def __init__(self, ruleset: Ruleset, vow: Track) -> None:
        super().__init__()
        self.vow = vow
        self.gleam = Motion(self)
        ending = label(_ending(ruleset, vow), Type.LABEL, "strong_hit" if self._is_done else "miss")
        name = label(shortened(vow.title, 80), Type.HEADING)
        name.setMinimumWidth(1)
        name.setWordWrap(True)
        read = Button(tr("Its story ›"), self.story_wanted.emit, "link")
        read.setAccessibleName(tr("Read the story of {name}", name=vow.title))
        words, close = column(ending, name, gap=0), CloseButton(tr("Dismiss"), self.dismissed.emit)
        self.setLayout(
            row(_Seal(ruleset, vow, 40), words, read, close, margins=(GAP, 6, TIGHT, 6), grow=words)
        )

    @property
    def _is_done(self) -> bool:
        return self.vow.status is TrackStatus.DONE

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, theme = QRectF(self.rect()), colours()
        with QPainter(self) as painter:
            paint_plate(painter, rect, theme.page, theme.strong_hit if self._is_done else theme.line)
            if self.gleam.is_running and self._is_done:
                paint_gleam(painter, rect, self.gleam.progress, theme)
