"""Sets a pack's items beside the built-in ones: in their groups if it asks, never in their place."""

import re
from collections.abc import Iterable, Mapping

from ironsworn_desktop.content.datasworn import Json, walk
from ironsworn_desktop.content.library import Library

_IN_COLLECTIONS = ("moves", "assets", "oracles", "npcs", "atlas")
_LOOSE = ("truths", "site_themes", "site_domains", "delve_sites", "rarities")
_LINKED_MOVE = re.compile(r"\]\((?:datasworn:|id:)?(move:[^)\s]{1,200})\)")
_LONGEST_TITLE = 40
_MOST_NAMED = 200


class BuiltIn:
    """All that the app brings, whether a campaign has it switched on or not."""

    def __init__(self, *packages: Json) -> None:
        self.packages = {package["_id"] for package in packages}
        library = Library(*packages)
        self.ids = library.read_everything()
        self.moves = {move.name: move.id for move in library.moves.values()}
        self._names: set[tuple[str, str]] = set()
        self._groups: dict[tuple[str, str], str] = {}
        for package in packages:
            for section in _IN_COLLECTIONS:
                for item, parents in walk(package.get(section)):
                    self._names.add((section, item["name"].casefold()))
                    for parent in parents:
                        group = parents[0] if section == "oracles" else parent
                        self._groups[section, parent["_id"]] = group["name"]
            for section in _LOOSE:
                self._names |= {
                    (section, item["name"].casefold()) for item in package.get(section, {}).values()
                }

    def merge(self, collection: Json, section: str, title: str, *, is_outermost: bool) -> None:
        """What enhances or replaces a built-in collection joins it. Other oracles go by the title."""
        wanted = (collection["_id"], *collection["enhances"])
        collection["enhances"] = [each for each in wanted if (section, each) in self._groups][:1]
        if collection["enhances"]:
            collection["name"] = self._groups[section, collection["enhances"][0]]
        elif section == "oracles" and is_outermost and not collection["name"].startswith(_brief(title)):
            collection["name"] = f"{_brief(title)}: {collection['name'][:200].rstrip()}"

    def tell_apart(self, item: Json, section: str, title: str) -> None:
        if (section, item["name"].casefold()) in self._names:
            item["name"] += f" ({_brief(title)})"


def name_the_moves(ability: Json, moves: Mapping[str, str]) -> None:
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


def _brief(title: str) -> str:
    return title[:_LONGEST_TITLE].rstrip()
