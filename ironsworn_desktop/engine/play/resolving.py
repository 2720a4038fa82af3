"""Actions that answer the open move's questions, and close it."""

from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.entry import write_entry
from ironsworn_desktop.engine.play.modifier import Lasts
from ironsworn_desktop.engine.play.open_move import enforce, open_turn, planned_track
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.track_history import remember
from ironsworn_desktop.errors import PlainError, RuleError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import thrown_for


def trial(scene: Scene, move: Move, picks: tuple[str, ...] = ()) -> Turn:
    """Run the move on a copy of the scene."""
    turn = Turn(scene.fork(), move).run(picks)
    fight.keep_as_set_by_hand(turn)
    return turn


def pick(scene: Scene, key: str) -> str:
    """Click an option. The choice is made once it has all the picks it can take."""
    turn = _ready_trial(scene)
    if turn.question is None or key not in turn.question.options:
        raise PlainError(tr("That is not one of the options."))
    option, picked = turn.question.options[key], turn.picked
    if picked.count(key) >= option.repeats or (key in picked and turn.question.unaffordable(key, picked)):
        picked = turn.question.without_pick(key, picked)
    else:
        if too_dear := turn.question.unaffordable(key, picked):
            raise RuleError(too_dear.code, too_dear.reason)
        enforce(turn, turn.question.refusal_of(key, picked))
        picked = turn.question.with_pick(key, picked)
    if len(picked) == turn.question.most or option.is_whole_answer:
        return choose(scene, picked)
    scene.put(scene.play.with_move(turn.with_answers().replace(picked=picked)))
    return tr("Pick {option}", option=option.label)


def choose(scene: Scene, keys: tuple[str, ...]) -> str:
    """Answer the open question in full."""
    turn = _ready_trial(scene)
    if turn.question is None:
        raise PlainError(tr("There is nothing to choose."))
    if miscount := turn.question.miscount(keys):
        raise RuleError(miscount.code, miscount.reason)
    for key in keys:
        enforce(turn, turn.question.refusal_of(key, keys))
    return _continue(scene, _answered(turn, keys))


def accept(scene: Scene) -> str:
    """Take the outcome as it stands, with whatever has been picked."""
    turn = _ready_trial(scene)
    if turn.question:
        return choose(scene, turn.picked)
    return _continue(scene, turn.move)


def accept_with_dice(scene: Scene) -> str:
    """One Accept is enough: dice that it throws are read in the journal, unless they lead to a choice."""
    move = open_turn(scene).move
    waits_for_dice = trial(scene, move).die_needed is not None
    step_name = accept(scene)
    if waits_for_dice and not trial(scene, open_turn(scene).move).is_open:
        return accept(scene)
    return step_name


def dismiss(scene: Scene, move_id: str) -> str:
    """Close a move without its outcome: the player resolves it by hand, or lets it go."""
    turn = Turn(scene, next(move for move in scene.play.moves if move.id == move_id))
    before = scene.snapshot()
    if not turn.move.is_begun:
        turn.script.if_dismissed(turn)
    if turn.move.is_begun or scene.changes:
        turn.remark(tr("Resolved by hand") if turn.move.is_begun else tr("Not rolled"))
        entry = write_entry(turn, before)
        if turn.move.is_begun:
            remember(scene, before, entry)
    scene.put(scene.play.without(turn.move))
    return tr("Close {move}", move=turn.card.name)


def move_on(scene: Scene) -> None:
    """The player turns to something else: accept the open move if it needs no choice, or else let it wait."""
    if not scene.play.moves:
        return
    move = scene.play.moves[0]
    if not move.is_begun:
        is_worded_vow = move.plan.name and move.move == scene.ruleset.track(TrackKind.VOW).opening_move
        if move.owed_by is None and not is_worded_vow:
            scene.put(scene.play.without(move))
        return
    turn = trial(scene, move)
    while turn.question and not turn.question.miscount(turn.picked):
        turn = trial(scene, _answered(turn, turn.picked))
    if not turn.is_open:
        _commit(scene, turn)


def accept_outcome(scene: Scene) -> None:
    """Before a change by hand, which an outcome that was accepted later would undo."""
    if scene.play.moves and scene.play.moves[0].is_begun:
        move_on(scene)


def _ready_trial(scene: Scene) -> Turn:
    turn = open_turn(scene)
    if not turn.is_ready:
        raise PlainError(tr("{move} has not been rolled.", move=turn.card.name))
    enforce(turn, turn.refusal)
    return trial(scene, turn.move)


def _answered(turn: Turn, keys: tuple[str, ...]) -> Move:
    return turn.with_answers(keys).replace(picked=(), track=turn.pinned_track)


def _continue(scene: Scene, move: Move) -> str:
    """Throw any dice that the script waits for, which the player then gets to see; or else finish."""
    turn = trial(scene, move)
    if not turn.is_open:
        _commit(scene, turn)
        return turn.card.name
    while turn.die_needed:
        with thrown_for(turn.die_purpose or turn.card.name):
            faces = scene.dice.roll(*[turn.die_needed] * turn.dice_needed)
        for face in faces:
            turn = trial(scene, _answered(turn, (str(face),)))
    scene.put(scene.play.with_move(turn.move))
    return tr("Choice in {move}", move=turn.card.name)


def _commit(scene: Scene, tried: Turn) -> None:
    move = tried.move
    scene.put(scene.play.with_move(move))
    before = scene.snapshot()
    turn = Turn(scene, move)
    if turn.needs_a_new_track and not move.roll and (turn.automatic or turn.script.begins_a_track):
        turn = Turn(scene, move := move.replace(track=planned_track(turn).id))
    if tried.waits:
        _wait(turn)
        return
    _use_up(turn)
    fight.keep_as_set_by_hand(turn.run())
    for modifier in turn.modifiers:
        if modifier.once_per_fight:  # Only now, since the move may be the one that starts the fight.
            fight.use(turn, modifier.key)
    remember(scene, before, write_entry(turn, before))
    scene.remarks.clear()
    scene.put(scene.play.without(move))


def _wait(turn: Turn) -> None:
    """Put the move behind the next in the queue, with nothing of it spent."""
    scene = turn.run().scene
    following, *rest = scene.play.without(turn.move).moves
    scene.put(scene.play.replace(moves=(following, turn.move, *rest)))


def _use_up(turn: Turn) -> None:
    lasting = turn.scene.ruleset.lasting
    for modifier in turn.modifiers:
        if modifier.key in lasting and lasting[modifier.key].lasts is Lasts.ONE_USE:
            turn.sheet.release(modifier.key, once=True)
