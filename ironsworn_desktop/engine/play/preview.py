"""The effect of each button on the move card, found by trying it on a copy of the campaign."""

from dataclasses import replace
from functools import partial
from itertools import islice

from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.content.moves import Approach, RollKind
from ironsworn_desktop.engine.deltas import deltas
from ironsworn_desktop.engine.play.questions import Question
from ironsworn_desktop.engine.play.resolving import trial
from ironsworn_desktop.engine.play.rolling import paid
from ironsworn_desktop.engine.play.script import Refusal
from ironsworn_desktop.engine.play.turn import Quote, Turn
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.rules.odds import ActionDie, ChallengeDice, Odds, action_odds, altered_progress_odds
from ironsworn_desktop.rules.rolls import Outcome

MOST_CHOICES, FIRST_CHOICES = 24, 4


class Prospect(Frozen):
    """One way to roll, before it is rolled."""

    key: str
    label: str
    hint: str
    value: int
    adds: int
    is_progress: bool
    odds: Odds
    odds_burning: Odds | None  # if burning could ever help
    costs: tuple[str, ...]


class Burn(Frozen):
    momentum: int
    outcome: Outcome
    reset: int


class Choice(Frozen):
    key: str
    label: str
    effects: tuple[str, ...]
    leads_on: bool  # to a further choice, or to a table
    times_picked: int
    refusal: Refusal | None
    is_table_roll: bool = False  # it rolls the table of a move that has no dice of its own
    is_whole_answer: bool = False
    can_be_overruled: bool = False  # its refusal is a rule's, and not a want of points


class Resolution(Frozen):
    remarks: tuple[str, ...]
    effects: tuple[str, ...]  # what happens regardless, with all that is picked so far
    question: Question | None
    choices: tuple[Choice, ...]  # of a question with very many options, only a few
    can_accept: bool
    quotes: tuple[Quote, ...] = ()  # which are among the remarks too
    owes_price: bool = False
    points_left: int | None = None  # of the question's budget, once some is spent


class Initiative(Frozen):
    """The showing character's part in the fight, looking past the outcome on the card."""

    held: bool | None  # None before their first move in it
    is_to_come: bool  # it changes hands when that outcome is accepted


def prospect(scene: Scene, move: Move, approach: Approach) -> Prospect:
    turn = paid(Turn(scene.fork(), move), approach)
    using = turn.move.using or ""
    value, momentum = turn.value(using), turn.momentum
    is_progress = turn.card.roll is RollKind.PROGRESS
    extra = next((each.extra_die for each in turn.modifiers if each.extra_die), None)
    against = ChallengeDice(turn.preset_challenge_die, extra)
    if is_progress:
        odds = burning = altered_progress_odds(value, turn.shifted, against)
    else:
        chances = partial(
            action_odds,
            value + turn.adds,
            momentum,
            shift=turn.shifted,
            die=_action_die(turn),
            against=against,
        )
        odds, burning = chances(), chances(burning=turn.can_burn)
    return Prospect(
        key=approach.key,
        label=turn.label(using),
        hint=approach.hint,
        value=value,
        adds=turn.adds,
        is_progress=is_progress,
        odds=odds,
        odds_burning=None if burning == odds else burning,
        costs=tuple(delta.text for delta in deltas(scene, turn.scene, move.character)),
    )


def _action_die(turn: Turn) -> ActionDie:
    several = (
        ActionDie(turn.preset_die, len(each.side_dice), each.keeps) for each in turn.modifiers if each.keeps
    )
    return next(several, ActionDie(turn.preset_die))


def burn_offer(turn: Turn) -> Burn | None:
    """The outcome of burning momentum, if it is better than that of the dice."""
    roll, momentum = turn.move.roll, turn.momentum
    if roll is None or not turn.can_burn or roll.burned is not None:
        return None
    burned = Turn(turn.scene, turn.move.replace(roll=replace(roll, burned=momentum)))
    if burned.outcome.dice_beaten <= turn.outcome.dice_beaten:
        return None
    return Burn(momentum, burned.outcome, turn.momentum_reset)


def resolution(scene: Scene, move: Move) -> Resolution:
    base = trial(scene, move, move.picked)
    question = base.question
    if question and base.picked != move.picked:
        return resolution(scene, move.replace(picked=()))
    return Resolution(
        remarks=tuple(base.scene.remarks),
        effects=tuple(delta.text for delta in deltas(scene, base.scene, move.character)),
        question=question,
        choices=tuple(_choice(scene, base, question, key) for key in _tried(question, move))
        if question
        else (),
        can_accept=not (question and question.miscount(move.picked)),
        quotes=base.quotes,
        owes_price=_prices(base.scene) > _prices(scene),
        points_left=question.left(move.picked) if question and _is_spending(question, move.picked) else None,
    )


def initiative(scene: Scene) -> Initiative | None:
    """None outside a fight."""
    move, who = next(iter(scene.play.moves), None), scene.character.id
    fight = trial(scene, move, move.picked).scene.fight if move and move.is_begun else scene.fight
    if fight is None:
        return None
    held = fight.initiative.get(who)
    return Initiative(held, is_to_come=held != (scene.fight and scene.fight.initiative.get(who)))


def _tried(question: Question, move: Move) -> list[str]:
    """Each trial runs the whole script, so trying every one of many options would cost their square."""
    if len(question.options) <= MOST_CHOICES:
        return list(question.options)
    kept = {*islice(question.options, FIRST_CHOICES), *move.picked}
    return [key for key, option in question.options.items() if key in kept or option.is_whole_answer]


def _is_spending(question: Question, picked: tuple[str, ...]) -> bool:
    return any(question.options[key].price for key in picked)


def _prices(scene: Scene) -> int:
    return sum(move.move == scene.ruleset.price_move for move in scene.play.moves)


def _throws_a_die(scene: Scene, base: Turn, key: str) -> bool:
    """Whether a die is the next thing needed, once the open question is answered with this option alone."""
    return trial(scene, base.with_answers((key,))).die_needed is not None


def _choice(scene: Scene, base: Turn, question: Question, key: str) -> Choice:
    move, option = base.move, question.options[key]
    times = move.picked.count(key)
    if option.is_whole_answer:
        without, with_it = trial(scene, move), trial(scene, move, (key,))
    elif times < option.repeats and not (times and question.unaffordable(key, move.picked)):
        without, with_it = base, trial(scene, move, (*move.picked, key))
    else:
        without, with_it = trial(scene, move, question.without_pick(key, move.picked)), base
    effects = [delta.text for delta in deltas(without.scene, with_it.scene, move.character)]
    effects += (remark for remark in with_it.scene.remarks if not without.scene.has_remark(remark))
    forbidden = None if move.overruled else question.refusal_of(key, move.picked)
    return Choice(
        key=key,
        label=option.label,
        effects=tuple(filter(None, (*([option.promise] if option.promise else effects), option.about))),
        leads_on=with_it.asks_more and not without.asks_more,
        is_table_roll=with_it.card.roll is RollKind.NONE and _throws_a_die(scene, base, key),
        times_picked=times,
        is_whole_answer=option.is_whole_answer,
        can_be_overruled=bool(forbidden and not times),
        # A pick can always be taken back.
        refusal=None if times else question.unaffordable(key, move.picked) or forbidden,
    )
