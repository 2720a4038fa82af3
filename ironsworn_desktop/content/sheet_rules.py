"""The shape of a character sheet, from a package's `rules` block."""

import re
from collections.abc import Mapping, Sequence

from ironsworn_desktop.content.datasworn import Json, capitalised
from ironsworn_desktop.frozen import Frozen


class Trait(Frozen):
    """A stat, or a special track such as bonds."""

    key: str
    label: str
    description: str


class Meter(Trait):
    start: int
    maximum: int
    shared: bool
    is_rollable: bool
    is_homebrew: bool


class Debility(Trait):
    group: str
    blocks: tuple[str, ...]  # the meters that cannot rise while it is marked
    shared: bool
    is_homebrew: bool


class SheetRules(Frozen):
    stats: Mapping[str, Trait]
    meters: Mapping[str, Meter]
    debilities: Mapping[str, Debility]
    special_tracks: Mapping[str, Trait]

    @property
    def built_in_meters(self) -> list[Meter]:
        return [meter for meter in self.meters.values() if not meter.is_homebrew]

    @property
    def homebrew_meters(self) -> list[Meter]:
        return [meter for meter in self.meters.values() if meter.is_homebrew]

    @property
    def debility_groups(self) -> dict[str, list[Debility]]:
        groups: dict[str, list[Debility]] = {}
        for debility in self.debilities.values():
            groups.setdefault(debility.group, []).append(debility)
        return groups


def read_sheet_rules(rules: Json, expansions: Sequence[Json], packs: Sequence[Json]) -> SheetRules:
    """The `rules` blocks of expansions and packs add meters and debilities. A key names only one of them."""
    blocks = [(rules, False), *((each, False) for each in expansions), *((each, True) for each in packs)]
    meters = {
        key: Meter(
            *_named(key, meter), meter["value"], meter["max"], meter["shared"], meter["rollable"], is_homebrew
        )
        for block, is_homebrew in blocks
        for key, meter in (block.get("condition_meters") or {}).items()
    }
    debilities = {
        key: Debility(
            *_named(key, each),
            capitalised(group["label"]),
            tuple(each["prevents_recovery"]),
            each["shared"],
            is_homebrew,
        )
        for block, is_homebrew in blocks
        for group in (block.get("impacts") or {}).values()
        for key, each in group["contents"].items()
        if key not in meters
    }
    return SheetRules(
        stats={key: Trait(*_named(key, stat)) for key, stat in rules["stats"].items()},
        meters=meters,
        debilities=debilities,
        special_tracks={key: Trait(*_named(key, track)) for key, track in rules["special_tracks"].items()},
    )


def _named(key: str, item: Json) -> tuple[str, str, str]:
    without_links = re.sub(r"\[([^]]*)]\([^)]*\)", r"\1", item["description"])
    return key, capitalised(item["label"]), without_links
