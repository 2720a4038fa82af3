"""The colours of maps, star maps and sea charts, in each theme."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtGui import QColor

from ironsworn_desktop.campaign.terrain import Drawing, SeaChart, Starfield
from ironsworn_desktop.ui.look.theme import PAPER, Colours


class MapColours(NamedTuple):
    land: QColor
    sea: QColor
    shallows: QColor
    ripple: QColor
    rhumb: QColor  # the lines that spread from the compass
    river: QColor
    ink: QColor
    faint_ink: QColor
    lettering: QColor
    halo: QColor
    rubric: QColor  # the red of ornaments
    shadow: QColor
    rock: QColor
    hill: QColor
    snow: QColor
    frost: QColor  # the ink of ice
    ice_shadow: QColor
    pine: QColor
    leaf: QColor
    young_leaf: QColor
    leaf_ink: QColor
    timber: QColor
    shoal: QColor
    reef: QColor
    reef_ink: QColor
    forest: QColor  # This and the rest are washes, named as the terrain's covers are.
    marsh: QColor
    meadow: QColor
    highland: QColor
    ice: QColor


# Eight digits begin with the opacity.
_MAP_CODES = {
    #              light    dark     stark light, stark dark, paper
    "land": "      F1E7CD   343835   FFFFFF   000000   FFFFFF",
    "sea": "       AFC4C3   0F1A22   D5E4EC   0A2233   EEF3F4",
    "shallows": "  38EAF1E2 1C3F6B7C 30FFFFFF 183F6B7C 12739FAC",
    "ripple": "    6C9096   446675   30566B   7FB0C8   7C9BA4",
    "rhumb": "     48476A72 386E93A3 30003A5C 309FDBFF 38476A72",
    "river": "     4F7F92   6299B3   003A5C   9FDBFF   4F7F92",
    "ink": "       382E25   BDB6A2   000000   FFFFFF   222222",
    "faint_ink": " 948A62   6A705F   30363B   C3CBD2   8A8A8A",
    "lettering": " 5A2A1B   F0DDB0   000000   FFFFFF   111111",
    "halo": "      90F1E7CD 90262A28 FFFFFF   000000   C0FFFFFF",
    "rubric": "    A2452C   C9794F   850A0A   FFB8B1   A2452C",
    "shadow": "    422E2A2C 60050810 30000000 30FFFFFF 2C000000",
    "rock": "      DDD5C0   5A5E60   FFFFFF   000000   F6F4EF",
    "hill": "      E2D9B2   4A4D42   FFFFFF   000000   FBF9F2",
    "snow": "      FDFCF6   A3B0B9   FFFFFF   30363B   FFFFFF",
    "frost": "     587A8C   86A7BA   003A5C   9FDBFF   587A8C",
    "ice_shadow": "806FA3BD 80203F55 50003A5C 509FDBFF 606FA3BD",
    "pine": "      7C9A78   56836E   D2E6D6   06240F   C2D6C0",
    "leaf": "      9BAD76   587650   E2F0DA   0E2A0A   D5E1C0",
    "young_leaf": "B8BE80   6F8052   FFFFFF   000000   E7EBCD",
    "leaf_ink": "  33382A   121A17   000000   FFFFFF   333333",
    "timber": "    8A6540   5C4631   FFFFFF   000000   C9B298",
    "shoal": "     70F6EDC8 38627C70 50FFFFFF 185080A0 20D8C890",
    "reef": "      60E39A86 50A85E52 20850A0A 20FFB8B1 28D98A76",
    "reef_ink": "  9A5546   B8796A   850A0A   FFB8B1   8A5A4E",
    "forest": "    286F8A52 241D4630 0C2C6200 0C4FA060 106F8A52",
    "marsh": "     24709A84 202A5A55 0C006A5C 1030A090 10709A84",
    "meadow": "    14A9B560 104F6638 00FFFFFF 00000000 06A9B560",
    "highland": "  12968F68 0E686458 00FFFFFF 00000000 06A08560",
    "ice": "       70EDF4F5 2862798A 00FFFFFF 105080A0 0C8FB8CC",
}


class SkyColours(NamedTuple):
    space: QColor
    border: QColor
    ink: QColor
    trim: QColor  # of the frame's ornaments
    passage: QColor
    route: QColor
    bearing: QColor
    star: QColor
    void: QColor  # within a rift
    blue: QColor  # This and the rest are named as the hues are. Their opacity is a nebula's strength.
    teal: QColor
    violet: QColor
    rose: QColor
    amber: QColor


_SKY_CODES = {
    #           light    dark     stark light, stark dark, paper
    "space": "  F0F0F4   080C19   FFFFFF   000000   FFFFFF",
    "border": " 1E2B48   111829   FFFFFF   000000   FFFFFF",
    "ink": "    2A3A60   8FA9D6   000000   FFFFFF   222222",
    "trim": "   D0A04E   EBC274   4D3700   FFE083   333333",
    "passage": "2A3A60   EBC274   000000   FFE083   222222",
    "route": "  B23A48   FF8E7E   850A0A   FFB8B1   A2452C",
    "bearing": "382A3A60 308FA9D6 20000000 28FFFFFF 28000000",
    "star": "   1B2748   F4F7FF   000000   FFFFFF   333333",
    "void": "   3A3566   010207   000000   000000   555A66",
    "blue": "   C84A7FD0 FF3672E8 604A7FD0 703672E8 584A7FD0",
    "teal": "   C822A8A8 E01FC4C0 6022A8A8 701FC4C0 5822A8A8",
    "violet": " C88062CC FF7B4CE6 608062CC 707B4CE6 588062CC",
    "rose": "   B8DC5C8C E0E8468E 60DC5C8C 70E8468E 58DC5C8C",
    "amber": "  D8F0A23C D8FF9F45 60F0A23C 70FF9F45 58F0A23C",
}
# Where a sea chart differs from any other map.
_SEA_CODES = {
    "land": "    F6E9C4   4A4636   FFFFFF   000000   FFFFFF",
    "sea": "     A9CBC8   0B1C28   D5E4EC   0A2233   F3F7F7",
    "shallows": "40DFF6E6 22278A92 30FFFFFF 183F6B7C 125FAFAC",
    "ripple": "  5B9296   3F7686   30566B   7FB0C8   7C9BA4",
    "rhumb": "   80466A6A 646E9FAD 30003A5C 309FDBFF 38476A72",
    "forest": "  3862984E 3A1F5A38 0C2C6200 0C4FA060 106F8A52",
    "meadow": "  50B9C76A 404A6A38 00FFFFFF 00000000 0CA9B560",
    "snow": "    FDF8E6   B9B39C   FFFFFF   30363B   FFFFFF",
    "timber": "  8A6540   8F7450   5C4631   C9B298   A58C70",
    "rubric": "  A9472E   B9613F   850A0A   FFB8B1   A2452C",
    "leaf": "    86B068   5F9659   E2F0DA   0E2A0A   D5E1C0",
}


def map_colours(colours: Colours) -> MapColours:
    return MapColours(**_column(_MAP_CODES, colours))


def sky_colours(colours: Colours) -> SkyColours:
    return SkyColours(**_column(_SKY_CODES, colours))


def inks_for(terrain: Drawing | None, colours: Colours) -> MapColours:
    """The colours of a map, and so of what lies on it."""
    plain = map_colours(colours)
    if isinstance(terrain, Starfield):
        sky = sky_colours(colours)
        return plain._replace(land=sky.space, ink=sky.ink, rubric=sky.route, lettering=sky.passage)
    return plain._replace(**_column(_SEA_CODES, colours)) if isinstance(terrain, SeaChart) else plain


def _column(codes: Mapping[str, str], colours: Colours) -> dict[str, QColor]:
    column = 4 if colours.ground == PAPER.ground else 2 * colours.is_stark + colours.is_dark
    return {name: QColor(f"#{row.split()[column]}") for name, row in codes.items()}
