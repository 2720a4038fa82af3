"""The shield of a character with no portrait."""

import json

from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.character import Shield
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.exchange.own_format.native import read_json, write_json
from ironsworn_desktop.ui.look.paint.face import PATTERNS, face_of, shield_emblems, shield_of
from ironsworn_desktop.ui.look.theme import SHIELD_PAINTS
from ironsworn_desktop.ui.sheet.shield_popup import COLOUR_NAMES, EMBLEM_NAMES, PATTERN_NAMES

BELL = Shield(pattern="quarters", colour="woad", emblem="bell")


def test_a_shield_is_painted_by_clicks_kept_and_undone_at_once(player, launch):
    before = player.find("Portrait").grab().toImage()
    player.click("Portrait")
    for choice in ("Whirl", "Madder red", "Raven", "Done"):
        player.click(choice)
    assert player.state.character.shield == Shield(pattern="whirl", colour="madder", emblem="raven")
    assert player.find("Portrait").grab().toImage().pixelColor(20, 20) != before.pixelColor(20, 20)
    player.press("Ctrl+Z")
    assert player.state.character.shield == BELL
    player.press("Ctrl+Shift+Z")
    assert launch().controller.state.character.shield.emblem == "raven"


def test_a_shield_is_painted_by_keyboard_alone(player):
    player.tab_to("Portrait")
    player.press("Return", "Right", "Tab", "Right", "Right", "Tab", "Down", "Return")
    assert player.state.character.shield == Shield(pattern="halves", colour="rust", emblem="horse")
    assert (QApplication.activePopupWidget(), player.focus) == (None, "Portrait")


def test_looking_at_the_choices_changes_nothing(player):
    player.menu("Character", "Add a blank sheet")
    before = player.state
    player.click("Portrait")
    player.press("Esc")
    assert player.state is before


def test_every_choice_has_a_name():
    offered = [*PATTERN_NAMES], [*COLOUR_NAMES], sorted(EMBLEM_NAMES)
    assert offered == ([*PATTERNS], [*SHIELD_PAINTS], sorted(shield_emblems()))


def test_characters_get_all_manner_of_shields():
    shields = {shield_of(Shield(), f"{n:012x}") for n in range(400)}
    assert len(shields) > 300
    assert {each.emblem for each in shields} == set(EMBLEM_NAMES)


def test_the_export_keeps_a_shield_and_an_unknown_part_gives_way(controller, tmp_path):
    write_json(path := tmp_path / "saga.json", controller.state, ())
    assert State(read_json(path)).character.shield == BELL
    data = json.loads(path.read_bytes())
    data["characters"][0]["shield"] |= {"emblem": "unicorn", "pattern": "tartan"}
    path.write_text(json.dumps(data))
    state = State(read_json(path))
    shown = face_of(state, state.character).shield
    assert state.character.shield.emblem == "unicorn"
    assert (shown.colour, shown.emblem in EMBLEM_NAMES, shown.pattern in PATTERNS) == ("woad", True, True)
