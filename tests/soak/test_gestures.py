"""Random clicks and keys in each game's window."""

import itertools
import os
import random
import re
import shutil
import sys
import traceback
from pathlib import Path

import pytest
from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog

from ironsworn_desktop import ui
from ironsworn_desktop.campaign.journal import has_words
from ironsworn_desktop.engine.rulesets.registry import EDITIONS
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import RandomDice
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.ui.extension import game_extension
from ironsworn_desktop.ui.prose.blocks import to_markdown
from ironsworn_desktop.ui.qt.scale import set_scale
from tests.engine.random_player import records
from tests.exchange.homebrew.brewing import fenlore, written
from tests.fixtures import GREYFEN
from tests.pictures import plain_image
from tests.soak.monkey import Monkey
from tests.soak.size import IS_WHOLE, SEED
from tests.stage import finish_backups
from tests.ui.driving import settle
from tests.ui.tour import uppermost

GESTURES = int(os.environ.get("GESTURES", "3000")) if IS_WHOLE else 15
LONGEST_AWAY = 40  # gestures in another campaign, or on the welcome page
SIZES = (1280, 800), (1024, 640), (1920, 1080)


@pytest.fixture(autouse=True)
def closed_doors(qapp, tmp_path, monkeypatch):
    """Nothing is printed or shown in another program, and each file chooser stays in the test's folder."""
    chance, numbers = random.Random(SEED), itertools.count()
    plain_image().save(str(picture := tmp_path / "picture.png"))
    (stray := tmp_path / "stray.json").write_text("no campaign", encoding="utf-8")
    documents = [written(tmp_path, fenlore()), Path(shutil.copy(GREYFEN, tmp_path))]

    def to_open(_parent, _title, _folder, kinds):
        fitting = [picture] if "*.png" in kinds else documents
        return str(chance.choice([*fitting * 3, stray])), ""

    def to_save(_parent, _title, suggested, _kinds):
        return str(tmp_path / f"{next(numbers)}{Path(suggested).suffix}"), ""

    monkeypatch.setattr(QFileDialog, "getOpenFileName", to_open)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *asked: ([to_open(*asked)[0]], ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", to_save)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: "")
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: QPrintDialog.DialogCode.Rejected)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)


def check_the_file_against_the_window(monkey):
    controller, view = monkey.window.controller, monkey.window.campaign_view
    assert controller.flush()
    with Game(controller.game.file.path, read_only=True) as saved:
        assert records(saved) == records(controller.game)
        stored = {entry.id: entry for entry in saved.file.journal}
    if view.is_loaded and view.play.journal.isVisible() and not monkey.page.mechanics.field:
        rows = monkey.page.stretch.rows
        assert monkey.page.blocks.contents() == [(row.text, row.is_prose) for row in rows]
        shown = [row for row in rows if has_words(row.text) and not row.is_draft]
        assert [row.id for row in shown] == [key for key in stored if key in {row.id for row in shown}]
        assert all(to_markdown(row.text) == stored[row.id].text for row in shown if row.is_prose)


@pytest.fixture
def monkey():
    monkey = Monkey(SEED)
    yield monkey
    monkey.impatience.stop()


@pytest.fixture
def faults(monkey):
    """Each exception and each warning of Qt's, once, and what led to it. The run goes on past it."""
    found = set()

    def note(fault, details):
        if fault not in found:
            found.add(fault)
            print(f"\n{details}\n{monkey.last_gestures}", flush=True)

    def note_exception(kind, error, trace):
        if kind is RecursionError:  # There may be no room on the stack to describe it.
            found.add("RecursionError")
        note(str(traceback.extract_tb(trace)[-1:]), "".join(traceback.format_exception(error)))

    def note_warning(_kind, _context, message):
        if not message.startswith("This plugin does not support"):  # Qt's offscreen display, of itself
            note(message, message)

    usual_hook, sys.excepthook = sys.excepthook, note_exception
    usual_handler = qInstallMessageHandler(note_warning)
    yield found
    set_scale(1)  # The keys may have changed the text size.
    qInstallMessageHandler(usual_handler)
    sys.excepthook = usual_hook
    print(f"\nEnded {monkey.last_gestures}")


def dialogs():
    """The name of each in the source, but the frame that they share."""
    source = "".join(each.read_text(encoding="utf-8") for each in Path(ui.__file__).parent.rglob("*.py"))
    return set(re.findall(r"class (\w+)\(Q?Dialog\)", source)) - {"Dialog"}


def start_afresh(monkey, launch, path):
    while monkey.window and (top := uppermost(monkey.window)) is not monkey.window:
        top.close()
        settle()
    monkey.sit_at(window := launch(path))
    window.controller.game.dice = RandomDice(monkey.random)
    window.resize(*monkey.random.choice(SIZES))


@pytest.mark.no_qt_log
@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("game", EDITIONS)
def test_nothing_raises_and_the_file_holds_what_is_shown(game, faults, monkey, launch, tmp_path, caplog):
    campaign_file.create(path := tmp_path / "Saga.ironsworn", read_json(game_extension(game).sample))
    start_afresh(monkey, launch, path)
    away = 0
    for number in range(1, GESTURES + 1):
        monkey.gesture()
        away = 0 if monkey.window.current.path == path else away + 1
        if away > LONGEST_AWAY or not monkey.window.isVisible():
            start_afresh(monkey, launch, path)
        elif monkey.window.campaign_view and number % 25 == 0:
            check_the_file_against_the_window(monkey)
    finish_backups()
    with Game(path, read_only=True) as saved:
        saved.file.verify()
    assert (list(faults), caplog.records) == ([], [])
    if IS_WHOLE:
        print(f"\n{game}: {GESTURES} gestures on {len(monkey.tried)} kinds of control")
        assert (monkey.met - set(monkey.tried), {*dialogs(), "MapCanvas"} - monkey.seen) == (set(), set())
