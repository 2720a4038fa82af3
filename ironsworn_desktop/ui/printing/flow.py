"""Page layout. All that prints is a run of strips, and a column can end between any two."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtGui import QPainter

from ironsworn_desktop.content.datasworn import Source
from ironsworn_desktop.ui.printing.paper import Drawing

SECTION_GAP = 14
GUTTER = 24
TILE_ZOOM = 1.2  # Stat tiles and rails are the window's, a size up.
TALLEST_KEPT = 480
_SHORT = 180  # A section no taller is never split.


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
    """The heading stays with the first strip. `continued` takes its place in each further column."""

    strips: Sequence[Strip]
    heading: Strip
    continued: Strip
    spare: Strip | None = None  # something for a pencil, repeated in the room that is left over

    @property
    def whole(self) -> Strip:
        return stacked([self.heading, *self.strips])

    @property
    def is_only_spare(self) -> bool:
        return all(strip is self.spare for strip in self.strips)


class ColumnStyle(NamedTuple):
    """What every part of a sheet is set by. All its columns are as wide, so a strip can go in any."""

    width: float
    with_art: bool = True
    is_blank: bool = False
    with_shared: bool = True  # the party's cards, which one of its sheets is enough for


class Column:
    """A column of a page, which is filled from the top."""

    def __init__(self, height: float) -> None:
        self.room = height + SECTION_GAP  # The first section needs no gap above it.
        self.sections: list[Section] = []

    def fits(self, section: Section) -> bool:
        return SECTION_GAP + section.whole.height <= self.room

    def take(self, section: Section, *, at_least: int = 0) -> Section | None:
        """Take as many strips as fit, and return the rest."""
        room = self.room - SECTION_GAP - section.heading.height
        bottoms = list(accumulate(strip.height for strip in section.strips))
        count = max(bisect_right(bottoms, room), at_least)
        if not count or (not at_least and not self.fits(section) and section.whole.height <= _SHORT):
            return section
        taken, rest = section.strips[:count], section.strips[count:]
        self.room = room - bottoms[count - 1]
        self.sections.append(replace(section, strips=taken, spare=None if rest else section.spare))
        return replace(section, strips=rest, heading=section.continued) if rest else None

    def filled_out(self) -> Strip:
        """The sections take turns at adding their spare strips, for as long as any fits."""
        room, runs = self.room, [[each.whole] for each in self.sections]
        spares = [(each.spare, run) for each, run in zip(self.sections, runs, strict=True) if each.spare]
        while any(spare.height <= room for spare, _ in spares):
            for spare, run in spares:
                if spare.height <= room:
                    run.append(spare)
                    room -= spare.height
        return stacked(strip for run in runs for strip in (*run, Strip(SECTION_GAP)))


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
    return [whole] if whole.height <= TALLEST_KEPT else list(strips)


def _sources(strips: Iterable[Strip]) -> frozenset[Source]:
    return frozenset(source for strip in strips for source in strip.sources)


def flowed(sections: Iterable[Section], height: float) -> list[Column]:
    """The sections one after another, in as many columns as they need."""
    columns = [Column(height)]
    for section in sections:
        rest = columns[-1].take(section)
        while rest:
            columns.append(Column(height))
            rest = columns[-1].take(rest, at_least=1)
    return [column for column in columns if column.sections]
