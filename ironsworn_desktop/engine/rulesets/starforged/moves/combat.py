"""The combat moves, and the rule that any roll in a fight wins or loses control."""

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.edits.tracks import new_track
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL, PROGRESS_ROLL
from ironsworn_desktop.engine.play.costs import choose_a_cost
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.offers import (
    abandon,
    answer,
    choose_one,
    complete,
    for_party,
    mark_progress,
    may_choose,
    needs_a_track,
    planned_rank,
    roll_on,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    advantages,
    make_a_suffer_move,
    own_table,
    pay_the_price,
    rank_fact,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.odds import Throw
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

COMBAT_ROLLS = (ids.ENTER_THE_FRAY, ids.GAIN_GROUND, ids.REACT_UNDER_FIRE, ids.STRIKE, ids.CLASH, ids.BATTLE)

_OBJECTIVE = (TrackKind.FOE,)
_ON_THE_OBJECTIVE = {"tracks": _OBJECTIVE, "usual_track": fight.current_foe}


def settle_position(turn: Turn) -> None:
    """A strong hit puts you in control and anything less in a bad spot, unless the move says otherwise."""
    if turn.has_outcome and not turn.is_a(ACTION_ROLL, PROGRESS_ROLL):
        if turn.script.tracks == _OBJECTIVE:
            fight.join(turn)
        fight.initiative(held=turn.outcome is Outcome.STRONG_HIT)(turn)


def in_a_bad_spot(turn: Situation) -> bool:
    return fight.has_initiative(turn) is False


def needs_control(turn: Situation) -> Refusal | None:
    reason = tr("You are in a bad spot: Clash, or React Under Fire.")
    return Refusal("needs_initiative", reason) if in_a_bad_spot(turn) else None


def _needs_a_bad_spot(turn: Situation) -> Refusal | None:
    reason = tr("You are in control: Strike, or Gain Ground.")
    return Refusal("has_initiative", reason) if fight.has_initiative(turn) else None


@scripts(ids.ENTER_THE_FRAY, tracks=_OBJECTIVE, usual_track=fight.unfought_foe)
def enter_the_fray(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(momentum=2)
        case Outcome.WEAK_HIT:
            return choose_one(
                momentum=Option(tr("Build momentum"), take(momentum=2)),
                control=Option(tr("Get the upper hand"), fight.take_initiative),
            )
        case Outcome.MISS:
            return nothing


def ground_gained(outcome: Outcome) -> Offer:
    options = {"progress": Option(tr("Mark progress"), fight.inflict(1)), **advantages()}
    count = outcome.dice_beaten
    prompt = tr("Choose two") if count == 2 else tr("Choose one")
    return answer(Question(prompt=prompt, options=options, least=count, most=count))


@scripts(ids.GAIN_GROUND, refusal=needs_control, **_ON_THE_OBJECTIVE)
def gain_ground(turn: Turn) -> Offer:
    return (
        together(fight.take_initiative, ground_gained(turn.outcome)) if turn.outcome.is_hit else pay_the_price
    )


@scripts(ids.REACT_UNDER_FIRE, refusal=_needs_a_bad_spot)
def react_under_fire(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(momentum=1)
        case Outcome.WEAK_HIT:
            return make_a_suffer_move(1)
        case Outcome.MISS:
            return pay_the_price


@scripts(ids.STRIKE, refusal=needs_control, **_ON_THE_OBJECTIVE)
def strike(turn: Turn) -> Offer:
    return mark_progress(2) if turn.outcome.is_hit else pay_the_price


@scripts(ids.CLASH, refusal=_needs_a_bad_spot, **_ON_THE_OBJECTIVE)
def clash(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return mark_progress(2)
        case Outcome.WEAK_HIT:
            return together(mark_progress(), pay_the_price)
        case Outcome.MISS:
            return pay_the_price


def _one_step_worse(outcome: Outcome, throw: Throw) -> Outcome:
    if outcome is Outcome.STRONG_HIT:
        return outcome if throw.is_match else Outcome.WEAK_HIT
    return Outcome.MISS


_FROM_A_BAD_SPOT = Modifier(
    key="bad_spot",
    label=tr("In a bad spot: a weak hit is a miss, and a strong hit without a match is weak"),
    when=in_a_bad_spot,
    is_default=True,
    shift=_one_step_worse,
)


def _cost_of_victory(turn: Turn) -> Offer:
    worse = make_a_suffer_move(2)
    return choose_a_cost(
        table=Option(
            tr("Roll on the table"), roll_on(own_table(turn), lambda n: worse if n <= 40 else nothing)
        ),
        worse=Option(tr("Worse than you thought"), worse, promise=tr("A suffer move (−2)")),
        short_lived=Option(tr("Victory is short-lived"), nothing),
        collateral=Option(tr("Collateral damage"), nothing),
        others_pay=Option(tr("Others pay the price"), nothing),
        vengeance=Option(tr("Marked for vengeance"), nothing),
        complicated=Option(tr("It gets complicated"), nothing),
    )


@scripts(ids.TAKE_DECISIVE_ACTION, conditions=(_FROM_A_BAD_SPOT,), refusal=needs_a_track, **_ON_THE_OBJECTIVE)
def take_decisive_action(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return together(complete, take(momentum=1))
        case Outcome.WEAK_HIT:
            return together(complete, _cost_of_victory(turn))
        case Outcome.MISS:
            return together(abandon, pay_the_price)


def _new_objective(turn: Turn) -> None:
    if ongoing := turn.scene.play.fight:
        name, rank = " ".join(turn.fact("name").split()), Rank(turn.fact("rank"))
        new = new_track(turn.scene, turn.character, TrackKind.FOE, name, rank, id=turn.move.id)
        turn.scene.put(turn.scene.play.replace(fight=ongoing.replace(foes=(new.id, *ongoing.foes))))


@scripts(
    ids.FACE_DEFEAT,
    refusal=needs_a_track,
    facts=(Fact("name", tr("A new objective, if the fight goes on")), rank_fact(planned_rank)),
    **_ON_THE_OBJECTIVE,
)
def face_defeat(_turn: Turn) -> Offer:
    goes_on = may_choose(
        tr("Does the fight go on?"), new_objective=Option(tr("Set a new objective"), _new_objective)
    )
    return together(fight.join, fight.lose_initiative, abandon, pay_the_price, goes_on)


@scripts(ids.BATTLE)
def battle(turn: Turn) -> Offer:
    return for_party(lambda _: take(momentum=2)) if turn.outcome is Outcome.STRONG_HIT else pay_the_price
