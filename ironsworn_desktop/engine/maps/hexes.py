"""The geometry of a map's hexes."""

from cmath import rect, tau
from collections.abc import Iterator
from math import floor, sqrt

from ironsworn_desktop.campaign.map import MOST_HEXES, HexGrid, Spot, within_map
from ironsworn_desktop.campaign.terrain import Starfield
from ironsworn_desktop.frozen import Frozen

Hex = tuple[int, int]  # its column and row, counted from the grid's origin. Odd rows are shifted forwards.

COLUMNS, ROWS = 14, 11  # of a new star map
_ROW_PITCH = sqrt(3) / 2  # in widths of a hex
# Where the pins of one hex sit: in its middle, and then around that.
_SEATS = 0j, *(rect(0.42, tau * sixth / 6) for sixth in (3, 0, 4, 5, 2, 1))


class Hexes(Frozen):
    grid: HexGrid
    field: Starfield

    def centre(self, cell: Hex) -> Spot:
        return self._spot(_middle(cell))

    def hex_at(self, spot: Spot) -> Hex:
        """The nearest hex whose middle is inside the frame."""
        point = self._point(spot)
        column, row = floor(point.real), floor(point.imag / _ROW_PITCH)
        near = [(column + across, row + down) for across in range(-2, 4) for down in range(-2, 4)]
        return min(near, key=lambda cell: (not self._is_shown(cell), abs(_middle(cell) - point)))

    def seats(self, cell: Hex) -> Iterator[Spot]:
        return (self._spot(_middle(cell) + seat) for seat in _SEATS)

    def beside(self, spot: Spot, across: int, down: int) -> Spot:
        """The middle of the next hex in that direction."""
        (column, row), step = (
            self.hex_at(spot),
            (down, across) if self.grid.is_flat_topped else (across, down),
        )
        return self.centre((column + step[0], row + step[1]))

    def _is_shown(self, cell: Hex) -> bool:
        (x, y), (left, top, right, bottom) = self.centre(cell), self.field.window
        return left + 0.01 < x < right - 0.01 and top + 0.01 < y < bottom - 0.01

    def _point(self, spot: Spot) -> complex:
        """In widths of a hex from the origin, along the rows and across them."""
        x, y = spot[0] - self.grid.origin[0], (spot[1] - self.grid.origin[1]) * self._aspect
        return (complex(y, x) if self.grid.is_flat_topped else complex(x, y)) * self.grid.across

    def _spot(self, point: complex) -> Spot:
        point /= self.grid.across
        x, y = (point.imag, point.real) if self.grid.is_flat_topped else (point.real, point.imag)
        return within_map(self.grid.origin[0] + x, self.grid.origin[1] + y / self._aspect)

    @property
    def _aspect(self) -> float:
        return self.field.height / self.field.width


def fitted_grid(field: Starfield, columns: int = COLUMNS, rows: int = ROWS) -> HexGrid:
    """The largest hexes of which so many fit in the frame. The origin is the first."""
    left, top, right, bottom = field.window
    aspect, span = field.height / field.width, complex(columns - 0.5, (rows - 1) * _ROW_PITCH)
    fitting = max((span.real + 1) / (right - left), (span.imag + 1 / _ROW_PITCH) / ((bottom - top) * aspect))
    across = min(round(fitting, 2), MOST_HEXES)
    origin = within_map(
        (left + right - span.real / across) / 2, (top + bottom - span.imag / across / aspect) / 2
    )
    return HexGrid(across=across, origin=origin)


def distance(one: Hex, other: Hex) -> float:
    """In a straight line, so that neighbours are 1 apart."""
    return abs(_middle(one) - _middle(other))


def _middle(cell: Hex) -> complex:
    return complex(cell[0] + cell[1] % 2 / 2, cell[1] * _ROW_PITCH)
