"""A track's story: its history as a line of events, and its notes."""

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.track import EventKind, Track, TrackEvent
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.track_story import event_gain, event_title
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.theme import TIGHT, Type, colours
from ironsworn_desktop.ui.prose.field import ProseField
from ironsworn_desktop.ui.sheet.track_words import WordsField
from ironsworn_desktop.ui.targets import JournalTarget
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    column,
    discard,
    label,
    row,
    set_role,
    set_tip,
    show_text,
)

_LATEST = 12  # events, until the player asks for the rest
_GUTTER = 18
_DOT = QPointF(8, 13)


class _EventLine(QWidget):
    def __init__(self, controller: Controller, track_id: str, place: int) -> None:
        super().__init__()
        self._controller, self._place = controller, place
        self._track: Track | None = None
        self._title = Button("", self._go_to_entry, "link", Type.SMALL)
        self._words = WordsField(controller, track_id, place)
        self._outcome, self._gain = label("", Type.LABEL), label("", Type.SMALL, "muted")
        line = row(self._title, self._words, self._outcome, self._gain, gap=TIGHT, grow=self._words)
        line.setContentsMargins(_GUTTER, 0, 0, 0)
        for part in (self._title, self._outcome, self._gain):
            part.setFixedHeight(26)
            line.setAlignment(part, Qt.AlignmentFlag.AlignTop)
        self.setLayout(line)

    def show_track(self, track: Track) -> None:
        self._track, event = track, track.history[self._place]
        title = event_title(self._controller.game.ruleset.track(track.kind), event)
        which = {"event": title, "n": self._place + 1, "name": track.title}
        self._title.set_text(title)
        self._title.setAccessibleName(tr("{event} in the journal: {n} of {name}", **which))
        set_tip(self._title, tr("Show {move} in the journal", move=event.move or title))
        self._words.set_text(event.words)
        self._words.setAccessibleName(tr("Words for {event}: {n} of {name}", **which))
        show_text(self._outcome, event.outcome.label if event.outcome else "")
        set_role(self._outcome, event.outcome.value if event.outcome else "")
        show_text(self._gain, event_gain(event))
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._words.setPlaceholderText(tr("A few words"))

    def leaveEvent(self, event: QEvent) -> None:
        self._words.setPlaceholderText("")

    def paintEvent(self, event: QPaintEvent) -> None:
        """A thread through the events: a dot for a mark, a diamond at each end, and a ring for the rest."""
        if not (track := self._track):
            return
        theme, own, last = colours(), track.history[self._place], len(track.history) - 1
        tint = theme.of_track(track.kind)
        top, bottom = 0 if self._place else _DOT.y(), self.height() if self._place < last else _DOT.y()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(stroke(theme.hairline, 2))
            painter.drawLine(QLineF(_DOT.x(), top, _DOT.x(), bottom))
            painter.setPen(stroke(tint, 1.2))
            painter.setBrush(tint if own.is_mark or _is_an_end(own) else theme.page)
            if _is_an_end(own):
                painter.drawPolygon([_DOT + QPointF(*at) for at in ((0, -5), (5, 0), (0, 5), (-5, 0))])
            else:
                painter.drawEllipse(_DOT, 3, 3)

    def _go_to_entry(self) -> None:
        entry_id = self._track.history[self._place].entry_id if self._track else None
        if entry_id and self._controller.game.file.journal.entry(entry_id):
            self._controller.go_to(JournalTarget(entry_id))
        else:
            self._controller.hinted.emit(tr("That entry is no longer in the journal."))


def _is_an_end(event: TrackEvent) -> bool:
    return event.kind in (EventKind.BEGUN, EventKind.DONE, EventKind.FAILED)


class TrackStory(QWidget):
    def __init__(self, controller: Controller, track: Track) -> None:
        super().__init__()
        self._controller, self._track = controller, track
        self._first = max(len(track.history) - _LATEST, 0)
        self._lines: dict[int, _EventLine] = {}
        self._earlier = Button("", self._show_all, "quiet", Type.SMALL)
        self._events = column(gap=0)
        self._notes = ProseField(controller, "", tr("Add a note"))
        self._notes.written.connect(
            lambda notes: controller.type(f"{track.id}/track notes", tracks.write_notes, track.id, notes)
        )
        self.setLayout(column(row(self._earlier, "stretch"), self._events, self._notes, gap=0))

    def show_track(self, track: Track) -> None:
        self._track, self._first = track, min(self._first, max(len(track.history) - _LATEST, 0))
        places = range(self._first, len(track.history))
        for gone in self._lines.keys() - places:
            discard(self._lines.pop(gone))
        for row_number, place in enumerate(places):
            if place not in self._lines:
                self._lines[place] = _EventLine(self._controller, track.id, place)
                self._events.insertWidget(row_number, self._lines[place])
            self._lines[place].show_track(track)
        self._earlier.set_text(tr("Show {n} earlier", n=self._first))
        self._earlier.setVisible(self._first > 0)
        self._notes.set_text(track.shown_notes)
        self._notes.setAccessibleName(tr("Notes on {name}", name=track.title))

    def _show_all(self) -> None:
        self._first = 0
        self.show_track(self._track)
