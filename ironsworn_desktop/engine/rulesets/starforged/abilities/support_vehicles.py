"""Exosuit, Hoverbike, Rover, Service Pod, Shuttle, Skiff, Snub Fighter."""

from dataclasses import replace
from typing import Any

from ironsworn_desktop.engine.assets.ability_scripts import spend, unless_spent
from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    all_of,
    bonus,
    burned,
    card_to_add,
    discard,
    everyone,
    is_rolled,
    meter_of,
)
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.play.modifier import Modifier, Reroll
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    earn,
    hold,
    later,
    mark_progress,
    only_if,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.engine.rulesets.starforged.abilities.choices import beside
from ironsworn_desktop.engine.rulesets.starforged.abilities.vehicle_words import (
    aboard,
    integrity,
    roll_integrity,
    the,
    withstand_damage,
)
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    ATTACKS,
    DEFENCES,
    VOYAGES,
    abilities_of,
    free_upgrades,
    is_an_action,
    lose_momentum,
    mark_objective,
    may_keep_momentum,
    needs_experience,
    quests,
    sacrifice_resources,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.wrecks import module_costs
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import weak_is_miss

ability = abilities_of("support_vehicle")


_EXOSUIT = the("exosuit")
ability(
    "exosuit.0",
    aboard(
        _EXOSUIT,
        label=tr("its integrity replaces the action die"),
        when=lambda turn: is_rolled(turn) and (turn.roll.action or 0) < integrity(turn, _EXOSUIT),
        alters_roll=lambda turn: replace(turn.roll, action=integrity(turn, _EXOSUIT)),
        first=lose_momentum(1),
    ),
)
ability(
    "exosuit.1",
    aboard(
        _EXOSUIT,
        label=tr("burn fuel, to reroll any dice"),
        when=all_of(is_rolled, is_an_action),
        rerolls=True,
        first=sacrifice_resources(1),
    ),
)
ability(
    "exosuit.2",
    aboard(
        _EXOSUIT,
        ids.WITHSTAND_DAMAGE,
        label=tr("reroll one challenge die"),
        is_default=True,
        rerolls=Reroll.ONE_CHALLENGE,
    ),
)

_BIKE = the("hoverbike")
ability(
    "hoverbike.0",
    aboard(
        _BIKE,
        ids.UNDERTAKE_AN_EXPEDITION,
        label=tr("riding fast"),
        using="edge",
        is_default=True,
        momentum=1,
        match=mark_progress(),
    ),
)
ability(
    "hoverbike.1",
    aboard(
        _BIKE,
        label=tr("afterburner"),
        when=is_an_action,
        add=lambda turn: integrity(turn, _BIKE),
        strong=take(momentum=2),
        shift=weak_is_miss,
        before_rolling=True,
    ),
)
ability(
    "hoverbike.2",
    aboard(
        _BIKE,
        label=tr("you may keep your momentum"),
        when=burned,
        is_default=is_an_action,
        then=may_keep_momentum(),
    ),
)

_ROVER = the("rover")
_NEW_MODULE = free_upgrades(ability, "rover_module", tr("this advance is free, for the rover's new module"))


def _is_a_first_module(turn: Situation) -> bool:
    card = card_to_add(turn)
    return card is not None and vehicles.is_module(card) and not unless_spent("rover.1")(turn)


def _reconfigure(turn: Turn) -> Offer:
    def swap(module: Held) -> Offer:
        return together(
            earn(-1),
            discard(module.id),
            hold(_NEW_MODULE, max(len(module.marked), 1)),
        )

    options = {held.card.key: Option(held.title, swap(held)) for held in vehicles.modules(turn.sheet)}
    return choose_one(tr("Which module goes?"), **options) if options else nothing


