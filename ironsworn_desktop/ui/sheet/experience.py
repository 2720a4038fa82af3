"""Experience as on the paper sheet: a crossed pip for each point spent, and a dot for each one left."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_plate, stroke
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import Button, column, section_heading, set_tip
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.section import Section

if TYPE_CHECKING:
    from ironsworn_desktop.ui.sheet.experience_popup import ExperiencePopup

_PITCH = 16
_ROWS = 2
_HEIGHT = 26


def pips(spent: int, unspent: int, room: int) -> list[bool]:
    """Whether each pip is spent. Where not all fit, the oldest are left out."""
    left = min(max(unspent, 0), room)
    return [True] * min(spent, room - left) + [False] * left


class ExperiencePips(PaintedButton):
    """A click opens the history, where the points can be set by hand. A `brief` one fits beside tabs."""

    def __init__(self, controller: Controller, mapper: SheetMapper, *, brief: bool = False) -> None:
        super().__init__("")
        self._controller, self._mapper, self._is_brief = controller, mapper, brief
        self._points = controller.state.character.experience
        self._popup: ExperiencePopup | None = None
        set_tip(self, tr("Click for the history of experience, or to set it."))
        explain(controller, self, "experience")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._open)
        controller.changed.connect(self._refresh)
        self._show_points()

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        if self._is_brief:
            return QSize(
                QFontMetrics(Type.SMALL.font()).horizontalAdvance(self._words) + _PITCH + GAP, _HEIGHT
            )
        return QSize(0, _ROWS * _PITCH + TIGHT + _HEIGHT)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        """The pips stand in two rows over the words, or one of them before brief words."""
        if self.is_hovered:
            paint_plate(painter, rect, colours.raised, colours.raised)
        across = 1 if self._is_brief else max(int((rect.width() - TIGHT) // _PITCH), 1)
        shown = pips(self._points.spent, self._points.unspent, 1 if self._is_brief else _ROWS * across)
        rows = -(-len(shown) // across)
        for place, is_spent in enumerate(shown):
            down, along = divmod(place, across)
            centre = QPointF(2 + (along + 0.5) * _PITCH, _HEIGHT / 2 + down * _PITCH)
            _paint_pip(painter, centre, colours, is_spent=is_spent)
        corner = (
            QPointF(len(shown) * _PITCH + TIGHT, 0) if self._is_brief else QPointF(3, rows * _PITCH + TIGHT)
        )
        words = QRectF(corner, QPointF(rect.right(), corner.y() + _HEIGHT))
        paint_line(painter, words, self._words, Type.SMALL.font(), colours.muted)

    @property
    def _words(self) -> str:
        if self._is_brief:
            return tr("{n} XP", n=self._points.unspent)
        if not self._points.earned and not self._points.spent:
            return tr("None earned yet")
        return tr("{n} to spend", n=self._points.unspent)

    def _refresh(self) -> None:
        if (points := self._controller.state.character.experience) != self._points:
            self._points = points
            self._show_points()

    def _show_points(self) -> None:
        points = self._points
        name = tr("XP {left} unspent · {earned} earned", left=points.unspent, earned=points.earned)
        self.setAccessibleName(name)
        self.updateGeometry()
        self.update()

    def _open(self) -> None:
        if self._popup is None:
            from ironsworn_desktop.ui.sheet.experience_popup import ExperiencePopup

            self._popup = ExperiencePopup(self._controller, self._mapper, self)
        self._popup.open()


class ExperienceSection(Section):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        advance = Button(
            tr("Advance"), partial(begin_move, controller, controller.game.ruleset.advance_move), "link"
        )
        set_tip(advance, tr("Spend experience on a new asset or an upgrade."))
        heading = section_heading(tr("Experience"), advance)
        self.setLayout(column(heading, ExperiencePips(controller, mapper), "stretch", gap=TIGHT))


def _paint_pip(painter: QPainter, centre: QPointF, colours: Colours, *, is_spent: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(stroke(colours.muted if is_spent else colours.ember))
    painter.setBrush(Qt.BrushStyle.NoBrush if is_spent else colours.ember)
    radius = 5.2 if is_spent else 3.6
    painter.drawEllipse(centre, radius, radius)
    if is_spent:
        painter.drawLines([QLineF(-3.4, y, 3.4, -y).translated(centre) for y in (-3.4, 3.4)])
