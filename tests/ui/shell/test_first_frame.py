"""What start-up has been spared stays spared."""

import json
import subprocess
import sys
from importlib.util import find_spec

import pytest

from tests.stage import small_campaign_of

# The real entry point, stopped at the first paint of the sheet.
FIRST_FRAME = """
import json, os, sys
from ironsworn_desktop.cli import main
from ironsworn_desktop.ui.qt import plain_imports

def report(_desk):
    import linecache, PySide6.QtWidgets
    print(json.dumps([[*sys.modules], [*vars(PySide6.QtWidgets)], [*linecache.cache]]), flush=True)
    os._exit(0)

def restore_then_watch(restore=plain_imports.restore):
    restore()
    from ironsworn_desktop.ui.shell.campaign_view import CampaignView
    CampaignView.finish_loading = report

plain_imports.restore = restore_then_watch
main()
"""

# In a wide window, and stopped before the sheet goes on to its cards.
WIDE_FIRST_FRAME = FIRST_FRAME.replace(
    "    CampaignView.finish_loading = report",
    """    from PySide6.QtCore import QTimer
    from ironsworn_desktop.ui.shell.window import MainWindow
    resize = MainWindow.resize
    MainWindow.resize = lambda window, *_: resize(window, 1920, 1080)
    CampaignView.paintEvent = lambda view, _: QTimer.singleShot(0, lambda: report(view))""",
)

# Stopped once the play pane is built, and again when the app has next been idle for a while.
WHOLE_WINDOW = FIRST_FRAME.replace(
    "    CampaignView.finish_loading = report",
    """    from PySide6.QtCore import QTimer
    def finish_then_report(view, finish=CampaignView.finish_loading):
        finish(view)
        print(json.dumps([*sys.modules]))
        QTimer.singleShot(200, lambda: report(view))
    CampaignView.finish_loading = finish_then_report""",
)

# Told of at the first paint, and again once the play pane is built.
BOTH_FRAMES = FIRST_FRAME.replace("    os._exit(0)\n", "").replace(
    "    CampaignView.finish_loading = report",
    """    def report_both(view, finish=CampaignView.finish_loading):
        report(view)
        finish(view)
        print(json.dumps([*sys.modules]), flush=True)
        os._exit(0)
    CampaignView.finish_loading = report_both""",
)

LIBRARIES = (
    "Stemmer",
    "pydantic",
    "pydantic_core",
    "markdown_it",
    "decimal",
    "html",
    "hunspell",
    "ctypes",
    "pypdf",
    "yaml",
    "concurrent",
    "PySide6.QtPrintSupport",
)
OURS = (
    *("cli.exporting", "cli.importing", "content.oracles", "content.sites", "content.world", "exchange"),
    *("engine.deltas", "engine.oracles", "engine.play", "engine.rulesets.classic.moves"),
    *("engine.rulesets.classic.abilities", "storage.backups", "storage.inspection", "storage.migrations"),
    *("ui.assets", "ui.move_card", "ui.creation", "ui.rulesets.delve", "ui.journal", "ui.options"),
    *(
        "ui.printing",
        "ui.prose",
        "ui.rulesets.classic.bonds",
        "ui.sheet.experience_popup",
        "ui.sheet.finished",
        "ui.world",
    ),
    *("engine.teaching", "engine.rulesets.classic.terms", "ui.teaching"),
    *("ui.shell.play_pane", "ui.rulesets.classic.landscape", "ui.sheet.allies", "ui.sheet.shield_popup"),
    *("content.markup", "ui.rulesets.classic.foe_lines", "ui.widgets.motion", "ui.sheet.backdrop"),
    *("rules.dice_notation", "ui.look.map_colours", "ui.look.paint.scenery", "ui.look.paint.picture"),
)
# What the play pane does not wait for either, in any game.
AFTER_THE_PANE = ("campaign.terrain", "engine.maps.journeys", "engine.oracles.pasted", "ui.map", "ui.oracles")
# QWizard stands for every kind of widget: PySide loads them all to wrap one that Qt made for itself.
WIDGETS = {"QAbstractItemView", "QFileDialog", "QSpinBox", "QStyle", "QTextEdit", "QWizard"}


