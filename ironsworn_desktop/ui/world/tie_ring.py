"""Who is tied to whom: people and places on a ring, with the character at its centre."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise
from math import cos, pi, remainder, sin, tau
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.people import People
from ironsworn_desktop.campaign.text.links import by_name, name_key
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.face import face_of, paint_face
from ironsworn_desktop.ui.look.paint.page_face import paint_page_face
from ironsworn_desktop.ui.look.paint.shapes import (
    paint_line,
    paint_pill,
    paint_text,
    stroke,
)
from ironsworn_desktop.ui.look.theme import GAP, Colours, Type, colours, mix
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.targets import PageTarget
from ironsworn_desktop.ui.widgets.basic import discard, set_tip
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton

MOST_ON_THE_RING = 14
_NAME_HEIGHT, _KEY_HEIGHT, _SWATCH = 18, 20, 20
_LARGEST_FACE, _WIDEST_NAME = 58, 104
_LOWEST = 340  # at which a full ring can be read
_POINTS = 32  # in a curve
_FADED = 0.18
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_POINTING = (QEvent.Type.Enter, QEvent.Type.FocusIn)
_LEAVING = (QEvent.Type.Leave, QEvent.Type.FocusOut)


class Chord(NamedTuple):
    ends: tuple[int, int]  # places on the ring
    group: int | None = None  # without one, it is a link


class Ring(NamedTuple):
    """What the diagram shows, whatever its size. A home and those who live there stand side by side."""

    pages: Sequence[Page] = ()
    homes: Sequence[range] = ()
    chords: Sequence[Chord] = ()
    groups: Sequence[str] = ()
    bonds: Sequence[int] = ()


def ring_of(people: People, shown: Sequence[Page]) -> Ring:
    def household(page: Page) -> Page:
        return people.home_of(page) or page

    rank = {page.id: place for place, page in enumerate(by_name(shown))}
    pages = sorted(shown, key=lambda each: (rank[household(each).id], each != household(each), rank[each.id]))
    places = {page.id: place for place, page in enumerate(pages)}
    runs = ([places[page.id] for page in run] for _, run in groupby(pages, household))
    members = {
        group: sorted(places[page.id] for page in people.members_of(group) if page.id in places)
        for group in people.groups
    }
    groups = [group for group, found in members.items() if len(found) > 1]
    chords = [Chord(ends, number) for number, group in enumerate(groups) for ends in pairwise(members[group])]
    joined = {chord.ends for chord in chords}
    links = [
        Chord(ends)
        for page in pages
        for other in people.linked_with(page)
        if (ends := (places[page.id], places.get(other.id, -1))) not in joined and ends[0] < ends[1]
        if other != people.home_of(page) and page != people.home_of(other)
    ]
    homes = [range(run[0], run[-1] + 1) for run in runs if len(run) > 1]
    return Ring(
        pages, homes, [*links, *chords], groups, [places[p.id] for p in pages if p.id in people.bonded]
    )


class _Node(PaintedButton):
    def __init__(self, controller: Controller, page: Page, ties: str) -> None:
        super().__init__(page.title)
        self._controller, self._page = controller, page
        self.is_faded = False
        set_tip(self, ties)
        self.clicked.connect(partial(controller.go_to, PageTarget(page.id)))

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        painter.setOpacity(2 * _FADED if self.is_faded else 1)
        side = rect.height() - _NAME_HEIGHT
        face = QRectF(rect.center().x() - side / 2, 0, side, side)
        paint_page_face(painter, face, self._controller.state, self._page, colours)
        _paint_name(painter, rect, self._page.title, colours, is_marked=self.hasFocus() or self.is_hovered)

    def paint_ring(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        """The name's plate shows the focus."""


def _paint_name(painter: QPainter, rect: QRectF, name: str, colours: Colours, *, is_marked: bool) -> None:
    """On a plate at the foot of `rect`, so that no line runs through it."""
    font = Type.SMALL.font()
    metrics = QFontMetrics(font)
    name = metrics.elidedText(" ".join(name.split()), Qt.TextElideMode.ElideRight, int(rect.width()) - GAP)
    width = min(rect.width(), metrics.horizontalAdvance(name) + 12)
    plate = QRectF(rect.center().x() - width / 2, rect.bottom() - _NAME_HEIGHT - 1, width, _NAME_HEIGHT + 1)
    fill, edge = (colours.accent, colours.accent) if is_marked else (colours.raised, colours.hairline)
    paint_pill(painter, plate, fill, edge)
    paint_text(painter, plate, name, font, colours.page if is_marked else colours.ink)


