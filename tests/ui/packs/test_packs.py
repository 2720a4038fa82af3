import subprocess
import sys
from threading import Event

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSlider, QApplication, QFileDialog, QLabel, QWidget

from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.edits.assets import add_asset
from ironsworn_desktop.engine.edits.packs import add_pack
from ironsworn_desktop.engine.play.setting_up import start
from ironsworn_desktop.exchange.homebrew.reader import pack_from, read_pack
from ironsworn_desktop.game import Game
from ironsworn_desktop.ui.packs import adding
from ironsworn_desktop.ui.widgets.job import Job
from tests.exchange.homebrew.brewing import (
    LANTERN,
    SECURE,
    WADE,
    bare,
    collection,
    fenlore,
    move,
    replacing_secure,
    with_sheet,
    written,
)
from tests.fixtures import GREYFEN
from tests.ui.driving import LEFT, PLAIN, Player, settle, wait_for_jobs


def drop(target, *paths):
    window = target.window()  # A pack rebuilds all that is in it.
    let_go(target, *paths)
    wait_for_jobs(window)


def let_go(target, *paths):
    """Through the native window, as a file manager's drop comes."""
    files, top = QMimeData(), target.window()
    files.setUrls([QUrl.fromLocalFile(path) for path in paths])
    files.setText(paths[0].as_uri())
    point = target.mapTo(top, QPointF(5, 5))
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(top.windowHandle(), kind(point, Qt.DropAction.CopyAction, files, LEFT, PLAIN))
    settle()
    QTest.qWait(20)
    settle()


def test_a_pack_dropped_anywhere_is_added_and_its_move_resolves_by_hand(player, tmp_path):
    drop(player.page, written(tmp_path, fenlore(), "download.txt"))
    assert player.window.notice.text.startswith("Added Fenlore: 2 assets, 1 move")
    player.click("Dismiss message")
    player.window.controller.perform(start, WADE)
    player.roll_next(1, 9, 10)
    player.click("Roll +iron*")
    assert player.sees("The mud takes you.")
    assert player.sees("From Fenlore · Apply the text by hand")
    assert not player.sees("Accept")
    player.click("Done")
    assert player.state.play.moves == ()
    player.menu("Help", "About*")
    assert player.sees("Fenlore, by Ann Reed (example.org/fenlore): CC BY 4.0")


def test_a_pack_says_what_it_takes_the_place_of(player, tmp_path):
    def added(data):
        drop(player.window, written(tmp_path, data))
        return player.window.notice.text

    assert "same id" not in added(fenlore())
    assert "It replaces Fenlore, which has the same id." in added(fenlore() | {"title": "Bog"})
    moves = {"fen": collection("Fen Moves", wade=move("Wade", _id=WADE))}
    rival = bare(_id="mire", title="Mire", moves=moves)
    assert "1 item of Mire has the same id as one of Bog, and takes its place." in added(rival)
    assert player.window.controller.game.ruleset.card(WADE).pack == "Mire"


def test_a_refused_pack_says_why_and_changes_nothing(player, tmp_path, sample_path):
    before = sample_path.read_bytes()
    drop(player.window, written(tmp_path, bare(ruleset="starforged")))
    assert "fenlore.json: “Fenlore” is for the ruleset “Starforged”" in player.window.notice.text
    assert sample_path.read_bytes() == before


def test_a_bad_pack_does_not_keep_a_good_one_out(player, tmp_path):
    bad = written(tmp_path, bare(ruleset="starforged"), "bad.json")
    drop(player.window, bad, written(tmp_path, fenlore()))
    refusal, welcome = player.window.notice.text.splitlines()
    assert "bad.json" in refusal
    assert welcome.startswith("Added Fenlore")
    assert list(player.state.all(Pack)) == ["fenlore"]


def test_a_slow_pack_leaves_the_window_alive_and_can_be_cancelled(player, tmp_path, qtbot, monkeypatch):
    disk = Event()
    monkeypatch.setattr(adding, "read_pack", lambda *given: disk.wait(60) and read_pack(*given))
    let_go(player.window, written(tmp_path, fenlore()))
    qtbot.waitUntil(player.window.findChild(Job).isVisible)
    assert player.sees("Reading the pack")
    player.click("Cancel")
    disk.set()
    wait_for_jobs(player.window)
    assert not player.state.all(Pack)


