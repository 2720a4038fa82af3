"""Classic's hints for the first burn, match, debility and setback."""

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.engine.play.preview import burn_offer
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.teaching import Hint
from ironsworn_desktop.i18n import tr


def _marks_a_debility(_scene: Scene, step: Step) -> bool:
    sheets = ((change.before, change.after) for change in step.of(Character))
    return any(old and new and set(new.debilities) - set(old.debilities) for old, new in sheets)


HINTS = (
    Hint(
        key="burn",
        title=tr("You can burn momentum"),
        emblem="sheet/momentum",
        words=tr(
            "It beats each challenge die lower than itself, and then falls to its reset. "
            "Or save it for a roll that matters more."
        ),
        applies=lambda scene, _: scene.play.moves and burn_offer(open_turn(scene)),
    ),
    Hint(
        key="match",
        title=tr("Your first match"),
        emblem="play/match",
        words=tr(
            "The challenge dice agree, so invent a surprise: lucky on a hit, nasty on a miss. "
            "Stuck? Ask the oracle."
        ),
        applies=lambda scene, _: any(move.roll and move.roll.is_match for move in scene.play.moves[:1]),
    ),
    Hint(
        key="setback",
        title=tr("Your first setback"),
        emblem="play/price",
        words=tr(
            "Momentum stops at −6, so the rest of the loss falls on your health, spirit or supply, "
            "or on your progress."
        ),
        applies=lambda scene, _: any(move.move == ids.FACE_A_SETBACK for move in scene.play.moves[:1]),
    ),
    Hint(
        key="debility",
        title=tr("Your first debility"),
        emblem="sheet/health",
        words=tr(
            "While it is marked, your momentum's max and reset are lower. Point at its box to learn what "
            "else it does, and whether it will pass."
        ),
        applies=_marks_a_debility,
    ),
)
