"""The colours of Sundered Isles."""

from ironsworn_desktop.ui.look.theme import Theme, read_columns

_CODES = {
    #              light  dark
    "ground": "     E2D8BF 061315",
    "sheet": "      F6EEDB 0D2023",
    "page": "       FEF9EC 13292D",
    "raised": "     FFFEF9 1B353A",
    "band": "       103A40 21464C",
    "on_band": "    FEF9EC F1E9D4",
    "hairline": "   D6C9A9 27464B",
    "ink": "        1B2A2C F1E9D4",
    "muted": "      4F5C5A A3B9B5",
    "line": "       707B76 6B8A89",
    "accent": "     075F66 6FD6CB",
    "ember": "      9B4108 F7AB5E",
    "strong_hit": " 28632F 93D68F",
    "weak_hit": "   765500 E5C566",
    "miss": "       A62A24 FA978A",
    "spirit": "     57459A BDB0F4",
    "supply": "     565F14 C3CD78",
}
SEA_AND_BRASS = Theme(*read_columns(_CODES))
