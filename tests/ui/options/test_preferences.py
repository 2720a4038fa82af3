import os
import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.engine.rulesets.registry import EDITIONS
from ironsworn_desktop.ui import appearance
from ironsworn_desktop.ui.extension import game_extension
from ironsworn_desktop.ui.look import style, theme
from ironsworn_desktop.ui.options.shortcuts import shortcuts
from ironsworn_desktop.ui.preferences import Look, Switch, chosen_text_size
from ironsworn_desktop.ui.qt.scale import set_scale
from ironsworn_desktop.ui.settings import Settings
from tests.ui.driving import Player, settle

KEYBOARD = Path(__file__).parents[3] / "docs" / "keyboard.md"


@pytest.fixture
def theme_restored(qapp):
    yield
    qapp.styleHints().unsetColorScheme()
    style.apply_theme(qapp, theme.LIGHT)


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    low, high = sorted(map(luminance, (one, other)))
    return high / low


INKS = ("ink", "muted", "accent", "ember", "strong_hit", "weak_hit", "miss", "spirit", "supply")
SURFACES = ("ground", "sheet", "page", "raised")
ON_THE_BAND = [("on_band", "band"), ("muted_on_band", "band")]


@pytest.mark.parametrize("shade", ["light", "dark"])
@pytest.mark.parametrize("edition", EDITIONS)
def test_text_stands_at_four_and_a_half_to_one_and_edges_at_three(edition, shade):
    colours = getattr(game_extension(edition).theme, shade)
    least = dict.fromkeys([*ON_THE_BAND, *((ink, surface) for ink in INKS for surface in SURFACES)], 4.5)
    least |= {("line", surface): 3 for surface in SURFACES}
    ratios = {pair: contrast(*(getattr(colours, name) for name in pair)) for pair in least}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < least[pair]} == {}


@pytest.mark.parametrize("colours", [theme.STARK_LIGHT, theme.STARK_DARK], ids=["light", "dark"])
def test_high_contrast_text_stands_at_seven_to_one(colours):
    """Text on a filled control is a surface's colour on one of the inks: the same pair turned round."""
    pairs = [*ON_THE_BAND, *((ink, surface) for ink in (*INKS, "line") for surface in (*SURFACES, "hover"))]
    ratios = {pair: contrast(*(getattr(colours, name) for name in pair)) for pair in pairs}
    ratios["a match"] = contrast(colours.ink, theme.mix(colours.ground, colours.accent, 0.3))
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 7} == {}


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ({}, theme.STARK_DARK),
        ({Look.THEME: "light"}, theme.STARK_LIGHT),
        ({Look.CONTRAST: "normal"}, theme.DARK),
        ({Look.THEME: "purple", Look.CONTRAST: "7"}, theme.STARK_DARK),
    ],
)
def test_the_system_decides_what_the_player_has_not(chosen, expected):
    settings = Settings()
    for look, value in chosen.items():
        settings.put(look, value)
    assert appearance.preferred(settings, Qt.ColorScheme.Dark, Qt.ContrastPreference.HighContrast) is expected


@pytest.mark.usefixtures("theme_restored")
def test_choices_apply_at_once_and_agree_with_the_menus(player):
    player.menu("View", "Hide the odds")
    player.press("Ctrl+,")
    assert player.find("Hide the odds").isChecked()
    for name in ("Theme Dark", "Contrast High", "Use my own dice"):
        player.click(name)
    assert player.window.campaign_view.sheet.grab().toImage().pixelColor(2, 2) == theme.STARK_DARK.sheet
    assert player.sees("Dice: my own")
    assert (Settings().word(Look.THEME), Settings().flag(Switch.OWN_DICE)) == ("dark", True)


def test_the_welcome_page_has_preferences(launch):
    player = Player(launch())
    player.click("Preferences…")
    player.click("Hide the odds")
    assert Settings().flag(Switch.HIDE_ODDS)


@pytest.fixture
def scale_restored():
    yield
    set_scale(1)


@pytest.mark.usefixtures("scale_restored")
def test_the_text_size_changes_in_mid_word_and_the_window_stays_where_it_is(player, window):
    def pixels_covered():
        return [round(each * window.devicePixelRatio()) for each in window.geometry().getRect()]

    window.setGeometry(20, 40, 1280, 800)
    player.open_tab("Notes")
    player.type("Tor", into="Gear")
    player.press("Ctrl++", "Ctrl+=")
    assert (window.devicePixelRatio(), chosen_text_size(Settings())) == (1.25, 125)
    assert pixels_covered() == [20, 40, 1280, 800]
    player.type("ches")
    player.press("Ctrl+0")
    assert (window.devicePixelRatio(), pixels_covered()) == (1, [20, 40, 1280, 800])
    player.press("Ctrl+,")
    assert window.controller.state.character.gear == "Torches"
    player.click("Text size 200%")
    dialog = QApplication.activeModalWidget()
    assert dialog.devicePixelRatio() == 2
    assert dialog.height() < dialog.screen().availableSize().height()


def test_the_app_starts_at_the_chosen_size_on_top_of_the_desktops_scale(monkeypatch):
    monkeypatch.setenv("QT_SCALE_FACTOR", "2")
    with appearance.scaled(125):
        assert os.environ["QT_SCALE_FACTOR"] == "2.5"
    assert os.environ["QT_SCALE_FACTOR"] == "2"


@pytest.mark.parametrize("stored", ["0", "huge", "9000", ""])
def test_a_size_that_is_not_offered_is_the_usual_one(stored):
    Settings().put(Look.TEXT_SIZE, stored)
    assert chosen_text_size(Settings()) == 100


def test_a_small_window_shows_one_pane_at_a_time(player):
    view = player.window.campaign_view

    def showing():
        settle()
        return view.sheet.isVisible(), view.play.isVisible()

    player.window.resize(640, 380)
    player.click("Sheet")
    assert showing() == (True, False)
    player.roll_next(6, 1, 2)
    player.click("Edge 2")
    assert showing() == (False, True)
    player.click("Done")
    player.click("Sheet")
    player.click("Wounded")
    player.press("Ctrl+J")
    assert (showing(), player.focus) == ((False, True), "Write in the journal")
    player.press("F6")
    assert showing() == (True, False)
    player.window.resize(1280, 800)
    assert showing() == (True, True)


def test_the_manual_and_the_list_of_shortcuts_agree(player):
    player.menu("Help", "Keyboard shortcuts")
    assert player.sees("Burn momentum", within=QApplication.activeModalWidget())
    documented = {}
    for section in KEYBOARD.read_text(encoding="utf-8").split("\n## ")[1:]:
        if "| Keys | Result |" in section:
            cells = re.findall(r"^\| (.+?) \|", section, re.MULTILINE)[1:]
            documented[section.partition("\n")[0]] = {key for cell in cells for key in cell.split("; ")}
    redo = QKeySequence(QKeySequence.StandardKey.Redo).toString()  # Each system has its own.
    listed = {
        place: {"Ctrl+Shift+Z" if key == redo else key for each in keys for key in each.keys}
        for place, keys in shortcuts(player.window.menuBar()).items()
    }
    assert documented == listed


def test_the_list_of_shortcuts_shows_described_keys_in_their_words(player):
    player.menu("Help", "Keyboard shortcuts")
    shown = player.texts(QApplication.activeModalWidget())
    assert {"1 to 9, then 0", "0 to 9", "Any letter"} <= set(shown)
    assert all(text.strip(", ") for text in shown)
