"""The part of a ruleset that plays moves. The sheet can be shown without it, so it is read on first use."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ironsworn_desktop.engine.play.abilities import AbilityBook
    from ironsworn_desktop.engine.play.modifier import Lasting, Modifier
    from ironsworn_desktop.engine.play.script import Offer, Script
    from ironsworn_desktop.engine.play.situation import Situation


@dataclass(frozen=True, kw_only=True)
class Playbook:
    scripts: Mapping[str, Script]
    standing_rules: tuple[Offer, ...]  # applied to every move, before its own outcome
    closing_rules: tuple[Offer, ...]  # and after it
    modifiers: tuple[Callable[[Situation], Iterable[Modifier]], ...]  # beyond the move's own conditions
    boons: tuple[Lasting, ...]  # those that the moves themselves give
    abilities: Callable[[], AbilityBook]
