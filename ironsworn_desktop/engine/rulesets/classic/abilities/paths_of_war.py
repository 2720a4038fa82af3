"""Banner-Sworn, Battle-Scarred, Blade-Bound, Commander, Slayer, Veteran, Weaponmaster."""

from dataclasses import replace

from ironsworn_desktop.engine.assets.ability_words import (
    BEARER,
    adjust,
    always,
    bonus,
    burned,
    change_stats,
    ends_at_no_health,
    give,
    in_combat,
    roll,
    ticked,
    with_box,
)
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.costs import Cost
from ironsworn_desktop.engine.play.fight import inflict
from ironsworn_desktop.engine.play.modifier import Lasts
from ironsworn_desktop.engine.play.offers import choose_one, hold, later, take, together, unless
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Offer
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    abilities_of,
    is_ritual,
    no_iron,
    sworn_quest,
)
from ironsworn_desktop.engine.rulesets.classic.moves.combat import TIDE
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import endure_stress
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

ability = abilities_of("path")

ability("banner_sworn.0", *sworn_quest("banner_sworn"))
ability("banner_sworn.1", bonus(ids.SOJOURN, ids.MAKE_CAMP, add=1, momentum=1))
ability(
    "banner_sworn.2",
    bonus(ids.ENTER_THE_FRAY, add=1, momentum=1),
    burn=bonus(
        label=tr("+1 momentum after the burn"), when=burned, is_default=in_combat, then=take(momentum=1)
    ),
)


def _focus_your_energies(turn: Turn) -> Offer:
    losses = {stat: Option(turn.label(stat), change_stats(**{stat: -1})) for stat in ("edge", "iron")}
    gains = {stat: Option(turn.label(stat), change_stats(4, **{stat: 2})) for stat in ("wits", "heart")}
    both = Option(tr("One to each"), change_stats(4, wits=1, heart=1))
    return together(
        choose_one(tr("Lower a stat"), **losses), choose_one(tr("Raise a stat"), **gains, both=both)
    )


ability.free_action("battle_scarred.0", tr("Focus your energies"), later(_focus_your_energies), once=True)
ability("battle_scarred.1", always(ids.ENDURE_STRESS, using="heart", strong=take(momentum=1)))
ability(
    "battle_scarred.2",
    bonus(
        ids.ENDURE_HARM, when=ends_at_no_health(ids.ENDURE_HARM), roll_with=roll("wits", "heart"), momentum=1
    ),
)

ability("blade_bound.0", bonus(ids.ENTER_THE_FRAY, ids.DRAW_THE_CIRCLE, add=1, momentum=1), barred_by=no_iron)
ability("blade_bound.1", bonus(ids.GATHER_INFORMATION, add=1, momentum=2, then=endure_stress(2)))
ability(
    "blade_bound.2",
    bonus(ids.STRIKE, add=1, harm=2, then=endure_stress(2), before_rolling=True),
    barred_by=no_iron,
)


def _has_a_cost(turn: Situation) -> bool:
    """Whether the outcome has something to pay, found by trying it on a copy of the campaign."""
    if not turn.has_outcome or turn.outcome is Outcome.STRONG_HIT:
        return False
    questions = []

    def note(_turn: Turn, question: Question) -> Question:
        questions.append(question)
        return question

    trial = Turn(turn.scene.fork(), turn.move.replace(answers=()))
    trial.offered = (*turn.offered, always(amend=note))
    trial.run()
    return any(isinstance(question, Cost) for question in questions)


def _offer_strength(turn: Turn, question: Question) -> Question:
    if not isinstance(question, Cost):
        return question
    is_spent = unless(not turn.sheet.assets.meter("commander", "strength"), tr("No strength is left"))
    option = Option(tr("Your warband pays"), adjust("commander", "strength", -1), is_spent)
    return replace(question, options={**question.options, "strength": option})


_REST = always(ids.MAKE_CAMP, ids.SOJOURN, key="rest", hit=adjust("commander", "strength", 1))
_PRICE = always(key="price", label=tr("your warband may pay"), amend=_offer_strength)
_COMMANDS = (ids.FACE_DANGER, ids.SECURE_AN_ADVANTAGE, ids.COMPEL, ids.BATTLE)
ability(
    "commander.0",
    bonus(*_COMMANDS, roll_with=roll("commander/strength")),
    _REST,
    replace(_REST, helps_allies=True),
    replace(_PRICE, on_any_roll=True, alongside=_has_a_cost),
    replace(_PRICE, moves=(ids.PAY_THE_PRICE,), alongside=lambda turn: not turn.has_outcome),
)
ability("commander.1", bonus(ids.GATHER_INFORMATION, ids.RESUPPLY, roll_with=roll("commander/strength")))
ability("commander.2", always(alongside=with_box("commander.0", "commander.1"), momentum=1))

_RITUAL_TROPHY = ability.boon(
    "trophy_ritual",
    tr("reroll any dice in a ritual, once"),
    bonus(when=is_ritual, rerolls=True),
    Lasts.ONE_USE,
    stacks=True,
)
_SOJOURN_TROPHY = ability.boon(
    "trophy_sojourn",
    tr("reroll any dice to Sojourn, once"),
    bonus(ids.SOJOURN, rerolls=True),
    Lasts.ONE_USE,
    stacks=True,
)
ability("slayer.0", bonus(ids.GATHER_INFORMATION, ids.SECURE_AN_ADVANTAGE, add=1, momentum=1))
ability("slayer.1", *sworn_quest("slayer"))
ability.free_action(
    "slayer.2",
    tr("Take a trophy"),
    choose_one(
        ritual=Option(tr("Power a ritual"), give(_RITUAL_TROPHY)),
        worth=Option(tr("Prove your worth"), hold(_SOJOURN_TROPHY)),
    ),
    facts=(BEARER,),
)


def _seize_the_moment(turn: Turn) -> None:
    was_a_miss = replace(turn.roll, burned=None).outcome is Outcome.MISS
    if was_a_miss and turn.outcome is Outcome.WEAK_HIT:
        fight.take_initiative_once(turn, "veteran")


_UPPER_HAND = ability.boon(
    "upper_hand", tr("add +1 on your next move"), always(add=1), Lasts.NEXT_MOVE, source="Veteran"
)
ability(
    "veteran.0",
    bonus(
        when=burned,
        is_default=in_combat,
        then=together(take(momentum=1), hold(_UPPER_HAND), _seize_the_moment),
    ),
)
ability("veteran.1", bonus(ids.SWEAR_AN_IRON_VOW, ids.FORGE_A_BOND, add=2, momentum=2))
ability("veteran.2", bonus(ids.RESUPPLY, add=1, momentum=1))

ability("weaponmaster.0", bonus(ids.SECURE_AN_ADVANTAGE, add=1, momentum=1))
ability("weaponmaster.1", bonus(ids.ADVANCE, discount=lambda card: card.category == "Combat Talent"))
ability("weaponmaster.2", bonus(ids.STRIKE, when=ticked(TIDE.key), add=1, strong=inflict(2)))
