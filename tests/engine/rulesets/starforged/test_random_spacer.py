"""The random player, in Starforged and in the isles."""

from collections import Counter

import pytest

from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.engine.edits import assets
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.rulesets.registry import ruleset_named
from ironsworn_desktop.engine.rulesets.starforged import clocks, ids, legacies, vehicles
from ironsworn_desktop.engine.rulesets.sundered_isles.ids import CURSED_DIE
from ironsworn_desktop.engine.sheet import Sheet
from tests.engine.random_player import RandomPlayer, take_a_card
from tests.engine.test_random_player import GAMES, play

PLAYED = set(ruleset_named(ids.STARFORGED).library.moves) - {ids.ASK_THE_ORACLE}


class Spacer(RandomPlayer):
    """One who starts with a ship and a hand of cards, and also does what only these games have."""

    def act(self):
        if not self.seen:
            self._fit_out()
        elif self.maybe(0.08):
            self.do(*self.one_of(self._edits()))
        elif self.maybe(0.3) and (untried := sorted(PLAYED - set(+self.seen))):
            self.do(setting_up.start, self.one_of(untried))
            self.finish()
        super().act()

    def _fit_out(self):
        ships = [card.id for card in self.game.ruleset.library.assets.values() if vehicles.is_ship(card)]
        self.do(vehicles.add_vehicle, self.one_of(ships))
        for _ in range(6):
            take_a_card(self)

    def _edits(self):
        held = [each.id for each in vehicles.vehicles(Sheet.showing(self.game.scene()))]
        cards = [card.id for card in self.game.ruleset.library.assets.values() if card.is_vehicle]
        edits = [
            (legacies.set_legacy, self.one_of(ids.LEGACIES), self.random.randint(0, 40)),
            (vehicles.board, self.one_of([None, *held])),
            (assets.add_asset, self.one_of(cards)),
        ]
        for vehicle in held[:1]:
            edits += [(vehicles.set_meter, vehicle, vehicles.INTEGRITY, self.random.randint(0, 2))]
        for clock in list(self.state.all(Clock))[:1]:
            edits += [(clocks.set_odds, clock, self.one_of(list(Odds))), (clocks.check_clock, clock)]
        return edits


@pytest.mark.parametrize("options", [(), ("sundered_isles", CURSED_DIE)], ids=["forge", "isles"])
def test_a_random_player_is_never_stuck_or_out_of_range_and_can_undo_it_all(tmp_path, options):
    games = (
        play(tmp_path / f"{seed}.ironsworn", seed, Spacer, (ids.STARFORGED, options))
        for seed in range(GAMES // 20)
    )
    seen = +sum(games, Counter())
    assert len(PLAYED & set(seen)) >= 50
