"""A move's life on the card: started, rolled, answered and closed."""

from dataclasses import replace
from typing import Any

from ironsworn_desktop.campaign.journal import Delta, Entry, EntryKind
from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.content.moves import RollKind
from ironsworn_desktop.engine.deltas import deltas
from ironsworn_desktop.engine.play.script import Refusal
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError, RuleError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import ACTION_DIE, CHALLENGE_DIE
from ironsworn_desktop.rules.rolls import Roll


def open_turn(scene: Scene) -> Turn:
    """The move on the card."""
    if not scene.play.moves:
        raise PlainError(tr("No move is open."))
    return Turn(scene, scene.play.moves[0])


def start(scene: Scene, /, move_id: str, **details: Any) -> str:
    """Put a move on the card. If that move is owed, it is the owed one."""
    move_on(scene)
    character = scene.character
    owed = (
        m for m in scene.play.moves if (m.move, m.character) == (move_id, character.id) and not m.is_begun
    )
    move = next(owed, Move(move=move_id, character=character.id)).replace(**details)
    scene.put(scene.play.replace(moves=(move, *scene.play.without(move).moves)))
    scene.field = f"{move.id}/set-up"
    return scene.ruleset.card(move_id).name


def resume(scene: Scene, waiting_id: str) -> str:
    """Bring a waiting move to the card."""
    move = next(move for move in scene.play.moves if move.id == waiting_id)
    move_on(scene)
    scene.put(scene.play.replace(moves=(move, *scene.play.without(move).moves)))
    return scene.ruleset.card(move.move).name


def set_up(scene: Scene, /, **details: Any) -> str:
    """Change the open move's track, amount or adds. What was chosen before no longer stands."""
    turn = _revise(scene, **details)
    scene.field = f"{turn.move.id}/{'adjust' if turn.move.roll else 'set-up'}"
    return tr("Adjust {move}", move=turn.card.name) if turn.move.roll else turn.card.name


def roll(scene: Scene, using: str | None = None) -> str:
    """Throw the dice for the open move. `using` is an approach's key, or one of its stats."""
    turn = open_turn(scene)
    approach = next((each for each in turn.approaches if using in (None, each.key, *each.values)), None)
    if turn.is_ready or approach is None:
        raise PlainError(tr("{move} cannot be rolled that way.", move=turn.card.name))
    rolled = turn.rolled_value(approach)
    if turn.card.roll is RollKind.PROGRESS:
        first, second = scene.dice.roll(CHALLENGE_DIE, CHALLENGE_DIE)
        dice = Roll(challenge=(first, second), base=turn.value(rolled))
    else:
        action, first, second = scene.dice.roll(ACTION_DIE, CHALLENGE_DIE, CHALLENGE_DIE)
        dice = Roll(
            challenge=(first, second),
            action=action,
            base=turn.value(rolled),
            momentum=turn.character.momentum,
        )
    _revise(scene, using=rolled, roll=dice)
    return tr("Roll {move}", move=turn.card.name) if turn.card.text else turn.card.name


def start_and_roll(scene: Scene, /, move_id: str, using: str | None = None, **details: Any) -> str:
    start(scene, move_id, **details)
    scene.field = None
    return roll(scene, using)


def burn(scene: Scene) -> str:
    turn = open_turn(scene)
    momentum = turn.character.momentum
    if turn.roll.is_progress:
        raise RuleError("no_burn_on_progress_roll", tr("Momentum is ignored on a progress roll."))
    if momentum <= 0 or turn.roll.burned is not None:
        raise RuleError("no_momentum", tr("There is no momentum to burn."))
    before = scene.snapshot()
    turn.sheet.set_meter("momentum", turn.sheet.limits.momentum_reset)
    _write_entry(_revise(scene, roll=replace(turn.roll, burned=momentum)), before)
    return tr("Burn momentum")


def pick(scene: Scene, key: str) -> str:
    """Click an option. The choice is made once it has all the picks it can take."""
    turn = Turn(scene.fork(), open_turn(scene).move).run()
    if turn.question is None or key not in turn.question.options:
        raise PlainError(tr("That is not one of the options."))
    option, picked = turn.question.options[key], turn.move.picked
    if picked.count(key) >= option.repeats:
        picked = tuple(each for each in picked if each != key)
    else:
        _insist(turn, option.refusal)
        picked += (key,)
    if len(picked) == turn.question.most:
        return choose(scene, picked)
    scene.put(scene.play.with_move(turn.move.replace(picked=picked)))
    return tr("Pick {option}", option=option.label)


