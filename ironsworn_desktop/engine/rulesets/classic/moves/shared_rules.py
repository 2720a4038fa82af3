"""Rules that several moves share."""

from ironsworn_desktop.engine.play.modifier import Lasting, Lasts, Modifier
from ironsworn_desktop.engine.play.offers import follow_with, hold, take
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Refusal
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.i18n import tr

BOND = Modifier(key="bond", label=tr("You share a bond: add +1"), add=1)

NEXT_MOVE = Lasting(
    Modifier(key="next_move", label=tr("add +1 on your next move"), add=1, is_default=True), Lasts.NEXT_MOVE
)

pay_the_price = follow_with(ids.PAY_THE_PRICE)

TAKE_CONTROL = Option(tr("Take control"), hold(NEXT_MOVE))
SPIRIT_OR_MOMENTUM = {
    "spirit": Option(tr("Take heart"), take(spirit=1)),
    "momentum": Option(tr("Press on together"), take(momentum=2)),
}


def needs_a_track(turn: Turn) -> Refusal | None:
    if turn.track:
        return None
    return Refusal(
        "needs_track", tr("There is no {kind} for this move.", kind=turn.script.tracks[0].label.lower())
    )