ability(
    "rover.0",
    aboard(_ROVER, *VOYAGES, label=tr("driving"), is_default=True, add=1),
    finish=aboard(
        _ROVER,
        ids.FINISH_AN_EXPEDITION,
        label=tr("reroll one challenge die"),
        is_default=True,
        rerolls=Reroll.ONE_CHALLENGE,
    ),
)
ability(
    "rover.1",
    bonus(
        ids.ADVANCE,
        label=tr("a free module"),
        when=_is_a_first_module,
        discount=lambda _: 3,
        then=spend("rover.1"),
    ),
    damage=aboard(
        _ROVER, ids.WITHSTAND_DAMAGE, is_default=True, is_silent=True, amend=beside("table", module_costs)
    ),
)
ability.free_action("rover.1", tr("Reconfigure the rover"), later(_reconfigure), refusal=needs_experience)
ability(
    "rover.2",
    aboard(_ROVER, *DEFENCES, label=tr("crash through"), roll_with=roll_integrity(_ROVER), momentum=1),
)

_POD = the("service_pod")


def _steering(**details: Any) -> Modifier:
    return aboard(_POD, *DEFENCES, ids.GAIN_GROUND, roll_with=roll_integrity(_POD), **details)


ability("service_pod.0", aboard(_POD, label=tr("with its arms"), when=is_an_action, add=1, momentum=1))
ability.either(
    "service_pod.1",
    careful=_steering(label=tr("careful"), add=2, cost=lose_momentum(1)),
    reckless=_steering(label=tr("reckless"), momentum=1),
)
ability(
    "service_pod.2",
    aboard(
        _POD,
        label=tr("an automatic strong hit"),
        when=is_an_action,
        automatic=Outcome.STRONG_HIT,
        then=withstand_damage(2, _POD),
    ),
)

_SHUTTLE, _ARRIVAL = the("shuttle"), everyone(take(momentum=1))
ability(
    "shuttle.0",
    aboard(
        _SHUTTLE,
        ids.SET_A_COURSE,
        ids.FINISH_AN_EXPEDITION,
        label=tr("you all arrive by shuttle"),
        hit=_ARRIVAL,
    ),
)
ability.free_action("shuttle.0", tr("Arrive by shuttle"), _ARRIVAL)
ability("shuttle.1", aboard(_SHUTTLE, *DEFENCES, label=tr("flying through danger"), add=1, momentum=1))
ability(
    "shuttle.2", aboard(_SHUTTLE, ids.WITHSTAND_DAMAGE, label=tr("a sealed hull"), is_default=True, add=1)
)

_SKIFF = the("skiff")
ability(
    "skiff.0",
    aboard(_SKIFF, *VOYAGES, label=tr("roll +integrity"), roll_with=roll_integrity(_SKIFF), momentum=1),
)
ability(
    "skiff.1",
    aboard(
        _SKIFF,
        *ATTACKS,
        label=tr("fire the cannon"),
        roll_with=roll_integrity(_SKIFF),
        momentum=1,
        match=mark_objective,
    ),
)
ability(
    "skiff.2",
    aboard(_SKIFF, ids.CHECK_YOUR_GEAR, label=tr("well stocked"), is_default=True, add=1, momentum=1),
)

_FIGHTER = the("snub_fighter")
_TALLY = meter_of("snub_fighter", "victory_marks")
_VICTORY = together(
    adjust("snub_fighter", "victory_marks", 1), only_if(lambda turn: _TALLY(turn) % 5 == 0, quests(2))
)
ability(
    "snub_fighter.0",
    aboard(
        _FIGHTER,
        ids.ENTER_THE_FRAY,
        label=tr("roll +integrity"),
        roll_with=roll_integrity(_FIGHTER),
        momentum=2,
    ),
)
ability(
    "snub_fighter.1",
    aboard(_FIGHTER, *ATTACKS, label=tr("its guns"), is_default=True, add=1, match=mark_objective),
)
ability(
    "snub_fighter.2",
    aboard(_FIGHTER, ids.TAKE_DECISIVE_ACTION, ids.BATTLE, label=tr("tally a victory"), hit=_VICTORY),
)
ability.free_action("snub_fighter.2", tr("Tally a victory"), _VICTORY)
