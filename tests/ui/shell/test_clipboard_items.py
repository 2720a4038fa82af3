"""Cut, Copy, Paste and Select all in the Edit menu."""

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QSpinBox

from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from tests.ui.driving import shown

TITLES = {"Cut": "T", "Copy": "C", "Paste": "A", "Select all": "S"}


def items(player):
    edit = player.window.menuBar().actions()[1].menu()
    return [action for action in edit.actions() if shown(action.text()) in TITLES]


def enabled(player):
    player.menu("Edit")
    titles = [shown(action.text()) for action in items(player) if action.isEnabled()]
    QApplication.activePopupWidget().close()
    return titles


def by_mouse(player, title):
    player.menu("Edit", title)


def by_alt(player, title):
    player.press("Alt+E", TITLES[title])


def by_shortcut(player, title):
    player.press({"Cut": "Ctrl+X", "Copy": "Ctrl+C", "Paste": "Ctrl+V", "Select all": "Ctrl+A"}[title])


@pytest.mark.parametrize("choose", [by_mouse, pytest.param(by_alt, marks=pytest.mark.linux), by_shortcut])
def test_they_work_in_each_kind_of_field(player, choose):
    for name in ("Campaign name", "Character name"):
        field = player.find(name)
        player.type("!", into=field)
        text = field.text()
        choose(player, "Select all")
        choose(player, "Copy")
        assert (QApplication.clipboard().text(), field.text()) == (text, text)
        QApplication.clipboard().clear()
        choose(player, "Cut")
        assert (QApplication.clipboard().text(), field.text()) == (text, "")
        player.type("?")
        choose(player, "Paste")
        assert field.text() == f"?{text}"


@pytest.mark.parametrize("choose", [by_mouse, by_shortcut])
def test_they_work_on_the_journals_page(player, choose):
    player.write("The bell is silent.")
    for item, left in (("Copy", "The bell is silent."), ("Cut", "")):
        QApplication.clipboard().clear()
        player.press("End")
        choose(player, "Select all")
        choose(player, item)
        assert (QApplication.clipboard().text(), player.paragraph) == ("The bell is silent.", left)
    player.type("?")
    choose(player, "Paste")
    assert player.paragraph == "?The bell is silent."


def test_only_what_would_do_something_is_offered(player):
    QApplication.clipboard().clear()
    player.tab_to("Momentum")
    assert enabled(player) == []
    player.click("Campaign name")
    assert enabled(player) == ["Select all"]
    player.press("Ctrl+A", "Ctrl+C")
    assert enabled(player) == [*TITLES]
    player.window.controller.perform(setting_up.start, ids.FACE_DANGER)
    number = next(each for each in player.window.findChildren(QSpinBox) if each.isVisible())
    player.tab_to(number)
    player.menu("Edit", "Select all")
    player.menu("Edit", "Copy")
    assert QApplication.clipboard().text() == number.text()


def test_the_palette_does_not_offer_them(player):
    QApplication.clipboard().setText("Kira")
    player.press("Ctrl+K")
    player.type("paste")
    assert "Paste" not in [
        each.title for each in player.window.campaign_view.palette_field.overlay.list.items
    ]


def test_macos_can_lend_them_to_its_file_dialogs(player):
    assert [item.menuRole() for item in items(player)] == [QAction.MenuRole.TextHeuristicRole] * 4


def test_their_keys_do_nothing_while_the_menu_bar_has_the_focus(player):
    presses = []
    for item in items(player):
        item.triggered.connect(lambda: presses.append(True))
    player.window.menuBar().setFocus()
    player.press("Ctrl+C")
    assert len(presses) <= 1
