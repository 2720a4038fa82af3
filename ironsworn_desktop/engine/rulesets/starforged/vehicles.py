"""The party's vehicles and modules, who is aboard which, and a ship's hold."""

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.assets.held import Held, fresh, held_assets, own_card, written_out
from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.rulesets.starforged.data import INCIDENTAL
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr

# The keys of the cards' controls.
INTEGRITY, BATTERED, CURSED, BROKEN = "integrity", "battered", "cursed", "broken"
HOLD, UNEQUIPPED = "supply", "unequipped"

TROUBLES = {BATTERED: tr("Battered"), CURSED: tr("Cursed"), UNEQUIPPED: tr("Unequipped")}

NEEDS_A_PART = "needs_a_part"  # a vehicle's flag: it cannot be repaired before a Resupply


def is_command_vehicle(card: AssetCard) -> bool:
    return card.category.casefold() == "command vehicle"


def is_support_vehicle(card: AssetCard) -> bool:
    return card.category.casefold() == "support vehicle"


def is_incidental(card: AssetCard) -> bool:
    return card.category == INCIDENTAL


def is_module(card: AssetCard) -> bool:
    return card.category.casefold() == "module"


def is_vehicle_or_module(card: AssetCard) -> bool:
    return card.is_vehicle or is_module(card)


def is_ship(card: AssetCard) -> bool:
    return card.is_vehicle and (is_command_vehicle(card) or card.control(HOLD) is not None)


def card_group(card: AssetCard) -> int:
    """The character's own cards come first; then the ship, its modules, and the other vehicles."""
    if card.is_vehicle:
        return 1 if is_ship(card) else 3
    return 2 if is_module(card) and card.is_shared else 0


def boarded(character: Character, library: Library) -> Held | None:
    return next((held for held in held_assets(character, library) if held.id == character.aboard), None)


def vehicles(sheet: Sheet) -> list[Held]:
    """The one that the character is aboard comes first, and then the command vehicle."""
    held = (each for each in sheet.assets.cards if each.card.is_vehicle)
    return sorted(
        held, key=lambda each: (each.id != sheet.character.aboard, not is_command_vehicle(each.card))
    )


def command_vehicle(sheet: Sheet) -> Held | None:
    return next((held for held in vehicles(sheet) if is_command_vehicle(held.card)), None)


def rover_with_module(sheet: Sheet) -> Held | None:
    """The rover, if it is fitted to carry one."""
    return sheet.assets.get("rover") if sheet.assets.has("rover", 1) else None


def modules(sheet: Sheet) -> list[Held]:
    return [held for held in sheet.assets.cards if is_module(held.card)]


def ship_with_hold(sheet: Sheet) -> Held | None:
    return next((held for held in vehicles(sheet) if held.card.control(HOLD)), None)


def draw_on_hold(sheet: Sheet, amount: int) -> int:
    """Gives what the hold could not pay. Emptying it marks its own impact."""
    if (ship := ship_with_hold(sheet)) is None or ship.control(UNEQUIPPED):
        return amount
    sheet.assets.adjust(ship.id, HOLD, -amount)
    if 0 < ship.meter(HOLD) <= amount and (rescue := sheet.scene.ruleset.rescue(sheet, "hold")):
        sheet.suffer("momentum", amount - ship.meter(HOLD))  # as supply's excess does, before that roll
        sheet.owe(rescue, at_once=True)
        return 0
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


@logged
def set_meter(scene: Scene, vehicle_id: str, key: str, value: int) -> str:
    """A hold that is set to 0 has run out, as it would in play."""
    assets = Sheet.showing(scene).assets
    assets.set_control(vehicle_id, key, value)
    held = assets.get(vehicle_id)
    if held and (key, value) == (HOLD, 0) and held.card.control(UNEQUIPPED):
        assets.set_control(vehicle_id, UNEQUIPPED, True)
    return tr("Set {name}", name=held.title if held else key)


@logged
def add_vehicle(scene: Scene, card_id: str) -> str:
    """An incidental vehicle is boarded at once. A second of its size is a copy, since ids must differ."""
    assets, card = Sheet.showing(scene).assets, scene.ruleset.library.assets[card_id]
    asset = fresh(card)
    if assets.get(card_id):
        own = written_out(Held(asset, card), str, lambda _: ())
        asset = fresh(own_card(f"asset:own/{new_id()}", own), own)
    assets.take(asset)
    if is_incidental(card):
        assets.board(asset.id)
    return tr("Add {name}", name=card.name)
