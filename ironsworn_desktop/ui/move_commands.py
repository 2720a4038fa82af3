"""Commands that begin and roll moves. The sheet loads this module before the engine's play."""

from typing import Any

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.targets import OracleTarget


def begin_move(controller: Controller, move_id: str, **details: Any) -> None:
    """The oracle answers beside the card, so that it can be asked in the middle of another move."""
    from ironsworn_desktop.engine.play import setting_up

    if move_id == controller.game.ruleset.oracle_move:
        controller.go_to(OracleTarget())
    else:
        controller.perform(setting_up.start, move_id, **details)


def roll_with(controller: Controller, key: str) -> None:
    """Roll the move that is being set up with this stat or meter, if it can be; else make a bare roll."""
    from ironsworn_desktop.engine.play import rolling
    from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL
    from ironsworn_desktop.engine.play.open_move import open_turn

    scene = controller.game.scene()
    turn = open_turn(scene) if scene.play.moves else None
    is_own = turn and turn.character.id == scene.character.id
    if turn and is_own and not turn.is_ready and rolling.approach_for(turn, key):
        controller.perform(rolling.roll, key)
    else:
        controller.perform(rolling.start_and_roll, ACTION_ROLL, key)


def burn(controller: Controller) -> None:
    """A shortcut must not throw momentum away for nothing."""
    from ironsworn_desktop.engine.play import preview, rolling
    from ironsworn_desktop.engine.play.open_move import open_turn

    scene = controller.game.scene()
    if scene.play.moves and preview.burn_offer(open_turn(scene)):
        controller.perform(rolling.burn)
    else:
        controller.hinted.emit(tr("Burning momentum would not help now."))


def roll_progress(controller: Controller, track: Track) -> None:
    """Make the track's own progress move, such as Fulfill Your Vow."""
    from ironsworn_desktop.engine.play import rolling
    from ironsworn_desktop.engine.play.bare_rolls import PROGRESS_ROLL

    move = controller.game.ruleset.progress_move(track.kind)
    controller.perform(rolling.start_and_roll, move.id if move else PROGRESS_ROLL, track=track.id)
