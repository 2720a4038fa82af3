"""Pages as cards with faces, in as many columns as fit. Only those in view are painted."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ironsworn_desktop.campaign.people import People
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.oracles.book import REGION
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.ui.look.paint.page_face import paint_bond_badge, paint_page_face
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_plate
from ironsworn_desktop.ui.look.theme import GAP, Type, colours
from ironsworn_desktop.ui.models.sheet import Index
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.item_list import Line, LineList
from ironsworn_desktop.ui.world.pieces import excerpt

_NARROWEST, _HEIGHT, _FACE, _MARGIN = 230, 80, 56, 3


class Card(NamedTuple):
    page: Page
    standing: str  # a person's home and group, or how many live in a place
    is_bonded: bool

    @property
    def line(self) -> Line:
        facts = self.standing, tr("Bonded") if self.is_bonded else "", _gist(self.page)
        return Line(self.page.title, ", ".join(filter(None, facts)), self.page.label)


def _gist(page: Page) -> str:
    facts = (fact.text for fact in page.facts if fact.key != REGION)
    return DOT.join(filter(None, (excerpt(page.notes), *facts)))


def cards_of(people: People, pages: Iterable[Page]) -> list[Card]:
    """People come first, then places and then notes, each in the order given."""

    def standing(page: Page) -> str:
        if count := len(people.residents_of(page)):
            people_there = trn("Home of {n} person", "Home of {n} people", count)
            return DOT.join((page.label, people_there)) if page.profile else people_there
        home = people.home_of(page)
        return DOT.join(filter(None, (home.title if home else "", people.group_of(page))))

    ordered = sorted(pages, key=lambda page: list(PageKind).index(page.kind))
    return [Card(page, standing(page), page.id in people.bonded) for page in ordered]


class CardGrid(LineList[Card]):
    def __init__(self, name: str, state: Callable[[], State]) -> None:
        super().__init__(name, lambda card: card.page.id, lambda card: card.line)
        self.setItemDelegate(_Painter(self, state))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Qt wraps as if the scroll bar were showing, and before a card would touch the edge."""
        room = self.maximumViewportSize().width() - self.verticalScrollBar().sizeHint().width() - 1
        self.setGridSize(QSize(room // max(1, room // _NARROWEST), _HEIGHT))
        super().resizeEvent(event)


class _Painter(QStyledItemDelegate):
    def __init__(self, grid: CardGrid, state: Callable[[], State]) -> None:
        super().__init__(grid)
        self._grid, self._state = grid, state

    @guarded(QSize)
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.gridSize()

    @guarded(lambda: None)
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        (page, standing, is_bonded), theme = self._grid.items[index.row()], colours()
        rect = QRectF(option.rect).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint_plate(painter, rect, theme.raised, theme.accent, 2)
        elif option.state & QStyle.StateFlag.State_MouseOver:
            paint_plate(painter, rect, theme.hover, theme.accent)
        else:
            paint_plate(painter, rect, theme.raised, theme.hairline)
        face = QRectF(rect.left() + GAP, rect.center().y() - _FACE / 2, _FACE, _FACE)
        paint_page_face(painter, face, self._state(), page, theme)
        if is_bonded:
            paint_bond_badge(painter, face, theme)
        lines = [
            (page.title, Type.HEADING, theme.ink, 24),
            (standing or page.label, Type.LABEL, theme.accent if standing else theme.muted, 17),
        ]
        if notes := _gist(page):
            lines.append((notes, Type.SMALL, theme.muted, 19))
        left, top = face.right() + GAP + 2, rect.center().y() - sum(line[-1] for line in lines) / 2
        for text, type_, colour, height in lines:
            paint_line(
                painter, QRectF(left, top, rect.right() - GAP - left, height), text, type_.font(), colour
            )
            top += height
