"""The sheet of Starforged and Sundered Isles, on the screen and on paper."""

import io
import json
import subprocess
import sys
from importlib.util import find_spec

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QEvent, QObject, QSizeF
from PySide6.QtWidgets import QAbstractSlider

from ironsworn_desktop.campaign.character import Shield
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.emblems import emblem_shapes
from ironsworn_desktop.engine.edits import assets, characters
from ironsworn_desktop.engine.rulesets.registry import EDITIONS, ruleset_named
from ironsworn_desktop.engine.rulesets.starforged import connections, ids, legacies
from ironsworn_desktop.engine.rulesets.starforged.vehicles import HOLD
from ironsworn_desktop.engine.rulesets.sundered_isles import ledger
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.exchange.print_request import PrintKind, PrintRequest
from ironsworn_desktop.game import Game
from ironsworn_desktop.ui.look.paint.asset_card import CardFace, CardStyle
from ironsworn_desktop.ui.look.paint.emblems import asset_emblem, emblem_of_track, move_emblem
from ironsworn_desktop.ui.look.paint.face import shield_emblems, shield_of
from ironsworn_desktop.ui.look.theme import LIGHT
from ironsworn_desktop.ui.printing.export import export, printout_of
from ironsworn_desktop.ui.printing.output import as_pdf
from ironsworn_desktop.ui.rulesets.starforged import ship
from ironsworn_desktop.ui.widgets.rail_slider import RailSlider
from tests.ui import walk
from tests.ui.driving import Player, settle
from tests.ui.shell.test_first_frame import FIRST_FRAME, LIBRARIES, OURS

FLAGSHIP = "asset:sundered_isles/command_vehicle/flagship"
CARDS = (
    FLAGSHIP,
    "asset:sundered_isles/module/chase_guns",
    "asset:starforged/support_vehicle/snub_fighter",
    "asset:starforged/path/fugitive",
)


@pytest.fixture
def voyage(tmp_path):
    """Two characters aboard a flagship, with a connection and a treasure."""
    with Game.new(tmp_path / "Saga.ironsworn", "Saga", "starforged", ["sundered_isles", "treasure"]) as game:
        game.perform(characters.rename_character, "Ally")
        game.perform(characters.add_character)
        game.perform(characters.rename_character, "Mara")
        for card in CARDS:
            game.perform(assets.add_asset, card)
        game.perform(assets.fill_blank, FLAGSHIP, "name", "Gull")
        game.perform(connections.add_connection, "Kira")
        game.perform(ledger.add_treasure, "Pearls", 2)
    return tmp_path / "Saga.ironsworn"


def test_a_ships_card_has_its_rails_in_line(qapp, voyage):
    with Game(voyage) as game:
        scene = game.scene()
        ship = next(each for each in Sheet(scene, scene.character.id).assets.cards if each.id == FLAGSHIP)
        slots = CardFace(ship, QSizeF(400, 0), CardStyle(LIGHT, game.ruleset.words)).slots
    assert slots["control", "integrity"].left() == slots["control", HOLD].left()


def command(player, text):
    player.press("Ctrl+K")
    player.type(f"{text}\n")


def held(player, key):
    return next(
        each
        for each in player.window.controller.game.ruleset.cards_listed(player.state.character)
        if key in (each.card.key, each.card.name)
    )


def test_the_ships_troubles_count_only_aboard(launch, voyage):
    player = Player(launch(voyage))
    player.click("Battered")
    assert player.sees("Max +9")
    player.click("Integrity", at=(0.4, 0.5))
    assert (held(player, "flagship").meter("integrity"), held(player, "flagship").control("battered")) == (
        2,
        True,
    )
    player.click("Aboard Snub Fighter")
    assert player.sees("Max +10")
    assert not player.find("Battered").isChecked()
    assert not player.find("Cursed").isEnabled()
    command(player, "board gull")
    assert player.find("Battered").isChecked()
    player.click("Aboard Gull")
    assert [each.aboard for each in player.state.party] == [FLAGSHIP, None]
    command(player, "broken chase guns")
    assert player.sees("Chase Guns, broken")
    command(player, "hold -2")
    assert player.find("Hold").value() == 3
    player.click("Vehicles")
    player.choose("Add: Light Vehicle")
    assert player.find("Aboard Light Vehicle").isChecked()
    command(player, "new heavy vehicle")
    assert player.state.character.aboard == held(player, "heavy_vehicle").id


