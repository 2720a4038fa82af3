"""How the debilities are set in columns, on screen and on paper."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from math import ceil
from typing import NamedTuple

from ironsworn_desktop.content.sheet_rules import Debility, SheetRules

ACROSS = 4
_LEAST_ROWS = 2


class Column(NamedTuple):
    heading: str  # empty where it carries on the group to its left
    members: Sequence[Debility]


def debility_bands(rules: SheetRules) -> Iterator[list[Column]]:
    """Bands of columns. Built-in debilities keep their places, and a pack's stand below them."""
    groups = rules.debility_groups.items()
    sizes = [sum(not each.is_homebrew for each in members) for _, members in groups]
    fitting = (
        n
        for n in range(_LEAST_ROWS, max(sizes, default=0))
        if sum(ceil(size / n) for size in sizes) <= ACROSS
    )
    rows = next(fitting, max((*sizes, _LEAST_ROWS)))
    yield [column for name, members in groups for column in _built_in_columns(name, members, rows)]
    homebrew = [(name, members) for name, members in groups if members[0].is_homebrew]
    for start in range(0, len(homebrew), ACROSS):
        yield _homebrew_band(dict(homebrew[start : start + ACROSS]))


def _built_in_columns(name: str, members: list[Debility], rows: int) -> Iterator[Column]:
    built_in = [each for each in members if not each.is_homebrew]
    added, across = members[len(built_in) :], ceil(len(built_in) / rows)
    for place in range(across):
        own = built_in[place * rows : (place + 1) * rows]
        yield Column("" if place else name, own + added[place::across])


def _homebrew_band(groups: Mapping[str, list[Debility]]) -> list[Column]:
    """A pack's debilities, in as few rows as the columns allow."""
    rows = next(n for n in count(1) if sum(ceil(len(each) / n) for each in groups.values()) <= ACROSS)
    return [
        Column("" if start else name, members[start : start + rows])
        for name, members in groups.items()
        for start in range(0, len(members), rows)
    ]
