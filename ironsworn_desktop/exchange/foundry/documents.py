"""A Foundry actor or item, in the layout of any year."""

import re
from functools import cached_property

from ironsworn_desktop.exchange.importing.cards import known_id
from ironsworn_desktop.exchange.importing.games import CLASSIC, FLAGSHIP, STARFORGED
from ironsworn_desktop.exchange.importing.html_text import markdown_of, pictures_in, plain_of
from ironsworn_desktop.exchange.importing.loose import Loose, bare, number_of

SYSTEM = "foundry-ironsworn"

_LINK_MACRO = re.compile(r"@\w+\[([^\[\]]*)\](?:\{([^{}]*)\})?")
_ROLL_MACRO = re.compile(r"\(\(rollplus (\w+)\)\)")
_LATER_GAMES = ("starforged", "sundered")
_LATER_IMPACTS = ("permanentlyharmed", "traumatized", "doomed", "indebted", "battered")
_LATER_CATEGORIES = ("commandvehicle", "module", "supportvehicle")


class Document:
    def __init__(self, data: Loose) -> None:
        self.data = data
        self.name = data.text("name")
        self.kind = bare(data.get("type"))
        self.body = data.part("system") or data.part("data")

    @cached_property
    def items(self) -> list["Document"]:
        in_order = sorted(self.data.parts("items"), key=lambda item: item.number("sort") or 0)
        return [Document(item) for item in in_order]

    def items_of(self, *kinds: str) -> list["Document"]:
        return [item for item in self.items if item.kind in kinds]

    def value(self, key: str) -> object:
        """A meter was a number, and later became an object."""
        return self.body.get(key, "value") if self.body.part(key) else self.body.get(key)

    def markdown(self, *keys: str) -> str:
        return "\n\n".join(filter(None, (markdown_of(unlinked(self.body.text(key))) for key in keys)))

    def plain(self, *keys: str) -> str:
        return "\n\n".join(filter(None, (plain_of(unlinked(self.body.text(key))) for key in keys)))

    @property
    def pictures(self) -> int:
        """The number of pictures in the document's texts and those of its items."""
        keys = ("biography", "description", "notes")
        return sum(pictures_in(each.body.text(key)) for each in (self, *self.items) for key in keys)

    @property
    def card_id(self) -> str:
        return self.data.text("flags", SYSTEM, "dsid") or self.data.text("flags", SYSTEM, "dfid")

    @property
    def is_ironsworn_actor(self) -> bool:
        """Other games have actors of the type `character` too."""
        stamps = (
            self.data.text("flags", "exportSource", "system"),
            self.data.text("_stats", "exportSource", "systemId"),
            self.data.text("_stats", "systemId"),
        )
        if SYSTEM in map(str.lower, stamps):
            return self.kind in ("character", "shared", "site", "foe", "starship", "location", "treasury")
        if self.kind == "character":
            return "edge" in self.body and "debility" in self.body
        is_ours = self.items_of("progress", "vow", "bondset", "delvetheme") or "denizens" in self.body
        return self.kind in ("shared", "site", "foe") and bool(is_ours)

    @property
    def sheet(self) -> str:
        """The class of the sheet that the player chose, if they chose one."""
        return self.data.text("flags", "core", "sheetClass").lower() if self.kind == "character" else ""

    @property
    def game(self) -> str | None:
        """The file does not say, so this goes by hints. A character may have borrowed a card."""
        if self.kind in ("starship", "location", "treasury") or any(g in self.sheet for g in _LATER_GAMES):
            return STARFORGED
        if self.kind == "site" or "ironsworncharacter" in self.sheet:
            return CLASSIC
        cards = self.items_of("asset")
        later = sum(
            any(game in card.card_id.lower() for game in _LATER_GAMES)
            or bare(card.body.get("category") or card.name.rpartition(" / ")[0]) in _LATER_CATEGORIES
            for card in cards
        )
        if later * 2 > len(cards) or any(map(number_of, self.body.values("legacies"))):
            return STARFORGED
        has_bonds = any(each.body.parts("bonds") for each in self.items_of("bondset"))
        if self.kind == "character" and (cards or has_bonds or self.body.number("xp")):
            return CLASSIC
        return STARFORGED if any(self.body.flag("debility", key) for key in _LATER_IMPACTS) else None

    @property
    def is_of_the_isles(self) -> bool:
        """Their other cards may be mixed into Starforged."""
        has_flagship = any(known_id(card.card_id, [FLAGSHIP]) for card in self.items_of("asset"))
        return has_flagship or self.kind == "treasury" or "sundered" in self.sheet


def unlinked(html: str) -> str:
    """A link to another document leaves its label, and a button that rolls leaves its stat."""
    return _ROLL_MACRO.sub(r"+\1", _LINK_MACRO.sub(lambda link: link[2] or link[1], html))
