"""The list of results, which floats over the panes under the palette's field."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.content.world import Article, TruthCard
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.emblems import (
    asset_emblem,
    emblem_of,
    emblem_of_track,
    move_emblem,
    setting_emblem,
    track_emblem,
)
from ironsworn_desktop.ui.look.paint.shapes import paint_plate
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, SHADE, TIGHT, Type, colours
from ironsworn_desktop.ui.palette.meanings import with_meanings
from ironsworn_desktop.ui.palette.results import Result, Source, search
from ironsworn_desktop.ui.palette.sources import SOURCES
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import column, holding, label, rule, set_role
from ironsworn_desktop.ui.widgets.item_list import Line, LineList
from ironsworn_desktop.ui.widgets.notice import announce

_WIDTH = 640
_MOST_ROWS = 8


def _emblem(ruleset: Ruleset, result: Result) -> str:
    match subject := result.subject:
        case AssetCard():
            return asset_emblem(subject)
        case MoveCard():
            return move_emblem(subject)
        case Track():
            return emblem_of_track(ruleset, subject)
        case Page():
            return emblem_of(subject)
        case Article() | TruthCard():
            is_foe = isinstance(subject, Article) and subject.rank
            return track_emblem(TrackKind.FOE, subject.id) if is_foe else setting_emblem(subject.id)
        case _:
            return result.emblem


class _Results(LineList[Result]):
    def paintEvent(self, event: QPaintEvent) -> None:
        """The field keeps the focus, but the ring belongs on what Enter will do."""
        super().paintEvent(event)
        if result := self.current:
            theme = colours()
            with QPainter(self.viewport()) as painter:
                ring = QRectF(self.visualRect(self.currentIndex()))
                paint_plate(painter, ring, None, theme.accent if result.command else theme.miss, 2)


class Overlay(QWidget):
    """Shades `panes`. A click on the shade closes the palette, and changes nothing under it."""

    dismissed = Signal()

    def __init__(
        self,
        controller: Controller,
        field: QLineEdit,
        panes: QWidget,
        sources: Callable[[], Sequence[Source]],
    ) -> None:
        """`sources` is asked each time that the palette opens, for any besides the usual ones."""
        super().__init__(panes.parentWidget())
        self._controller, self._field, self._panes, self._more_sources = controller, field, panes, sources
        self._sources: Sequence[Source] = ()
        self.list = _Results(
            tr("Results"),
            key=lambda result: (result.title, result.does),
            line=lambda result: Line(
                result.title, result.does, result.tag, _emblem(controller.game.ruleset, result)
            ),
        )
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setCursor(Qt.CursorShape.PointingHandCursor)
        self._nothing = label(tr("Nothing goes by that name."), Type.ASIDE, "muted")
        self._advice = label("", Type.SMALL, "muted")
        for line in (self._nothing, self._advice):
            line.setContentsMargins(GAP, TIGHT, GAP, TIGHT)
        parts = column(self.list, self._nothing, rule(), self._advice, gap=TIGHT, margins=(6, 6, 6, TIGHT))
        self._box = holding(parts, "palette")
        self._box.setParent(self)
        self._box.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        panes.installEventFilter(self)
        controller.acted.connect(self._follow)

    def search(self, text: str) -> None:
        if not self.isVisible():
            self._controller.flush()
            self._sources = (*SOURCES, *self._more_sources())
        scene = self._controller.game.scene()
        results = with_meanings(search(text, scene, self._sources), text, scene)
        self.list.show_items(results)
        self.list.setVisible(bool(results))
        self._nothing.setHidden(bool(results))
        self._place()
        self.show()
        self.raise_()
        self._select(0)

    def step(self, by: int) -> None:
        """One step goes round the ends; a page stops at them."""
        if count := len(self.list.items):
            row = self.list.currentIndex().row() + by
            self._select(row % count if abs(by) == 1 else max(0, min(row, count - 1)))

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self._place()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.dismissed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(QRectF(self.rect()), SHADE)

    def _follow(self) -> None:
        """Undo works while the palette is open, and may take away what it lists."""
        if self.isVisible():
            self.hide()
            self.search(self._field.text())

    def _select(self, row: int) -> None:
        self.list.select(row)
        result = self.list.current
        is_barred = result is not None and result.command is None
        advice = tr(
            "Try: sneak past · face danger edge +1 · likely is it guarded? · 2d6 · health -1 · new vow"
        )
        self._advice.setText(tr("This cannot be done as it is typed.") if is_barred else advice)
        set_role(self._advice, "miss" if is_barred else "muted")
        announce(self._field, f"{result.title}, {result.does}" if result else self._nothing.text())

    def _place(self) -> None:
        self.setGeometry(self._panes.geometry())
        pitch = max(self.list.sizeHintForRow(0), 1)
        room = (self.height() - 4 * MARGIN) // pitch
        self.list.setFixedHeight(pitch * max(min(len(self.list.items), _MOST_ROWS, room), 1))
        self._box.setFixedWidth(min(max(_WIDTH, self._field.width()), self.width() - 2 * GAP))
        self._box.adjustSize()
        middle = self.mapFromGlobal(self._field.mapToGlobal(QPoint(self._field.width() // 2, 0))).x()
        left = min(middle - self._box.width() // 2, self.width() - self._box.width() - GAP)
        self._box.move(max(left, GAP), TIGHT)
