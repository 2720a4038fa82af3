"""Bonds on the printed sheet."""

from collections.abc import Mapping

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.printing.extension import PrintExtension
from ironsworn_desktop.ui.printing.flow import Strip
from ironsworn_desktop.ui.printing.text import prose, prose_font, ruled, width_of
from ironsworn_desktop.ui.printing.tracks import boxes

_MOST_LINES = 6  # of names in half the width; more take the whole


class PrintedBonds(PrintExtension):
    def beside_experience(self) -> Mapping[str, list[Strip]]:
        half = self.grid.half
        names = [] if self._are_many() else ruled(self._names(half), half, spare=1)
        return {tr("Bonds"): [boxes(self.character.special_tracks.get("bonds", 0), half), *names]}

    def below_experience(self) -> Mapping[str, list[Strip]]:
        width = self.grid.width
        return {tr("Bonded with"): ruled(self._names(width), width) if self._are_many() else []}

    def _are_many(self) -> bool:
        return len(self._names(self.grid.half)) > _MOST_LINES

    def _names(self, width: float) -> list[Strip]:
        """Several names to a line. Only a name that is wider than the line is broken."""
        font, rows = prose_font(), [""]
        for bond in filter(None, (" ".join(bond.name.split()) for bond in self.character.bonds)):
            if rows[-1] and width_of(longer := f"{rows[-1]}  ·  {bond}", font) < width:
                rows[-1] = longer
            else:
                rows.append(bond)
        return prose("\n".join(rows), width)


EXTENSION = PrintedBonds
