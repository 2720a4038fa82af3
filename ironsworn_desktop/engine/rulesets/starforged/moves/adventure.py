"""The adventure moves."""

from dataclasses import replace

from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.allies import WHICH_ALLY, aided, needs_an_ally
from ironsworn_desktop.engine.play.costs import choose_a_cost
from ironsworn_desktop.engine.play.offers import choose_one, for_character, suffer, take, together
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal, Scripts
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.moves.combat import ground_gained, needs_control
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    add_next,
    advantages,
    make_a_suffer_move,
    pay_the_price,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()


@scripts(ids.FACE_DANGER)
def face_danger(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(momentum=1)
        case Outcome.WEAK_HIT:
            return make_a_suffer_move(1)
        case Outcome.MISS:
            return pay_the_price


@scripts(ids.SECURE_AN_ADVANTAGE)
def secure_an_advantage(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return together(take(momentum=2), add_next)
        case Outcome.WEAK_HIT:
            return choose_one(**advantages())
        case Outcome.MISS:
            return pay_the_price


@scripts(ids.GATHER_INFORMATION)
def gather_information(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(momentum=2)
        case Outcome.WEAK_HIT:
            return take(momentum=1)
        case Outcome.MISS:
            return pay_the_price


@scripts(ids.COMPEL)
def compel(turn: Turn) -> Offer:
    return take(momentum=1) if turn.outcome.is_hit else pay_the_price


@scripts(ids.CHECK_YOUR_GEAR)
def check_your_gear(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(momentum=1)
        case Outcome.WEAK_HIT:
            return choose_a_cost(
                supply=Option(tr("Your supply is diminished"), suffer(supply=1)),
                momentum=Option(tr("It is not quite right"), suffer(momentum=2)),
            )
        case Outcome.MISS:
            return pay_the_price


# Aid Your Ally is one of two other moves, made for someone else.


def _aiding_card(library: Library) -> MoveCard:
    aid, secure = library.moves[ids.AID_YOUR_ALLY], library.moves[ids.SECURE_AN_ADVANTAGE]
    return replace(aid, roll=secure.roll, approaches=secure.approaches)


def _ways_to_aid(turn: Situation) -> dict[str, str]:
    """Outside a fight there is only one, and nothing to ask."""
    moves = (ids.GAIN_GROUND, ids.SECURE_AN_ADVANTAGE) if turn.scene.fight else ()
    return {card.key: card.name for card in map(turn.scene.ruleset.card, moves)}


def _usual_way_to_aid(turn: Situation) -> str:
    return "gain_ground" if fight.has_initiative(turn) else "secure_an_advantage"


def _aiding_move(turn: Situation) -> str:
    return ids.GAIN_GROUND if turn.fact("wraps") == "gain_ground" else ids.SECURE_AN_ADVANTAGE


def _can_aid(turn: Situation) -> Refusal | None:
    return needs_an_ally(turn) or (needs_control(turn) if turn.is_a(ids.GAIN_GROUND) else None)


@scripts(
    ids.AID_YOUR_ALLY,
    card=_aiding_card,
    also_counts_as=_aiding_move,
    facts=(WHICH_ALLY, Fact("wraps", tr("How?"), _ways_to_aid, default=_usual_way_to_aid)),
    approaches=lambda turn: turn.scene.ruleset.card(_aiding_move(turn)).approaches,
    refusal=_can_aid,
    beneficiary=aided,
)
def aid_your_ally(turn: Turn) -> Offer:
    if not turn.outcome.is_hit:
        return pay_the_price
    if turn.is_a(ids.GAIN_GROUND):
        return for_character(aided(turn), fight.take_initiative, ground_gained(turn.outcome))
    return for_character(aided(turn), secure_an_advantage(turn))
