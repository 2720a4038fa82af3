"""Lets a package's moves, assets and tables take the ids, and so the places, of earlier ones."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Any

from ironsworn_desktop.content.datasworn import Json, walk
from ironsworn_desktop.frozen import Frozen

# A stored pack's `replaces` is kept under this key, so that it has no effect until the player agrees.
MAY_REPLACE = "may_replace"

KEEPS_ORIGINALS = (
    "keeps_originals"  # ours, on an expansion whose items are to stand beside those they replace
)

REPLACES_TRUTHS = "replaces_truths"  # ours, on an expansion whose truths take the place of the game's

_CARDS = ("moves", "assets")
_LONGEST_TITLE = 40
_ID = re.compile(r'(["(>:])((?:move|asset|[a-z.]*oracle_rollable):[^")}]{1,300})')


class Overlay(Frozen):
    """A package in which each replacement has the first id that it replaces, and is linked to by that id."""

    given: Json
    aliases: Mapping[str, str]  # a replacement's own id, or a further id that it replaces -> that first id
    replaced: frozenset[str]

    @cached_property
    def package(self) -> Json:
        others = {key: part for key, part in self.given.items() if key not in _CARDS}
        return self._renamed(others) | self.cards

    @cached_property
    def cards(self) -> Json:
        """Only the package's moves and assets, which are all that the sheet needs."""
        return self._renamed({key: part for key, part in self.given.items() if key in _CARDS})

    def _renamed(self, package: Json) -> Json:
        if not self.replaced:
            return package
        renamed: Json = self._relinked(package)
        for old, new in zip(replaceable_items(package), replaceable_items(renamed), strict=True):
            if old["_id"] in self.aliases:
                new["_id"] = self.aliases[old["_id"]]
                new["name"] = old["name"].removesuffix(namesake_suffix(self.given["title"]))
        return renamed

    def _relinked(self, node: Any) -> Any:
        """An item at a time: no other thread runs while a text is searched, and a pack can be large."""
        if isinstance(node, dict) and node.keys().isdisjoint(("rows", "abilities", "trigger")):
            return {key: self._relinked(value) for key, value in node.items()}
        text = json.dumps(node, ensure_ascii=False)
        return json.loads(_ID.sub(lambda found: found[1] + self.aliases.get(found[2], found[2]), text))


def overlay(package: Json, key: str, replaceable: Collection[str], moved: Mapping[str, str] = {}) -> Overlay:
    """Each item's `key` lists the ids that it replaces. Those that are not `replaceable` are passed over.

    `moved` holds the aliases of earlier overlays, for an item that replaces a replacement.
    """
    aliases: dict[str, str] = {}
    replaced: set[str] = set()
    for item in replaceable_items(package):
        named = dict.fromkeys(moved.get(each, each) for each in item.get(key) or ())
        if targets := [each for each in named if each in replaceable and each not in replaced]:
            aliases |= dict.fromkeys((item["_id"], *targets[1:]), targets[0])
            replaced.update(targets)
    return Overlay(package, aliases, frozenset(replaced))


def replaceable_items(package: Json) -> Iterator[Json]:
    """A package's moves with their tables, its assets and its oracle tables."""
    for section in ("moves", "assets", "oracles"):
        for item, _ in walk(package.get(section)):
            yield item
            yield from (item.get("oracles") or {}).values()


def namesake_suffix(title: str) -> str:
    """The words after the name of a pack's item while a built-in one of that name stands beside it."""
    return f" ({brief(title)})"


def brief(title: str) -> str:
    return title[:_LONGEST_TITLE].rstrip()
