"""Sundered Isles' rules data, with its errors put right and the ship that it lacks."""

import re
from functools import cache

from ironsworn_desktop.content.datasworn import Json, built_in, walk
from ironsworn_desktop.engine.rulesets.starforged.data import (
    add_incidental_vehicles,
    give_blank_to_ability,
    let_modules_break,
)
from ironsworn_desktop.engine.rulesets.sundered_isles.ids import SUNDERED_ISLES
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank


@cache
def package() -> Json:
    data = built_in(SUNDERED_ISLES)
    cards = {key: collection["contents"] for key, collection in data["assets"].items()}
    let_modules_break(data)
    cards["module"]["ironclad_hull"]["controls"]["hull"]["value"] = 4
    del cards["module"]["armored_prow"]["controls"]["hull"]
    cards["support_vehicle"]["longboat"]["abilities"][0]["enabled"] = True
    cards["deed"]["fleet_commander"]["controls"]["power"]["value"] = 4
    hold = cards["command_vehicle"]["flagship"]["controls"]["supply"]
    hold["label"], hold["controls"]["unequipped"]["label"] = "hold", "unequipped"  # not "supply (hold)"
    give_blank_to_ability(cards["path"]["scholar"], "field_two", 2)
    _add_what_is_only_prose(cards)
    _mend_oracles(data["oracles"])
    data["npcs"] = _beasts(data["oracles"]["adventures"]["collections"]["beasts"]["contents"])
    data["atlas"]["realms"]["name"] = tr("Realms")
    ships = {
        "small_sailing_ship": (tr("Small Sailing Ship"), 3),
        "sailing_ship": (tr("Sailing Ship"), 4),
        "large_sailing_ship": (tr("Large Sailing Ship"), 5),
    }
    add_incidental_vehicles(data, ships, supply=hold)
    return data


def _add_what_is_only_prose(cards: Json) -> None:
    """A roll, a clock and some blanks that the cards' texts call for."""
    crew, paths = cards["path"]["crew_commander"], cards["path"]
    roll = {"method": "player_choice", "roll_options": [{"using": "stat", "stat": "heart"}]}
    crew["abilities"][0]["moves"] = {
        "bolster_crew": {
            "_id": f"asset.ability.move:{SUNDERED_ISLES}/path/crew_commander.0.bolster_crew",
            "name": tr("Bolster Your Crew"),
            "roll_type": "action_roll",
            "trigger": {"text": tr("When you reward or rest your crew..."), "conditions": [roll]},
            "text": crew["abilities"][0]["text"],
        }
    }
    paths["necromancer"]["abilities"][2]["controls"] = {
        "clock": {"label": tr("corpse"), "field_type": "clock", "max": 4, "value": 0}
    }
    paths["construct"]["abilities"][2]["options"] = {
        "fitting": {"label": tr("fitting"), "field_type": "text"}
    }
    paths["urchin"]["abilities"][1]["options"] = {"mentor": {"label": tr("mentor"), "field_type": "text"}}
    cards["module"]["trophy_vault"]["controls"] |= {
        "trophies": {"label": tr("trophies"), "field_type": "text"},
        "unspent": {"label": tr("unspent trophies"), "field_type": "counter", "value": 0},
    }


def _beasts(tables: Json) -> Json:
    """The tables of beasts, as a bestiary. One of "various ranks" starts out formidable."""
    ranks = {rank.value: rank.number for rank in Rank}

    def beast(place: str, row: Json) -> tuple[str, Json]:
        key = row["text"].casefold().replace(" ", "_")
        return key, {
            "_id": f"npc:{SUNDERED_ISLES}/{place}/{key}",
            "_source": tables[place]["_source"],
            "name": row["text"],
            "rank": ranks.get(row["text2"].casefold(), Rank.FORMIDABLE.number),
            "nature": "" if row["text2"].casefold() in ranks else row["text2"],
            "description": row["text3"],
        }

    return {
        place: {
            "_id": f"npc_collection:{SUNDERED_ISLES}/{place}",
            "_source": table["_source"],
            "name": table["name"],
            "contents": dict(beast(place, row) for row in table["rows"]),
        }
        for place, table in tables.items()
    }


def _mend_oracles(oracles: Json) -> None:
    tables = {table["_id"].partition("/")[2]: table for table, _ in walk(oracles)}

    def curse(path: str) -> Json:
        tags: Json = tables[path].setdefault("tags", {}).setdefault(SUNDERED_ISLES, {})
        return tags

    del curse("ship/details_cursed")["cursed_by"]  # which is itself
    curse("character/trademark_weapons")["cursed_by"] = tables["character/weapon_detail_cursed"]["_id"]
    # A category alone is no moniker.
    for row in tables["character/name/moniker_cursed/category"]["rows"]:
        row["oracle_rolls"][0]["auto"] = True
    roll_again = {"roll": {"min": 51, "max": 100}, "text": tr("Roll again"), "rethrown": True}
    tables["overland/region_landmarks/highlands"]["rows"].append(roll_again)
    # A ship's particulars, and a waypoint's heading and choices, have a line each, which plain words lose.
    for row in tables["ship/size"]["rows"]:
        row["text2"] = row["text2"].removeprefix("* ").replace("\n* ", " · ")
    for path, table in tables.items():
        for row in table["rows"] if "/waypoints/" in path else ():
            row["text"] = re.sub(r"(?<!!)\*\*\s+(?:\* )?", ":** ", row["text"]).replace("\n  * ", ", or ")