def ours(*names):
    modules = {f"ironsworn_desktop.{name}" for name in names}
    assert all(map(find_spec, modules))
    return modules


def test_the_sheet_is_painted_before_anything_heavy_is_loaded(sample_path, monkeypatch):
    monkeypatch.setenv("QT_SCALE_FACTOR", "0.5")  # The offscreen screen is too small for the usual window.
    told = subprocess.check_output([sys.executable, "-c", FIRST_FRAME, sample_path], timeout=60)
    modules, widgets, sources = json.loads(told)
    assert "ironsworn_desktop.ui.sheet.track_row" in modules
    assert "QPlainTextEdit" in widgets
    assert all(map(find_spec, LIBRARIES))
    assert {*LIBRARIES, *ours(*OURS)} & set(modules) == set()
    assert WIDGETS & set(widgets) == set()
    assert not [path for path in sources if path.endswith("track_row.py")], "PySide read our source"


def test_a_wide_sheet_is_painted_with_its_bonds_but_before_its_cards(sample_path, monkeypatch):
    monkeypatch.setenv("QT_SCALE_FACTOR", "0.4")
    told = subprocess.check_output([sys.executable, "-c", WIDE_FIRST_FRAME, sample_path], timeout=60)
    modules, widgets, _ = json.loads(told)
    loaded = {*LIBRARIES, *ours(*OURS)} & set(modules)
    assert loaded == {"ironsworn_desktop.ui.rulesets.classic.bonds"}
    assert WIDGETS & set(widgets) == set()


def test_a_classic_campaign_loads_nothing_of_the_other_games(sample_path, monkeypatch):
    monkeypatch.setenv("QT_SCALE_FACTOR", "0.5")
    told = subprocess.check_output([sys.executable, "-c", WHOLE_WINDOW, sample_path], timeout=60)
    modules, _, _ = json.loads(told.splitlines()[-1])
    games = {name.split(".")[3] for name in modules if ".rulesets." in name} - {"registry"}
    assert games == {"classic", "delve"}


def test_what_only_an_action_needs_is_loaded_after_the_play_pane(sample_path, monkeypatch):
    monkeypatch.setenv("QT_SCALE_FACTOR", "0.5")
    told = subprocess.check_output([sys.executable, "-c", WHOLE_WINDOW, sample_path], timeout=60)
    with_the_pane, (later, _, _) = map(json.loads, told.splitlines())
    assert "ironsworn_desktop.ui.journal.panel" in with_the_pane
    assert ours(*AFTER_THE_PANE) & {*with_the_pane} == set()
    scripts = {f"ironsworn_desktop.engine.rulesets.classic.{each}" for each in ("abilities", "moves")}
    assert {"pydantic", *scripts} <= {*later} - {*with_the_pane}


@pytest.mark.parametrize("game", ["starforged", "sundered_isles"])
def test_the_other_games_are_spared_as_much(game, tmp_path, monkeypatch):
    monkeypatch.setenv("QT_SCALE_FACTOR", "0.5")
    campaign = small_campaign_of(game, tmp_path)
    told = subprocess.check_output([sys.executable, "-c", BOTH_FRAMES, campaign], timeout=60)
    (at_first, widgets, _), with_the_pane = map(json.loads, told.splitlines())
    scripts = ours("engine.rulesets.starforged.moves", "engine.rulesets.sundered_isles.playbook")
    assert "ironsworn_desktop.ui.rulesets.starforged.ship" in at_first
    assert {*LIBRARIES, *ours(*OURS), *scripts} & {*at_first} == set()
    assert WIDGETS & {*widgets} == set()
    abilities = ours("engine.rulesets.starforged.abilities", "engine.rulesets.sundered_isles.abilities")
    assert {"pydantic", *abilities, *ours(*AFTER_THE_PANE)} & {*with_the_pane} == set()
    assert [name for name in with_the_pane if ".rulesets.classic" in name] == []


def test_a_palette_opened_before_the_play_pane_has_loaded_keeps_the_keys(window, player):
    player.press("Ctrl+K")
    window.campaign_view.finish_loading()
    player.type("momentum 9")
    player.press("Return")
    assert window.controller.state.character.momentum == 9
