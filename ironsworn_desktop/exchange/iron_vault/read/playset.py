"""A campaign's playset: which games and homebrew packages it is played with."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from ironsworn_desktop.campaign.delve import DELVE
from ironsworn_desktop.exchange.importing.loose import Loose, text_of

_STARFORGED = {"starforged", "sundered_isles"}
_GAMES = {"classic", DELVE, *_STARFORGED}
_GAME_IN_A_KEY = re.compile("|".join(sorted(_GAMES)))
_INCLUDE = re.compile(r"@include\((.*)\)")
_GLOB = re.compile(r"(!?)\s*([^\s:#]+):([^/]+?)((?:/| \[).*)?")


class _Line(NamedTuple):
    package: str  # may hold wildcards
    includes: bool = True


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
        return [package for package in dict.fromkeys(named) if package not in _GAMES and self.has(package)]

    def is_starforged(self, sheets: Sequence[Loose]) -> bool:
        """Where the playset names both games or neither, the characters' front matter decides."""
        if self.has("classic") != any(map(self.has, _STARFORGED)):
            return not self.has("classic")
        if any("Quests_Progress" in sheet or "Discoveries_Progress" in sheet for sheet in sheets):
            return True
        ids = (asset.text("id") for sheet in sheets for asset in sheet.parts("assets"))
        cards = set(_GAME_IN_A_KEY.findall(" ".join(ids).lower()))
        return bool(cards & _STARFORGED) and "classic" not in cards


def _read(text: str) -> Iterator[_Line]:
    """A line that shuts out only part of a package is passed over: a pack comes whole or not at all."""
    if included := _INCLUDE.fullmatch(text):
        games, *extras = included[1].strip().split("__")  # as in "classic_delve__ironsmith"
        yield from map(_Line, (*_GAME_IN_A_KEY.findall(games), *extras))
    elif glob := _GLOB.fullmatch(text):
        negated, kind, package, rest = glob.groups("")
        if not negated or (kind == "*" and rest in ("", "/**")):
            yield _Line(package, includes=not negated)
