"""Crew Commander, Overlander, Pirate Captain, Shipwright, Waterborn."""

from dataclasses import replace

from ironsworn_desktop.engine.assets.ability_words import (
    BEARER,
    adjust,
    always,
    bonus,
    card_to_add,
    everyone,
    fell_short,
    flag,
    give,
    meter_of,
    needs,
    one_of,
    roll,
    set_control,
    ticked,
)
from ironsworn_desktop.engine.play.modifier import Lasts, Reroll
from ironsworn_desktop.engine.play.offers import (
    answer,
    choose_one,
    earn,
    follow_with,
    for_party,
    heal_companions,
    hold,
    later,
    may_choose,
    picks_for,
    say,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Refusal
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.engine.rulesets.starforged.abilities.vehicle_words import integrity
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    MANEUVERS,
    bonds,
    lose_momentum,
    needs_experience,
    on_any_move,
    quests,
    reroll_under,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.recover import SOJOURN_MOVES
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    REPAIR_POINTS,
    endure_harm,
    pay_the_price,
)
from ironsworn_desktop.engine.rulesets.sundered_isles.abilities.words import (
    bearing_the_price,
    brings_two_more,
    cards_advanced,
    isles_abilities_of,
    two_of,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import one_better

ability = isles_abilities_of("path")

_CREW = "crew_commander"
_ORDER = adjust(_CREW, "command", -1)


def _allys_crew_is_willing(turn: Situation) -> bool:
    return any(sheet.assets.meter(_CREW, "command") for sheet in turn.sheet.party[1:])


_CREW_HELPS = bonus(
    label=tr("−1 command for a better outcome"),
    on_any_roll=True,
    alongside=fell_short,
    shift=one_better,
    is_last=True,
    then=_ORDER,
)
ability(
    "crew_commander.0",
    replace(_CREW_HELPS, refusal=needs(_CREW, "command")),
    replace(_CREW_HELPS, helps_allies=True, when=_allys_crew_is_willing),
    price=bearing_the_price(tr("the crew bears it"), _ORDER, refusal=needs(_CREW, "command")),
    upgrade=brings_two_more(ability, _CREW, "command", tr("Enlarge the crew")),
)
ability.rolled(
    "crew_commander.0",
    "bolster_crew",
    strong=adjust(_CREW, "command", 4),
    weak=adjust(_CREW, "command", 2),
    miss=together(
        adjust(_CREW, "command", 2), say(tr("Something threatens the crew, or your place at its head."))
    ),
)
ability(
    "crew_commander.2",
    bonus(
        ids.COMPEL,
        label=tr("rouse the crew"),
        when=lambda turn: not turn.sheet.assets.meter(_CREW, "command"),
        hit=adjust(_CREW, "command", 2),
    ),
)


def _rest(turn: Turn) -> Offer:
    return together(answer(picks_for(turn, 1, two_of("spirit", "health")(turn))), heal_companions(1))


_WILD_WONDER = ability.boon(
    "wild_wonder",
    tr("reroll any dice as you explore the place"),
    always(ids.EXPLORE_A_WAYPOINT, rerolls=True),
    Lasts.NEXT_MOVE,
    source="Overlander",
)
_EXPLORING = Option(tr("Explore it"), together(hold(_WILD_WONDER), follow_with(ids.EXPLORE_A_WAYPOINT)))
ability("overlander.0", bonus(ids.UNDERTAKE_AN_EXPEDITION, rerolls=Reroll.ONE_CHALLENGE))
ability.rolled("overlander.1", "shelter", strong=for_party(_rest), weak=everyone(one_of(health=1, spirit=1)))
ability(
    "overlander.2",
    bonus(
        ids.RESUPPLY,
        label=tr("forage"),
        add=1,
        match=may_choose(tr("You come upon a rare place"), explore=_EXPLORING),
    ),
)


def _spoils(turn: Turn) -> Offer:
    count = max(turn.outcome.dice_beaten, 1)
    options = {
        "quests": Option(tr("Build your fortune"), quests(1), repeats=count),
        "bonds": Option(tr("Share the spoils"), bonds(1), repeats=count),
    }
    return answer(picks_for(turn, count, options))


ability.rolled(
    "pirate_captain.0",
    "seize_your_prize",
    strong=later(_spoils),
    weak=later(_spoils),
    miss=together(later(_spoils), pay_the_price),
)
ability(
    "pirate_captain.1",
    bonus(ids.SET_A_COURSE, **reroll_under(integrity)),
    prey=bonus(ids.FACE_DANGER, label=tr("in search of prey"), add=1, momentum=1),
)
ability(
    "pirate_captain.2",
    bonus(
        ids.SOJOURN,
        label=tr("spend 1 experience"),
        refusal=needs_experience,
        cost=earn(-1),
        automatic=Outcome.STRONG_HIT,
        raises={SOJOURN_MOVES: 1},
    ),
)


def _could_be_salvage(turn: Situation) -> bool:
    """The command vehicle can be upgraded with it, but not bought."""
    card = card_to_add(turn)
    return card is None or (vehicles.is_vehicle_or_module(card) and not vehicles.is_command_vehicle(card))


def _use_salvage(turn: Turn) -> None:
    if any(vehicles.is_vehicle_or_module(held.card) for held in cards_advanced(turn)):
        turn.sheet.release("salvage", once=True)


_WEAK_POINT = ability.boon(
    "weak_point",
    tr("reroll any dice against the ship's weak point, once"),
    on_any_move(on_any_roll=True, rerolls=True),
    Lasts.ONE_USE,
    source="Shipwright",
)
_SALVAGE = ability.boon(
    "salvage",
    tr("a module or support vehicle, or an upgrade to one, at no cost"),
    always(
        ids.ADVANCE,
        when=_could_be_salvage,
        discount=lambda card: 3 * vehicles.is_vehicle_or_module(card),
        then=_use_salvage,
    ),
    Lasts.UNTIL_ENDED,
    source="Shipwright",
    stacks=True,
)
ability.either(
    "shipwright.0",
    point=bonus(
        ids.REPAIR,
        label=tr("1 more repair point"),
        is_default=lambda turn: vehicles.vehicles(turn.sheet),
        raises={REPAIR_POINTS: 1},
    ),
    momentum=bonus(ids.REPAIR, label=tr("+1 momentum on a hit"), momentum=1),
)
ability(
    "shipwright.1",
    bonus(
        ids.ENTER_THE_FRAY,
        label=tr("study their ship"),
        roll_with=roll("wits"),
        facts=(BEARER,),
        strong=together(take(momentum=2), give(_WEAK_POINT)),
    ),
)
ability(
    "shipwright.2", bonus(ids.RESUPPLY, label=tr("salvage"), rerolls=Reroll.CHALLENGE, match=hold(_SALVAGE))
)

_TRADED = "traded_air"  # a flag, for this dive
_air = meter_of("waterborn", "air")


def _once_in_a_dive(turn: Situation) -> Refusal | None:
    is_used = turn.sheet.assets.is_flagged("waterborn", _TRADED)
    return Refusal("once_per_dive", tr("Not again until you have surfaced.")) if is_used else None


def _trade_air(turn: Turn) -> Offer:
    for_momentum = together(adjust("waterborn", "air", -2), take(momentum=2))
    trade = choose_one(
        momentum=Option(tr("Air for momentum"), for_momentum, needs("waterborn", "air", 2)(turn)),
        air=Option(tr("Momentum for air"), together(lose_momentum(2), adjust("waterborn", "air", 2))),
    )
    return together(flag("waterborn", _TRADED), trade)


ability(
    "waterborn.0",
    on_any_move(_air, label=tr("spend air, underwater"), cost=adjust("waterborn", "air", -1), add=1),
    breathless=on_any_move(
        lambda turn: not _air(turn) and not ticked("waterborn.0")(turn),
        label=tr("with no air, exertion harms you"),
        is_default=True,
        cost=endure_harm(2),
    ),
)
ability.free_action(
    "waterborn.0",
    tr("Surface"),
    together(set_control("waterborn", "air", 5), flag("waterborn", _TRADED, raised=False)),
)
ability.free_action("waterborn.1", tr("Pace your breath"), later(_trade_air), refusal=_once_in_a_dive)
ability("waterborn.2", bonus(*MANEUVERS, label=tr("dive or swim"), strong=take(momentum=1)))
