import json
import re

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QAccessible

from ironsworn_desktop.campaign.dice_roll import DiceGroup
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.cli import main
from ironsworn_desktop.ui.palette.results import search
from ironsworn_desktop.ui.palette.sources import SOURCES
from ironsworn_desktop.ui.preferences import Switch
from tests.ui.driving import Player
from tests.ui.palette.test_palette import command, last_entry


@pytest.mark.parametrize(
    ("text", "faces", "told"),
    [
        ("2d6", (3, 4), "2d6: 3 + 4 = 7"),
        ("roll 2d6", (3, 4), "2d6: 3 + 4 = 7"),
        ("Roll a d20", (14,), "d20: 14"),
        ("3d6+1", (3, 4, 2), "3d6+1: (3 + 4 + 2) + 1 = 10"),
        ("D20 - 1", (1,), "d20−1: 1 − 1 = 0"),
        ("d4-2d6", (1, 5, 6), "d4−2d6: 1 − (5 + 6) = −10"),
        ("d%", (100,), "d100: 100"),
        ("d66", (3, 5), "d66: 35"),
        ("d66+10", (6, 1), "d66+10: 61 + 10 = 71"),
        ("2d10 + 1 4, 0", (), "2d10+1: (4 + 10) + 1 = 15"),
        ("d66 35", (), "d66: 35"),
        ("d6 <b>wolves</b> at ford 2", (5,), "<b>wolves</b> at ford 2 · d6: 5"),
    ],
)
def test_dice_are_rolled_into_the_journal(player, text, faces, told):
    player.roll_next(*faces)
    command(player, text)
    assert plain_text(last_entry(player)) == f"Dice: {told}"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1000d6", "Roll 1 to 100 dice at a time."),
        ("d2000", "A die has 2 to 1000 sides."),
        ("d6+99999", "Add or subtract up to 1000."),
        ("4d6kh3", "Write dice as"),
        ("2d6+", "Write dice as"),
        ("2d6 +", "Write dice as"),
        ("2d6*10", "Write dice as"),
        ("2d6 x 10", "Write dice as"),
        ("2d6+1.5", "Write dice as"),
        ("2d6 7", "Type one number for each die: d6, d6."),
        ("2d6 3 7", "A d6 cannot show 7."),
    ],
)
def test_dice_that_cannot_be_rolled_say_why(controller, text, reason):
    result = search(text, controller.game.scene(), SOURCES)[0]
    assert result.command is None
    assert result.does.startswith(reason)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("d66 weather", "d66 Weather"),
        ("roll d66 weather 3 5", "d66 Weather"),
        ("d66", "Roll d66"),
        ("d20", "d20"),
        ("d6 or more wolves?", "d6 or more wolves?"),
        ("likely 2d6 wolves", "2d6 wolves"),
    ],
)
def test_names_and_questions_that_hold_dice_keep_their_meaning(controller, text, title):
    scene = controller.game.scene()
    scene.put(OwnTable(name="d66 Weather", text="11-36 Fog\n41-66 Sleet"))
    scene.put(OwnTable(name="d20", text="Fog\nSleet"))
    assert search(text, scene, SOURCES)[0].title == title


def test_the_prompt_asks_for_each_of_my_own_dice(player):
    player.window.controller.preferences.set(Switch.OWN_DICE, True)
    command(player, "d8+2d6+1")
    assert player.sees("Roll d8+2d6+1")
    assert player.sees("with spaces between: d8, d6, d6")
    player.type("7 7 1\n")
    assert player.sees("A d6 cannot show 7.")
    player.type("7 6 1\n")
    assert last_entry(player).dice.total == 15


def test_a_roll_leaves_the_open_move_and_is_undone_and_redone_as_it_fell(player):
    command(player, "face danger edge 4 2 0")
    moves, before = player.state.play.moves, last_entry(player)
    command(player, "2d6 3 4")
    rolled = last_entry(player)
    assert player.state.play.moves == moves
    player.press("Ctrl+Z")
    assert last_entry(player) == before
    player.window.controller.redo()
    assert last_entry(player) == rolled


def test_a_roll_is_found_after_a_restart(player, launch, sample_path):
    command(player, "3d6+1 3 4 2 ransom")
    player = Player(launch(sample_path))
    player.press("Ctrl+F")
    player.type("3d6 ransom\n")
    assert (player.page.caret.row.entry.dice.total, player.sees("1 found")) == (10, True)


def test_with_mechanics_hidden_the_roll_shows_in_the_oracles_tab(player):
    player.click("Hide mechanics")
    command(player, "2d6+1 3 4")
    assert player.find("Latest answer").accessibleDescription() == "2d6+1\n8\n(3 + 4) + 1"


def test_a_screen_reader_is_told_the_roll(player, monkeypatch):
    heard = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: heard.append(event.message()))
    command(player, "2d6 3 4 wolves")
    assert heard[-1] == "wolves. 2d6: 3 + 4 = 7."


def test_a_roll_is_exported_as_its_facts_and_printed(player, sample_path, tmp_path):
    command(player, "2d6+1 3 4 wolves")
    for name in ("saga.json", "saga.md", "saga.html", "saga.pdf"):
        what = [] if name == "saga.json" else ["--what", "chronicle"]
        assert main(["export", str(sample_path), str(tmp_path / name), *what]) == 0
    exported = json.loads((tmp_path / "saga.json").read_text(encoding="utf-8"))["journal"][-1]
    assert (exported["dice"]["groups"][0]["faces"], exported["dice"]["modifier"]) == ([3, 4], 1)
    assert Entry.validated(exported).dice == last_entry(player).dice
    texts = [(tmp_path / name).read_text(encoding="utf-8") for name in ("saga.md", "saga.html")]
    texts.append(" ".join(page.extract_text() for page in PdfReader(tmp_path / "saga.pdf").pages))
    for text in texts:
        words = " ".join(re.sub(r"<[^>]+>|[*·\\]", "", text).split())
        assert "wolves 8 2d6+1 (3 + 4) + 1" in words


def test_a_stored_face_must_be_on_its_die():
    with pytest.raises(ValueError, match="A d6 cannot show 7"):
        DiceGroup(sides=6, faces=(3, 7))
