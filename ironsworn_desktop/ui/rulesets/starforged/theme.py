"""The colours of Starforged."""

from ironsworn_desktop.ui.look.theme import Theme, read_columns

_CODES = {
    #              light  dark
    "ground": "     D6DAE6 080A16",
    "sheet": "      EDF0F7 111527",
    "page": "       FAFBFE 181D33",
    "raised": "     FFFFFF 222843",
    "band": "       191E3C 2C3459",
    "on_band": "    F7F9FF E6EAF7",
    "hairline": "   C7CCDD 2F3658",
    "ink": "        181C33 E6EAF7",
    "muted": "      4F5673 A5ADCC",
    "line": "       6F7693 737CA3",
    "accent": "     2F46A6 7CCDF4",
    "ember": "      9A4109 FFAC63",
    "strong_hit": " 14634C 6FD8B0",
    "weak_hit": "   735500 E6C866",
    "miss": "       A8234A FF8FA3",
    "spirit": "     6B3A9E C9A8FA",
    "supply": "     47611A B2D37A",
}
VOID_AND_STARLIGHT = Theme(*read_columns(_CODES))
