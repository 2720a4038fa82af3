"""Adds Delve's scripts to a playbook, as far as its switches are on."""

from dataclasses import replace

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.play.playbook import Playbook
from ironsworn_desktop.engine.rulesets.classic.ids import FACE_A_SETBACK
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.engine.rulesets.delve.moves import (
    dangers,
    depths,
    discovery,
    failure,
    rarities,
    threats,
)


def extended(base: Playbook, options: frozenset[str]) -> Playbook:
    optional = {ids.FAILURE: failure.scripts, ids.THREATS: threats.scripts, ids.RARITIES: rarities.scripts}
    setback = base.scripts[FACE_A_SETBACK]
    parts = (
        base.scripts,
        {FACE_A_SETBACK: replace(setback, tracks=(*setback.tracks, TrackKind.SITE))},
        discovery.scripts,
        depths.scripts,
        dangers.scripts,
        *(each for key, each in optional.items() if key in options),
    )
    return replace(
        base,
        scripts={move: script for part in parts for move, script in part.items()},
        closing_rules=base.closing_rules + ((failure.mark_a_miss,) if ids.FAILURE in options else ()),
        modifiers=base.modifiers + ((rarities.rarity_dice,) if ids.RARITIES in options else ()),
        boons=(*base.boons, dangers.OPPORTUNITY, failure.OATH, rarities.WIELDING),
    )
