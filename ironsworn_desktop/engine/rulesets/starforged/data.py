"""Starforged's rules data, with its errors put right and the vehicles that it leaves to prose."""

import re
from collections.abc import Mapping
from functools import cache

from ironsworn_desktop.content.datasworn import Json, built_in
from ironsworn_desktop.engine.rulesets.starforged.ids import STARFORGED
from ironsworn_desktop.i18n import tr

INCIDENTAL = "Incidental Vehicle"  # a category of ours, beside the data's

_BROKEN = {"label": "broken", "field_type": "card_flip", "disables_asset": True, "value": False}


@cache
def package() -> Json:
    data = built_in(STARFORGED)
    # The cards hold these too, and they must count once.
    del data["rules"]["impacts"]["vehicle_troubles"]
    let_modules_break(data)
    give_blank_to_ability(data["assets"]["path"]["contents"]["augmented"], "two", 1)
    _mend_moves(data["moves"])
    _mend_oracles(data["oracles"])
    vehicles = {
        "light_vehicle": (tr("Light Vehicle"), 2),
        "medium_vehicle": (tr("Medium Vehicle"), 3),
        "heavy_vehicle": (tr("Heavy Vehicle"), 4),
    }
    add_incidental_vehicles(data, vehicles)
    return data


def _mend_oracles(oracles: Json) -> None:
    oracles["character"]["collections"]["name"]["contents"]["callsign"]["rows"][47]["text"] = "Ironclad"
    # Living ends five short, which throws off each zone after it.
    living, *later = oracles["derelict"]["collections"]["zone"]["contents"]["settlement"]["rows"][3:]
    living["roll"]["max"] += 5
    for zone in later:
        zone["roll"] = {"min": zone["roll"]["min"] + 5, "max": min(zone["roll"]["max"] + 5, 100)}


def _mend_moves(moves: Json) -> None:
    weak_hit = moves["exploration"]["contents"]["finish_an_expedition"]["outcomes"]["weak_hit"]
    weak_hit["text"] = re.sub("formidable=2 box(es)?", "formidable=2 ticks", weak_hit["text"])
    sojourn = moves["recover"]["contents"]["sojourn"]
    for part in (sojourn, *sojourn["outcomes"].values()):
        part["text"] = part["text"].replace("recover contents", "recover moves")
    for move in moves["scene_challenge"]["contents"].values():  # so that the name fits a button
        move["name"] = move["name"].replace("(Scene Challenge)", "(Scene)")


def give_blank_to_ability(card: Json, key: str, index: int) -> None:
    card["abilities"][index]["options"] = {key: card["options"].pop(key)}


def let_modules_break(data: Json) -> None:
    for module in data["assets"]["module"]["contents"].values():
        module["controls"] = (module.get("controls") or {}) | {"broken": _BROKEN}


def add_incidental_vehicles(data: Json, vehicles: Mapping[str, tuple[str, int]], **controls: Json) -> None:
    """Each is given by its key, with its name and integrity. It is a card only so that it can be tracked."""
    path, source = f"{data['_id']}/incidental_vehicle", data["assets"]["module"]["_source"]
    data["assets"]["incidental_vehicle"] = {
        "_id": f"asset_collection:{path}",
        "name": INCIDENTAL,
        "contents": {
            key: {
                "_id": f"asset:{path}/{key}",
                "_source": source,
                "name": name,
                "category": INCIDENTAL,
                "shared": True,
                "abilities": [],
                "options": {"name": {"label": "name", "field_type": "text"}},
                "controls": {"integrity": _meter("integrity", integrity), **controls},
            }
            for key, (name, integrity) in vehicles.items()
        },
    }


def _meter(label: str, maximum: int) -> Json:
    return {"label": label, "field_type": "condition_meter", "max": maximum, "value": maximum}
