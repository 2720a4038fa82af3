"""The words that only Sundered Isles' abilities are written in."""

from collections.abc import Callable, Mapping
from typing import Any

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.content.moves import Approach
from ironsworn_desktop.engine.assets.ability_scripts import spend
from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    bonus,
    gaining,
    has_ability,
    lacks_ability,
    rolled_a_match,
    silently,
    stats_to_raise,
)
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.play.bare_rolls import ACTION_ROLL
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts, Modifier
from ironsworn_desktop.engine.play.offers import answer, later, may_choose, only_if, picks_for, take
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.engine.rulesets.starforged.abilities.choices import other_costs
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    ANY_TASK,
    ATTACKS,
    CardScripts,
    abilities_of,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import WITH_THE_HOLD
from ironsworn_desktop.engine.rulesets.sundered_isles.ids import SUNDERED_ISLES
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

# The moves that "when you make a move to…" can mean, so that a box is not offered where it makes no sense.
TASKS = (*ANY_TASK, ids.GATHER_INFORMATION, ids.EXPLORE_A_WAYPOINT, ids.RESUPPLY)
VIOLENCE = (*ANY_TASK, ids.ENTER_THE_FRAY, *ATTACKS, ids.BATTLE)
THREATS = (*ANY_TASK, ids.COMPEL, ids.GATHER_INFORMATION, ids.RESUPPLY, ids.ENTER_THE_FRAY)
TALK = (
    ACTION_ROLL,
    ids.FACE_DANGER,
    ids.SECURE_AN_ADVANTAGE,
    ids.GATHER_INFORMATION,
    ids.COMPEL,
    ids.MAKE_A_CONNECTION,
    ids.TEST_YOUR_RELATIONSHIP,
)
DEALINGS = (*TALK, ids.GAIN_GROUND, ids.REACT_UNDER_FIRE, ids.SOJOURN, ids.HEARTEN, ids.RESUPPLY)


def isles_abilities_of(category: str) -> CardScripts:
    return abilities_of(category, SUNDERED_ISLES)


def note(ability: CardScripts, key: str, label: str, **details: Any) -> Lasting:
    """A lasting effect that puts no box on any move."""
    return ability.boon(key, label, Modifier(when=lambda _: False), Lasts.UNTIL_ENDED, **details)


# The hold


def _stores(turn: Situation) -> tuple[str, ...]:
    return ("hold", "supply") if vehicles.ship_with_hold(turn.sheet) else ("supply",)


# For "roll +supply", where the ship's hold may stand in: the first for a box, the second for a card's move.
ROLL_SUPPLY: dict[str, Any] = {"roll_with": _stores, "values": WITH_THE_HOLD["values"]}
ROLLS_SUPPLY: dict[str, Any] = {
    "approaches": lambda turn: tuple(Approach((store,)) for store in _stores(turn)),
    "values": WITH_THE_HOLD["values"],
}


def stock_the_hold(amount: int) -> Offer:
    def stock(turn: Turn) -> None:
        if (ship := vehicles.ship_with_hold(turn.sheet)) and not ship.control(vehicles.UNEQUIPPED):
            turn.sheet.assets.adjust(ship.id, vehicles.HOLD, amount)

    return stock


def one_more_supply(turn: Turn) -> None:
    """On Resupply, for the store that was restocked."""
    (stock_the_hold(1) if turn.has_chosen("restock_hold") else take(supply=1))(turn)


# Conditions and refusals


def sets_a_new_objective(turn: Turn) -> bool:
    """On Face Defeat."""
    return turn.has_chosen("new_objective")


def card_to_upgrade(turn: Situation) -> Held | None:
    """On Advance, if the move was begun from one ability."""
    return turn.sheet.assets.get(turn.move.facts.get("ability", "").rpartition(".")[0])


def cards_advanced(turn: Turn) -> list[Held]:
    """Those that the move has added or upgraded so far."""
    before = {asset.id: asset.abilities for asset in turn.at_start.all(Character)[turn.sheet.id].assets}
    return [held for held in turn.sheet.assets.cards if before.get(held.id) != held.asset.abilities]


# Offers


def choose_by_outcome(options: Callable[[Turn], Mapping[str, Option]]) -> Offer:
    """Two options on a strong hit, and otherwise one."""

    def choose(turn: Turn) -> Offer:
        count = max(turn.outcome.dice_beaten, 1)
        return answer(picks_for(turn, count, options(turn)))

    return later(choose)


def raise_a_stat(turn: Turn) -> None:
    may_choose(tr("You may raise a stat"), 1, **stats_to_raise(turn))(turn)


def two_of(first: str, second: str) -> Callable[[Turn], dict[str, Option]]:
    """The options of "+2 to either meter, or +1 to each"."""

    def options(turn: Turn) -> dict[str, Option]:
        whole = {key: gaining(turn, key, 2) for key in (first, second)}
        return whole | {"both": Option(tr("Take +1 of each"), take(**{first: 1, second: 1}))}

    return options


# Tick boxes


def after_a_matched_miss(*moves: str, **details: Any) -> Modifier:
    return bonus(
        *moves,
        label=tr("reroll both challenge dice"),
        alongside=rolled_a_match(Outcome.MISS),
        throws_again=lambda _: (1, 2),
        **details,
    )


def bearing_the_price(label: str, loss: Offer, **details: Any) -> Modifier:
    """For "you may suffer the cost by…", on Pay the Price."""
    return bonus(ids.PAY_THE_PRICE, label=label, instead=loss, **details)


def bearing_a_cost(key: str, label: str, loss: Offer, **details: Any) -> Modifier:
    """The same as one more option among any other move's costs."""
    return silently(amend=other_costs(lambda _: {key: Option(label, loss)}), on_any_roll=True, **details)


def brings_two_more(ability: CardScripts, card: str, meter: str, name: str) -> Modifier:
    """The card's second ability gives +2 to its meter, once. Returns the first ability's box that takes it.

    An Advance takes it at once. Whoever marks the ability by hand takes it by a free action.
    """
    upgrade, gain = f"{card}.1", adjust(card, meter, 2)
    ability.free_action(upgrade, name, gain, once=True)
    taken = only_if(has_ability(card, 1), gain, spend(upgrade))
    return silently(ids.ADVANCE, when=lacks_ability(card, 1), then=taken)
