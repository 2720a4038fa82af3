"""Tells which game a vault is played by."""

import re
from collections.abc import Sequence

from ironsworn_desktop.exchange.importing.loose import text_of
from ironsworn_desktop.exchange.iron_vault.notes import Note

_STARFORGED = {"starforged", "sundered_isles"}
_GAMES = re.compile(r"classic|delve|starforged|sundered_isles")


def games_of(campaign: Note | None) -> set[str]:
    """Those that its playset names, by key or in lines that do not exclude."""
    if campaign is None:
        return set()
    playset = campaign.fields.part("ironvault", "playset")
    lines = (playset.text("key"), *map(text_of, playset.values("lines")))
    return {game for line in lines if not line.startswith("!") for game in _GAMES.findall(line.lower())}


def is_starforged(games: set[str], characters: Sequence[Note]) -> bool:
    """Where the playset names both games or neither, the sheets decide."""
    if ("classic" in games) != bool(games & _STARFORGED):
        return "classic" not in games
    if any("Quests_Progress" in note.fields or "Discoveries_Progress" in note.fields for note in characters):
        return True
    ids = (asset.text("id") for note in characters for asset in note.fields.parts("assets"))
    cards = set(_GAMES.findall(" ".join(ids).lower()))
    return bool(cards & _STARFORGED) and "classic" not in cards
