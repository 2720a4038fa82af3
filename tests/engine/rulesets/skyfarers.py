"""A game that is not classic Ironsworn: no bonds, and stats, words and track kinds of its own."""

from dataclasses import fields

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.play import TrackPlan
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.assets.ability_scripts import AbilityScripts
from ironsworn_desktop.engine.assets.ability_words import always
from ironsworn_desktop.engine.edits.characters import blank_character
from ironsworn_desktop.engine.play import fight, resolving, rolling
from ironsworn_desktop.engine.play.abilities import ability_modifiers
from ironsworn_desktop.engine.play.offers import mark_progress, suffer, together
from ironsworn_desktop.engine.play.playbook import Playbook
from ironsworn_desktop.engine.play.script import Scripts
from ironsworn_desktop.engine.play.situation import NEW_TRACK
from ironsworn_desktop.engine.ruleset import Ruleset, TrackRules, Words
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.rules.dice import QueuedDice

BOARD = "move:skyfarers/raid/board"
PILOT = "asset:skyfarers/path/pilot"

_SOURCE = {"title": "Skyfarers", "authors": [{"name": "Nobody"}]}
_FUEL = {"label": "fuel", "description": "", "value": 4, "max": 4, "shared": False, "rollable": False}
_NERVE = {"method": "player_choice", "roll_options": [{"using": "stat", "stat": "nerve"}]}
_BOARD = {
    "_id": BOARD,
    "name": "Board",
    "roll_type": "action_roll",
    "trigger": {"text": "When you leap the gap...", "conditions": [_NERVE]},
    "text": "When you leap the gap, roll +nerve.",
}
_PILOT = {
    "_id": PILOT,
    "_source": _SOURCE,
    "name": "Pilot",
    "category": "Path",
    "abilities": [{"enabled": True, "text": "When you Board, add +1 and take +1 momentum on a hit."}],
}
PACKAGE = {
    "_id": "skyfarers",
    "rules": {
        "stats": {"nerve": {"label": "nerve", "description": ""}},
        "condition_meters": {"fuel": _FUEL},
        "special_tracks": {},
    },
    "moves": {"raid": {"name": "Raid Moves", "contents": {"board": _BOARD}}},
    "assets": {"path": {"name": "Paths", "contents": {"pilot": _PILOT}}},
}

scripts = Scripts()
ability = AbilityScripts("skyfarers", "path", miss=suffer(fuel=1))
ability("pilot.0", always(BOARD, add=1, momentum=1))


@scripts(BOARD, tracks=(TrackKind.FOE,))
def board(turn):
    hit = together(fight.join, mark_progress(), fight.take_initiative)
    return hit if turn.outcome.is_hit else suffer(fuel=2)


def skyfarers():
    library = Library(PACKAGE)
    words = {each.name: f"<{each.name}>" for each in fields(Words)} | {"take_initiative": "Gain the wind"}
    prize = TrackRules(label="Prize", in_sentence="prize", is_personal=True)
    kinds = {TrackKind.FOE: prize, TrackKind.OTHER: TrackRules(label="Errand", in_sentence="errand")}
    playbook = Playbook(
        library=library, scripts=scripts, modifiers=(ability_modifiers,), read_abilities=lambda: ability.book
    )
    lacking = dict.fromkeys(("advance_move", "oracle_move", "companion_harm_move", "oracles", "creation"))
    given = {"words": Words(**words), "track_kinds": kinds, "read_playbook": lambda: playbook}
    return Ruleset(key="skyfarers", library=library, **given, **lacking)


class _EmptyJournal:
    def entry(self, _entry_id):
        return None

    def entry_before(self, _position):
        return None


def board_the_heron(*faces):
    """The scene after a pilot has made the move with these dice, and accepted its outcome."""
    ruleset = skyfarers()
    pilot = blank_character(ruleset.library.sheet).replace(assets=[{"id": PILOT}])
    state = State([Campaign(name="Aloft", ruleset=ruleset.key), pilot])
    scene = Scene(state, _EmptyJournal(), ruleset, QueuedDice(faces))
    rolling.start_and_roll(scene, BOARD, track=NEW_TRACK, plan=TrackPlan(name="The Heron"))
    resolving.accept(scene)
    return scene
