import pytest
from PySide6.QtWidgets import QApplication

from tests.ui.driving import RIGHT


def test_a_click_on_a_stat_rolls_it(player):
    player.roll_next(4, 2, 9)
    player.click("Edge 2")
    assert player.sees("Weak hit")
    assert player.clicks == 1


def test_menus_tabs_and_keys_are_reached(player):
    player.click("Health", button=RIGHT)
    player.choose("Suffer −1 health")
    player.click("More for Free the valley")
    player.choose("Delete")
    player.open_tab("Notes")
    player.type("Rópe", into="Gear")
    player.menu("Edit", "Undo: Typing")
    player.press("Ctrl+Z", "Ctrl+Z")
    assert player.state.character.meters["health"] == 4
    assert QApplication.activePopupWidget() is None


@pytest.mark.parametrize("name", ["Mark *", "Dismiss message", "No such thing"])
def test_a_control_that_is_ambiguous_hidden_or_missing_cannot_be_clicked(player, name):
    with pytest.raises(AssertionError, match="things on the screen"):
        player.click(name)


def test_a_disabled_control_cannot_be_clicked(player):
    player.find("Characters").setEnabled(False)
    with pytest.raises(AssertionError, match="disabled"):
        player.click("Characters")
