"""Actions that put a move on the card and settle its details."""

from typing import Any

from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.oracles.actions import resolve
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.open_move import enforce, open_turn, planned_track, revise, throw_again
from ironsworn_desktop.engine.play.resolving import move_on
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr


def start(scene: Scene, /, move_id: str, **details: Any) -> str:
    """Put a move on the card. If that move is owed, it is the owed one."""
    move_on(scene)
    who = scene.character.id
    owed = (m for m in scene.play.moves if (m.move, m.character) == (move_id, who) and not m.is_begun)
    move = next(owed, Move(move=move_id, character=who)).replace(**details)
    scene.put(scene.play.with_first(move))
    scene.field = f"{move.id}/set-up"
    return scene.ruleset.card(move_id).name


def resume(scene: Scene, waiting_id: str) -> str:
    """Bring a waiting move to the card."""
    name = scene.ruleset.card(next(move for move in scene.play.moves if move.id == waiting_id).move).name
    move_on(scene)
    for move in scene.play.moves:
        if move.id == waiting_id:
            scene.put(scene.play.with_first(move))
    return name


def set_up(scene: Scene, /, **details: Any) -> str:
    """Change the open move's track, amount, adds or any other of its fields."""
    turn = revise(scene, **details)
    scene.field = f"{turn.move.id}/{'adjust' if turn.move.roll else 'set-up'}"
    return tr("Adjust {move}", move=turn.card.name) if turn.move.roll else turn.card.name


def set_amount(scene: Scene, amount: int) -> str:
    return _adjust(scene, amount=amount)


def set_fact(scene: Scene, key: str, value: str) -> str:
    return _adjust(scene, facts=open_turn(scene).move.facts | {key: value})


def roll_fact(scene: Scene, key: str) -> str:
    """Let the oracle fill in a fact, such as a name."""
    fact = next(each for each in open_turn(scene).facts if each.key == key)
    set_fact(scene, key, " ".join(resolve(scene, table, scene.dice.roll).text for table in fact.tables))
    scene.field = None
    return tr("Ask the oracle")


def _adjust(scene: Scene, /, **details: Any) -> str:
    """A table that was rolled for the move stands, since the player fits the details to its row."""
    turn = open_turn(scene)
    if not turn.move.answers or turn.move.roll:
        return set_up(scene, **details)
    scene.put(scene.play.with_move(turn.move.replace(picked=(), **details)))
    scene.field = f"{turn.move.id}/adjust"
    return tr("Adjust {move}", move=turn.card.name)


def plan_track(scene: Scene, /, **details: Any) -> str:
    """Describe the track that is to be made for the move."""
    return set_up(scene, plan=open_turn(scene).move.plan.replace(**details))


def tick(scene: Scene, key: str, *, ticked: bool = True) -> str:
    turn = open_turn(scene)
    modifier = next((each for each in turn.offered if each.key == key), None)
    ticks = turn.move.ticked | {key: ticked}
    if modifier is None or not (ticked or modifier.changes_the_dice):
        return set_up(scene, ticked=ticks)
    enforce(turn, turn.refusal_of(modifier))
    if modifier.is_exclusive:
        rivals = (each for each in turn.offered if each.is_exclusive and each.group == modifier.group)
        ticks |= {each.key: each is modifier for each in rivals}
    label = set_up(scene, ticked=ticks)
    if ticked and modifier.changes_the_dice and turn.move.roll and not turn.is_ticked(modifier):
        if modifier.throws_again:
            throw_again(scene, *modifier.throws_again(turn))
        if modifier.alters_roll:
            revise(scene, roll=modifier.alters_roll(open_turn(scene)))
        scene.field = None
    return label


def overrule(scene: Scene) -> str:
    """Let this one move do what the rules forbid."""
    scene.put(scene.play.with_move(open_turn(scene).move.replace(overruled=True)))
    return tr("Overrule the rules")


def make_track(scene: Scene) -> str:
    """Make the planned track now. The move acts on it."""
    turn = open_turn(scene)
    track = planned_track(turn)
    revise(scene, track=track.id, plan=turn.move.plan.replace(name="", count=1))
    if track.kind is TrackKind.FOE and scene.fight:
        fight.join(Turn(scene, open_turn(scene).move))
    return tr("Add {kind}", kind=scene.ruleset.track(track.kind).in_sentence)