def test_a_drop_goes_by_what_the_file_holds(launch, tmp_path, qtbot):
    window, pack = launch(), written(tmp_path, fenlore())
    drop(window, pack)
    assert "a pack belongs to a campaign" in window.notice.text
    Game.new(tmp_path / "renamed.json", "Saga").close()
    drop(window, pack, tmp_path / "renamed.json")
    assert (window.controller.state.campaign.name, list(window.controller.state.all(Pack))) == (
        "Saga",
        ["fenlore"],
    )
    drop(window, GREYFEN)
    qtbot.waitUntil(lambda: window.controller.state.campaign.name == "The Greyfen Oath")


def test_the_dialog_adds_lists_removes_and_undoes(player, tmp_path, monkeypatch):
    data = fenlore()
    data["truths"]["moon"] = {"name": "The Moon"}
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(written(tmp_path, data))], ""))
    player.menu("Play", "Add a homebrew pack…")
    wait_for_jobs(player.window)
    player.window.controller.perform(add_asset, LANTERN)
    player.click("Show packs")
    for words in ("By Ann Reed · CC BY 4.0", "2 assets", "The Moon", "truths.moon.options is missing."):
        assert player.sees(words, QApplication.activeModalWidget())
    player.click("Remove Fenlore")
    assert player.sees("Removed Fenlore. 1 card in play is kept as your own.")
    assert player.sees("No packs yet")
    player.click("Undo", within=QApplication.activeModalWidget())
    assert list(player.state.all(Pack)) == ["fenlore"]
    player.click("Add a pack…")
    wait_for_jobs(player.window)
    assert player.sees("Fenlore is in this campaign already.")


@pytest.mark.parametrize(("answer", "source"), [("Replace", "Fenlore"), ("Keep both", "")])
def test_a_pack_replaces_a_move_only_if_the_player_agrees(player, tmp_path, answer, source):
    drop(player.window, written(tmp_path, replacing_secure()))
    assert player.sees("Secure an Advantage", QApplication.activeModalWidget())
    player.click(answer)
    assert player.window.controller.game.ruleset.card(SECURE).pack == source
    drop(player.window, written(tmp_path, replacing_secure() | {"url": ""}))
    assert player.window.notice.text.startswith("Updated Fenlore")
    assert player.window.controller.game.ruleset.card(SECURE).pack == source


def test_escape_leaves_the_pack_out_and_the_next_is_added(player, tmp_path):
    other = written(tmp_path, fenlore() | {"_id": "mire", "title": "Mire"}, "mire.json")
    drop(player.window, written(tmp_path, replacing_secure()), other)
    QTest.keyClick(QApplication.activeModalWidget(), Qt.Key.Key_Escape)
    settle()
    assert player.window.notice.text.startswith("Fenlore was not added.\nAdded Mire")
    assert list(player.state.all(Pack)) == ["mire"]


def test_the_dialog_changes_the_answer_and_the_palette_follows(player):
    player.window.controller.perform(add_pack, pack_from(replacing_secure(), "fenlore.json"))
    player.window.dialogs.show_packs()
    player.click("Use the versions of Fenlore*")
    player.click("Undo", within=QApplication.activeModalWidget())
    assert not player.find("Use the versions of Fenlore*").isChecked()
    player.click("Use the versions of Fenlore*")
    player.click("Close", within=QApplication.activeModalWidget())
    player.window.activateWindow()
    settle()
    player.press("Ctrl+K")
    player.type("secure an advantage\n")
    assert player.state.play.moves[0].move == SECURE
    assert player.sees("From Fenlore")


