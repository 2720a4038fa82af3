"""Sets a pack's items beside the built-in ones: finds the groups that they join, and what they replace."""

import fnmatch
import re
from collections.abc import Iterable, Mapping
from itertools import product

from ironsworn_desktop.content.datasworn import Json, walk
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.replacing import MAY_REPLACE, brief, namesake_suffix, replaceable_items
from ironsworn_desktop.exchange.homebrew.categories import Categories
from ironsworn_desktop.exchange.homebrew.shapes import SECTIONS

_LINKED_MOVE = re.compile(r"\]\((?:datasworn:|id:)?(move:[^)\s]{1,200})\)")
_MOST_NAMED = 200


class BuiltIn:
    """All that the app brings, whether a campaign has it switched on or not."""

    def __init__(self, *packages: Json) -> None:
        self.packages = {package["_id"] for package in packages}
        library = Library(*packages)
        replaceable = [item for package in packages for item in replaceable_items(package)]
        self.ids = library.read_everything() | {item["_id"] for item in replaceable}
        self.categories = Categories(packages)
        self.moves = {move.name: move.id for move in library.moves.values()}
        self.sheet = library.sheet
        self._replaceable = {item["_id"]: item["name"] for item in replaceable}
        self._names: set[tuple[str, str]] = set()
        self._groups: dict[tuple[str, str], str] = {}
        for package, section in product(packages, SECTIONS):
            members = package.get(section, {})
            is_nested = SECTIONS[section].collection_kind
            for item, parents in walk(members) if is_nested else ((each, ()) for each in members.values()):
                self._names.add((section, item["name"].casefold()))
                for parent in parents:
                    group = parents[0] if section == "oracles" else parent
                    self._groups[section, parent["_id"]] = group["name"]

    def merge(self, collection: Json, section: str, title: str, *, is_outermost: bool) -> None:
        """A collection that enhances or replaces a built-in one joins it. Other oracles go by the title."""
        wanted = (collection["_id"], *collection["enhances"])
        collection["enhances"] = [each for each in wanted if (section, each) in self._groups][:1]
        if collection["enhances"]:
            collection["name"] = self._groups[section, collection["enhances"][0]]
        elif section == "oracles" and is_outermost and not collection["name"].startswith(brief(title)):
            collection["name"] = f"{brief(title)}: {collection['name'][:200].rstrip()}"

    def rename_namesake(self, item: Json, section: str, title: str) -> None:
        if (section, item["name"].casefold()) in self._names:
            item["name"] += namesake_suffix(title)

    def find_replaced(self, item: Json) -> dict[str, str]:
        """Turns the wildcards that an item and its tables replace into built-in ids, given with names.

        A move's table replaces its namesake on the move that is replaced.
        """
        kind, named = _kind(item["_id"]), item.pop(MAY_REPLACE, ())
        known = [key for key in self._replaceable if _kind(key) == kind] if named else []
        found = {key: self._replaceable[key] for each in named for key in fnmatch.filter(known, each)}
        if found:
            item[MAY_REPLACE] = list(found)
        paths = [key.partition(":")[2] for key in found]
        for key, table in item.get("oracles", {}).items():
            namesakes = (f"move.oracle_rollable:{path}.{key}" for path in paths)
            table[MAY_REPLACE] = [*table.get(MAY_REPLACE, ()), *namesakes]
            found |= self.find_replaced(table)
        return found


def _kind(datasworn_id: str) -> str:
    """A table is of one kind whether or not it stands on a move."""
    return datasworn_id.partition(":")[0].rpartition(".")[2]


def fill_enhanced_moves(ability: Json, moves: Mapping[str, str]) -> None:
    """Many packs name an ability's moves only in its text. Enhancing none in particular means all."""
    changes = ability["enhance_moves"]
    if changes and all(change["enhances"] for change in changes):
        return
    named = [move for change in changes for move in change["enhances"]]
    named += _mentioned(ability["text"], moves) if not ability["moves"] else ()
    if changes and not named:
        named = ["move:*"]
    ability["enhance_moves"] = [{"enhances": list(dict.fromkeys(named))[:_MOST_NAMED]}] if named else []


def _mentioned(text: str, moves: Mapping[str, str]) -> Iterable[str]:
    yield from _LINKED_MOVE.findall(text)
    for name, move in moves.items():
        # Not at the start of a sentence, where any word has a capital.
        if name in text and re.search(rf"[a-z,] [_*]*{re.escape(name)}(?![a-z])", text):
            yield move
