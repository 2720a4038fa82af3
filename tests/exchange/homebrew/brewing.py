"""Homebrew packs of our own, for tests."""

import json
from pathlib import Path

SAMPLES = Path(__file__).parents[4] / "shared" / "formats" / "files" / "datasworn"

LANTERN = "asset:fenlore/path/lantern"
HERON = "asset:fenlore/path/heron"
SECURE = "move:classic/adventure/secure_an_advantage"
WADE = "move:fenlore/fen/wade"
FLARE = "asset.ability.move:fenlore/path/lantern.0.flare"
OMENS = "oracle_rollable:fenlore/signs/omens"


def stat(key):
    return {"using": "stat", "stat": key}


def move(name, *options, roll_type="action_roll", method="player_choice", **more):
    outcomes = {"strong_hit": "You cross dry.", "weak_hit": "You lose a boot.", "miss": "The mud takes you."}
    return {
        "name": name,
        "roll_type": roll_type,
        "text": f"When you {name.lower()}, roll.",
        "trigger": {"text": "When…", "conditions": [{"method": method, "roll_options": list(options)}]},
        "outcomes": {key: {"text": text} for key, text in outcomes.items()},
    } | more


def table(name, *texts, **more):
    rows = [{"roll": {"min": n, "max": n}, "text": text} for n, text in enumerate(texts, 1)]
    return {"name": name, "dice": f"1d{len(rows)}", "rows": rows} | more


def collection(name, **contents):
    return {"name": name, "contents": contents}


def bare(**sections):
    return {
        "_id": "fenlore",
        "datasworn_version": "0.1.0",
        "type": "expansion",
        "ruleset": "classic",
        "title": "Fenlore",
        "authors": [{"name": "Ann Reed"}],
        "license": "https://creativecommons.org/licenses/by/4.0",
        "url": "https://example.org/fenlore",
    } | sections


def fenlore():
    """Something of every kind. Like real packs, it leaves most ids out."""
    lantern = {
        "name": "Lantern",
        "category": "Path",
        "options": {"maker": {"label": "maker", "field_type": "text", "value": None}},
        "controls": {
            "oil": {"label": "oil", "field_type": "condition_meter", "max": 4, "value": 3},
            "lit": {"label": "lit", "field_type": "checkbox", "value": False},
        },
        "abilities": [
            {
                "text": "When you flare, roll +oil.",
                "enabled": True,
                "moves": {
                    "flare": move("Flare", {"using": "asset_control", "control": "oil", "assets": None})
                },
            },
            {"text": "Light steadies you.", "enhance_moves": [{"enhances": ["move:*/suffer/*"]}]},
            {"text": "When you [Strike](datasworn:move:classic/combat/strike) or Turn the Tide, add +1."},
        ],
    }
    heron = {"name": "Heron", "abilities": [{"text": "It waits.", "enabled": True}]}
    rows = table("", "Reeds", "Mist")["rows"]
    site_card = {"summary": "Wet.", "features": rows, "dangers": rows}
    wight = {"name": "Bog Wight", "rank": 3, "features": ["Cold"], "variants": {"old": {"name": "Old Wight"}}}
    return bare(
        assets={"path": collection("Path Assets", lantern=lantern, heron=heron)},
        moves={"fen": collection("Fen Moves", wade=move("Wade", stat("iron"), stat("wits")))},
        oracles={"signs": collection("Signs", omens=table("Omens", "A white crow", "Still water"))},
        npcs={"dead": collection("The Dead", wight=wight) | {"enhances": ["npc_collection:classic/horrors"]}},
        atlas={"fens": collection("Fens", mere={"name": "The Mere", "description": "Deep."})},
        truths={"tides": {"name": "Tides", "options": [{"description": "High."}, {"description": "Low."}]}},
        site_themes={"sunken": site_card | {"name": "Sunken"}},
        site_domains={"weir": site_card | {"name": "Weir"}},
    )


def replacing_secure():
    secure = move("Secure an Advantage", stat("wits"), replaces=[SECURE])
    return bare(moves={"fen": collection("Fen Moves", secure=secure)})


def with_sheet(**more_meters):
    """A meter for each character, one for the party, and debilities in an old group and a new one."""
    meters = {
        "chaos": {"label": "chaos", "min": 0, "max": 5, "value": 1},
        "renown": {"label": "renown", "max": 20, "value": 12, "shared": True, "rollable": False},
    }
    impacts = {
        "conditions": {"contents": {"frostbitten": {"label": "frostbitten", "prevents_recovery": ["chaos"]}}},
        "omens": {"label": "omens", "contents": {"hunted": {"label": "hunted", "shared": True}}},
    }
    return bare(rules={"condition_meters": meters | more_meters, "impacts": impacts})


def written(folder, data, name="fenlore.json"):
    path = folder / name
    path.write_text(json.dumps(data))
    return path