class TieRing(QWidget):
    """Pointing at a face, or giving it the focus, fades all that is not tied to it."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._ring = controller, Ring()
        self._nodes: list[_Node] = []
        self._shown: object = None
        self._tied: list[set[str]] = []
        self._pointed: int | None = None
        self._centre, self._radius, self._face = QPointF(), 0.0, 0.0
        self.setMinimumHeight(_LOWEST)
        self.setAccessibleName(tr("Who is tied to whom"))

    def show_pages(self, people: People, pages: Sequence[Page]) -> None:
        ring = ring_of(people, pages)
        ties = [people.ties_in_words(page) for page in ring.pages]
        if (ring, ties) != self._shown:
            self._shown, self._ring, self._pointed = (ring, ties), ring, None
            self._tied = [people.tied_to(page) | {page.id} for page in ring.pages]
            self.setFocusProxy(None)  # type: ignore[arg-type]
            for node in self._nodes:
                node.removeEventFilter(self)
                discard(node)
            self._nodes = [_Node(self._controller, *each) for each in zip(ring.pages, ties, strict=True)]
            before: QWidget = self
            for node in self._nodes:
                node.setParent(self)
                node.installEventFilter(self)
                node.show()
                QWidget.setTabOrder(before, node)
                before = node
            if self._nodes:
                self.setFocusProxy(self._nodes[0])
            self._arrange()
        self.update()

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, _Node):
            return False
        if event.type() in _POINTING:
            self._point_at(self._nodes.index(watched))
        elif event.type() in _LEAVING:
            self._point_at(next((place for place, node in enumerate(self._nodes) if node.hasFocus()), None))
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _STEPS:
            place = (self._nodes.index(watched) + _STEPS[event.key()]) % len(self._nodes)
            self._nodes[place].setFocus(Qt.FocusReason.TabFocusReason)
            return True
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, ring = colours(), self._ring
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(stroke(theme.hairline))
            painter.drawEllipse(self._centre, self._radius, self._radius)
            for home in ring.homes:
                self._paint_home(painter, home, theme)
            for chord in ring.chords:
                in_group = chord.group is not None and self._is_pointed_in(ring.groups[chord.group])
                painter.setOpacity(1 if in_group or self._pointed in (None, *chord.ends) else _FADED)
                painter.setPen(_link_pen(theme) if chord.group is None else _group_pen(chord.group, theme))
                painter.drawPolyline(self._curve(*chord.ends))
            for place in ring.bonds:
                painter.setOpacity(1 if self._pointed in (None, place) else _FADED)
                painter.setPen(_bond_pen(theme))
                painter.drawLine(self._centre, self._point(place, self._radius))
            painter.setOpacity(1)
            self._paint_character(painter, theme)
            for rect, words, pen in self._key(theme):
                painter.setPen(pen)
                middle = rect.center().y()
                painter.drawLine(QPointF(rect.left() + 5, middle), QPointF(rect.left() + _SWATCH, middle))
                paint_line(
                    painter, rect.adjusted(_SWATCH + GAP, 0, 0, 0), words, Type.SMALL.font(), theme.muted
                )

    def _point_at(self, place: int | None) -> None:
        self._pointed = place
        for node, page in zip(self._nodes, self._ring.pages, strict=True):
            node.is_faded = place is not None and page.id not in self._tied[place]
        self.update()

    def _is_pointed_in(self, group: str) -> bool:
        page = None if self._pointed is None else self._ring.pages[self._pointed]
        return page is not None and page.kind is PageKind.PERSON and name_key(page.group) == name_key(group)

    def _arrange(self) -> None:
        height = min((rect.top() for rect, _, _ in self._key(colours())), default=self.height())
        room = min(self.width() - _WIDEST_NAME, height - _LARGEST_FACE - 2 * _NAME_HEIGHT)
        self._radius = max(_LARGEST_FACE, room / 2)
        self._centre = QPointF(self.width() / 2, (height - GAP) / 2)
        spacing = 2 * self._radius * sin(pi / max(len(self._nodes), 4))
        self._face = min(_LARGEST_FACE, max(20, spacing - _NAME_HEIGHT - GAP))
        for place, node in enumerate(self._nodes):
            # At the ring's sides the neighbours are above and below, which leaves room for a longer name.
            width = min(_WIDEST_NAME, spacing / max(abs(cos(self._angle(place))), 0.1) ** 0.5 - 2)
            corner = self._point(place, self._radius) - QPointF(width / 2, self._face / 2)
            node.setGeometry(QRectF(corner.x(), corner.y(), width, self._face + _NAME_HEIGHT).toRect())

    def _angle(self, place: float) -> float:
        """Clockwise from the top."""
        return tau * place / len(self._ring.pages)

    def _point(self, place: float, radius: float) -> QPointF:
        return self._centre + QPointF(sin(self._angle(place)), -cos(self._angle(place))) * radius

    def _curve(self, start: int, end: int) -> list[QPointF]:
        """The shorter way round, inside the ring. A longer one dips deeper, but clears the centre."""
        count = len(self._ring.pages)
        way = remainder(end - start, count)
        depth = self._radius * (0.2 + 0.4 * (2 * abs(way) / count) ** 0.7)
        turns = (pi * step / _POINTS for step in range(_POINTS + 1))
        return [self._point(start + way * (1 - cos(t)) / 2, self._radius - depth * sin(t)) for t in turns]

    def _paint_home(self, painter: QPainter, home: range, theme: Colours) -> None:
        places = (home[0] + (len(home) - 1) * step / _POINTS / 2 for step in range(2 * _POINTS + 1))
        points = [self._point(place, self._radius) for place in places]
        for colour, margin in ((mix(theme.page, theme.supply, 0.45), 16), (_home_colour(theme), 14)):
            painter.setPen(stroke(colour, self._face + margin))
            painter.drawPolyline(points)

    def _paint_character(self, painter: QPainter, theme: Colours) -> None:
        state, side = self._controller.state, min(self._radius * 0.42, 84)
        face = QRectF(self._centre.x() - side / 2, self._centre.y() - side / 2, side, side)
        paint_face(painter, face, face_of(state, state.character), theme)
        named = face.adjusted(-side * 0.6, 0, side * 0.6, _NAME_HEIGHT - GAP)
        _paint_name(painter, named, state.character.title, theme, is_marked=False)

    def _key(self, theme: Colours) -> list[tuple[QRectF, str, QPen]]:
        """What each line means, in rows at the foot."""
        metrics, placed, left, top = QFontMetrics(Type.SMALL.font()), [], 0, 0
        for words, pen in self._meanings(theme):
            width = min(metrics.horizontalAdvance(words), 150) + _SWATCH + 3 * GAP
            if left and left + width > self.width():
                left, top = 0, top + _KEY_HEIGHT
            placed.append((QRectF(left, top, width, _KEY_HEIGHT), words, pen))
            left += width
        return [
            (rect.translated(0, self.height() - top - _KEY_HEIGHT), words, pen) for rect, words, pen in placed
        ]

    def _meanings(self, theme: Colours) -> Iterator[tuple[str, QPen]]:
        if self._ring.bonds:
            yield tr("Bond"), _bond_pen(theme)
        if self._ring.homes:
            yield tr("Home"), stroke(mix(theme.page, theme.supply, 0.3), 10)
        if any(chord.group is None for chord in self._ring.chords):
            yield tr("Link"), _link_pen(theme)
        for number, group in enumerate(self._ring.groups):
            yield group, _group_pen(number, theme)


def _home_colour(theme: Colours) -> QColor:
    return mix(theme.page, theme.supply, 0.14)


def _bond_pen(theme: Colours) -> QPen:
    return stroke(theme.accent, 3.5)


def _link_pen(theme: Colours) -> QPen:
    return stroke(theme.line, 1.1)


def _group_pen(number: int, theme: Colours) -> QPen:
    """Each group has its own dashes as well as its own colour."""
    inks = theme.miss, theme.spirit, theme.weak_hit, theme.strong_hit
    dashes = [3.0, 2.0], [0.1, 2.0], [4.0, 2.0, 0.1, 2.0]
    pen = stroke(inks[number % len(inks)], 2.4)
    pen.setDashPattern(dashes[number % len(dashes)])
    return pen
