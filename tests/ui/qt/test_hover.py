import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.ui.driving import LEFT, RIGHT


@pytest.mark.parametrize(
    ("name", "button"), [("Chapters", LEFT), ("Health", RIGHT), ("Campaign name", RIGHT)]
)
def test_a_control_is_not_left_lit_by_its_menu(player, name, button):
    control = player.find(name)
    player.click(control, button=button)
    assert QApplication.activePopupWidget()
    control.setAttribute(
        Qt.WidgetAttribute.WA_UnderMouse
    )  # as X11 leaves it, and the test's display does not
    player.press("Esc")
    assert not control.underMouse()


def test_esc_leaves_the_menu_bar_dark_and_the_keys_where_they_were(player, window):
    player.menu("View")
    player.press("Right", "Esc")
    assert (window.menuBar().activeAction(), player.focus) == (None, "Write in the journal")
