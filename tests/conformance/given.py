"""Lays out the sheet that a case starts from."""

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.character import Bond, Experience
from ironsworn_desktop.campaign.play import Fight
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.edits import characters
from tests.conformance import delve_keys

STATS = {"edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1}
GIVEN = {*STATS, "health", "spirit", "supply", "momentum", "xp", "debilities"}
GIVEN |= {"ruleset", "track", "bonds", "allies", "fight", "assets"}
GIVEN |= {"ally", "bond_names", "options"}  # ours
GIVEN |= delve_keys.GIVEN
TRACK = {"rank", "ticks", "tags", "kind", "countdown", "own"}  # the last four: ours


def known(mapping, keys, where):
    assert set(mapping) <= set(keys), f"unknown keys in {where}: {sorted(set(mapping) - set(keys))}"
    return mapping


def switch_on(scene, options):
    scene.put(scene.campaign.replace(options=options))
    return "Switch on"


class Given:
    def __init__(self, case, move, me):
        self.given, self.do = known(case["given"], GIVEN, "given"), case["do"]
        self.move, self.me = move, me
        self.track = None

    def arrange(self, scene):
        given = self.given
        for _ in range(given.get("allies", 0)):
            characters.add_character(scene)
            self._arrange_ally(
                scene, known(given.get("ally", {}), {"health", "spirit", "debilities", "assets"}, "ally")
            )
        characters.switch_character(scene, self.me)
        # "Advance takes any legal asset or ability", so there must be one to upgrade.
        assets = given.get(
            "assets", {"slayer": {"abilities": [0]}} if "upgrade" in self.do.get("choose", ()) else {}
        )
        scene.put(scene.campaign.replace(meters={"supply": given.get("supply", 5)}))
        scene.put(
            scene.character.replace(
                stats={key: given.get(key, value) for key, value in STATS.items()},
                meters={key: given.get(key, 5) for key in ("health", "spirit")},
                momentum=given.get("momentum", 2),
                debilities=given.get("debilities", ()),
                experience=Experience(earned=given.get("xp", 0)),
                special_tracks={"bonds": given.get("bonds", 0)},
                bonds=[Bond(name=name) for name in given.get("bond_names", ())],
                assets=[self._asset(scene, key, held) for key, held in assets.items()],
            )
        )
        self._arrange_tracks(scene)
        self.track = delve_keys.furnish(scene, given, self.track)
        return "Arrange"

    def _arrange_ally(self, scene, given):
        meters = {key: given.get(key, 5) for key in ("health", "spirit")}
        assets = [self._asset(scene, key, held) for key, held in given.get("assets", {}).items()]
        scene.put(
            scene.character.replace(meters=meters, debilities=given.get("debilities", ()), assets=assets)
        )

    def _asset(self, scene, key, held):
        known(
            held, {"abilities", "health", "controls", "options", "flags"}, "an asset"
        )  # the last three: ours
        (card,) = (card for card in scene.ruleset.library.assets.values() if card.key == key)
        controls = ({"health": held["health"]} if "health" in held else {}) | held.get("controls", {})
        return Asset(
            id=card.id,
            abilities=[n in held["abilities"] for n in range(3)],
            controls=controls,
            options=held.get("options", {}),
            flags=held.get("flags", ()),
        )

    def _arrange_tracks(self, scene):
        kinds = scene.ruleset.script(self.move).tracks if self.move else ()
        is_fighting = "fight" in self.given or "foe_rank" in self.do
        foe = None
        if "track" in self.given:
            kind = kinds[0] if len(kinds) == 1 else TrackKind.FOE if is_fighting else TrackKind.VOW
            fields = dict(known(self.given["track"], TRACK, "track"))
            owner = self.me if fields.pop("own", False) else None
            track = scene.put(Track(name="It", character=owner, **{"kind": kind} | fields))
            self.track, foe = track.id, track if track.kind is TrackKind.FOE else None
        if is_fighting:
            foe = foe or Track(name="Foe", kind=TrackKind.FOE)
            foe = scene.put(foe.replace(rank=self.do.get("foe_rank", foe.rank)))
            fight = known(self.given.get("fight", {}), {"initiative", "tide_used", "last_outcome"}, "fight")
            record = Fight(
                foes=(foe.id,),
                initiative={self.me: fight["initiative"] == "player"} if fight.get("initiative") else {},
                last_outcome={self.me: fight["last_outcome"]} if fight.get("last_outcome") else {},
                used={self.me: ("turn_the_tide",)} if fight.get("tide_used") else {},
            )
            scene.put(scene.play.replace(fight=record))
