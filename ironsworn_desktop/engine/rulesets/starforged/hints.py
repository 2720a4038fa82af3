"""Starforged's first-time hints. One whose rule differs from classic's has a key of its own."""

from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.teaching.hints import (
    MATCH,
    changed_sheets,
    first_burn,
    first_debility,
    is_on_the_card,
)
from ironsworn_desktop.engine.teaching.lessons import Hint
from ironsworn_desktop.i18n import tr


def _marks_a_legacy(_scene: Scene, step: Step) -> bool:
    sheets = changed_sheets(step)
    return any(new.total_ticks(key) > old.total_ticks(key) for old, new in sheets for key in ids.LEGACIES)


def _is_at_rock_bottom(scene: Scene, _step: Step) -> bool:
    return is_on_the_card(scene, ids.LOSE_MOMENTUM) and scene.play.moves[0].owed_by is not None


HINTS = (
    first_burn(
        "burn_as_score",
        tr("It becomes your score, and then falls to its reset. Or save it for a roll that matters more."),
    ),
    MATCH,
    Hint(
        key="least_momentum",
        title=tr("No momentum is left to lose"),
        emblem="play/price",
        words=tr(
            "It stops at −6, so the rest of the loss falls on another suffer move, or on your progress."
        ),
        applies=_is_at_rock_bottom,
    ),
    Hint(
        key="resisting",
        title=tr("You need not roll"),
        emblem="move/suffer",
        words=tr(
            "A roll may win a point back, or make it worse. While anything is left on the meter, "
            "you can tick the box and simply take the loss."
        ),
        applies=lambda scene, _: (
            is_on_the_card(scene, ids.ENDURE_HARM, ids.ENDURE_STRESS, ids.WITHSTAND_DAMAGE)
            and not scene.play.moves[0].is_begun
        ),
    ),
    Hint(
        key="bad_spot",
        title=tr("You are in a bad spot"),
        emblem="play/initiative",
        words=tr(
            "Now you Clash or React Under Fire, and a strong hit wins back control. "
            "From here, Take Decisive Action counts for less."
        ),
        applies=lambda scene, _: (
            scene.fight and scene.fight.initiative.get(scene.character.id) is False and not scene.play.moves
        ),
    ),
    first_debility("impact", tr("Your first impact")),
    Hint(
        key="legacy",
        title=tr("Your legacy grows"),
        emblem="sheet/experience",
        words=tr("Four ticks fill a box, and each box earns 2 experience. Spend that with Advance."),
        applies=_marks_a_legacy,
    ),
)
