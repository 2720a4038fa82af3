"""Classic's hints for the first burn, match, debility and setback."""

from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.teaching.hints import (
    MATCH,
    first_burn,
    first_debility,
    is_on_the_card,
)
from ironsworn_desktop.engine.teaching.lessons import Hint
from ironsworn_desktop.i18n import tr

HINTS = (
    first_burn(
        "burn",
        tr(
            "It beats each challenge die lower than itself, and then falls to its reset. "
            "Or save it for a roll that matters more."
        ),
    ),
    MATCH,
    Hint(
        key="setback",
        title=tr("Your first setback"),
        emblem="play/price",
        words=tr(
            "Momentum stops at −6, so the rest of the loss falls on your health, spirit or supply, "
            "or on your progress."
        ),
        applies=lambda scene, _: is_on_the_card(scene, ids.FACE_A_SETBACK),
    ),
    first_debility("debility", tr("Your first debility")),
)
