"""A player's seat at a game: each method is a click or two on the card."""

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.moves import RollKind
from ironsworn_desktop.engine.deltas import title_of
from ironsworn_desktop.engine.edits import characters, sheet, tracks
from ironsworn_desktop.engine.play import preview, resolving, rolling, setting_up
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import QueuedDice
from ironsworn_desktop.rules.progress import Rank

# Challenge dice, for any score from 3 to 9.
STRONG, WEAK, MISS = (1, 2), (1, 10), (9, 10)


class Table:
    def __init__(self, game):
        self.game = game
        self.do(sheet.set_text, "name", "Asha")
        self._me = game.state.character.id

    def do(self, action, *args, **kwargs):
        return self.game.perform(action, *args, **kwargs)

    def reopen(self):
        self.game.close()
        self.game = Game(self.game.file.path)
        self.game.dice = QueuedDice()

    def set(self, **meters):
        for key, value in meters.items():
            self.do(sheet.set_meter, key, value)

    def add_ally(self, name, **meters):
        self.do(characters.add_character)
        self.do(sheet.set_text, "name", name)
        self.set(**meters)
        ally = self.game.state.character.id
        self.switch()
        return ally

    def switch(self, character_id=None):
        self.do(characters.switch_character, character_id or self._me)

    def add_track(self, kind, name, rank=Rank.FORMIDABLE, ticks=0):
        self.do(tracks.add_track, kind, name, rank)
        self.do(tracks.set_ticks, self.track(name).id, ticks)
        return self.track(name).id

    def start(self, move_id, **details):
        self.do(setting_up.start, move_id, **details)

    def roll(self, challenge, using=None):
        """The action die shows 3."""
        action = [3] if self.turn.card.roll is RollKind.ACTION else []
        self.game.dice = QueuedDice([*action, *challenge])
        self.do(rolling.roll, using)

    def pick(self, *keys):
        for key in keys:
            self.do(resolving.pick, key)

    def accept(self):
        self.do(resolving.accept)

    def begin(self, move_id, challenge, **details):
        self.start(move_id, **details)
        self.roll(challenge)

    def play(self, move_id, challenge, *keys, **details):
        """A whole move."""
        self.begin(move_id, challenge, **details)
        move = self.turn.move.id
        self.pick(*keys)
        if any(each.id == move for each in self.game.state.play.moves):
            self.accept()

    def resume(self, place=1):
        self.do(setting_up.resume, self.game.state.play.moves[place].id)

    def dismiss(self):
        self.do(resolving.dismiss, self.turn.move.id)

    def sheet(self, character_id):
        return self.game.state.all(Character)[character_id]

    def track(self, name):
        return next(track for track in self.game.state.all(Track).values() if track.name == name)

    @property
    def me(self):
        return self.sheet(self._me)

    @property
    def supply(self):
        return self.game.state.campaign.meters["supply"]

    @property
    def turn(self):
        return open_turn(self.game.scene())

    @property
    def card(self):
        return preview.resolution(self.game.scene(), self.turn.move)

    @property
    def queue(self):
        return [title_of(move, self.game.ruleset) for move in self.game.state.play.moves]

    @property
    def suggested(self):
        ruleset = self.game.ruleset
        return [ruleset.card(move).name for move in ruleset.next_moves(self.game.state)]

    @property
    def entry(self):
        return self.game.file.journal.entry_before(None)
