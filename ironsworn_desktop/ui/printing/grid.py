"""The sheet's one column, and the two halves that everything in it lines up with."""

from dataclasses import dataclass

from ironsworn_desktop.ui.printing.flow import Strip, beside

_GUTTER = 24


@dataclass(frozen=True)
class Grid:
    width: float

    @property
    def half(self) -> float:
        return (self.width - _GUTTER) / 2

    def pair(self, left: Strip, right: Strip) -> Strip:
        return beside((0, left), (self.half + _GUTTER, right))
