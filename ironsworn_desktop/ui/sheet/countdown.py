"""Under a scene challenge's boxes: its countdown."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from ironsworn_desktop.campaign.track import COUNTDOWN, Track
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.clock import paint_countdown
from ironsworn_desktop.ui.look.paint.shapes import paint_focus
from ironsworn_desktop.ui.look.theme import Type, colours
from ironsworn_desktop.ui.sheet.track_words import aside_label
from ironsworn_desktop.ui.widgets.basic import label, row
from ironsworn_desktop.ui.widgets.gauge import Gauge
from ironsworn_desktop.ui.widgets.rows import Row


class _Segments(Gauge):
    """A click fills up to a segment. A click on the last filled one empties it."""

    def __init__(self) -> None:
        super().__init__("", range(COUNTDOWN + 1))
        self.setPageStep(1)
        self.setFixedSize(30 * COUNTDOWN, 24)

    def value_for(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> int:
        if modifiers & Qt.KeyboardModifier.ShiftModifier:
            return max(self.value() - 1, 0)
        segment = min(int(point.x() / self.width() * COUNTDOWN) + 1, COUNTDOWN)
        return segment - 1 if segment == self.value() else segment

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            area = QRectF(self.rect())
            paint_countdown(painter, area.adjusted(2, 5, -2, -5), self.value(), colours(), self.preview)
            if self.hasFocus():
                paint_focus(painter, area, colours())


class Countdown(Row[Track]):
    def __init__(self, controller: Controller, track: Track) -> None:
        super().__init__()
        self._controller, self._track = controller, track
        self._segments = _Segments()
        self._segments.valueChanged.connect(self._fill)
        explain(controller, self._segments, "countdown")
        self._left = aside_label()
        self._word = controller.game.ruleset.track(track.kind).countdown
        title = label(self._word, Type.LABEL, "muted")
        self.setLayout(row(title, self._segments, self._left, "stretch", margins=(0, 2, 0, 0)))

    def show_item(self, item: Track) -> None:
        self._track, left = item, COUNTDOWN - item.countdown
        self._segments.setAccessibleName(tr("{countdown} of {name}", countdown=self._word, name=item.title))
        self._segments.show_value(item.countdown)
        self._left.setText(trn("{n} left", "{n} left", left) if left else tr("Time is up: roll to end it"))

    def _fill(self, filled: int) -> None:
        if not self._controller.perform(tracks.set_countdown, self._track.id, filled):
            self.show_item(self._track)
