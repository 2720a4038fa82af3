"""Archer, Armored, Blademaster, Brawler, Demolitionist, Gunner, Gunslinger, Sniper, Weapon Master."""

from typing import Any

from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    all_of,
    always,
    bonus,
    end_effect,
    face,
    in_a_fight,
    in_combat,
    is_rolled,
    lacks_ability,
    missed,
    needs,
    roll,
    roll_a_die,
    set_control,
    silently,
    with_box,
)
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.modifier import Lasts, Modifier, Reroll
from ironsworn_desktop.engine.play.offers import (
    follow_with,
    hold,
    later,
    only_if,
    reset_momentum,
    say,
    take,
    together,
)
from ironsworn_desktop.engine.play.script import Offer, nothing
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.choices import repair_prices
from ironsworn_desktop.engine.rulesets.starforged.abilities.vehicle_words import breaks
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    ATTACKS,
    REPAIRS,
    Degree,
    abilities_of,
    lose_momentum,
    mark_objective,
    needs_full_momentum,
    on_any_move,
    sacrifice_resources,
    while_it_lasts,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import CHALLENGE_DIE
from ironsworn_desktop.rules.odds import Throw
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import miss_is_weak, weak_is_strong

ability = abilities_of("path")

_ARROWS = Degree.among("arrows", tr("Ammo to spend"), 1, 2)


def _change_ammo(by: int) -> Offer:
    return adjust("archer", "ammo", by)


ability.rolled(
    "archer.0",
    "craft_projectiles",
    strong=_change_ammo(6),
    weak=together(_change_ammo(4), sacrifice_resources(1)),
    miss=sacrifice_resources(1),
)
ability(
    "archer.0",
    bonus(
        *ATTACKS,
        label=tr("spend ammo"),
        facts=(_ARROWS.fact,),
        refusal=lambda turn: needs("archer", "ammo", _ARROWS(turn))(turn),
        cost=later(lambda turn: _change_ammo(-_ARROWS(turn))),
        add=_ARROWS,
    ),
)
ability(
    "archer.1",
    bonus(
        ids.ENTER_THE_FRAY,
        label=tr("open with a volley"),
        refusal=needs("archer", "ammo"),
        roll_with=roll("archer/ammo"),
        hit=mark_objective,
        then=_change_ammo(-1),
    ),
)
ability(
    "archer.2",
    bonus(
        label=tr("a special shot"),
        cost=_change_ammo(-1),
        action_die=face(5),
        momentum=1,
        **while_it_lasts("archer.2", "ammo"),
    ),
)


def _trust_the_armor(die: int, **details: Any) -> Modifier:
    label = tr("the action die is {n}", n=die)
    moves = (ids.FACE_DANGER, ids.REACT_UNDER_FIRE, ids.CLASH)
    return bonus(*moves, label=label, action_die=face(die), match=take(momentum=2), **details)


_ARMOR_TAKES_IT = roll_a_die(lambda shown: nothing if shown >= 4 else breaks("armored"))
ability("armored.0", _trust_the_armor(4, when=lacks_ability("armored", 1)))
ability("armored.1", _trust_the_armor(5))
ability(
    "armored.2",
    bonus(ids.ENDURE_HARM, label=tr("the armor takes it"), skips_the_roll=True, instead=_ARMOR_TAKES_IT),
    repair=silently(*REPAIRS, needs_no_health=True, amend=repair_prices(lambda _: {"armored.broken": 5})),
)

ability("blademaster.0", bonus(*ATTACKS, label=tr("up close"), add=1, match=mark_objective))
ability.either(
    "blademaster.1",
    charge=bonus(ids.GAIN_GROUND, label=tr("charge"), roll_with=roll("heart"), hit=mark_objective),
    evade=bonus(ids.GAIN_GROUND, label=tr("evade"), roll_with=roll("edge"), momentum=1),
)
ability(
    "blademaster.2",
    bonus(
        ids.SWEAR_AN_IRON_VOW,
        label=tr("sworn on your blade"),
        add=1,
        hit=together(set_control("blademaster", "oathbound", True), say(tr("Your blade is oathbound."))),
    ),
    reroll=bonus(
        label=tr("spend the blade's oath, to reroll any dice"),
        on_any_roll=True,
        when=lambda turn: (held := turn.sheet.assets.get("blademaster")) and held.control("oathbound"),
        alongside=missed,
        rerolls=True,
        first=set_control("blademaster", "oathbound", False),
    ),
)

ability("brawler.0", bonus(ids.GAIN_GROUND, label=tr("grapple or trip them"), add=1, momentum=1))
ability.either(
    "brawler.1",
    aggressive=bonus(ids.CLASH, label=tr("aggressive"), cost=lose_momentum(2), shift=weak_is_strong),
    defensive=bonus(ids.CLASH, label=tr("defensive"), cost=lose_momentum(2), shift=miss_is_weak),
)
ability(
    "brawler.2",
    bonus(ids.ENTER_THE_FRAY, label=tr("already up close"), hit=mark_objective, match=take(momentum=2)),
)

_CHARGE = Degree("charge", tr("The charge"), {1: tr("Normal"), 2: tr("High"), 3: tr("Overcharged")})