def test_legacies_connections_and_treasure_by_hand(launch, voyage):
    player = Player(launch(voyage))
    player.open_tab("Legacies")
    player.click("Quests", at=(0.95, 0.5))
    assert (player.find("Quests").value(), player.state.character.experience.earned) == (0, 20)
    player.click("Quests legacy: cleared once")
    player.choose("Take back a clearing")
    command(player, "bonds 2 boxes")
    assert (player.find("Bonds").value(), player.state.character.experience.earned) == (8, 4)

    command(player, "new connection Oren formidable")
    player.type("Pilot\n", into="Role of Oren")
    player.click("Develop Your Relationship: Oren")
    player.click("More for Oren")
    player.choose("Mark as bonded")
    oren = next(each for each in player.state.all(Track).values() if each.name == "Oren")
    assert (oren.connection.roles, oren.connection.is_bonded) == (("Pilot",), True)
    assert [(move.move, move.track) for move in player.state.play.moves] == [
        (ids.DEVELOP_YOUR_RELATIONSHIP, oren.id)
    ]
    assert not player.sees("Forge a Bond: Oren")

    command(player, "new treasure Black silk 3")
    player.open_tab("Ledger")
    player.click("Spend 1 from Black silk")
    player.click("Pay upkeep")
    assert [(each.name, each.value) for each in player.state.campaign.ledger.treasures] == [
        ("Pearls", 1),
        ("Black silk", 2),
    ]


def test_cards_have_clocks_and_counters_and_an_own_card_can_be_a_vehicle(launch, voyage):
    player = Player(launch(voyage))
    player.open_tab("Assets")
    player.click("Notable foe*", at=(0.3, 0.7))
    assert held(player, "fugitive").meter("clock") == 3
    assert not player.sees("Victory marks")
    player.click("Unfold Snub Fighter")
    player.find("Victory marks of Snub Fighter", QAbstractSlider).setValue(11)
    assert held(player, "snub_fighter").meter("victory_marks") == 11

    player.click("Make a card of your own")
    player.click("Kind of card Support Vehicle")
    card = held(player, "New card").card
    assert (card.is_vehicle, card.control("battered").is_debility) == (True, True)
    player.click("Done")
    player.click("Add an asset")
    player.type("gunslinger")
    assert player.sees("ticked filters")
    player.click("Recommended")
    assert [each.card.name for each in player.find("Asset cards").items] == ["Gunslinger"]
    player.click("‹ Your cards")
    player.click("Add an asset")
    player.type("ace")
    assert player.find("Search the assets").text() == "ace"


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_the_whole_sheet_fits_and_every_control_is_named_and_reached(launch, voyage, size):
    window = launch(voyage)
    window.resize(*size)
    settle()
    sheet = window.campaign_view.sheet
    assert window.size().toTuple() == size
    assert sheet.mapTo(window, sheet.rect().bottomLeft()).y() < window.height()
    assert list(walk.faults(window, set())) == []
    ally, face = (Player(window).find(name) for name in ("Ally: momentum*", "Portrait"))
    assert ally.mapTo(window, ally.rect().center()).y() < face.mapTo(window, face.rect().bottomLeft()).y()


