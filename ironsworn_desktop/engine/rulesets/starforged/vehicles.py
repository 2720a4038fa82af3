"""The party's vehicles and modules, who is aboard which, and a ship's hold."""

from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.rulesets.starforged.data import INCIDENTAL
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr

# The keys of the cards' controls.
INTEGRITY, BATTERED, CURSED, BROKEN = "integrity", "battered", "cursed", "broken"
HOLD, UNEQUIPPED = "supply", "unequipped"

NEEDS_A_PART = "needs_a_part"  # a vehicle's flag: it cannot be repaired before a Resupply


def is_command_vehicle(card: AssetCard) -> bool:
    return card.category.casefold() == "command vehicle"


def is_support_vehicle(card: AssetCard) -> bool:
    return card.category.casefold() == "support vehicle"


def is_incidental(card: AssetCard) -> bool:
    return card.category == INCIDENTAL


def is_module(card: AssetCard) -> bool:
    return card.category.casefold() == "module"


def vehicles(sheet: Sheet) -> list[Held]:
    """The one that the character is aboard comes first, and then the command vehicle."""
    held = (each for each in sheet.assets.cards if each.card.is_vehicle)
    return sorted(
        held, key=lambda each: (each.id != sheet.character.aboard, not is_command_vehicle(each.card))
    )


def command_vehicle(sheet: Sheet) -> Held | None:
    return next((held for held in vehicles(sheet) if is_command_vehicle(held.card)), None)


def modules(sheet: Sheet) -> list[Held]:
    return [held for held in sheet.assets.cards if is_module(held.card)]


def ship_with_hold(sheet: Sheet) -> Held | None:
    return next((held for held in vehicles(sheet) if held.card.control(HOLD)), None)


def draw_on_hold(sheet: Sheet, amount: int) -> int:
    """Gives what the hold could not pay. Emptying it marks its own impact."""
    if (ship := ship_with_hold(sheet)) is None or ship.control(UNEQUIPPED):
        return amount
    sheet.assets.adjust(ship.id, HOLD, -amount)
    if amount and amount >= ship.meter(HOLD):
        sheet.assets.set_control(ship.id, UNEQUIPPED, True)
    return max(amount - ship.meter(HOLD), 0)


@logged
def board(scene: Scene, vehicle_id: str | None, *, with_allies: bool = False) -> str:
    """None is to step off."""
    sheet = Sheet.showing(scene)
    for each in sheet.party if with_allies else [sheet]:
        each.assets.board(vehicle_id)
    held = sheet.assets.get(vehicle_id or "")
    return tr("Board {name}", name=held.title) if held else tr("Disembark")
