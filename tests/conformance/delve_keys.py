"""The keys that Delve adds to a case, and the switches that a case needs without saying so."""

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.delve import Denizen, Rarity, Site, Threat
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.datasworn import built_in, key_of, walk
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.engine.rulesets.delve.expansion import DELVE

ALL_OF_DELVE = (DELVE.key, *DELVE.switches)
GIVEN = {"failure", "rarity", "site", "menace"}

_SWITCH_OF_A_GROUP = {"failure": ids.FAILURE, "threat": ids.THREATS, "rarity": ids.RARITIES}
_SWITCH_OF_A_MOVE = {
    key_of(move["_id"]): _SWITCH_OF_A_GROUP.get(key_of(groups[0]["_id"]), ids.DELVE)
    for move, groups in walk(built_in("delve")["moves"])
} | {key_of(ids.REVEAL_A_DANGER_ALT): ids.PLAIN_DANGERS}
_SWITCH_OF_A_KEY = {"failure": ids.FAILURE, "rarity": ids.RARITIES, "menace": ids.THREATS, "site": ids.DELVE}
_A_SITE = {"theme": "delve_site_theme:delve/ancient", "domain": "delve_site_domain:delve/barrow"}


def spelled_out(case):
    """With all that the shared format leaves to be understood."""
    given, do = dict(case["given"]), dict(case["do"])
    moves = [each.get("move") for each in (do, *do.get("after", ()))]
    match do.get("move"):
        case "wield_a_rarity" if "action" in do:
            do |= {"op": "action_roll", "rarity": True}
        case "mark_your_failure":
            do.setdefault("choose", ["action"])
        case "take_a_hiatus" | "advance_a_threat":
            given.setdefault("menace", 0)
            do.setdefault("choose", ["conditions", "meters", "momentum"])
        case "discover_a_site":
            do["facts"] = ({} if "d100" in do else _A_SITE) | do.get("facts", {})
            do.setdefault("d100", do.get("challenge", []))
    if do.pop("rarity", False):
        given["rarity"] = True
        do["tick"] = [*do.get("tick", ()), "rarity"]
    switches = {_SWITCH_OF_A_MOVE.get(move) for move in moves} | set(map(_SWITCH_OF_A_KEY.get, given))
    if switches := switches - {None}:
        given["options"] = sorted({ids.DELVE, *switches, *given.get("options", ())})
    return case | {"given": given, "do": do}


def furnish(scene, given, track_id):
    """Gives the id of the track that the case is about."""
    character, track = scene.character, scene.all(Track).get(track_id)
    if "failure" in given:
        ticks = character.special_tracks | {ids.FAILURE_TRACK: given["failure"]}
        character = scene.put(character.replace(special_tracks=ticks))
    if given.get("rarity"):
        first, *others = character.assets or [Asset(id="asset:classic/path/slayer", abilities=[False] * 3)]
        scene.put(character.replace(assets=[first.replace(rarity=Rarity(name="Relic")), *others]))
    if given.get("menace") is not None:
        track = scene.put((track or Track(name="It")).replace(threat=Threat(menace=given["menace"])))
    if "site" in given:
        site = Site(**_A_SITE, denizens=[Denizen(foe=foe) for foe in given["site"]])
        track = scene.put((track or Track(name="It")).replace(kind=TrackKind.SITE, site=site))
    return track and track.id
