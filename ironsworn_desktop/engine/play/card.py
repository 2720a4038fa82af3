"""The move on the card, which every action of play starts from."""

from dataclasses import replace
from typing import Any

from ironsworn_desktop.engine.play.entry import write_entry
from ironsworn_desktop.engine.play.script import Refusal
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError, RuleError
from ironsworn_desktop.i18n import tr


def open_turn(scene: Scene) -> Turn:
    if not scene.play.moves:
        raise PlainError(tr("No move is open."))
    return Turn(scene, scene.play.moves[0])


def revise(scene: Scene, **details: Any) -> Turn:
    """Change the open move. What was chosen before no longer stands, and a roll's adds are counted again."""
    turn = Turn(scene, open_turn(scene).move.replace(answers=(), picked=(), **details))
    if turn.move.roll:
        turn = Turn(scene, turn.move.replace(roll=replace(turn.roll, adds=turn.adds)))
        write_entry(turn)
    scene.put(scene.play.with_move(turn.move))
    return turn


def insist(turn: Turn, refusal: Refusal | None) -> None:
    if refusal and not turn.move.overruled:
        raise RuleError(refusal.code, refusal.reason)
