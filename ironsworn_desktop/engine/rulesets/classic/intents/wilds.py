"""Classic's moves for travelling, resting, healing and finding supplies."""

from ironsworn_desktop.engine.intents.phrases import wilds
from ironsworn_desktop.engine.intents.vocabulary import (
    Fit,
    hurt,
    no_fight,
    on_a_journey,
)
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.i18n import tr

INTENTS = (
    wilds.TRAVELLING.mean(
        Fit(ids.UNDERTAKE_A_JOURNEY, tr("to travel on to the next waypoint"), when=on_a_journey),
        Fit(ids.UNDERTAKE_A_JOURNEY, tr("to set out across perilous lands")),
    ),
    wilds.GOING_ON.mean(
        Fit(ids.UNDERTAKE_A_JOURNEY, tr("to travel on to the next waypoint"), when=on_a_journey),
        Fit(ids.UNDERTAKE_A_JOURNEY, tr("to set out across perilous lands")),
    ),
    wilds.ARRIVING.mean(
        Fit(ids.REACH_YOUR_DESTINATION, tr("when the journey comes to an end"), when=on_a_journey),
        Fit(ids.SOJOURN, tr("to rest and get help in a community"), when=no_fight),
    ),
    wilds.RESTING.mean(
        Fit(ids.MAKE_CAMP, tr("to rest in the wild")),
        Fit(ids.HEAL, tr("to treat your wounds first"), when=hurt),
        Fit(ids.SOJOURN, tr("to rest in a community")),
    ),
    wilds.RECOVERING.mean(
        Fit(ids.HEAL, tr("to treat your wounds"), when=hurt),
        Fit(ids.MAKE_CAMP, tr("to rest in the wild")),
        Fit(ids.SOJOURN, tr("to rest in a community")),
    ),
    wilds.HEALING.mean(
        Fit(ids.HEAL, tr("to treat your wounds, or another's"), when=hurt),
        Fit(ids.HEAL, tr("to treat an injury or a sickness")),
    ),
    wilds.FORAGING.mean(
        Fit(ids.RESUPPLY, tr("to hunt, forage or scavenge")),
        Fit(ids.SOJOURN, tr("to get provisions in a community")),
    ),
)
