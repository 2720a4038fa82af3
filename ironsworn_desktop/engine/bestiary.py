"""Finds the foe that a track stands for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.ruleset import Ruleset

if TYPE_CHECKING:
    from ironsworn_desktop.content.world import Article


def foe_of(ruleset: Ruleset, track: Track) -> Article | None:
    """The foe that the name ends with, as in "Bridge raiders 2"; or else the one that it was made from."""
    if not ruleset.track(track.kind).takes_harm:
        return None
    name, bestiary = f" {track.name.casefold().rstrip('0123456789# ')}", ruleset.library.bestiary
    named = (
        foe
        for foe in bestiary.values()
        if not foe.is_collection and name.endswith((f" {foe.name.casefold()}", f" {foe.name.casefold()}s"))
    )
    return max(named, key=lambda foe: len(foe.name), default=None) or bestiary.get(track.foe_id)
