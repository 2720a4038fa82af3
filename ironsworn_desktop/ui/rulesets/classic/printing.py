"""Bonds on the printed sheet."""

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.printing.extension import PrintExtension
from ironsworn_desktop.ui.printing.flow import Section, Strip
from ironsworn_desktop.ui.printing.text import prose, prose_font, ruled, section, spare_line, width_of
from ironsworn_desktop.ui.printing.tracks import boxes


class PrintedBonds(PrintExtension):
    def before_experience(self) -> list[Section]:
        width = self.style.width
        strips = [
            boxes(self.character.special_tracks.get("bonds", 0), width),
            *ruled(self._names(width), width),
        ]
        return [section(tr("Bonds"), strips, width, spare_line(width))]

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
