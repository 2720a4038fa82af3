"""What stands on a map and keeps its size at any zoom: pins, labels, waypoints and the party's marker."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath

from ironsworn_desktop.campaign.map import Ink, Pin
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.content.emblems import emblem_shapes
from ironsworn_desktop.engine.maps.contents import painting_of
from ironsworn_desktop.ui.look.map_colours import MapColours
from ironsworn_desktop.ui.look.paint.art import paint_art
from ironsworn_desktop.ui.look.paint.emblems import emblem_of, paint_emblem, track_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_pill, stroke, translucent
from ironsworn_desktop.ui.look.theme import LIGHT, PAPER, Colours, Type

PIN_RADIUS, PARTY_RADIUS, DOT_RADIUS = 14, 16, 5
_NAME_HEIGHT, _WIDEST_NAME, _HALO = 20, 190, 4
_PAINTING_RADIUS = 21  # with the empty margin that each has
_CELL = 6  # the grain with which crowding is judged


class Detail(Enum):
    """How much of a pin there is room for."""

    DOT = auto()
    EMBLEM = auto()
    NAME = auto()


class PinLook(NamedTuple):
    name: str
    emblem: str
    leads_on: bool  # to another map
    painting: str = ""  # in place of the emblem


def look_of(state: State, pin: Pin, page: Page) -> PinLook:
    track = state.all(Track).get(pin.track or "")
    usual = track_emblem(track.kind, track.foe_id) if track else emblem_of(page)
    emblem = pin.emblem if pin.emblem in emblem_shapes() else usual
    return PinLook(page.name, emblem, bool(pin.leads_to), painting_of(state, pin, page))


def ink_colour(ink: Ink, colours: Colours) -> QColor:
    """Inks keep their colours on paper, where all else is black."""
    source = LIGHT if colours is PAPER else colours
    return {Ink.RED: source.miss, Ink.BLUE: source.accent, Ink.GREEN: source.strong_hit}.get(ink, source.ink)


def around(radius: float) -> QRectF:
    return QRectF(-radius, -radius, 2 * radius, 2 * radius)


def pin_bounds(look: PinLook, detail: Detail) -> QRectF:
    """Like all the bounds and painters here, it has the spot at the origin."""
    if detail is Detail.DOT:
        return around(DOT_RADIUS + 1)
    disc = around(_PAINTING_RADIUS if look.painting else PIN_RADIUS + 4)
    return disc | _name_rect(look.name) if detail is Detail.NAME and look.name else disc


def paint_pin(painter: QPainter, look: PinLook, detail: Detail, colours: Colours, inks: MapColours) -> None:
    land = inks.land
    if detail is Detail.DOT:
        paint_pill(painter, around(DOT_RADIUS), colours.ink, land, 1.5)
        return
    if look.leads_on:
        paint_pill(painter, around(PIN_RADIUS + (7 if look.painting else 3.5)), land, colours.ink, 1.5)
    if look.painting:
        paint_art(painter, around(_PAINTING_RADIUS), look.painting)
    else:
        paint_pill(painter, around(PIN_RADIUS + 1), colours.ink, land, 1.5)
        paint_emblem(painter, around(PIN_RADIUS * 0.68), look.emblem, land)
    if detail is Detail.NAME and look.name:
        painter.setFont(_name_font())
        _paint_lettering(painter, _name_rect(look.name), _shortened(look.name), colours.ink, land)


def label_bounds(text: str) -> QRectF:
    width = QFontMetricsF(_label_font()).horizontalAdvance(_label_text(text)) + 2 * _HALO
    return QRectF(-width / 2, -15, width, 30)


def paint_label(painter: QPainter, text: str, ink: Ink, colours: Colours, inks: MapColours) -> None:
    painter.setFont(_label_font())
    _paint_lettering(painter, label_bounds(text), _label_text(text), ink_colour(ink, colours), inks.land)


def paint_waypoint(painter: QPainter, inks: MapColours) -> None:
    paint_pill(painter, around(DOT_RADIUS + 1), inks.rubric, inks.land, 1.5)


def details(pins: list[tuple[QPointF, PinLook]], others: Iterable[QRectF]) -> list[Detail]:
    """A pin gives up its name sooner than cover another mark, and its emblem for an earlier pin."""
    taken: set[tuple[int, int]] = set()

    def claim(rect: QRectF) -> bool:
        cells = list(_cells(rect))
        if is_free := taken.isdisjoint(cells):
            taken.update(cells)
        return is_free

    has_disc = [claim(around(PIN_RADIUS - 3).translated(point)) for point, _ in pins]
    taken.update(cell for rect in others for cell in _cells(rect))
    found = []
    for (point, look), is_disc in zip(pins, has_disc, strict=True):
        letters = _name_rect(look.name).adjusted(0, _CELL - 2, 0, -2).translated(point)
        found.append((Detail.NAME if claim(letters) else Detail.EMBLEM) if is_disc else Detail.DOT)
    return found


def party_offset(party: QPointF, pins: Iterator[QPointF]) -> QPointF:
    """The party's marker stands at the shoulder of a pin, sooner than hide it."""
    is_at_a_pin = any((pin - party).manhattanLength() < PIN_RADIUS for pin in pins)
    return QPointF(PARTY_RADIUS + 5, -PARTY_RADIUS) if is_at_a_pin else QPointF()


def _cells(rect: QRectF) -> Iterator[tuple[int, int]]:
    columns = range(int(rect.left() // _CELL), int(rect.right() // _CELL) + 1)
    rows = range(int(rect.top() // _CELL), int(rect.bottom() // _CELL) + 1)
    return product(columns, rows)


def _name_font() -> QFont:
    return Type.HEADING.font(17)


def _label_font() -> QFont:
    return Type.HEADING.italic(21)


def _label_text(text: str) -> str:
    return " ".join(text.split()) or "…"


@lru_cache(maxsize=2048)
def _shortened(name: str) -> str:
    metrics = QFontMetricsF(_name_font())
    return metrics.elidedText(" ".join(name.split()), Qt.TextElideMode.ElideRight, _WIDEST_NAME)


@lru_cache(maxsize=2048)
def _name_rect(name: str) -> QRectF:
    size = QSizeF(
        QFontMetricsF(_name_font()).horizontalAdvance(_shortened(name)) + 2 * _HALO, _NAME_HEIGHT + 4
    )
    return QRectF(QPointF(-size.width() / 2, PIN_RADIUS), size)


def _paint_lettering(painter: QPainter, rect: QRectF, text: str, colour: QColor, halo: QColor) -> None:
    """The letters have a halo of the land's colour, so that they can be read on anything."""
    font = painter.font()
    metrics, outline = QFontMetricsF(font), QPainterPath()
    baseline = QPointF(rect.left() + _HALO, rect.center().y() + (metrics.ascent() - metrics.descent()) / 2)
    outline.addText(baseline, font, text)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.strokePath(outline, stroke(translucent(halo, 0.92), _HALO + 1))
    painter.setPen(colour)
    painter.drawText(baseline, text)
