"""The errors in the built-in rules data, and what it should say."""

from typing import Any

RARITY_COSTS = "rarity_costs"  # ours, on a package: an asset's id -> the experience that its rarity costs

# By package: where a text is, its wrong words, and the right ones.
_MISPRINTS: dict[str, tuple[tuple[tuple[str | int, ...], str, str], ...]] = {
    "classic": (
        (("moves", "suffer", "contents", "face_a_setback", "text"), " _momentum", " -momentum"),
        (("moves", "quest", "contents", "forsake_your_vow", "text"), " _spirit", " -spirit"),
    ),
    "delve": ((("site_domains", "icereach", "features", 8, "text"), "Camp or", "Camp or outpost"),),
}

# The data lacks the book's last three rarities. Their words are the author's, so only the costs are here.
_OMISSIONS = {
    "delve": {
        RARITY_COSTS: {
            "asset:classic/ritual/totem": 4,
            "asset:classic/ritual/visage": 4,
            "asset:classic/ritual/ward": 3,
        }
    }
}


def correct(package: dict[str, Any]) -> None:
    for (*path, field), wrong, right in _MISPRINTS.get(package["_id"], ()):
        item: Any = package
        for key in path:
            item = item[key]
        item[field] = item[field].replace(wrong, right)
    package.update(_OMISSIONS.get(package["_id"], {}))
