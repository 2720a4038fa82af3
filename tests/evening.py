"""An evening's play, with an entry of every kind."""

from datetime import datetime

from ironsworn_desktop.campaign.play import TrackPlan
from ironsworn_desktop.campaign.track import Track, TrackKind, TrackStatus
from ironsworn_desktop.engine.edits import characters, journal, sheet, tracks
from ironsworn_desktop.engine.oracles import actions as oracles
from ironsworn_desktop.engine.play import resolving, rolling, setting_up
from ironsworn_desktop.engine.play.situation import NEW_TRACK
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.rules.dice import QueuedDice
from ironsworn_desktop.rules.dice_terms import Notation, Term
from ironsworn_desktop.rules.progress import Rank

VOW = "Find who burned the longhall"
JOURNEY = "Across the Tempest Hills"


def set_clock(game, when):
    game.clock = lambda: datetime.fromisoformat(when)


def track(game, name):
    return next(each for each in game.state.all(Track).values() if each.name == name)


def throw(game, faces, *action, **details):
    game.dice = QueuedDice(list(faces))
    game.perform(*action, **details)


def roll(game, move, using, faces, **details):
    throw(game, faces, rolling.start_and_roll, move, *using, **details)


def swear(game, name=VOW):
    plan = TrackPlan(name=name, rank=Rank.EXTREME)
    roll(game, ids.SWEAR_AN_IRON_VOW, ["heart"], (5, 2, 3), track=NEW_TRACK, plan=plan)
    game.perform(resolving.accept)


def play_an_evening(game):
    set_clock(game, "2025-03-09 20:00")
    game.perform(characters.rename_character, "Ysolde")
    game.perform(journal.write, "# The High Pass")
    game.perform(journal.write, "Snow had filled the cairn road by dusk. I wrapped the bell in my cloak.")
    swear(game)
    game.perform(tracks.add_track, TrackKind.JOURNEY, JOURNEY)
    roll(game, ids.UNDERTAKE_A_JOURNEY, ["wits"], (4, 3, 6), track=track(game, JOURNEY).id)
    game.perform(resolving.accept)
    throw(game, [77], oracles.ask, "likely", "Are they still watching?")
    roll(game, ids.FACE_DANGER, ["edge"], (1, 9, 9))
    game.perform(resolving.accept)
    throw(game, [44], resolving.choose, ("table",))
    game.perform(resolving.choose, ("supply",))
    set_clock(game, "2025-03-16 19:00")
    game.perform(journal.write, "The first arrow took the lantern out of my hand.")
    game.perform(sheet.set_meter, "momentum", 7)
    roll(game, ids.GATHER_INFORMATION, ["wits"], (1, 5, 6))
    game.perform(rolling.burn)
    game.perform(resolving.accept)
    game.perform(setting_up.start, ids.REACH_A_MILESTONE, track=track(game, VOW).id)
    game.perform(resolving.accept)
    game.perform(tracks.write_words, track(game, VOW).id, 1, "an arrow with grey fletching")
    throw(game, [3, 4], oracles.roll_dice, Notation((Term(2, 6),), 1), "Raiders")
    game.perform(tracks.set_ticks, track(game, VOW).id, 36)
    roll(game, ids.FULFILL_YOUR_VOW, [], (2, 7), track=track(game, VOW).id)
    game.perform(resolving.accept)
    swear(game, "Free the valley")
    game.perform(tracks.set_status, track(game, "Free the valley").id, TrackStatus.FAILED)
