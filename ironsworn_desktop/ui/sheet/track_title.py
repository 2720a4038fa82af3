"""The first line of a track: its emblem, its name, its rank, and the tools that show under the pointer."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.emblems import emblem_of_track
from ironsworn_desktop.ui.look.paint.shapes import paint_focus, paint_plate, paint_text, stroke
from ironsworn_desktop.ui.look.theme import TIGHT, Type, colours
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.sheet.track_menus import fill_rank_menu, fill_track_menu
from ironsworn_desktop.ui.widgets.basic import Button, column, row, set_tip
from ironsworn_desktop.ui.widgets.emblem import Emblem, Tint
from ironsworn_desktop.ui.widgets.rows import Grip
from ironsworn_desktop.ui.widgets.text import InlineField

LINE_HEIGHT = 28
EMBLEM_SIDE = 22
_NARROW = 420  # below this width the name is smaller, and only the emblem tells the kind


def tint_of(track: Track) -> Tint:
    return lambda theme: theme.of_track(track.kind)


def rank_and_kind(ruleset: Ruleset, track: Track) -> str:
    rules = ruleset.track(track.kind)
    return tr("{rank} {kind}", rank=track.rank.label, kind=rules.button_in_sentence or rules.in_sentence)


class TitleButton(Button):
    """A bare word in a colour of the theme. With no `tint`, it shows only under the pointer or the keys."""

    tint: Tint | None = None

    def set_tint(self, tint: Tint | None) -> None:
        self.tint = tint
        self.update()

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + 2 * TIGHT, LINE_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, theme = QRectF(self.rect()).adjusted(0, 2, 0, -2), colours()
        is_lit = self.underMouse() or self.isDown()
        with QPainter(self) as painter:
            if is_lit:
                paint_plate(painter, rect, theme.hover, theme.hover)
            if self.hasFocus():
                paint_focus(painter, rect, theme)
            if self.tint or is_lit or self.hasFocus():
                painter.setPen(stroke(self.tint(theme) if self.tint else theme.ink, 1.6))
                self._paint_face(painter, rect)

    def _paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint_text(painter, rect, self.text().replace("&&", "&"), self.font(), painter.pen().color())


class Chevron(TitleButton):
    """Opens and shuts a track's story."""

    def __init__(self) -> None:
        super().__init__("", None, "quiet")
        self.set_tint(lambda theme: theme.muted)
        self.setCheckable(True)
        self.setFixedSize(20, LINE_HEIGHT)
        set_tip(self, tr("Notes and history"))

    def _paint_face(self, painter: QPainter, rect: QRectF) -> None:
        drop = -2 if self.isChecked() else 2
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.drawPolyline([rect.center() + QPointF(*at) for at in ((-4, -drop), (0, drop), (4, -drop))])


class _Grip(Grip):
    is_shown = False

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.is_shown:
            super().paintEvent(event)


class TrackTitle(QWidget):
    def __init__(self, controller: Controller, track_id: str, beside_name: QWidget | None = None) -> None:
        """With something `beside_name`, the title is always set as in a narrow row."""
        super().__init__()
        self._is_crowded = beside_name is not None
        self._controller, self._ruleset = controller, controller.game.ruleset
        self._rank_texts = "", ""  # in full, and for a narrow row
        self._emblem = Emblem("track/other", EMBLEM_SIDE)
        self._is_narrow = False
        self.name = InlineField("", "", Type.HEADING)
        self.name.edited.connect(lambda name: controller.type(track_id, tracks.rename_track, track_id, name))
        self.grip = _Grip()
        self._more = TitleButton.with_menu(
            "•••", partial(fill_track_menu, controller, track_id), "quiet", Type.SMALL
        )
        self._rank = TitleButton.with_menu(
            "", partial(fill_rank_menu, controller, track_id), "quiet", Type.LABEL
        )
        self.opener = Chevron()
        tools = self.grip, self._more, self._rank, self.opener
        emblem = column(3, self._emblem, "stretch", gap=0)
        line = row(emblem, TIGHT, self.name, *tools, gap=0, grow=self.name)
        if beside_name:
            line.insertWidget(line.indexOf(self.name) + 1, beside_name, 1)
            line.setAlignment(self.name, Qt.AlignmentFlag.AlignTop)
            self.grip.hide()
        for tool in tools:
            line.setAlignment(tool, Qt.AlignmentFlag.AlignTop)
        self.setLayout(line)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_track(self, track: Track) -> None:
        name, rules = track.title, self._ruleset.track(track.kind)
        self._emblem.set_emblem(emblem_of_track(self._ruleset, track), tint_of(track))
        self.name.set_text(track.name)
        self.name.setAccessibleName(tr("Name of {name}", name=name))
        self.name.setPlaceholderText(tr("Name this {kind}", kind=rules.in_sentence))
        self._rank_texts = rank_and_kind(self._ruleset, track), track.rank.label
        self._fit()
        self._rank.set_tint(tint_of(track))
        self._rank.setAccessibleName(tr("Rank of {name}: {rank}", name=name, rank=track.rank.label))
        explain(self._controller, self._emblem, f"track/{track.kind.value}")
        explain(self._controller, self._rank, f"track/{track.kind.value}", f"rank/{track.rank.value}")
        self._more.setAccessibleName(tr("More for {name}", name=name))
        self.opener.setAccessibleName(tr("Story of {name}", name=name))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        is_narrow, (full, short) = self._is_crowded or self.width() < _NARROW, self._rank_texts
        self._rank.set_text(short if is_narrow else full)
        if is_narrow != self._is_narrow:
            self._is_narrow = is_narrow
            self.name.setFont(Type.HEADING.font(17) if is_narrow else Type.HEADING.font())

    def show_tools(self, *, shown: bool) -> None:
        self._more.set_tint((lambda theme: theme.muted) if shown else None)
        self.grip.is_shown = shown
        self.grip.update()
