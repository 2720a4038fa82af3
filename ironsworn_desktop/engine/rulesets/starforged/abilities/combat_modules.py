"""Engine Upgrade, Grappler, Heavy Cannons, Missile Array, Reinforced Hull, Shields, Stealth Tech."""

from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    always,
    bonus,
    flag,
    flagged,
    is_rolled,
    meter_of,
    needs,
    roll,
    set_control,
    silently,
    take_as,
    with_box,
)
from ironsworn_desktop.engine.play.modifier import Lasts, Modifier, Reroll
from ironsworn_desktop.engine.play.offers import (
    follow_with,
    later,
    may_choose,
    say,
    take,
    together,
    waive_the_price,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.choices import in_place_of_supply
from ironsworn_desktop.engine.rulesets.starforged.abilities.vehicle_words import (
    breaks,
    integrity,
    on_the_ship,
    strike_from_hiding,
    withstand_damage,
)
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    ATTACKS,
    MANEUVERS,
    RECOVER_MOVES,
    abilities_of,
    is_an_action,
    lose_momentum,
    mark_if_fighting,
    mark_objective,
    sacrifice_resources,
    unless_out,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import ABSORBED
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import ACTION_DIE
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import weak_is_strong

ability = abilities_of("module")


# The public boxes are on Sundered Isles' modules too.

_BURST_OF_SPEED = take_as(
    "momentum", lambda turn: 2 if is_rolled(turn) and turn.roll.action == ACTION_DIE else 1
)
AT_SPEED = on_the_ship(
    ids.UNDERTAKE_AN_EXPEDITION, label=tr("at speed"), using="edge", is_default=True, strong=_BURST_OF_SPEED
)


def pushed_to_the_limit(label: str) -> Modifier:
    return on_the_ship(
        *MANEUVERS, label=label, when=is_rolled, rerolls=True, shift=weak_is_strong, then=withstand_damage(2)
    )


ability("engine_upgrade.0", AT_SPEED)
ability.either(
    "engine_upgrade.1",
    maneuver=on_the_ship(
        ids.ENTER_THE_FRAY, label=tr("maneuver"), add=1, strong=take(momentum=1), before_rolling=True
    ),
    boost=on_the_ship(ids.ENTER_THE_FRAY, label=tr("boost"), momentum=2, before_rolling=True),
)
ability("engine_upgrade.2", pushed_to_the_limit(tr("push the engines, for 2 damage")))

_CHARGED, _OVERCHARGED = say(tr("The grappler is ready to fire.")), "overcharged"
_READY_GRAPPLER = ability.rolled(
    "grappler.0",
    "ready_grappler",
    using="integrity wits",
    strong=_CHARGED,
    weak=together(_CHARGED, lose_momentum(1)),
    miss=withstand_damage(2),
)
_OVERCHARGE = Option(tr("Overcharge it"), together(sacrifice_resources(1), flag("grappler", _OVERCHARGED)))
ability(
    "grappler.0",
    on_the_ship(
        label=tr("fire it once readied, for an automatic strong hit"),
        when=lambda turn: is_an_action(turn) and not turn.is_a(_READY_GRAPPLER, *RECOVER_MOVES),
        automatic=Outcome.STRONG_HIT,
        then=flag("grappler", _OVERCHARGED, raised=False),
    ),
)
ability(
    "grappler.1",
    always(
        _READY_GRAPPLER,
        label=tr("a strong hit can overcharge it"),
        strong=may_choose(tr("You may"), overcharge=_OVERCHARGE),
    ),
    fired=bonus(
        label=tr("it is overcharged"),
        alongside=with_box("grappler.0"),
        is_default=flagged("grappler", _OVERCHARGED),
        momentum=2,
        hit=mark_if_fighting,
    ),
)
ability(
    "grappler.2", on_the_ship(ids.TAKE_DECISIVE_ACTION, label=tr("fire it"), rerolls=Reroll.ONE_CHALLENGE)
)

_DIRE_PRICE = together(
    waive_the_price, say(tr("The outcome is dire.")), follow_with(ids.PAY_THE_PRICE, amount=3)
)
ALL_OR_NOTHING = on_the_ship(
    ids.CLASH,
    label=tr("all or nothing"),
    once_per_fight=True,
    before_rolling=True,
    add=1,
    shift=weak_is_strong,
    hit=mark_objective,
    miss=_DIRE_PRICE,
)
ability.either(
    "heavy_cannons.0",
    strafe=on_the_ship(ids.STRIKE, label=tr("strafe"), before_rolling=True, add=1, momentum=1),
    focus=on_the_ship(
        ids.STRIKE,
        label=tr("focus your fire"),
        before_rolling=True,
        hit=mark_objective,
        then=lose_momentum(1),
    ),
)
ability("heavy_cannons.1", ALL_OR_NOTHING)
ability(
    "heavy_cannons.2",
    on_the_ship(
        ids.COMPEL,
        ids.ENTER_THE_FRAY,
        ids.GAIN_GROUND,
        label=tr("threaten with them"),
        add=1,
        momentum=1,
        match=take(momentum=1),
    ),
)

_HAS_A_MISSILE = needs("missile_array", "ammo")


def _barrage_tells(turn: Situation) -> bool:
    return any(
        die <= turn.sheet.assets.meter("missile_array", "ammo") for die in turn.side_dice("missile_array.2")
    )


ability(
    "missile_array.0",
    on_the_ship(
        *ATTACKS,
        label=tr("fire a missile"),
        refusal=_HAS_A_MISSILE,
        cost=adjust("missile_array", "ammo", -1),
        hit=mark_objective,
    ),
    resupply=silently(ids.RESUPPLY, ids.SOJOURN, amend=in_place_of_supply("missile_array", "ammo")),
)
ability(
    "missile_array.1",
    on_the_ship(ids.GAIN_GROUND, label=tr("lock on"), refusal=_HAS_A_MISSILE, add=1, momentum=1),
)
ability(
    "missile_array.2",
    on_the_ship(
        ids.TAKE_DECISIVE_ACTION,
        label=tr("fire them all"),
        refusal=needs("missile_array", "ammo", 3),
        side_dice=(ACTION_DIE,),
        then=set_control("missile_array", "ammo", 0),
    ),
    reroll=silently(ids.TAKE_DECISIVE_ACTION, when=_barrage_tells, rerolls=Reroll.CHALLENGE),
)

ability(
    "reinforced_hull.0",
    on_the_ship(ids.WITHSTAND_DAMAGE, label=tr("add +1"), is_default=True, add=1, strong=take(momentum=1)),
)
ability(
    "reinforced_hull.1",
    on_the_ship(ids.ENTER_THE_FRAY, label=tr("they know your ship"), strong=take_as("momentum", integrity)),
)
ability.free_action(
    "reinforced_hull.1",
    tr("Arrive where your ship is known"),
    take(momentum=1),
    refusal=unless_out("reinforced_hull"),
)
ability(
    "reinforced_hull.2",
    on_the_ship(
        ids.REACT_UNDER_FIRE,
        label=tr("let it take the hit"),
        add=1,
        momentum=1,
        match=take(momentum=1),
        miss=together(waive_the_price, breaks("reinforced_hull")),
    ),
)

_SHIELDS = meter_of("shields", "shields")
ability.rolled(
    "shields.0",
    "raise_shields",
    using="integrity wits",
    strong=set_control("shields", "shields", 4),
    weak=set_control("shields", "shields", 3),
    miss=together(set_control("shields", "shields", 2), lose_momentum(1)),
)
ability(
    "shields.0",
    on_the_ship(
        ids.WITHSTAND_DAMAGE,
        label=tr("they absorb damage"),
        when=_SHIELDS,
        is_default=True,
        before_rolling=True,
        raises={ABSORBED: _SHIELDS},
        then=adjust("shields", "shields", -1),
    ),
)
ability(
    "shields.1",
    on_the_ship(
        ids.REACT_UNDER_FIRE, label=tr("let them take the hit"), roll_with=roll("shields/shields"), momentum=2
    ),
)
_SNAP_UP = later(lambda turn: set_control("shields", "shields", max(_SHIELDS(turn), 3)))
ability(
    "shields.2",
    on_the_ship(
        ids.ENTER_THE_FRAY,
        label=tr("raised on a strong hit"),
        is_default=True,
        strong=together(_SNAP_UP, take(momentum=1)),
    ),
)

_UNDETECTED = ability.boon(
    "undetected",
    tr("add +1 on your next Strike"),
    always(ids.STRIKE, add=1),
    Lasts.ONE_USE,
    source="Stealth Tech",
)


ability(
    "stealth_tech.0",
    on_the_ship(
        label=tr("running silent"),
        when=lambda turn: is_an_action(turn) and not turn.is_a(ids.ENTER_THE_FRAY),
        add=1,
    ),
    ambush=on_the_ship(ids.ENTER_THE_FRAY, label=tr("an ambush"), add=1, strong=mark_objective),
)
ability(
    "stealth_tech.1",
    on_the_ship(
        ids.UNDERTAKE_AN_EXPEDITION,
        label=tr("reroll the action die"),
        using="shadow",
        is_default=True,
        rerolls=Reroll.ACTION,
    ),
)
ability.either(
    "stealth_tech.2",
    true=strike_from_hiding(_UNDETECTED, label=tr("reroll any dice"), rerolls=True),
    hard=strike_from_hiding(_UNDETECTED, label=tr("mark progress on a hit"), hit=mark_objective),
)
