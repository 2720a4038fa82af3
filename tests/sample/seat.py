"""A player's seat at the sample campaign: each method is what one would do in the window."""

from ironsworn_desktop.campaign.guide import Bookmark
from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.play import TrackPlan
from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.edits import assets, characters, creation, journal, pages, sheet, tracks
from ironsworn_desktop.engine.maps import journeys, pins, sheets
from ironsworn_desktop.engine.maps.contents import pins_on
from ironsworn_desktop.engine.oracles import actions as oracles
from ironsworn_desktop.engine.play import resolving, rolling, setting_up
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.engine.play.situation import NEW_TRACK
from ironsworn_desktop.engine.rulesets.classic import bonds
from ironsworn_desktop.rules.dice import QueuedDice


def paragraphs(text):
    return [" ".join(each.split()) for each in text.split("\n\n")]


def new(name, rank):
    """The details of a move that makes its own track."""
    return {"track": NEW_TRACK, "plan": TrackPlan(name=name, rank=rank)}


class Seat:
    def __init__(self, game, ids):
        """`ids` is the module that names the game's moves."""
        self.game, self.do, self._ids = game, game.perform, ids

    def write(self, text):
        for paragraph in paragraphs(text):
            self.do(journal.write, paragraph)

    def make_character(self, name, description, shield, stats, cards, bonded=()):
        """Go through the guide, and leave it open."""
        self.do(characters.turn_guide_to, Bookmark().stage)
        self.do(characters.rename_character, name)
        self.do(sheet.set_text, "description", description)
        self.do(characters.set_shield, shield)
        self.do(creation.set_stats, stats)
        for card in cards:
            self.do(assets.add_asset, f"asset:{card}")
        for bond in bonded:
            self.do(bonds.add_bond, bond)

    def close_the_guide(self, passage):
        """The guide's opening passage gives way to the player's own, or to none."""
        self.do(characters.turn_guide_to, None)
        self.do(journal.delete, self.game.file.journal.entry_before(None))
        if passage:
            self.write(passage)

    def play_as(self, name):
        self.do(characters.switch_character, next(c.id for c in self.game.state.characters if c.name == name))

    def track(self, name):
        return next(each.id for each in self.game.state.all(Track).values() if each.name == name)

    def move(self, move_id, using, dice, *picks, boxes=(), burn=False, **details):
        """A whole move. `dice` are the action die, if there is one, and the challenge dice."""
        self.do(setting_up.start, move_id, **details)
        for box in boxes:
            assert box in (each.key for each in open_turn(self.game.scene()).offered), box
            self.do(setting_up.tick, box)
        self._throw(dice, rolling.roll, using)
        if burn:
            self.do(rolling.burn)
        self._resolve(picks)

    def pay(self, cost):
        self.do(setting_up.start, self._ids.PAY_THE_PRICE)
        self._resolve([cost])

    def milestone(self, vow, words):
        self.do(setting_up.start, self._ids.REACH_A_MILESTONE, track=self.track(vow))
        self._resolve([])
        self.name_the_mark(vow, words)

    def name_the_mark(self, name, words):
        track = self.game.state.all(Track)[self.track(name)]
        self.do(tracks.write_words, track.id, len(track.history) - 1, words)

    def ask(self, odds, question, face):
        self._throw([face], oracles.ask, odds, question)

    def consult(self, oracle, *faces):
        self._throw(faces, oracles.roll_table, oracle)

    def page(self, kind, name, notes, *vows):
        self.do(pages.add_page, kind, name, "\n\n".join(paragraphs(notes)))
        page = next(each for each in self.game.state.all(Page).values() if each.name == name)
        for vow in vows:
            self.do(pages.tie_vow, page.id, self.track(vow))

    def describe(self, name, notes):
        self.do(pages.set_page_notes, page_named(self.game.state, name).id, notes)

    def settle(self, person, home, group=""):
        page = page_named(self.game.state, person)
        self.do(pages.set_home, page.id, home)
        if group:
            self.do(pages.set_group, page.id, group)

    def chart(self, name, seed, places, party):
        """Draw a map, pin each place at its spot with its emblem, and stand at the one named `party`."""
        self.do(sheets.add_map, sheets.Drawn(seed, self.game.ruleset.draw_map(seed)))
        (chart,) = self.game.state.all(Map)
        self.do(sheets.rename_map, chart, name)
        for place, (spot, _) in places.items():
            self.do(pins.pin_page, chart, spot, page_named(self.game.state, place).id)
        for pin, page in pins_on(self.game.state, chart):
            self.do(pins.set_emblem, pin.id, places[page.name][1])
        here = next(pin for pin, page in pins_on(self.game.state, chart) if page.name == party)
        self.do(journeys.move_party, chart, here.spot)
        return chart

    def _resolve(self, picks):
        move = self.game.state.play.moves[0].id
        for key in picks:
            self.do(resolving.pick, key)
        if any(each.id == move for each in self.game.state.play.moves):
            self.do(resolving.accept)

    def _throw(self, faces, action, *arguments):
        self.game.dice = QueuedDice(faces)
        self.do(action, *arguments)
        assert not self.game.dice.values, "a die was left over"
