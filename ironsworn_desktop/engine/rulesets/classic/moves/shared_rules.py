"""Rules that several moves share."""

from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.offers import (
    NEXT_MOVE,
    change_track,
    follow_with,
    heal_companions,
    hold,
    take,
    together,
    unless_blocked,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Refusal
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import TICKS_PER_BOX

BOND = Modifier(key="bond", label=tr("You share a bond: add +1"), add=1)

pay_the_price = follow_with(ids.PAY_THE_PRICE)

TAKE_CONTROL = Option(tr("Take control"), hold(NEXT_MOVE))


def endure_harm(amount: int) -> Offer:
    return follow_with(ids.ENDURE_HARM, amount=amount)


def endure_stress(amount: int) -> Offer:
    return follow_with(ids.ENDURE_STRESS, amount=amount)


def spirit_or_momentum(turn: Situation) -> dict[str, Option]:
    return {
        "spirit": Option(tr("Take heart"), take(spirit=1), unless_blocked(turn, "spirit")),
        "momentum": Option(tr("Press on together"), take(momentum=2)),
    }


def recommit(turn: Turn) -> None:
    """Clear all but one filled box, and raise the rank."""
    if track := turn.track:
        change_track(ticks=min(track.ticks, TICKS_PER_BOX), rank=track.rank.raised())(turn)


def rest(health: int) -> Offer:
    """For you and any companions."""
    return together(take(health=health), heal_companions(health))


def unless_rest_is_blocked(turn: Situation) -> Refusal | None:
    """A companion can still rest while you are wounded."""
    return None if turn.sheet.assets.companions else unless_blocked(turn, "health")