def test_each_game_has_its_own_emblem_for_a_journey_and_for_unpainted_shields():
    journey = Track(name="Home", kind=TrackKind.JOURNEY)
    emblems = {
        emblem_of_track(ruleset_named(each.ruleset, each.options), journey) for each in EDITIONS.values()
    }
    assert len(emblems & emblem_shapes().keys()) == len(EDITIONS)
    usual = EDITIONS["starforged"].shield_emblems
    assert (
        {shield_of(Shield(), str(n), usual).emblem for n in range(99)} == set(usual) <= set(shield_emblems())
    )
    assert shield_of(Shield(emblem="axe"), "", usual).emblem == "axe"


def test_each_card_and_group_of_moves_has_an_emblem():
    library = ruleset_named("starforged", ["sundered_isles"]).library
    assert {asset_emblem(card).partition("/")[0] for card in library.assets.values() if card.abilities} == {
        "asset"
    }
    assert "category/other" not in map(asset_emblem, library.assets.values())
    assert {move_emblem(card).partition("/")[0] for card in library.moves.values()} == {"move"}


def pages_of(game, what, characters):
    printout = printout_of(PrintRequest(what=what, characters=tuple(characters)), game.state, ())
    return [
        " ".join(page.extract_text().casefold().split())
        for page in PdfReader(io.BytesIO(as_pdf(printout))).pages
    ]


@pytest.mark.usefixtures("qapp")
def test_the_party_prints_with_its_shared_cards_once_and_the_isles_licence(voyage, tmp_path):
    with Game(voyage) as game:
        game.perform(legacies.mark_ticks, ids.BONDS, 46)
        game.perform(assets.set_control, FLAGSHIP, "cursed", True)
        state = game.state
        assert " ".join(pages_of(game, PrintKind.CARDS, state.party)).count("module · the party's") == 1
        sheets = pages_of(game, PrintKind.SHEET, state.party)
        assert all("cc by-nc-sa 4.0" in page for page in sheets)
        assert " ".join(sheets).count("aboard: ally, mara") == 1
        assert all(word in " ".join(sheets) for word in ("discoveries legacy", "kira", "pearls"))
        (blank,) = pages_of(game, PrintKind.SHEET, ())
        assert [word in blank for word in ("hold", "upkeep", "connections", "pearls")] == [
            True,
            True,
            True,
            False,
        ]
        for what in (PrintKind.SHEET, PrintKind.CHRONICLE):
            export(
                PrintRequest(what=what, characters=tuple(state.party)), state, (), out := tmp_path / "out.md"
            )
            text = out.read_text(encoding="utf-8")
            assert "**Bonds** — 1½ of 10 boxes · cleared once" in text
            assert "Cursed · Aboard: Ally, Mara" in text
            assert "**Pearls** — worth 2" in text
            assert "CC BY-NC-SA 4.0" in text


def test_the_first_frame_loads_as_little_as_classics(voyage, monkeypatch):
    monkeypatch.setenv("QT_SCALE_FACTOR", "0.5")
    modules, *_ = json.loads(subprocess.check_output([sys.executable, "-c", FIRST_FRAME, voyage], timeout=60))
    later = (
        *(
            "engine.rulesets.classic",
            "engine.rulesets.starforged.moves",
            "engine.rulesets.starforged.abilities",
        ),
        *("ui.rulesets.starforged.legacies", "ui.rulesets.sundered_isles.ledger", "ui.rulesets.classic"),
    )
    ours = {f"ironsworn_desktop.{name}" for name in (*OURS, *later) if name != "ui.sheet.allies"}
    assert all(map(find_spec, ours))
    assert "ironsworn_desktop.ui.rulesets.starforged.ship" in modules
    assert {*LIBRARIES, *ours} & set(modules) == set()


def test_the_ships_captions_are_painted_again_when_its_rails_move(launch, voyage):
    player = Player(launch(voyage))
    rail = player.window.campaign_view.sheet.findChild(ship._ShipBar).findChild(RailSlider)  # noqa: SLF001
    bar, painted = rail.parentWidget(), []

    class Watch(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(event.rect())
            return False

    bar.installEventFilter(Watch(bar))
    rail.setFixedWidth(rail.width() - 30)
    settle()
    assert bar.rect() in painted
