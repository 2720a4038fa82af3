"""Adds Sundered Isles' scripts to a playbook."""

from dataclasses import replace

from ironsworn_desktop.engine.play.playbook import AbilityBook, Playbook
from ironsworn_desktop.engine.rulesets.starforged.moves.repair import (
    FACILITY,
    UNDER_FIRE,
    Conditions,
    RepairRules,
)
from ironsworn_desktop.engine.rulesets.starforged.playbook import repairing_by
from ironsworn_desktop.i18n import tr

_REPAIRS = RepairRules(
    {
        "anchor": Conditions(tr("At anchor"), 4, 2),
        FACILITY: Conditions(tr("At a facility"), 7, 5),
        "underway": Conditions(tr("Underway"), 3, 1),
        UNDER_FIRE: Conditions(tr("Under fire"), 2, 0),
    },
    draws_on_hold=True,
)


def with_cards(base: Playbook) -> Playbook:
    def read_abilities() -> AbilityBook:
        from ironsworn_desktop.engine.rulesets.sundered_isles.abilities.book import isles_abilities

        return AbilityBook.joined((base.read_abilities(), isles_abilities()))

    return replace(base, read_abilities=read_abilities)


def with_moves(base: Playbook) -> Playbook:
    """The other replaced moves differ only in what their cards say and offer to roll."""
    return replace(base, scripts={**base.scripts, **repairing_by(_REPAIRS)})
