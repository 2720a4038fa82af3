"""The random player in games where Delve comes and goes."""

from collections import Counter
from contextlib import suppress

from ironsworn_desktop.campaign.delve import Rarity
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.edits import characters, sheet
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.engine.rulesets.delve.edits import rarities, sites, threat_rolls, threats
from ironsworn_desktop.errors import RuleError
from tests.conformance.delve_keys import ALL_OF_DELVE
from tests.conformance.given import switch_on
from tests.engine.random_player import RandomPlayer
from tests.engine.test_random_player import GAMES, play

MOVES = {value for value in vars(ids).values() if str(value).startswith("move:")}


class Delver(RandomPlayer):
    def act(self):
        options = self.state.campaign.options
        if not options:
            self.do(switch_on, ALL_OF_DELVE)
        elif self.maybe(0.06 if ids.DELVE in options else 0.2):
            self._switch(options)
        elif ids.DELVE in options and self.maybe(0.4):
            self.one_of([self._make_a_move, self._edit])()
        else:
            super().act()

    def _switch(self, options):
        """Often in the middle of one of its moves."""
        key = self.one_of(ALL_OF_DELVE) if ids.DELVE in options and self.maybe(0.5) else ids.DELVE
        if ids.DELVE in options:
            self._begin()
            for _ in range(self.random.randrange(3)):
                if self.turn:
                    self.click()
        self.do(characters.set_option, key, on=key not in options)
        self.seen[key, key not in options] += 1
        if self.turn:
            self.finish()

    def _begin(self):
        self.do(setting_up.start, self.one_of(sorted(MOVES & self.game.ruleset.library.moves.keys())))

    def _make_a_move(self):
        self._begin()
        self.finish()

    def _edit(self):
        library, character, place = self.game.ruleset.library, self.state.character, self.random.randrange(12)
        calls = [
            (sites.add_ready_made, self.one_of(list(library.ready_sites))),
            (sheet.set_special_track, ids.FAILURE_TRACK, self.random.randint(16, 40)),
        ]
        for track in sites.all_sites(self.state)[:1]:
            rolls = (sites.roll_name, sites.roll_denizen, sites.come_back)
            calls += [(roll, track.id) for roll in rolls]
            calls += [(sites.roll_feature, track.id)] * bool(
                track.site and track.site.theme and track.site.domain
            )
            calls += [
                (sites.roll_nature, track.id, self.one_of(["theme", "domain"])),
                (sites.name_denizen, track.id, place, self.one_of(["", "wolf", "<b>"])),
                (sites.fight_denizen, track.id, place),
            ]
        for vow in [each for each in self.state.tracks_of(character) if each.kind is TrackKind.VOW][:1]:
            calls += [
                (edit, vow.id)
                for edit in (threat_rolls.roll_goal, threats.mark_menace, threats.remove_threat)
            ]
        for asset in character.assets[:1]:
            calls += [(rarities.buy_rarity, asset.id, Rarity(name="Relic"), self.one_of([0, 0, 3]))] * 2
            calls += [(rarities.lose_rarity, asset.id)]
        with suppress(RuleError):
            self.do(*self.one_of(calls))


def test_a_random_player_delves_switches_it_on_and_off_and_can_undo_it_all(tmp_path):
    seen = sum((play(tmp_path / f"{seed}.ironsworn", seed, Delver) for seed in range(GAMES // 4)), Counter())
    assert len(MOVES) == 13
    assert MOVES | {(ids.DELVE, True), (ids.DELVE, False)} <= set(seen)
