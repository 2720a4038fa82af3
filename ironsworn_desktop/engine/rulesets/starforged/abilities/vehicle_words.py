"""The words for the abilities of vehicles and modules, which depend on who is aboard what."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ironsworn_desktop.engine.assets.ability_words import bonus, roll, set_control
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.play.modifier import Lasting, Modifier
from ironsworn_desktop.engine.play.offers import follow_with, hold, later, take, together
from ironsworn_desktop.engine.play.script import Offer
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles

Vehicle = Callable[[Situation], Held | None]


def the_ship(turn: Situation) -> Held | None:
    """The modules are on the command vehicle, or on a rover that is in use and fitted for one."""
    return _rover_in_use(turn) or vehicles.command_vehicle(turn.sheet) or piloted(turn)


def _rover_in_use(turn: Situation) -> Held | None:
    rover = vehicles.rover_with_module(turn.sheet)
    return rover if rover and rover.id == _in_use(turn) else None


def piloted(turn: Situation) -> Held | None:
    """The vehicle that the character is aboard, or else the likeliest."""
    return next(iter(vehicles.vehicles(turn.sheet)), None)


def the(key: str) -> Vehicle:
    return lambda turn: turn.sheet.assets.get(key)


def _in_use(turn: Situation) -> str | None:
    return turn.fact("vehicle") if turn.is_a(ids.WITHSTAND_DAMAGE) else turn.character.aboard


def integrity(turn: Situation, vehicle: Vehicle = the_ship) -> int:
    return held.meter(vehicles.INTEGRITY) if (held := vehicle(turn)) else 0


def roll_integrity(vehicle: Vehicle = the_ship) -> Callable[[Situation], tuple[str, ...]]:
    return lambda turn: (f"{held.id if (held := vehicle(turn)) else 'vehicle'}/{vehicles.INTEGRITY}",)


def withstand_damage(amount: int, vehicle: Vehicle = the_ship) -> Offer:
    def facts(turn: Situation) -> dict[str, str]:
        return {"vehicle": held.id} if (held := vehicle(turn)) else {}

    return later(lambda turn: follow_with(ids.WITHSTAND_DAMAGE, amount=amount, facts=facts(turn)))


def breaks(card: str) -> Offer:
    return set_control(card, vehicles.BROKEN, True)


def aboard(vehicle: Vehicle, *moves: str, **details: Any) -> Modifier:
    """A box that is not offered aboard another vehicle, and starts ticked, if ever, only aboard this one.

    Players do not always note that they have boarded, so it is offered to one who is aboard nothing.
    """
    box = bonus(*moves, **details)

    def is_in_use(turn: Situation) -> bool:
        held = vehicle(turn)
        return held is not None and held.id == _in_use(turn)

    return replace(
        box,
        when=lambda turn: (not _in_use(turn) or is_in_use(turn)) and box.when(turn),
        is_default=lambda turn: is_in_use(turn) and box.starts_ticked(turn),
    )


def on_the_ship(*moves: str, **details: Any) -> Modifier:
    """A box of the command vehicle, or of a module. Only the player knows which module a rover carries."""
    box = aboard(the_ship, *moves, **details)
    return replace(box, is_default=lambda turn: not _rover_in_use(turn) and box.starts_ticked(turn))


def strike_from_hiding(undetected: Lasting, **details: Any) -> Modifier:
    unseen = together(take(momentum=2), hold(undetected))
    return on_the_ship(ids.STRIKE, roll_with=roll("shadow"), match=unseen, **details)
