"""Rules that a campaign can switch on, over its ruleset."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ironsworn_desktop.content.datasworn import Json
from ironsworn_desktop.engine.ruleset import Ruleset


@dataclass(frozen=True, kw_only=True)
class Expansion:
    """`Campaign.options` holds the expansion's key, and those of its switches."""

    key: str
    label: str
    switches: Mapping[str, str]  # its optional rules: key -> label
    special_tracks: tuple[str, ...] = ()  # which a character keeps while it is off
    package: Callable[[frozenset[str]], Json]  # its content, less that of the rules that are off
    extend: Callable[[Ruleset, frozenset[str]], Ruleset]
