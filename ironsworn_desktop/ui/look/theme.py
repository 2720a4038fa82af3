"""Iron and ember: the colours, type and spacing of screen and paper."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QFontDatabase

from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.rules.rolls import Outcome

RADIUS = 3
TIGHT = 4
GAP = 8
MARGIN = 16


@dataclass(frozen=True)
class Colours:
    ground: QColor
    sheet: QColor  # also the text on filled controls
    raised: QColor
    ink: QColor
    muted: QColor
    line: QColor
    accent: QColor
    ember: QColor  # for momentum alone
    strong_hit: QColor
    weak_hit: QColor
    miss: QColor

    def of(self, outcome: Outcome) -> QColor:
        hits = {Outcome.STRONG_HIT: self.strong_hit, Outcome.WEAK_HIT: self.weak_hit}
        return hits.get(outcome, self.miss)

    @property
    def is_dark(self) -> bool:
        return self.sheet.lightness() < self.ink.lightness()

    @property
    def hairline(self) -> QColor:
        """The colour of dividers, which need not stand out as a control's edge must."""
        return mix(self.sheet, self.line, 0.4)

    @property
    def hover(self) -> QColor:
        return mix(self.raised, self.accent, 0.14)

    @property
    def accent_hover(self) -> QColor:
        return mix(self.accent, self.ink, 0.3)

    @property
    def hovered(self) -> "Colours":
        """The colours of a control that is under the pointer."""
        return replace(self, raised=self.hover, line=self.accent)


def _colours(codes: str) -> Colours:
    return Colours(*(QColor(f"#{code}") for code in codes.split()))


#                 ground sheet  raised ink    muted  line   accent ember  strong weak   miss
LIGHT = _colours("E4E2DB F6F4EE FFFFFF 1C2227 535C64 747C83 1D5875 9C4410 22643F 775700 A32B2B")
DARK = _colours(" 111518 1A2025 252D34 E9E6DD A5AFB7 75818B 85BFDD F2A265 80CB9D DFC067 F39289")
# All text in these two stands at 7:1 or more.
STARK_LIGHT = _colours("F0F0F0 FFFFFF FFFFFF 000000 2B3035 30363B 003A5C 6E2600 00451F 4D3700 850A0A")
STARK_DARK = _colours(" 000000 000000 101418 FFFFFF DDE3E8 C3CBD2 9FDBFF FFBE8A 9AEBB9 FFE083 FFB8B1")
PAPER = _colours("EDEDED FFFFFF FFFFFF 111111 4A4A4A 6A6A6A 111111 111111 111111 111111 111111")
SHADE = QColor(0, 0, 0, 56)  # over what lies behind the palette


_current = [LIGHT]


def colours() -> Colours:
    """The window's colours. Ask at each painting: the player or the system may change them."""
    return _current[0]


def set_colours(chosen: Colours) -> None:
    """Change what `colours` answers. Only `style` calls this, since the widgets must follow."""
    _current[0] = chosen


def mix(base: QColor, tint: QColor, share: float) -> QColor:
    channels = (base.red(), tint.red()), (base.green(), tint.green()), (base.blue(), tint.blue())
    return QColor(*(round(start + (end - start) * share) for start, end in channels))


class _Face(NamedTuple):
    family: str
    size: int
    weight: QFont.Weight = QFont.Weight.Normal
    capitals: bool = False


class Type(Enum):
    """Alegreya for names and prose, Barlow for controls, Barlow Condensed for labels and numbers."""

    NAME = _Face("Alegreya", 30, QFont.Weight.Medium)
    TITLE = _Face("Alegreya", 22, QFont.Weight.Medium)
    HEADING = _Face("Alegreya", 18, QFont.Weight.Medium)
    PROSE = _Face("Alegreya", 18)
    ASIDE = _Face("Alegreya", 16)
    CONTROL = _Face("Barlow", 14)
    BUTTON = _Face("Barlow", 14, QFont.Weight.DemiBold)
    SMALL = _Face("Barlow", 13)
    LABEL = _Face("Barlow Condensed", 13, QFont.Weight.DemiBold, capitals=True)
    TAB = _Face("Barlow Condensed", 16, QFont.Weight.DemiBold, capitals=True)
    VERDICT = _Face("Barlow Condensed", 22, QFont.Weight.DemiBold, capitals=True)
    NUMBER = _Face("Barlow Condensed", 18, QFont.Weight.DemiBold)
    DIE = _Face("Barlow Condensed", 26, QFont.Weight.DemiBold)
    STAT = _Face("Barlow Condensed", 34, QFont.Weight.DemiBold)

    def font(self, size: int | None = None) -> QFont:
        """Sizes are in pixels; paper scales its painter instead of its fonts."""
        return QFont(_font(self.value, size))  # A copy, for the caller may change it.


@cache
def _font(face: _Face, size: int | None) -> QFont:
    _load_fonts()
    font = QFont(face.family)
    font.setPixelSize(size or face.size)
    font.setWeight(face.weight)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # Text copied from a PDF would lose its "fi".
    if face.capitals:
        font.setCapitalization(QFont.Capitalization.AllUppercase)
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 105)
    return font


@cache
def _load_fonts() -> None:
    for path in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
