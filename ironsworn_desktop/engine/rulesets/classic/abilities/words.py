"""The words that only classic's abilities are written in."""

from typing import Any

from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.engine.assets.ability_scripts import AbilityScripts
from ironsworn_desktop.engine.assets.ability_words import (
    bonus,
    for_a_shared_vow,
    is_tagged,
    tag_vow,
    with_box,
)
from ironsworn_desktop.engine.play.fight import inflict
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.offers import earn, only_if, together
from ironsworn_desktop.engine.play.script import Offer, Refusal
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves.combat import has_boasted
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import pay_the_price
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

ATTACKS = (ids.STRIKE, ids.CLASH)


def abilities_of(category: str) -> AbilityScripts:
    return AbilityScripts("classic", category, miss=pay_the_price)


def in_close_quarters(turn: Situation) -> bool:
    """For `alongside`. An attack with iron is close, and so is a staff's; light may be either."""
    return turn.move.using in (None, "iron") or bool(with_box("long_arm.0/simple", "lightbearer.1")(turn))


# The boxes that make a move other than an attack inflict harm, and the least outcome that they need.
_HARMFUL = {
    "brawler.0": Outcome.WEAK_HIT,
    "giant_spider.2": Outcome.STRONG_HIT,
    "slinger.0/barrage": Outcome.STRONG_HIT,
}


def seeks_to_harm(turn: Situation) -> bool:
    """For `alongside`: the move is made to inflict harm, whatever its outcome."""
    return turn.is_a(*ATTACKS) or any(map(turn.uses, _HARMFUL))


def inflicts_harm(turn: Situation) -> bool:
    """For `alongside`: the move is made to inflict harm and, if it has been rolled, does."""
    needed = [outcome.dice_beaten for key, outcome in _HARMFUL.items() if turn.uses(key)]
    return seeks_to_harm(turn) and (
        not turn.has_outcome or turn.outcome.dice_beaten >= min(needed, default=1)
    )


def is_ritual(turn: Situation) -> bool:
    return turn.card.category == "Ritual"


def is_animal(card: AssetCard) -> bool:
    return card.is_companion and card.key != "kindred"


def no_iron(turn: Situation) -> Refusal | None:
    reason = tr("You boasted to hold no iron: weapons give no benefit.")
    return Refusal("boast", reason) if has_boasted(turn, "hold_no_iron") else None


def no_armour(turn: Situation) -> Refusal | None:
    reason = tr("You boasted to bare yourself: armor and shield give no benefit.")
    return Refusal("boast", reason) if has_boasted(turn, "bare_yourself") else None


SECOND_BOND = together(lambda turn: turn.sheet.tick("bonds", 1), earn(1))


def inflict_a_die(turn: Turn) -> None:
    face = turn.throw(6)
    turn.remark(tr("The d6 shows {n}.", n=face) if face else tr("A d6 is rolled for more harm."))
    inflict(face or 0)(turn)


def rewards(tag: str, label: str, offer: Offer) -> tuple[Modifier, Modifier]:
    """The reward starts ticked on a marked vow, and can be ticked on one that was sworn without the app."""
    reward = bonus(ids.FULFILL_YOUR_VOW, key="reward", label=label, hit=offer, is_default=is_tagged(tag))
    return reward, for_a_shared_vow(reward)


def more_experience(points: int) -> Offer:
    """Only "when you mark experience": a weak hit on a troublesome vow marks none."""
    return only_if(
        lambda turn: turn.track and turn.track.rank.number + turn.outcome.dice_beaten > 2, earn(points)
    )


def sworn_quest(tag: str, **details: Any) -> tuple[Modifier, ...]:
    """Reroll any dice when you swear it, and take +1 experience when you fulfil it."""
    swearing = bonus(ids.SWEAR_AN_IRON_VOW, rerolls=True, then=tag_vow(tag), **details)
    return swearing, *rewards(tag, tr("+1 experience"), more_experience(1))
