"""Keeps the meters and debilities of a pack's `rules` block, and says why the rest is left out."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ironsworn_desktop.content.datasworn import Json
from ironsworn_desktop.content.sheet_rules import SheetRules
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.coercion import known_spelling
from ironsworn_desktop.exchange.homebrew import shapes
from ironsworn_desktop.exchange.homebrew.filtering import ItemFilter, members_of, validated
from ironsworn_desktop.exchange.own_format.fields import FieldError, FieldPath
from ironsworn_desktop.i18n import tr

_MOST = {"meters": 6, "debilities": 12}
_KEY = re.compile(r"[^\W\d_]\w{0,39}")
# Values that the sheet and its rolls know by key, beyond those in the ruleset's own block.
_RESERVED = ("momentum", "progress", "failure", "earned", "spent", "name", "description", "gear", "notes")


class SheetRulesFilter:
    """Filters a `rules` block. Its counts and skips are added to those of `item_filter`."""

    def __init__(self, item_filter: ItemFilter, built_in: SheetRules) -> None:
        self._item_filter = item_filter
        parts = built_in.stats, built_in.meters, built_in.debilities, built_in.special_tracks
        self._keys = {*_RESERVED, *(key for part in parts for key in part)}

    def rules(self, given: Any) -> Json:
        """Empty if the pack adds nothing to the sheet."""
        if not isinstance(given, dict):
            return {}
        for part in ("stats", "special_tracks"):
            if given.get(part):
                self._item_filter.skip(f"rules.{part}", tr("A pack cannot add stats or special tracks."))
        meters = self._traits(shapes.Meter, "meters", given, ("rules", "condition_meters"))
        groups = {}
        for place, group in self._members(given, ("rules", "impacts")):
            with self._skipping(place):
                heading = validated(shapes.Labelled, _labelled(group, place), place)
                key = validated(shapes.Part, {"name": place[-1]}, place[:-1])["name"]
                if key in groups:
                    raise FieldError(place, tr("is given twice."))
                if contents := self._traits(shapes.Impact, "debilities", group, (*place, "contents")):
                    groups[key] = heading | {"contents": contents}
        return {key: part for key, part in (("condition_meters", meters), ("impacts", groups)) if part}

    def _traits(self, shape: type[shapes.Trait], kind: str, parent: Json, within: FieldPath) -> Json:
        kept = {}
        for place, given in self._members(parent, within):
            with self._skipping(place):
                key = str(place[-1])
                if not _KEY.fullmatch(key):
                    raise FieldError(place, tr("must have a short key of letters, digits and underscores."))
                if known_spelling(key, self._keys):
                    raise FieldError(place, tr("has a key that the sheet uses already."))
                if self._item_filter.counts[kind] == _MOST[kind]:
                    raise FieldError(place, tr("is past the {n} that a pack may add.", n=_MOST[kind]))
                kept[key] = validated(shape, _labelled(given, place), place)
                self._keys.add(key)
                self._item_filter.counts[kind] += 1
        return kept

    def _members(self, parent: Json, place: FieldPath) -> list[tuple[FieldPath, Any]]:
        with self._skipping(place):
            return members_of(parent.get(str(place[-1])), place)
        return []

    @contextmanager
    def _skipping(self, place: FieldPath) -> Iterator[None]:
        try:
            yield
        except PlainError as error:
            self._item_filter.skip(place[-1], str(error))


def _labelled(given: Any, place: FieldPath) -> Any:
    """A meter, a debility or a group with no label goes by its key."""
    if isinstance(given, dict) and not given.get("label"):
        return given | {"label": str(place[-1]).replace("_", " ")}
    return given
