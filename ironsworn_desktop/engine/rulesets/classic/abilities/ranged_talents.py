"""Archer, Fletcher, Slinger."""

from ironsworn_desktop.engine.assets.ability_words import BEARER, also, barred, bonus, either, give, one_of
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.fight import inflict
from ironsworn_desktop.engine.play.modifier import Lasts
from ironsworn_desktop.engine.play.offers import choose_one, suffer, take, together
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    ATTACKS,
    abilities_of,
    inflict_a_die,
    no_iron,
)
from ironsworn_desktop.engine.rulesets.classic.ids import (
    ENTER_THE_FRAY,
    RESUPPLY,
    SECURE_AN_ADVANTAGE,
    STRIKE,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

ability = abilities_of("combat_talent")

ability(
    "archer.0",
    *either(
        (
            "instinct",
            tr("trust your instincts"),
            bonus(SECURE_AN_ADVANTAGE, add=1, using="wits", strong=take(momentum=2)),
        ),
        ("aim", tr("line up your shot"), bonus(SECURE_AN_ADVANTAGE, add=1, using="edge", momentum=1)),
    ),
    barred_by=no_iron,
)
ability(
    "archer.1",
    bonus(*ATTACKS, once_per_fight=True, cost=suffer(supply=1), rerolls=True, harm=2, momentum=1),
    barred_by=no_iron,
)
ability("archer.2", bonus(RESUPPLY, add=1, momentum=1))

ability("fletcher.0", bonus(SECURE_AN_ADVANTAGE, add=1, hit=one_of(supply=1, momentum=1)))
ability("fletcher.1", bonus(RESUPPLY, add=2))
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


@ability.move(ability.move_id("fletcher.2", "craft_arrow"), facts=(BEARER,))
def craft_arrow(turn: Turn) -> Offer:
    if turn.outcome is Outcome.STRONG_HIT:
        return together(give(_SEEKER), give(_RAVAGER))
    return choose_one(
        seeker=Option(tr("Seeker"), give(_SEEKER)), ravager=Option(tr("Ravager"), give(_RAVAGER))
    )


ability(
    "slinger.0",
    bonus(*ATTACKS, base_harm=lambda turn: 1 if turn.uses("slinger.1/hold") else 2),
    also("barrage", "", bonus(ENTER_THE_FRAY, strong=inflict(2))),
    barred_by=no_iron,
)
ability(
    "slinger.1",
    *either(
        (
            "hold",
            tr("hold them back"),
            bonus(STRIKE, base_harm=1, hit=fight.take_initiative, before_rolling=True),
        ),
        ("hard", tr("hit them hard"), bonus(STRIKE, harm=1, cost=suffer(momentum=1))),
    ),
    barred_by=no_iron,
)
ability("slinger.2", bonus(SECURE_AN_ADVANTAGE, add=1, hit=one_of(momentum=1, supply=1)))
