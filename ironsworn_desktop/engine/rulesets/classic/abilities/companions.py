"""The companions."""

from ironsworn_desktop.engine.assets.ability_words import (
    always,
    bonus,
    has_ability,
    in_combat,
    on_option,
    one_of,
    reminder,
    roll,
)
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL
from ironsworn_desktop.engine.play.fight import inflict
from ironsworn_desktop.engine.play.modifier import Lasts
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    hold,
    later,
    may_choose,
    only_if,
    suffer,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    ATTACKS,
    abilities_of,
    in_close_quarters,
    is_ritual,
)
from ironsworn_desktop.i18n import tr

ability = abilities_of("companion")

ability("cave_lion.0", bonus(ids.RESUPPLY, roll_with=roll("edge"), strong=one_of(supply=1, momentum=1)))
ability("cave_lion.1", bonus(ids.ENTER_THE_FRAY, ids.STRIKE, roll_with=roll("edge"), momentum=2))
_OWN_FOCUS = only_if(has_ability("cave_lion", 2), take(momentum=1))
ability(
    "cave_lion.2",
    always(ids.MAKE_CAMP, serves_the_party=True, amend=on_option(relax=take(spirit=1), focus=_OWN_FOCUS)),
)

_FEARS = ability.boon(
    "spiders_secret",
    tr("reroll any dice to Gather Information, once"),
    always(ids.GATHER_INFORMATION, rerolls=True),
    Lasts.ONE_USE,
    source="Giant Spider",
)
ability("giant_spider.0", bonus(ids.SECURE_AN_ADVANTAGE, add=1, momentum=1))
ability(
    "giant_spider.1",
    bonus(ids.FACE_DANGER, using="shadow", hit=together(hold(_FEARS), follow_with(ids.GATHER_INFORMATION))),
)
ability("giant_spider.2", bonus(ids.ENTER_THE_FRAY, using="shadow", add=1, strong=inflict(2)))

ability(
    "hawk.0",
    bonus(
        ids.UNDERTAKE_A_JOURNEY,
        ids.RESUPPLY,
        add=1,
        is_default=lambda turn: turn.is_a(ids.UNDERTAKE_A_JOURNEY),
    ),
)
ability("hawk.1", bonus(ids.SECURE_AN_ADVANTAGE, using="edge", add=1, momentum=1))
ability("hawk.2", bonus(ids.FACE_DANGER, ids.ENTER_THE_FRAY, using="wits", add=2))

ability(
    "horse.0",
    bonus(ids.FACE_DANGER, using="edge", add=1),
    journey=always(ids.UNDERTAKE_A_JOURNEY, add=1),
)
ability("horse.1", bonus(ids.ENTER_THE_FRAY, ids.SECURE_AN_ADVANTAGE, using="heart", add=1, momentum=1))
ability("horse.2", bonus(*ATTACKS, alongside=in_close_quarters, add=1, harm=1))

_WORRY = choose_one(
    harm=Option(tr("Inflict +1 harm"), inflict(1)), momentum=Option(tr("Take +1 momentum"), take(momentum=1))
)
ability("hound.0", bonus(ids.GATHER_INFORMATION, add=1, momentum=1))
ability("hound.1", bonus(*ATTACKS, hit=_WORRY))
ability("hound.2", bonus(ids.ENDURE_STRESS, add=1))

ability("kindred.0", bonus(add=1, when=lambda turn: not in_combat(turn)))
ability("kindred.1", bonus(ids.CLASH, ids.BATTLE, ids.FACE_DANGER, add=1))
ability("kindred.2", bonus(ids.FACE_DESOLATION, add=1))


def _rolls_supply(turn: Situation) -> bool:
    return not turn.is_a(ACTION_ROLL) and any(
        "supply" in approach.values for approach in turn.card.approaches
    )


ability("mammoth.0", bonus(ids.UNDERTAKE_A_JOURNEY, add=2, cost=suffer(momentum=1)))
ability("mammoth.1", bonus(when=_rolls_supply, roll_with=roll("mammoth/health")))
ability("mammoth.2", bonus(*ATTACKS, add=1, harm=1))

ability(
    "owl.0",
    bonus(ids.RESUPPLY, momentum=2),
    ambush=bonus(ids.ENTER_THE_FRAY, using="wits", add=1, momentum=1),
)
ability.either(
    "owl.1",
    add=bonus(label=tr("add +1"), when=is_ritual, add=1, before_rolling=True),
    momentum=bonus(label=tr("+1 momentum on a hit"), when=is_ritual, momentum=1, before_rolling=True),
)
ability(
    "owl.2",
    always(ids.FACE_DEATH, cost=later(lambda turn: take(momentum=turn.sheet.assets.meter("owl", "health")))),
)

ability("raven.0", bonus(ids.SECURE_AN_ADVANTAGE, ids.FACE_DANGER, using="shadow", add=1, momentum=1))
ability("raven.1", always(ids.FACE_DEATH, add=2, momentum=1))
ability("raven.2", reminder(ids.SECURE_AN_ADVANTAGE, ids.GATHER_INFORMATION, ids.COMPEL))

_FEEDING = Option(tr("Feed your wyvern"), together(suffer(supply=1), take(momentum=2)))
ability(
    "young_wyvern.0",
    always(ids.UNDERTAKE_A_JOURNEY, hit=may_choose(tr("You may trade supply for momentum"), feed=_FEEDING)),
)
ability(
    "young_wyvern.1",
    always(
        ids.COMPANION_ENDURE_HARM,
        when=lambda turn: turn.fact("companion").endswith("/young_wyvern"),
        add=2,
        momentum=1,
        needs_no_health=True,
    ),
)
ability("young_wyvern.2", bonus(ids.STRIKE, roll_with=roll("heart"), base_harm=3))
