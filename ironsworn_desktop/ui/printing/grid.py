"""The sheet's one column, and the two halves that everything in it lines up with."""

from dataclasses import dataclass

from ironsworn_desktop.ui.printing.flow import Section, Strip, beside

TILE_ZOOM = 1.2  # Stat tiles and rails are the window's, a size up.
GUTTER = 24


@dataclass(frozen=True)
class Grid:
    width: float

    @property
    def half(self) -> float:
        return (self.width - GUTTER) / 2

    def pair(self, left: Strip, right: Strip) -> Strip:
        return beside((0, left), (self.half + GUTTER, right))

    def abreast(self, left: Section, right: Section) -> Section:
        """Two sections of as many strips, row by row, so that they can share a page break."""
        rows = [self.pair(*row) for row in zip(left.strips, right.strips, strict=True)]
        return Section(
            rows, self.pair(left.heading, right.heading), self.pair(left.continued, right.continued)
        )
