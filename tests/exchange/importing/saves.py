"""Small saves in other programs' shapes, and a campaign imported from them."""

import json
import zipfile

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.exchange.importing.readers import import_campaign

AWKWARD = '[[A]]: "b" <i>'
STATS = {"edge": 1, "heart": 2, "iron": 3, "shadow": 1, "wits": 2}


def saved(path, data, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data, indent=1), encoding=encoding)
    return path


def zipped(path, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


class Arrival:
    def __init__(self, *sources, **options):
        imported = import_campaign(sources, **options)
        self.records, self.report = imported.records, imported.report
        self.state = State(self.records)
        self.character = self.state.character
        self.tracks = {track.name: track for track in self.state.all(Track).values()}
        self.pages = {page.name: page for page in self.state.all(Page).values()}
        self.entries = [record for record in self.records if isinstance(record, Entry)]


def boxes(name, difficulty, *ticks, **more):
    return {"name": name, "difficulty": difficulty, "boxes": [*ticks, *[0] * (10 - len(ticks))], **more}


def logged(kind, line):
    return f'<div class="note {kind}"><b>[{line}]</b></div>'


def journal_lists():
    return {
        "npcs": [{"name": "Sefa", "role": "Ferrier", "bond": True, "notes": "Owes me 2*3 coins"}],
        "locations": [{"name": "Reedmouth", "region": "Flooded Lands", "trouble": "Fever"}],
        "sites": [
            {
                "name": "Salt Deep",
                "objective": "Find the lamp",
                "theme": "Haunted",
                "domain": "Sea Cave",
                "track": boxes("", 4, 4, 2),
                "denizens": {"veryCommon": "Bonewalker", "unforeseen": "My brother"},
            }
        ],
    }


def journal_campaign(name="Salt and Iron", hero="Éowa", **changes):
    menace = {"name": "The tide", "boxes": [True, True, *[False] * 8]}
    abilities = [{"text": f"<p>Ability <b>{n}</b></p>", "marked": n == 2} for n in (1, 2, 3)]
    character = {
        "name": hero,
        "location": "Reedmouth",
        "xp": "6",
        "gear": "Net\nSpear",
        "stats": dict(STATS),
        "tracks": {
            "health": {"value": 3},
            "spirit": {"value": 4},
            "supply": {"value": 1},
            "momentum": {"value": -3, "max": 9, "reset": 1},
        },
        "debilities": {"conditions": {"shaken": True, "wounded": False}, "banes": {}, "burdens": {}},
        "vows": [boxes(AWKWARD, 5, 4, 1, showMenace=True, menace=menace), boxes("", 1)],
        "bonds": boxes("", 1, 4, 2),
        "assets": [
            {
                "title": "Raven",
                "type": "Companion",
                "items": abilities,
                "input": {"label": "Name", "text": "Soot"},
                "track": {"value": 1, "max": 2},
            },
            {"title": "Tidecaller", "type": "Ritual", "items": abilities, "track": {"value": 2, "max": 7}},
        ],
    }
    cell = {"id": "h-1-2", "name": "Reedmouth", **journal_lists()}
    return {
        "name": name,
        "character": character,
        "progressTracks": [boxes("Down the river", 2, 4, 4)],
        "truths": {"theOldWorld": "It drowned.", "firstBorn": "Gone.", "iron": ""},
        "journal": [
            {"title": "Later", "content": logged("actionroll", "Weak Hit: 4 + 2 + 1 = 7 vs 3 | 9")},
            {"title": "First", "content": "<div>We <i>rowed</i>.</div>"},
        ],
        "maps": [{"name": "The coast", "notes": "Tides are high.", "cells": {"h-1-2": cell}}],
    } | changes


def document(name, kind, body, items=None, *, key="system", **more):
    held = {} if items is None else {"items": items, "_stats": {"systemId": "foundry-ironsworn"}}
    return {"name": name, "type": kind, key: body, **held, **more}


def foundry_character(name="Torvi", **changes):
    body = STATS | {
        "biography": "<p>Born at @UUID[Actor.x1]{Highmark} &amp; *raised* there.</p>",
        "pronouns": "she/her",
        "health": {"value": 2, "max": 5},
        "spirit": {"value": 5, "max": 5},
        "supply": {"value": 4, "max": 5},
        "momentum": {"value": 6, "max": 10, "resetValue": 2},
        "xp": 3,
        "debility": {"maimed": True, "custom1": True, "custom1name": "Hunted", "custom2name": "1"},
    }
    armour = {
        "abilities": [{"enabled": True}, {"enabled": False}, {"enabled": True}],
        "exclusiveOptions": [{"name": "Lightly Armored"}, {"name": "Geared for War", "selected": True}],
        "track": {"enabled": False, "value": 5, "max": 5},
    }
    flags = {"foundry-ironsworn": {"dfid": "Ironsworn/Assets/Combat_Talent/Ironclad"}}
    items = [
        document("Acorazado", "asset", armour, flags=flags),
        document("bonds", "bondset", {"bonds": [{"name": "Highmark", "notes": "<p>Home</p>"}]}),
        document(
            AWKWARD, "progress", {"subtype": "vow", "rank": 4, "current": 9, "description": "<p>Why</p>"}
        ),
        document("Old debt", "progress", {"subtype": "vow", "rank": 1, "current": 36, "completed": True}),
        document("Thaw", "progress", {"hasTrack": False, "hasClock": True, "clockTicks": 3, "clockMax": 8}),
    ]
    return document(name, "character", body | changes, items)


def old_foundry_character():
    body = STATS | {"health": 1, "spirit": 2, "supply": 3, "momentum": -4, "debility": {"cursed": True}}
    hawk = {
        "fields": [{"name": "Name", "value": "Flint"}],
        "abilities": [{"enabled": False}, {"enabled": True}, {"enabled": False}],
        "track": {"enabled": True, "name": "Health", "current": 2, "max": 3},
    }
    vow = {"rank": "formidible", "current": 8, "threat": "Frost", "menace": 6}
    items = [document("Hawk", "asset", hawk, key="data"), document("Go north", "vow", vow, key="data")]
    return {"name": "Ulf", "type": "character", "data": body, "items": items}


def foundry_shared():
    items = [
        document("Hold the pass", "progress", {"subtype": "vow", "rank": 3, "current": 20}),
        document("Horse", "asset", {}),
    ]
    return document("The band", "shared", {"supply": {"value": 2}, "biography": "<p>Five of us</p>"}, items)


def foundry_site():
    body = {"rank": 2, "current": 16, "objective": "Get out", "denizens": [{"text": "@UUID[a.b]{Troll}"}]}
    cards = [document("Wild", "delve-theme", {}), document("Moon Well", "delve-domain", {})]
    return document("Gloom", "site", body, cards)


def foundry_foe():
    return document("Bear", "foe", {}, [document("Bear", "progress", {"rank": 3, "current": 4})])


def legacy(*ticks, spent=0, plus10=False):
    marks = [n < spent for n in range(20)]
    filled = [*ticks, *[0] * (10 - len(ticks))]
    return {
        "plus10": plus10,
        "boxes": [{"ticks": t, "xp": marks[2 * n : 2 * n + 2]} for n, t in enumerate(filled)],
    }


def stargazer_campaign():
    items = [{"text": f"<p>Ability {n}</p>", "marked": n == 1} for n in (1, 2, 3)]
    ship = {"title": "Starship", "items": items, "input": {"label": "Name", "text": "Wren"}}
    character = {
        "name": "Ves",
        "callsign": "Moth",
        "location": "h-3-4",
        "stats": dict(STATS),
        "tracks": {"health": {"value": 3}, "momentum": {"value": 5, "max": "8", "reset": 0}},
        "legacies": {"quests": legacy(4, 1, spent=1, plus10=True), "bonds": legacy(4, 4, spent=3)},
        "impacts": {
            "Lasting Effects": [{"name": "Permanently Harmed", "marked": True}],
            "Current Vehicle": [{"name": "Battered", "marked": True}, {"name": "Cursed", "marked": False}],
        },
        "clocks": [{"id": "c", "name": "Siege", "segments": 6, "filled": 2, "advance": "Fifty-fifty"}],
        "vows": [boxes("Bring the seed", 3, 4, 4, clocks=["c"])],
        "assets": [
            ship | {"track": {"value": 2, "max": 5}, "battered": True, "cursed": False},
            {
                "title": "Sidekick",
                "items": items,
                "input": {"label": "Name / Expertise", "text": "Bo / Locks"},
            },
        ],
    }
    tam = {"name": "Tam", "role": "Healer", "connection": True, "bond": True, "track": boxes("", 2, 4, 4)}
    cells = {
        "h-3-4": {
            "name": "Ember",
            "stat": "location",
            "settlements": [{"name": "Ember", "location": "Orbital", "firstLook": "Rust"}],
            "planets": [{"name": "Floe", "type": "Ice", "description": "Cold."}],
            "npcs": [tam],
        },
        "h-4-4": {"stat": "passage"},
        "h-5-4": {
            "name": "The Graveyard",
            "factions": ["f"],
            "derelicts": [{"name": "Hulk", "explore": {"area": "Bridge"}}],
        },
    }
    return {
        "name": "Drift",
        "character": character,
        "progressTracks": [boxes("Cross the rift", 2, 4)],
        "truths": {"ai": "They sleep.", "communication": "By courier."},
        "journal": [{"title": "Launch", "content": logged("clock", "Clock completed: Storm")}],
        "sectors": [{"name": "Ash Reach", "region": "Outlands", "cells": cells}],
        "factions": [{"id": "f", "name": "Tallymen", "type": "Guild", "sphere": "Couriers", "colour": "red"}],
    }


def foundry_card(name, path, **body):
    return document(name, "asset", body, flags={"foundry-ironsworn": {"dsid": f"asset:{path}"}})


def foundry_spacer(name="Juno", *cards, **changes):
    body = STATS | {
        "hold": {"value": 5},
        "combatPosition": "inABadSpot",
        "debility": {"permanentlyharmed": True, "custom1": True, "custom1name": "Hunted"},
        "legacies": {"quests": 44, "questsXpSpent": 18, "bonds": 6, "bondsXpSpent": 2},
    }
    clocked = [{"enabled": True, "hasClock": True, "clockTicks": 3}, {}, {}]
    items = [
        foundry_card("Fugitive", "starforged/path/fugitive", abilities=clocked),
        *cards,
        document(f"{name}'s friend", "progress", {"subtype": "bond", "rank": 3, "current": 8}),
    ]
    return document(name, "character", body | changes, items)
