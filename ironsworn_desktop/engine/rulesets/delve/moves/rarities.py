"""Rarities, whose die takes the place of the action die."""

from collections.abc import Iterator
from dataclasses import replace

from ironsworn_desktop.engine.play.modifier import Lasting, Lasts, Modifier
from ironsworn_desktop.engine.play.offers import hold, later, say, take, together
from ironsworn_desktop.engine.play.script import Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.i18n import joined, tr
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()


def _manifest(turn: Turn) -> Offer:
    match turn.move.roll and turn.roll.action:
        case 6:
            return together(say(tr("The rarity shows its power for all to see.")), take(momentum=1))
        case 5 if turn.outcome.is_hit:
            return together(say(tr("The rarity works subtly.")), take(momentum=1))
        case 1 if not turn.outcome.is_hit:
            return say(tr("The rarity fails you, or turns against you."))
    return nothing


_RARITY_DIE = Modifier(
    key="rarity",
    label=tr("roll the rarity die: a 6 is a strong hit"),
    before_rolling=True,
    shift=lambda outcome, throw: Outcome.STRONG_HIT if throw.action == 6 else outcome,
    after=later(_manifest),
)
WIELDING = Lasting(replace(_RARITY_DIE, key="wielding", is_default=True), Lasts.NEXT_MOVE)


def _rarities(turn: Situation) -> list[str]:
    return [asset.rarity.name for asset in turn.character.assets if asset.rarity]


def rarity_dice(turn: Situation) -> Iterator[Modifier]:
    """There is one action die to replace, however many rarities help."""
    if (names := _rarities(turn)) and all(boon.key != WIELDING.modifier.key for boon in turn.boons):
        yield replace(_RARITY_DIE, label=joined(": ", (joined(tr(" or "), names), _RARITY_DIE.label)))


@scripts(
    ids.WIELD_A_RARITY,
    refusal=lambda turn: None if _rarities(turn) else Refusal("needs_rarity", tr("You have no rarity.")),
)
def wield_a_rarity(_turn: Turn) -> Offer:
    return hold(WIELDING)
