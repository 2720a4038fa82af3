"""Lays out the sheet that a Starforged or Sundered Isles case starts from."""

from ironsworn_desktop.campaign.character import Experience
from ironsworn_desktop.campaign.play import Fight
from ironsworn_desktop.campaign.track import Connection, Track, TrackKind
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.engine.assets.held import fresh
from ironsworn_desktop.engine.edits import characters
from ironsworn_desktop.engine.rulesets.starforged import ids
from tests.conformance.given import STATS, known

GIVEN = {*STATS, "ruleset", "health", "spirit", "supply", "momentum", "xp", "debilities", "allies"}
GIVEN |= {"legacies", "legacies_cleared", "track", "fight", "clock", "assets", "aboard"}
GIVEN |= {"ally", "other_tracks", "reserved_xp"}  # ours
ALLY = {"health", "spirit", "momentum", "debilities", "assets"}
TRACK = {
    "kind",
    "rank",
    "ticks",
    "burden",
    "bonded",
    "bolstered",
    "tags",
    "own",
    "on_trial",
}  # the last three: ours
KINDS = {
    "vow": TrackKind.VOW,
    "expedition": TrackKind.JOURNEY,
    "connection": TrackKind.CONNECTION,
    "combat": TrackKind.FOE,
    "scene": TrackKind.CHALLENGE,
}
# The shared format gives one track only, so these options get a spare one, unless `other_tracks` is given.
NEEDS_A_TRACK = dict.fromkeys(("test", "develop", "connection", "rebuild"), "connection")
NEEDS_A_TRACK |= dict.fromkeys(("milestone", "see_it_through"), "vow")


def choose_the_game(scene, name):
    ours = {"starforged_with_isles_cards": ("sundered_isles_cards",)}
    options = {"starforged": (), "sundered_isles": ("sundered_isles",), **ours}[name]
    scene.put(scene.campaign.replace(ruleset=ids.STARFORGED, options=options))
    return "Choose the game"


def card_named(library, key):
    (card,) = (card for card in library.assets.values() if card.key == key)
    return card


def asset(library, key, held):
    known(held, {"abilities", "health", "controls", "options", "flags"}, "an asset")
    card = card_named(library, key)
    controls = ({"health": held["health"]} if "health" in held else {}) | held.get("controls", {})
    known(controls, [each.key for each in card.controls], f"the controls of {key}")
    new = fresh(card)
    return new.replace(
        abilities=[n in held["abilities"] for n in range(len(card.abilities))],
        controls=new.controls | controls,
        options=held.get("options", {}),
        flags=held.get("flags", ()),
    )


class Given:
    def __init__(self, case, me):
        self.given, self.me = known(case["given"], GIVEN, "given"), me
        self.track = self.clock = None
        self.chosen = [key for key in case["do"].get("choose", ()) if isinstance(key, str)]

    def arrange(self, scene):
        given, library = self.given, scene.ruleset.library
        scene.put(scene.campaign.replace(meters={"supply": given.get("supply", 5)}))
        assets = [asset(library, *each) for each in given.get("assets", {}).items()]
        ticks = {f"{key}_legacy": n for key, n in given.get("legacies", {}).items()}
        me = scene.character.replace(
            stats={key: given.get(key, value) for key, value in STATS.items()},
            meters={key: given.get(key, 5) for key in ("health", "spirit")},
            momentum=given.get("momentum", 2),
            debilities=given.get("debilities", ()),
            experience=Experience(earned=given.get("xp", 0), reserved=given.get("reserved_xp", 0)),
            special_tracks=dict.fromkeys(ids.LEGACIES, 0) | known(ticks, ids.LEGACIES, "legacies"),
            times_cleared={f"{key}_legacy": 1 for key in given.get("legacies_cleared", ())},
            assets=assets,
            aboard=card_named(library, given["aboard"]).id if given.get("aboard") else None,
        )
        scene.put(me)
        for _ in range(given.get("allies", 0)):
            self._add_ally(scene, me, known(given.get("ally", {}), ALLY, "ally"))
        characters.switch_character(scene, self.me)
        self._arrange_tracks(scene)
        return "Arrange"

    def _add_ally(self, scene, me, given):
        characters.add_character(scene)
        ally = scene.character
        own = [asset(scene.ruleset.library, *each) for each in given.get("assets", {}).items()]
        scene.put(
            ally.replace(
                stats=me.stats,
                meters={key: given.get(key, 5) for key in ("health", "spirit")},
                momentum=given.get("momentum", 2),
                debilities=given.get("debilities", ally.debilities),
                assets=[*ally.assets, *own],
            )
        )

    def _track(self, scene, given, name):
        known(given, TRACK, "track")
        connection = Connection(
            roles=("guide",),
            is_bonded=given.get("bonded", False),
            is_bolstered=given.get("bolstered", False),
            is_on_trial=given.get("on_trial", False),
        )
        fields = {key: given[key] for key in ("rank", "ticks", "burden", "tags") if key in given}
        kind, owner = KINDS[given.get("kind", "vow")], self.me if given.get("own") else None
        order = len(scene.all(Track))
        return scene.put(
            Track(name=name, kind=kind, character=owner, connection=connection, order=order, **fields)
        )

    def _arrange_tracks(self, scene):
        given = self.given
        track = self._track(scene, given["track"], "It") if "track" in given else None
        needed = {NEEDS_A_TRACK[key] for key in self.chosen if key in NEEDS_A_TRACK}
        spare = [{"kind": kind} for kind in sorted(needed) if not track or track.kind is not KINDS[kind]]
        for other in given.get("other_tracks", spare):
            self._track(scene, other, "Another")
        self.track = track and track.id
        if clock := given.get("clock"):
            known(clock, {"segments", "filled", "odds"}, "clock")
            if track and track.kind is TrackKind.CHALLENGE:
                scene.put(track.replace(countdown=clock.get("filled", 0)))
            else:
                self.clock = scene.put(Clock(name="Doom", **{"odds": "likely"} | clock)).id
        if "fight" in given:
            fight = known(given["fight"], {"initiative", "other_objectives"}, "fight")
            is_objective = track and track.kind is TrackKind.FOE
            more = fight.get("other_objectives", 0) or (not is_objective)
            foes = [self._track(scene, {"kind": "combat"}, "Objective").id for _ in range(more)]
            position = fight.get("initiative")
            initiative = {each.id: position == "player" for each in scene.party if position}
            foes = [track.id, *foes] if is_objective else foes
            scene.put(scene.play.replace(fight=Fight(foes=foes, initiative=initiative)))