@pytest.mark.parametrize("is_slow", [False, True])
def test_closing_the_dialog_just_after_adding_a_pack_still_adds_it(
    player, tmp_path, qtbot, monkeypatch, is_slow
):
    disk = Event()
    monkeypatch.setattr(adding, "read_pack", lambda *given: disk.wait(60) and read_pack(*given))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(written(tmp_path, fenlore()))], ""))
    player.window.dialogs.show_packs()
    dialog = QApplication.activeModalWidget()
    player.click("Add a pack…")
    if is_slow:
        qtbot.waitUntil(player.window.findChild(Job).isVisible)
    dialog.close()
    settle()
    disk.set()
    wait_for_jobs(player.window)
    assert player.window.notice.text.startswith("Added Fenlore")
    assert list(player.state.all(Pack)) == ["fenlore"]


def test_a_packs_meters_and_debilities_are_set_and_rolled_in_a_small_window(player):
    player.window.resize(1024, 640)
    player.window.controller.perform(add_pack, pack_from(with_sheet(), "fenlore.json"))
    player.tab_to("Chaos")
    player.press("Right", "Right")
    player.click("Frostbitten")
    assert (player.state.character.meters["chaos"], player.find("Renown").value()) == (3, 12)
    assert "frostbitten" in player.state.character.debilities
    player.roll_next(1, 2, 3)
    player.click("Roll chaos")
    assert player.state.play.moves[0].roll.base == 3
    for name in ("Momentum", "Supply", "Chaos", "Tormented", "Hunted"):
        control = player.find(name, QAbstractSlider if name in ("Momentum", "Supply", "Chaos") else QWidget)
        assert control.visibleRegion().boundingRect() == control.rect(), name


def poisoned(node, key=""):
    if isinstance(node, dict | list):
        is_list = isinstance(node, list)
        return [poisoned(each) for each in node] if is_list else {k: poisoned(v, k) for k, v in node.items()}
    is_text = key in ("name", "title", "text", "label", "description", "url", "category")
    return f'{node} <img src="a.png"> ![b](b.png) [c](https://example.org)' if is_text else node


@pytest.mark.parametrize("tab", ["Moves", "Oracles", "World"])
def test_a_packs_markup_loads_no_picture_and_links_to_no_site(window, tab):
    player = Player(window)
    window.controller.perform(add_pack, pack_from(poisoned(fenlore()), "fenlore.json"))
    window.controller.perform(add_asset, LANTERN)
    player.open_tab("Assets")
    player.open_tab(tab)
    window.controller.perform(start, WADE)
    window.dialogs.show_packs()
    window.dialogs.show_about()
    assert player.sees('Wade <img src="a.png">')
    rich = [
        each.text() for each in window.findChildren(QLabel) if each.textFormat() != Qt.TextFormat.PlainText
    ]
    rich += [each.toHtml() for each in window.findChildren(QTextDocument)]
    rich += [each.toolTip() for each in QApplication.allWidgets()]
    assert any("&lt;img" in text for text in rich)
    assert not [text for text in rich if "<img" in text or 'href="http' in text]


def test_the_first_frame_unpacks_no_pack(sample_path):
    with Game(sample_path) as game:
        game.perform(add_pack, pack_from(fenlore() | with_sheet(), "fenlore.json"))
    script = """
import os, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from ironsworn_desktop.ui.shell import app, window
application, shown = QApplication([]), window.MainWindow()
app.launch(application, shown, Path(sys.argv[1]))
shown.grab()
print("_homebrew" in vars(shown.controller.game.ruleset.library), "pydantic" in sys.modules, flush=True)
os._exit(0)
"""
    said = subprocess.check_output([sys.executable, "-c", script, sample_path], text=True, timeout=120)
    assert said.split() == ["False", "False"]


def test_a_packs_progress_move_offers_to_make_its_track(player):
    wade = move("Wade", {"using": "progress_track"}, roll_type="progress_roll")
    pack = pack_from(bare(moves={"fen": collection("Fen", wade=wade)}), "fenlore.json")
    player.window.controller.perform(add_pack, pack)
    player.window.controller.perform(start, WADE)
    player.type("The crossing", into="Name the *")
    player.click("Add this *")
    assert player.state.all(Track)[player.state.play.moves[0].track].name == "The crossing"
