"""Sundered Isles' rules data, with its errors put right and the ship that it lacks."""

from functools import cache

from ironsworn_desktop.content.datasworn import Json, built_in
from ironsworn_desktop.engine.rulesets.starforged.data import add_incidental_vehicles, let_modules_break
from ironsworn_desktop.engine.rulesets.sundered_isles.ids import SUNDERED_ISLES
from ironsworn_desktop.i18n import tr


@cache
def package() -> Json:
    data = built_in(SUNDERED_ISLES)
    cards = {key: collection["contents"] for key, collection in data["assets"].items()}
    let_modules_break(data)
    cards["module"]["ironclad_hull"]["controls"]["hull"]["value"] = 4
    del cards["module"]["armored_prow"]["controls"]["hull"]
    cards["support_vehicle"]["longboat"]["abilities"][0]["enabled"] = True
    ships = {
        "small_sailing_ship": (tr("Small Sailing Ship"), 3),
        "sailing_ship": (tr("Sailing Ship"), 4),
        "large_sailing_ship": (tr("Large Sailing Ship"), 5),
    }
    add_incidental_vehicles(data, ships, supply=cards["command_vehicle"]["flagship"]["controls"]["supply"])
    return data
