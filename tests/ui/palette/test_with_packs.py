from ironsworn_desktop.engine.edits.packs import add_pack
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.ui.palette.results import search
from ironsworn_desktop.ui.palette.sources import SOURCES
from tests.exchange.homebrew.brewing import bare, collection, table, with_sheet
from tests.ui.driving import settle
from tests.ui.palette.test_palette import command, last_entry


def test_only_a_meter_that_can_be_rolled_is_offered_as_a_roll(controller):
    controller.game.perform(add_pack, pack_from(with_sheet(), "fenlore.json"))

    def titles(text):
        return [result.title for result in search(text, controller.game.scene(), SOURCES)]

    assert "Action roll" in titles("roll chaos")
    assert "Action roll" not in titles("roll renown")


def test_a_packs_yes_or_no_table_shows_no_threshold_and_takes_its_own_dice(player):
    likely = player.window.controller.game.ruleset.oracles().yes_no[Odds.LIKELY]
    rows = [{"roll": {"min": 2, "max": 12}, "text": "Yes, but"}, {"roll": None, "text": "Never"}]
    data = bare(
        oracles={
            "signs": collection("Signs", likely=table("Likely", rows=rows, dice="2d6", replaces=[likely]))
        }
    )
    player.window.controller.perform(add_pack, pack_from(data, "fenlore.json").replace(replaces=True))
    settle()
    player.open_tab("Oracles")
    assert player.find("Likely").accessibleDescription() == "Ask the oracle, on the table from Fenlore"
    command(player, "likely is it? 6 5")
    assert last_entry(player).notes == ("Yes, but (11)",)
