import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QScrollArea, QWidgetItem
from shiboken6 import getAllValidWrappers

from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.engine.play.preview import Choice, Resolution
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.ui.move_card.choices import Choices
from ironsworn_desktop.ui.widgets.basic import Button, column, holding
from ironsworn_desktop.ui.widgets.rules_text import RulesText
from ironsworn_desktop.ui.widgets.scroll import Scroll
from tests.ui import walk
from tests.ui.driving import Player, settle
from tests.ui.tour import STOPS, tour

PARTS = sorted({stop.partition(":")[0] for stop in STOPS})


@pytest.mark.parametrize("part", PARTS)
def test_every_control_is_named_reached_in_order_and_shows_its_focus(window, qtbot, part):
    seen, faults = set(), []
    for stop, top in tour(window, [stop for stop in STOPS if stop.partition(":")[0] == part]):
        if top is not QApplication.activePopupWidget():
            top.activateWindow()
            qtbot.waitUntil(top.isActiveWindow)
        faults += (f"{stop}: {fault}" for fault in walk.faults(top, seen))
    assert not faults, "\n".join(faults)


@pytest.fixture
def show(qtbot):
    def show(*parts):
        qtbot.addWidget(top := holding(column(*parts)))
        top.resize(300, 200)
        with qtbot.waitActive(top):
            top.show()
        settle()
        return top

    return show


def _swap(buttons):
    buttons[0].setTabOrder(buttons[0], buttons[2])


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda buttons: buttons[1].setText("×"), "has no name"),
        (lambda buttons: buttons[1].setText("One"), "2 controls are each 'One'"),
        (lambda buttons: buttons[1].setFocusPolicy(Qt.FocusPolicy.NoFocus), "Tab never reaches"),
        (lambda buttons: setattr(buttons[1], "focusNextPrevChild", lambda _: True), "Tab never reaches"),
        (
            lambda buttons: buttons[0].window().setStyleSheet("border: none; padding: 0"),
            "does not show its focus",
        ),
        (_swap, "Tab goes backwards"),
    ],
)
def test_the_walk_finds_a_fault_that_is_planted(show, spoil, fault):
    class Plain(Button):
        def focusNextPrevChild(self, forward):
            return super().focusNextPrevChild(forward)

    top = show(*(buttons := [Plain(text) for text in ("One", "Two", "Three")]))
    assert list(walk.faults(top, set())) == []
    spoil(buttons)
    assert fault in "\n".join(walk.faults(top, set()))


def test_the_sheet_has_the_promised_names_and_roles(window):
    state, sheet = window.controller.state, window.controller.game.ruleset.library.sheet
    faces = {(walk.name(each), walk.reader(each).role()): walk.reader(each) for each in walk.controls(window)}

    def slider(name):
        value = faces[name, QAccessible.Role.Slider].valueInterface()
        return value.minimumValue(), value.currentValue(), value.maximumValue()

    assert slider("Momentum") == (-6, state.character.momentum, 10)
    assert slider("Health") == (0, state.character.meters["health"], 5)
    assert slider("Spirit") == (0, state.character.meters["spirit"], 5)
    assert slider("Supply") == (0, state.campaign.meters["supply"], 5)
    for track in state.tracks_of(state.character):
        assert slider(track.name) == (0, track.ticks, 40)
    for key in sheet.debilities:
        is_checked = faces[key.title(), QAccessible.Role.CheckBox].state().checked
        assert bool(is_checked) == (key in state.character.debilities)


def test_tab_goes_from_link_to_link_and_brings_each_into_view(show):
    text = RulesText("[First](datasworn:a)" + "\n\nWords." * 40 + "\n\n[Last](datasworn:b)")
    text.linkActivated.connect((followed := []).append)
    before, scroll, after = Button("Before"), Scroll(column(text)), Button("After")
    player, bar = Player(show(before, scroll, after)), scroll.verticalScrollBar()
    before.setFocus()
    player.press("Tab")
    assert (text.selectedText(), bar.value() < 20) == ("First", True)
    player.press("Tab")
    assert (text.selectedText(), bar.maximum() - bar.value() < 20) == ("Last", True)
    player.press("Tab")
    assert after.hasFocus()
    player.press("Shift+Tab", "Return")
    assert followed == ["datasworn:b"]


def test_tab_keeps_hold_of_no_layout_item_that_qt_may_free(player):
    def held():
        return sum(isinstance(each, QWidgetItem) for each in getAllValidWrappers())

    before = held()
    player.press("Tab")
    assert held() <= before


def test_the_keys_scroll_a_long_answer(player):
    player.open_tab("Oracles")
    player.find("Latest answer").result.setText("The oracle goes on. " * 60)
    player.tab_to("Text of the answer")
    player.press("Down")
    assert player.find("Text of the answer").verticalScrollBar().value() > 0


def test_page_down_scrolls_the_move_card(player):
    player.window.controller.perform(setting_up.start, ids.SOJOURN)
    settle()
    player.press("PgDown")
    assert player.find("Move card").findChild(QScrollArea).verticalScrollBar().value() > 0


def test_the_tenth_choice_has_the_key_0(controller, qtbot):
    qtbot.addWidget(choices := Choices(controller))
    many = tuple(Choice(str(n), str(n), (), False, 0, None) for n in range(11))
    choices.show_resolution(Resolution((), (), None, many, can_accept=False))
    assert [tile.key for tile in choices.tiles] == [*"1234567890", ""]
