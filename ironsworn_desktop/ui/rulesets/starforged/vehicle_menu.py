"""The menu that adds, boards and gives up the party's vehicles."""

from functools import partial
from operator import attrgetter

from PySide6.QtWidgets import QMenu

from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.edits.assets import discard_asset
from ironsworn_desktop.engine.rulesets.starforged import vehicles
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.targets import AssetTarget
from ironsworn_desktop.ui.widgets.basic import add_item


def fill_vehicle_menu(controller: Controller, cards: list[Held], menu: QMenu) -> None:
    perform = controller.perform
    suits = controller.game.ruleset.recommends
    held, deck = (
        {each.id: each for each in cards},
        controller.game.ruleset.library.assets.values(),
    )
    for card in sorted(deck, key=lambda card: not vehicles.is_ship(card)):
        if vehicles.is_incidental(card) or (
            vehicles.is_command_vehicle(card) and suits(card) and card.id not in held
        ):
            add_item(menu, tr("Add: {name}", name=card.name), partial(perform, vehicles.add_vehicle, card.id))
    takes_modules = any(vehicles.is_command_vehicle(each.card) for each in cards)
    for title, is_kind in (
        (tr("Support vehicles"), vehicles.is_support_vehicle),
        (tr("Modules") if takes_modules else tr("Modules (need a command vehicle)"), vehicles.is_module),
    ):
        submenu = menu.addMenu(title)
        for card in sorted(filter(suits, filter(is_kind, deck)), key=attrgetter("name")):
            add_item(
                submenu,
                card.name,
                partial(controller.go_to, AssetTarget(card.id)),
                checked=card.id in held,
            )
    fleet = [each for each in held.values() if each.card.is_vehicle]
    menu.addSeparator()
    if fleet and len(controller.state.party) > 1:
        for each in fleet:
            text = tr("Everyone boards {name}", name=shortened(each.title))
            add_item(menu, text, partial(perform, vehicles.board, each.id, with_allies=True))
        add_item(menu, tr("Everyone disembarks"), partial(perform, vehicles.board, None, with_allies=True))
        menu.addSeparator()
    for each in fleet:
        if vehicles.is_incidental(each.card):
            text = tr("Give up {name}", name=shortened(each.title))
            add_item(menu, text, partial(controller.delete, discard_asset, each.id))