def _blast(charge: int) -> Modifier:
    def shift(outcome: Outcome, throw: Throw) -> Outcome:
        if outcome is not Outcome.WEAK_HIT:
            return outcome
        if throw.beaten and throw.beaten <= charge:
            return Outcome.STRONG_HIT
        return Outcome.MISS if throw.action and throw.action <= charge else outcome

    is_set = all_of(with_box("demolitionist.0"), lambda turn: _CHARGE(turn) == charge)
    return silently(key=f"charge_{charge}", alongside=is_set, shift=shift)


ability(
    "demolitionist.0",
    on_any_move(label=tr("set off a charge"), facts=(_CHARGE.fact,), before_rolling=True),
    *map(_blast, _CHARGE.options),
)
ability("demolitionist.1", on_any_move(label=tr("handle or brandish an explosive"), add=1, momentum=1))
ability(
    "demolitionist.2",
    bonus(
        ids.TAKE_DECISIVE_ACTION,
        label=tr("reset momentum, to detonate"),
        refusal=needs_full_momentum,
        cost=reset_momentum,
        rerolls=Reroll.CHALLENGE,
    ),
)

ability.either(
    "gunner.0",
    pin=bonus(ids.STRIKE, label=tr("pin them"), add=1, momentum=1, before_rolling=True),
    hurt=bonus(ids.STRIKE, label=tr("hurt them"), hit=mark_objective, before_rolling=True),
)
ability(
    "gunner.1",
    bonus(
        ids.TAKE_DECISIVE_ACTION,
        label=tr("empty your gun"),
        cost=sacrifice_resources(1),
        rerolls=Reroll.ONE_CHALLENGE,
        then=only_if(in_combat, follow_with(ids.CHECK_YOUR_GEAR)),
    ),
)
ability(
    "gunner.2",
    bonus(ids.CLASH, label=tr("with your favorite gun"), add=1),
    wielded=bonus(
        ids.ENTER_THE_FRAY, ids.ENDURE_STRESS, label=tr("with your favorite gun"), add=1, momentum=1
    ),
)

_COVER = ability.boon(
    "cover",
    tr("add +1 at range, from cover"),
    on_any_move(add=1, miss=end_effect("cover")),
    Lasts.UNTIL_ENDED,
    source="Gunslinger",
    holds_while=in_a_fight,
)
ability(
    "gunslinger.0",
    bonus(
        ids.ENTER_THE_FRAY,
        label=tr("a showdown"),
        using="heart shadow",
        add=1,
        momentum=1,
        match=fight.inflict(2),
    ),
)
ability(
    "gunslinger.1",
    bonus(ids.GAIN_GROUND, ids.REACT_UNDER_FIRE, label=tr("take cover"), add=1, strong=hold(_COVER)),
)
ability("gunslinger.2", bonus(ids.COMPEL, ids.GAIN_GROUND, label=tr("at gunpoint"), add=1, momentum=1))

_ONE_DOWN = hold(
    ability.boon(
        "one_down",
        tr("mark progress if you Enter the Fray next"),
        always(ids.ENTER_THE_FRAY, then=mark_objective),
        Lasts.NEXT_MOVE,
        source="Sniper",
    )
)
_PATIENCE = Degree.among("patience", tr("Momentum to lose"), 1, 2, 3)
ability.rolled("sniper.0", "snipe_minor_foe", strong=_ONE_DOWN, weak=together(_ONE_DOWN, lose_momentum(1)))
ability(
    "sniper.1", bonus(ids.STRIKE, label=tr("line up the shot"), roll_with=roll("wits"), strong=mark_objective)
)
ability(
    "sniper.2",
    bonus(
        ids.SECURE_AN_ADVANTAGE,
        ids.GAIN_GROUND,
        label=tr("take your time"),
        facts=(_PATIENCE.fact,),
        cost=later(lambda turn: lose_momentum(_PATIENCE(turn))),
        add=_PATIENCE,
        strong=take(momentum=1),
    ),
)

_KEPT_DICE = {
    die: ability.boon(
        f"kept_die_{die}",
        tr("keep the challenge die of {n} if you Take Decisive Action next", n=die),
        always(ids.TAKE_DECISIVE_ACTION, challenge_die=face(die)),
        Lasts.NEXT_MOVE,
        source="Weapon Master",
    )
    for die in range(1, CHALLENGE_DIE + 1)
}
ability(
    "weapon_master.0",
    bonus(ids.ENTER_THE_FRAY, label=tr("in personal combat"), add=1, momentum=1),
    switch=bonus(
        ids.GAIN_GROUND,
        label=tr("an automatic strong hit"),
        once_per_fight=True,
        automatic=Outcome.STRONG_HIT,
    ),
)
ability(
    "weapon_master.1",
    bonus(
        ids.STRIKE,
        label=tr("a weapon with few shots"),
        add=1,
        hit=mark_objective,
        strong=only_if(is_rolled, later(lambda turn: hold(_KEPT_DICE[min(turn.roll.challenge)]))),
        then=sacrifice_resources(1),
    ),
)
ability(
    "weapon_master.2",
    bonus(ids.SECURE_AN_ADVANTAGE, label=tr("gear up"), roll_with=roll("supply"), momentum=2),
)
