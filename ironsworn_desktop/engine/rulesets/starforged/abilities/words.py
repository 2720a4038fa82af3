"""The words that only Starforged's abilities, and its expansion's, are written in."""

from typing import Any

from ironsworn_desktop.engine.assets.ability_scripts import AbilityScripts
from ironsworn_desktop.engine.assets.ability_words import bonus, is_tagged, scored
from ironsworn_desktop.engine.play.modifier import Condition, Modifier
from ironsworn_desktop.engine.play.offers import only_if
from ironsworn_desktop.engine.play.script import Offer
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import REWARD_RANKS, pay_the_price
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

STATS = ("edge", "heart", "iron", "shadow", "wits")
ATTACKS = (ids.STRIKE, ids.CLASH)


def abilities_of(category: str, package: str = ids.STARFORGED) -> AbilityScripts:
    return AbilityScripts(package, category, miss=pay_the_price)


def on_a_match(*offers: Offer) -> Offer:
    """For "on a strong hit with a match"."""
    return only_if(lambda turn: turn.is_match and scored(Outcome.STRONG_HIT)(turn), *offers)


def in_combat(turn: Situation) -> bool:
    return turn.scene.fight is not None or turn.is_a(ids.ENTER_THE_FRAY, ids.BATTLE, *ATTACKS)


def aboard(vehicle: str) -> Condition:
    """The character is on the vehicle with this key."""
    return lambda turn: (held := turn.sheet.assets.get(vehicle)) and held.id == turn.character.aboard


def aboard_the_ship(turn: Situation) -> bool:
    """The character is on the command vehicle, where the modules are."""
    ship = vehicles.command_vehicle(turn.sheet)
    return ship is not None and ship.id == turn.character.aboard


def higher_reward(move: str, tag: str, **details: Any) -> Modifier:
    """For "make the legacy reward one rank higher". It starts ticked on a track that has the tag."""
    label = tr("The legacy reward is one rank higher")
    return bonus(
        move, key="reward", label=label, raises={REWARD_RANKS: 1}, is_default=is_tagged(tag), **details
    )
