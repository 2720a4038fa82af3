"""A campaign's playset: which games and homebrew packages it is played with."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from ironsworn_desktop.campaign.delve import DELVE
from ironsworn_desktop.exchange.importing.games import CLASSIC, ISLES, ISLES_CARDS, STARFORGED
from ironsworn_desktop.exchange.importing.loose import Loose, text_of

_STARFORGED = {STARFORGED, ISLES}
_GAMES = {CLASSIC, DELVE, *_STARFORGED}
_PLUGINS_OWN = {"starforgedsupp", "sundered_isles_supp"}  # a few tables that serve its generators
_ISLES_CARDS = "si_assets"
_GAME_IN_A_KEY = re.compile("|".join(sorted(_GAMES)))
_INCLUDE = re.compile(r"@include\((.*)\)")
_GLOB = re.compile(r"(!?)\s*([^\s:#]+):([^/]+?)((?:/| \[).*)?")


class _Line(NamedTuple):
    package: str  # may hold wildcards
    includes: bool = True
    is_whole: bool = True  # with its moves, and not only some of its cards or tables


class Playset:
    def __init__(self, campaign: Loose) -> None:
        """`campaign` is the front matter of the campaign's note."""
        given = campaign.part("ironvault", "playset")
        lines = (f"@include({given.text('key')})", *map(text_of, given.values("lines")))
        self._lines = [line for text in lines for line in _read(text.lower())]

    def has(self, package: str) -> bool:
        """Whether any of the package is played with. The last line that speaks of it decides."""
        found = (
            line.includes for line in reversed(self._lines) if fnmatchcase(package.lower(), line.package)
        )
        return next(found, False)

    @property
    def homebrew(self) -> list[str]:
        """The packages that it asks for by name, other than the games."""
        named = (line.package for line in self._lines if "*" not in line.package)
        return [each for each in dict.fromkeys(named) if each not in _GAMES | _PLUGINS_OWN and self.has(each)]

    def game(self, sheets: Sequence[Loose]) -> str:
        """Where the playset names both games or neither, the characters' front matter decides."""
        return STARFORGED if self._is_starforged(sheets) else CLASSIC

    def expansions(self, game: str) -> set[str]:
        """As a campaign's options."""
        if game == CLASSIC:
            return {DELVE} if self.has(DELVE) else set()
        if not self.has(ISLES):
            return set()
        return {
            ISLES if any(each.package == ISLES and each.is_whole for each in self._lines) else ISLES_CARDS
        }

    def _is_starforged(self, sheets: Sequence[Loose]) -> bool:
        if self.has(CLASSIC) != any(map(self.has, _STARFORGED)):
            return not self.has(CLASSIC)
        if any("Quests_Progress" in sheet or "Discoveries_Progress" in sheet for sheet in sheets):
            return True
        ids = (asset.text("id") for sheet in sheets for asset in sheet.parts("assets"))
        cards = set(_GAME_IN_A_KEY.findall(" ".join(ids).lower()))
        return bool(cards & _STARFORGED) and CLASSIC not in cards


def _read(text: str) -> Iterator[_Line]:
    """A line that shuts out only part of a package is passed over: a pack comes whole or not at all."""
    if included := _INCLUDE.fullmatch(text):
        games, *extras = included[1].strip().split("__")  # as in "classic_delve__ironsmith"
        yield from map(_Line, _GAME_IN_A_KEY.findall(games))
        for extra in (each for each in extras if not each.startswith("assets_")):
            yield _Line(ISLES, is_whole=False) if extra == _ISLES_CARDS else _Line(extra)
    elif glob := _GLOB.fullmatch(text):
        negated, kind, package, rest = glob.groups("")
        is_all = rest in ("", "/**")
        if not negated or (kind == "*" and is_all):
            yield _Line(
                package, includes=not negated, is_whole=is_all and not negated and kind in ("*", "move")
            )
