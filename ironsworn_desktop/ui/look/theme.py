"""Iron and ember: the colours, type and spacing of screen and paper."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum
from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QFontDatabase

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.rules.rolls import Outcome

RADIUS = 4
CARD_RADIUS = 7
TIGHT = 4
GAP = 8
MARGIN = 16


class Colours(Frozen):
    ground: QColor
    sheet: QColor
    page: QColor  # also the text on filled controls
    raised: QColor
    band: QColor  # behind stats and the heads of cards
    on_band: QColor
    hairline: QColor  # for dividers; never a control's only edge
    ink: QColor
    muted: QColor
    line: QColor
    accent: QColor
    ember: QColor  # for momentum alone
    strong_hit: QColor
    weak_hit: QColor
    miss: QColor  # also health, and foes
    spirit: QColor
    supply: QColor

    def of_meter(self, meter: str) -> QColor:
        known = {"momentum": self.ember, "health": self.miss, "spirit": self.spirit, "supply": self.supply}
        return known.get(meter, self.accent)

    def of_track(self, kind: TrackKind) -> QColor:
        known = {
            TrackKind.FOE: self.miss,
            TrackKind.JOURNEY: self.accent,
            TrackKind.SITE: self.spirit,
            TrackKind.CHALLENGE: self.weak_hit,
        }
        return known.get(kind, self.ink)

    def of(self, outcome: Outcome) -> QColor:
        hits = {Outcome.STRONG_HIT: self.strong_hit, Outcome.WEAK_HIT: self.weak_hit}
        return hits.get(outcome, self.miss)

    @property
    def is_dark(self) -> bool:
        return self.sheet.lightness() < self.ink.lightness()

    @property
    def is_stark(self) -> bool:
        """Whether these are the high-contrast colours, which are the same in every game."""
        return self.ground in (STARK_LIGHT.ground, STARK_DARK.ground)

    @property
    def muted_on_band(self) -> QColor:
        return mix(self.on_band, self.band, 0.22)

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


class Theme(NamedTuple):
    """A game's own colours."""

    light: Colours
    dark: Colours

    def in_place_of(self, chosen: Colours) -> Colours:
        if chosen.is_stark:
            return chosen
        return self.dark if chosen.is_dark else self.light


def read_columns(codes: Mapping[str, str]) -> list[Colours]:
    """From a row of hexadecimal codes for each token."""
    columns = zip(*(row.split() for row in codes.values()), strict=True)
    return [
        Colours(**{token: QColor(f"#{code}") for token, code in zip(codes, column, strict=True)})
        for column in columns
    ]


# All text in the stark themes stands at 7:1 or more.
_CODES = {
    #              light  dark   stark light, stark dark, paper
    "ground": "     DCD9D0 0D1114 F0F0F0 000000 EDEDED",
    "sheet": "      F3F0E7 171D22 FFFFFF 000000 FFFFFF",
    "page": "       FDFBF5 1F262C FFFFFF 000000 FFFFFF",
    "raised": "     FFFFFF 28313A FFFFFF 101418 FFFFFF",
    "band": "       1C2227 303B45 000000 262D34 111111",
    "on_band": "    FDFBF5 E9E6DD FFFFFF FFFFFF FFFFFF",
    "hairline": "   CFCBBF 333D46 ACAFB1 4E5154 C3C3C3",
    "ink": "        1C2227 E9E6DD 000000 FFFFFF 111111",
    "muted": "      535C64 A5AFB7 2B3035 DDE3E8 4A4A4A",
    "line": "       747C83 75818B 30363B C3CBD2 6A6A6A",
    "accent": "     1D5875 85BFDD 003A5C 9FDBFF 111111",
    "ember": "      9C4410 F2A265 6E2600 FFBE8A 111111",
    "strong_hit": " 22643F 80CB9D 00451F 9AEBB9 111111",
    "weak_hit": "   775700 DFC067 4D3700 FFE083 111111",
    "miss": "       A32B2B F39289 850A0A FFB8B1 111111",
    "spirit": "     54479A B7ACF0 35277F D6CEFF 111111",
    "supply": "     4C6220 B4C97E 2C4200 CFE699 111111",
}
LIGHT, DARK, STARK_LIGHT, STARK_DARK, PAPER = read_columns(_CODES)
IRON_AND_EMBER = Theme(LIGHT, DARK)
# A shield's paints are the same in every theme: its field, and the darker one of its pattern.
SHIELD_PAINTS = {
    key: (QColor(f"#{field}"), QColor(f"#{pattern}"))
    for key, field, pattern in (
        ("woad", "1F6283", "13394C"),
        ("madder", "9E2F2A", "5C1A19"),
        ("rust", "9A4A18", "562A10"),
        ("ochre", "86661A", "4D3A0F"),
        ("moss", "4F6A28", "2B3B17"),
        ("pine", "1F6657", "123A32"),
        ("heather", "5D4A94", "342956"),
        ("soot", "48525B", "20262B"),
    )
}
SHIELD_RIM, SHIELD_EMBLEM = QColor("#7C858D"), QColor("#F6F1E3")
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
    SECTION = _Face("Barlow Condensed", 15, QFont.Weight.DemiBold, capitals=True)
    TAB = _Face("Barlow Condensed", 16, QFont.Weight.DemiBold, capitals=True)
    VERDICT = _Face("Barlow Condensed", 22, QFont.Weight.DemiBold, capitals=True)
    NUMBER = _Face("Barlow Condensed", 18, QFont.Weight.DemiBold)
    DIE = _Face("Barlow Condensed", 26, QFont.Weight.DemiBold)
    STAT = _Face("Barlow Condensed", 34, QFont.Weight.DemiBold)

    def font(self, size: int | None = None) -> QFont:
        """Sizes are in pixels; paper scales its painter instead of its fonts."""
        return QFont(_font(self.value, size))  # A copy, for the caller may change it.

    def italic(self, size: int | None = None) -> QFont:
        font = self.font(size)
        font.setItalic(True)
        return font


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
