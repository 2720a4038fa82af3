"""Rules that several moves share."""

from ironsworn_desktop.engine.play.modifier import Lasting, Lasts, Modifier
from ironsworn_desktop.engine.play.offers import (
    change_track,
    follow_with,
    heal_companions,
    hold,
    mark,
    take,
    together,
    unless,
    unless_blocked,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Refusal
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import TICKS_PER_BOX, Rank

BOND = Modifier(key="bond", label=tr("You share a bond: add +1"), add=1)

NEXT_MOVE = Lasting(
    Modifier(key="next_move", label=tr("add +1 on your next move"), add=1, is_default=True), Lasts.NEXT_MOVE
)

pay_the_price = follow_with(ids.PAY_THE_PRICE)

TAKE_CONTROL = Option(tr("Take control"), hold(NEXT_MOVE))


def spirit_or_momentum(turn: Situation) -> dict[str, Option]:
    return {
        "spirit": Option(tr("Take heart"), take(spirit=1), unless_blocked(turn, "spirit")),
        "momentum": Option(tr("Press on together"), take(momentum=2)),
    }


def marking(turn: Situation, key: str) -> Option:
    """The option to mark a debility."""
    return Option(turn.label(key), mark(key), unless(turn.sheet.has(key), tr("Already marked")))


def needs_a_track(turn: Situation) -> Refusal | None:
    if turn.track:
        return None
    kind = turn.scene.ruleset.track(turn.script.tracks[0]).in_sentence
    return Refusal("needs_track", tr("There is no {kind} for this move.", kind=kind))


def planned_rank(turn: Situation) -> Rank:
    """Of the move's track, or of the one that is to be made for it."""
    return turn.track.rank if turn.track else turn.move.plan.rank


def recommit(turn: Turn) -> None:
    """Clear all but one filled box, and raise the rank."""
    if track := turn.track:
        change_track(ticks=min(track.ticks, TICKS_PER_BOX), rank=track.rank.raised())(turn)


def reset_momentum(turn: Turn) -> None:
    turn.sheet.set_meter("momentum", turn.sheet.limits.momentum_reset)


def waive_the_price(turn: Turn) -> None:
    """For a cost that takes the place of the move's own Pay the Price."""
    play = turn.scene.play
    others = [move for move in play.moves if (move.move, move.owed_by) != (ids.PAY_THE_PRICE, turn.move.id)]
    turn.scene.put(play.replace(moves=others))


def rest(health: int) -> Offer:
    """For you and any companions."""
    return together(take(health=health), heal_companions(health))


def unless_rest_is_blocked(turn: Situation) -> Refusal | None:
    """A companion can still rest while you are wounded."""
    return None if turn.sheet.assets.companions else unless_blocked(turn, "health")
