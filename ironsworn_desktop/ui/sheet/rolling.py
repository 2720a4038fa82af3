"""What one click on a stat or a meter's name does."""

from ironsworn_desktop.engine.play import actions
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL
from ironsworn_desktop.ui.controller import Controller


def roll_with(controller: Controller, key: str) -> None:
    """Roll the move that is being set up, if it can be rolled so; else make a bare roll."""
    scene = controller.game.scene()
    turn = actions.open_turn(scene) if scene.play.moves else None
    is_waiting = turn and not turn.is_ready and turn.character.id == scene.character.id
    if turn and is_waiting and any(key in approach.values for approach in turn.approaches):
        controller.perform(actions.roll, key)
    else:
        controller.perform(actions.start_and_roll, ACTION_ROLL, key)