def choose(scene: Scene, keys: tuple[str, ...]) -> str:
    """Answer the open question in full."""
    turn = Turn(scene.fork(), open_turn(scene).move).run()
    if turn.question is None:
        raise PlainError(tr("There is nothing to choose."))
    if miscount := turn.question.miscount(keys):
        raise RuleError(miscount.code, miscount.reason)
    for key in keys:
        _insist(turn, turn.question.options[key].refusal)
    return _go_on(scene, _answered(turn, keys))


def accept(scene: Scene) -> str:
    """Take the outcome as it stands, with whatever has been picked."""
    turn = open_turn(scene)
    if not turn.is_ready:
        raise PlainError(tr("{move} has not been rolled.", move=turn.card.name))
    if Turn(scene.fork(), turn.move).run().question:
        return choose(scene, turn.move.picked)
    return _go_on(scene, turn.move)


def dismiss(scene: Scene, move_id: str) -> str:
    """Close a move and apply nothing more: the player resolves it by hand, or lets it go."""
    move = next(move for move in scene.play.moves if move.id == move_id)
    scene.put(scene.play.without(move))
    if entry := scene.entry(move.id):
        scene.put(entry.replace(notes=(*entry.notes, tr("Resolved by hand"))))
    return tr("Close {move}", move=scene.ruleset.card(move.move).name)


def move_on(scene: Scene) -> None:
    """The player turns to something else: accept the open move if it needs no choice, or else let it wait."""
    if not scene.play.moves:
        return
    move = scene.play.moves[0]
    if not move.is_begun:
        if move.owed_by is None:
            scene.put(scene.play.without(move))
        return
    trial = Turn(scene.fork(), move).run()
    while trial.question and not trial.question.miscount(trial.move.picked):
        trial = Turn(scene.fork(), _answered(trial, trial.move.picked)).run()
    if not trial.is_open:
        _commit(scene, trial.move)


def _insist(turn: Turn, refusal: Refusal | None) -> None:
    if refusal and not turn.move.overruled:
        raise RuleError(refusal.code, refusal.reason)


def _answered(turn: Turn, keys: tuple[str, ...]) -> Move:
    return turn.move.replace(answers=(*turn.move.answers[: turn.answered], keys), picked=())


def _revise(scene: Scene, **details: Any) -> Turn:
    turn = Turn(scene, open_turn(scene).move.replace(answers=(), picked=(), **details))
    if turn.move.roll:
        turn = Turn(scene, turn.move.replace(roll=replace(turn.roll, adds=turn.adds)))
        _write_entry(turn)
    scene.put(scene.play.with_move(turn.move))
    return turn


def _go_on(scene: Scene, move: Move) -> str:
    """Throw any dice that the script waits for, which the player then gets to see; or else finish."""
    trial = Turn(scene.fork(), move).run()
    if not trial.is_open:
        _commit(scene, move)
        return trial.card.name
    while trial.die_needed:
        (face,) = scene.dice.roll(trial.die_needed)
        trial = Turn(scene.fork(), _answered(trial, (str(face),))).run()
    scene.put(scene.play.with_move(trial.move))
    return tr("Choice in {move}", move=trial.card.name)


def _commit(scene: Scene, move: Move) -> None:
    scene.put(scene.play.with_move(move))
    scene.remarks.clear()
    before = scene.snapshot()
    turn = Turn(scene, move).run()
    _write_entry(turn, before)
    scene.put(scene.play.without(move))


def _write_entry(turn: Turn, before: State | None = None) -> None:
    """Bring the move's journal entry up to date, adding whatever has changed since `before`."""
    scene, move = turn.scene, turn.move
    known = scene.entry(move.id)
    changes: tuple[Delta, ...] = known.changes if known else ()
    scene.log(
        Entry(
            id=move.id,
            kind=EntryKind.MOVE,
            text=turn.card.name + (f": {turn.track.title}" if turn.track else ""),
            who=turn.character.title,
            using=turn.label(move.using).lower() if move.using else "",
            roll=move.roll,
            outcome=turn.outcome if move.roll else None,
            notes=(*turn.chosen, *scene.remarks),
            changes=changes + (deltas(before, scene, move.character) if before else ()),
        )
    )
