"""The menus of a spot on the map, and of each mark."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QMenu

from ironsworn_desktop.campaign.map import Ink, Label, Map, Pin, Spot, Stroke
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.maps import journeys, passages, pins, sheets
from ironsworn_desktop.engine.maps.contents import journeys_under_way, on_map, pins_on
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.emblems import paint_emblem
from ironsworn_desktop.ui.look.theme import colours
from ironsworn_desktop.ui.map import marks
from ironsworn_desktop.ui.map.marks import Kind, Mark
from ironsworn_desktop.ui.widgets.basic import add_item
from ironsworn_desktop.ui.widgets.long_menu import Item, add_items

_FEW_JOURNEYS = 5

# Campaigns store these keys.
_EMBLEMS = {
    "world/place": tr("Settlement"),
    "setting/defense": tr("Stronghold"),
    "setting/leaders": tr("Seat of power"),
    "shield/anvil": tr("Forge"),
    "shield/flame": tr("Camp"),
    "setting/havens": tr("Fields"),
    "shield/ship": tr("Harbour"),
    "setting/legacies": tr("Ruin"),
    "setting/mysticism": tr("Mystical site"),
    "world/cave": tr("Cave"),
    "track/other": tr("Road"),
    "world/region": tr("Heights"),
    "setting/deep_wilds": tr("Forest"),
    "setting/flooded_lands": tr("Marsh"),
    "shield/wave": tr("Water"),
    "track/foe": tr("Battle"),
    "setting/beasts": tr("Beast"),
    "shield/skull": tr("Danger"),
    "track/vow": tr("Vow"),
}


def fill_spot_menu(menu: QMenu, controller: Controller, map_id: str, spot: Spot, ink: Ink) -> None:
    def item(into: QMenu, text: str, action: Callable[..., str], *args: object) -> None:
        add_item(into, text, partial(controller.perform, action, map_id, spot, *args))

    state, ruleset = controller.state, controller.game.ruleset
    if ruleset.oracles().survey:
        item(menu, tr("What is here?"), pins.discover)
    item(menu, tr("New place"), pins.add_place)
    pinned = {key for pin in on_map(state, Pin, map_id) for key in (pin.page, pin.track)}
    for kind, title in ruleset.charting().pinned_tracks.items():
        tracks = [each for each in state.tracks_of(state.character) if each.kind is kind]
        if tracks := [each for each in tracks if each.id not in pinned]:
            submenu = menu.addMenu(title)
            for track in tracks:
                item(submenu, shortened(track.title), pins.pin_track, track.id)
    if pages := [each for each in state.all(Page).values() if each.id not in pinned]:
        submenu = menu.addMenu(tr("Pin a page"))
        for page in sorted(pages, key=lambda each: (each.kind is not PageKind.PLACE, each.title.casefold())):
            item(submenu, shortened(page.title), pins.pin_page, page.id)
    item(menu, tr("Label"), sheets.add_label, ink)
    menu.addSeparator()
    _add_travel(menu, controller, map_id, spot)


def fill_mark_menu(menu: QMenu, controller: Controller, mark: Mark) -> None:
    if mark.kind is Kind.PIN:
        pin = controller.state.all(Pin)[mark.id]
        _fill_emblems(menu.addMenu(tr("Emblem")), controller, pin)
        if controller.game.ruleset.charting().has_passages:
            _fill_passages(menu.addMenu(tr("Passage to")), controller, pin)
        _add_other_maps(menu, controller, pin)
        _add_travel(menu, controller, pin.map, pin.spot, pin.id)
    elif mark.kind in (Kind.LABEL, Kind.LINE):
        drawing = controller.state.all(Label).get(mark.id) or controller.state.all(Stroke)[mark.id]
        for ink in Ink:
            change = partial(controller.perform, sheets.set_ink, type(drawing), mark.id, ink)
            add_item(menu, ink.label, change, checked=ink is drawing.ink)
    menu.addSeparator()
    removals = {
        Kind.PIN: tr("Remove the pin"),
        Kind.PARTY: tr("Take the party off the map"),
        Kind.WAYPOINT: controller.game.ruleset.charting().erase_route,
        Kind.PASSAGE: tr("Remove the passage"),
    }
    add_item(menu, removals.get(mark.kind, tr("Delete")), partial(marks.remove, controller, mark))


def _add_travel(
    menu: QMenu, controller: Controller, map_id: str, spot: Spot, pin_id: str | None = None
) -> None:
    add_item(menu, tr("The party is here"), partial(controller.perform, journeys.move_party, map_id, spot))
    under_way = journeys_under_way(controller.state)
    submenu = menu.addMenu(tr("Destination of")) if len(under_way) > _FEW_JOURNEYS else None

    def item(journey: Track) -> Item:
        bind = partial(controller.perform, journeys.set_destination, journey.id, map_id, spot, pin_id)
        return Item(journey.title if submenu else tr("Destination of {name}", name=journey.title), bind)

    add_items(submenu or menu, map(item, under_way))


def _add_other_maps(menu: QMenu, controller: Controller, pin: Pin) -> None:
    if others := [each for each in controller.state.in_order(Map) if each.id != pin.map]:
        submenu = menu.addMenu(tr("Leads to"))
        titles = (None, tr("No other map")), *((each.id, each.title) for each in others)

        def lead(map_id: str | None) -> None:
            controller.perform(pins.lead_to, pin.id, map_id)

        add_items(submenu, (Item(text, partial(lead, key), key == pin.leads_to) for key, text in titles))


def _fill_passages(menu: QMenu, controller: Controller, pin: Pin) -> None:
    """A pin that is joined already is ticked, and choosing it parts the two."""
    joined, items = passages.passages_from(controller.state, pin), []
    for other, page in sorted(pins_on(controller.state, pin.map), key=lambda pair: pair[1].title.casefold()):
        if passage := joined.get(other.id):
            part = partial(controller.delete, passages.remove_passage, passage.id)
            items.append(Item(page.title, part, checked=True))
        elif other != pin:
            join = partial(controller.perform, passages.add_passage, pin.id, other.id)
            items.append(Item(page.title, join, checked=False))
    add_items(menu, items)
    menu.addSeparator()
    for name, edge in (
        (tr("The northern edge"), (pin.x, 0)),
        (tr("The eastern edge"), (1, pin.y)),
        (tr("The southern edge"), (pin.x, 1)),
        (tr("The western edge"), (0, pin.y)),
    ):
        add_item(menu, name, partial(controller.perform, passages.add_exit, pin.id, edge))


def _fill_emblems(menu: QMenu, controller: Controller, pin: Pin) -> None:
    emblems = controller.game.ruleset.charting().emblems or _EMBLEMS
    for emblem, name in {"": tr("The usual one"), **emblems}.items():
        item = add_item(menu, name, partial(controller.perform, pins.set_emblem, pin.id, emblem))
        if emblem:
            item.setIcon(_icon(emblem))


def _icon(emblem: str) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_emblem(painter, pixmap.rect().toRectF(), emblem, colours().ink)
    return QIcon(pixmap)
