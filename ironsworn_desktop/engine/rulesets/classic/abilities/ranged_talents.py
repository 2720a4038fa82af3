"""Archer, Fletcher, Slinger."""

from ironsworn_desktop.engine.assets.ability_words import BEARER, barred, bonus, give, one_of
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.fight import inflict
from ironsworn_desktop.engine.play.modifier import Lasts
from ironsworn_desktop.engine.play.offers import choose_one, later, suffer, take, together
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    ATTACKS,
    abilities_of,
    inflict_a_die,
    no_iron,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

ability = abilities_of("combat_talent")

ability.either(
    "archer.0",
    instinct=bonus(
        ids.SECURE_AN_ADVANTAGE,
        label=tr("trust your instincts"),
        add=1,
        using="wits",
        strong=take(momentum=2),
    ),
    aim=bonus(ids.SECURE_AN_ADVANTAGE, label=tr("line up your shot"), add=1, using="edge", momentum=1),
    barred_by=no_iron,
)
ability(
    "archer.1",
    bonus(*ATTACKS, once_per_fight=True, cost=suffer(supply=1), rerolls=True, harm=2, momentum=1),
    barred_by=no_iron,
)
ability("archer.2", bonus(ids.RESUPPLY, add=1, momentum=1))

ability("fletcher.0", bonus(ids.SECURE_AN_ADVANTAGE, add=1, hit=one_of(supply=1, momentum=1)))
ability("fletcher.1", bonus(ids.RESUPPLY, add=2))
_SEEKER = ability.boon(
    "seeker",
    tr("a seeker arrow: reroll any dice, once"),
    barred(bonus(*ATTACKS, rerolls=True), no_iron),
    Lasts.ONE_USE,
    stacks=True,
)
_RAVAGER = ability.boon(
    "ravager",
    tr("a ravager arrow: +1d6 harm, once"),
    barred(bonus(*ATTACKS, hit=inflict_a_die), no_iron),
    Lasts.ONE_USE,
    stacks=True,
)


def _craft_arrow(turn: Turn) -> Offer:
    if turn.outcome is Outcome.STRONG_HIT:
        return together(give(_SEEKER), give(_RAVAGER))
    return choose_one(
        seeker=Option(tr("Seeker"), give(_SEEKER)), ravager=Option(tr("Ravager"), give(_RAVAGER))
    )


ability.move(ability.move_id("fletcher.2", "craft_arrow"), hit=later(_craft_arrow), facts=(BEARER,))
ability(
    "slinger.0",
    bonus(*ATTACKS, base_harm=lambda turn: 1 if turn.uses("slinger.1/hold") else 2),
    barrage=bonus(ids.ENTER_THE_FRAY, strong=inflict(2)),
    barred_by=no_iron,
)
ability.either(
    "slinger.1",
    hold=bonus(
        ids.STRIKE, label=tr("hold them back"), base_harm=1, hit=fight.take_initiative, before_rolling=True
    ),
    hard=bonus(ids.STRIKE, label=tr("hit them hard"), harm=1, cost=suffer(momentum=1)),
    barred_by=no_iron,
)
ability("slinger.2", bonus(ids.SECURE_AN_ADVANTAGE, add=1, hit=one_of(momentum=1, supply=1)))
