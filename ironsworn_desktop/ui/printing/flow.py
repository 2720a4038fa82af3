"""Page layout. All that prints is a run of strips, and a page can end between any two."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtGui import QPainter

from ironsworn_desktop.content.datasworn import Source
from ironsworn_desktop.ui.printing.paper import Drawing

SECTION_GAP = 20
GUTTER = 24
TILE_ZOOM = 1.2  # Stat tiles and rails are the window's, a size up.
_TALLEST_KEPT = 480


@dataclass(frozen=True)
class Strip:
    """A line of text, a track or a row of tiles. It draws from its own top left corner, and never splits."""

    height: float
    draw: Drawing = lambda _: None
    sources: frozenset[Source] = frozenset()  # of the rules text in it, which its page must credit

    def draw_at(self, painter: QPainter, x: float, y: float) -> None:
        painter.save()
        painter.translate(x, y)
        self.draw(painter)
        painter.restore()


@dataclass(frozen=True)
class Section:
    """The heading stays with the first strip. `continued` takes its place on each further page."""

    strips: Sequence[Strip]
    heading: Strip = Strip(0)
    continued: Strip = Strip(0)

    @property
    def whole(self) -> Strip:
        return stacked([self.heading, *self.strips])


@dataclass(frozen=True)
class Grid:
    """The sheet's one column, and the two halves that everything in it lines up with."""

    width: float

    @property
    def half(self) -> float:
        return (self.width - GUTTER) / 2

    def pair(self, left: Strip, right: Strip) -> Strip:
        return beside((0, left), (self.half + GUTTER, right))

    def side_by_side(self, left: Section, right: Section) -> Section:
        """Two sections of as many strips, row by row, so that they can share a page break."""
        rows = [self.pair(*row) for row in zip(left.strips, right.strips, strict=True)]
        return Section(
            rows, self.pair(left.heading, right.heading), self.pair(left.continued, right.continued)
        )


def stacked(strips: Iterable[Strip]) -> Strip:
    parts = tuple(strips)

    def draw(painter: QPainter) -> None:
        y = 0.0
        for part in parts:
            part.draw_at(painter, 0, y)
            y += part.height

    return Strip(sum(part.height for part in parts), draw, _sources(parts))


def beside(*placed: tuple[float, Strip]) -> Strip:
    """Strips side by side, each at its own distance from the left."""

    def draw(painter: QPainter) -> None:
        for x, part in placed:
            part.draw_at(painter, x, 0)

    return Strip(max(part.height for _, part in placed), draw, _sources(part for _, part in placed))


def kept_together(strips: Sequence[Strip]) -> list[Strip]:
    """The strips as one, which stays on one page, unless that would waste much of another."""
    whole = stacked(strips)
    return [whole] if whole.height <= _TALLEST_KEPT else list(strips)


def _sources(strips: Iterable[Strip]) -> frozenset[Source]:
    return frozenset(source for strip in strips for source in strip.sources)


def paginate(
    sections: Iterable[Section], first_height: float, height: float, gap: float = SECTION_GAP
) -> list[Strip]:
    """One strip for each page. The first page has a height of its own."""
    pages: list[list[Strip]] = [[]]
    room = first_height
    for section in sections:
        for place, strip in enumerate(section.strips):
            run = [strip] if place else [Strip(gap if pages[-1] else 0), section.heading, strip]
            if pages[-1] and stacked(run).height > room:
                pages.append([])
                room = height
                run = [section.continued if place else section.heading, strip]
            pages[-1] += run
            room -= stacked(run).height
    return [stacked(page) for page in pages]
