"""Pictures on pages, on cards and in the journal, by mouse and by keyboard."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.engine.edits import pages
from ironsworn_desktop.storage import blobs
from ironsworn_desktop.ui.journal.page import JournalPage
from ironsworn_desktop.ui.targets import PageTarget
from tests.pictures import colour_of, colours_in, new_picture, plain_image
from tests.ui.driving import LEFT, PLAIN, settle


@pytest.fixture
def files(tmp_path, monkeypatch):
    """The file dialog answers with the red one."""
    for colour in ("red", "lime"):
        (tmp_path / f"{colour}.png").write_bytes(new_picture(colour).data)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "red.png"), ""))
    QApplication.clipboard().setText("")
    yield tmp_path
    QApplication.clipboard().clear()


def drop(widget, path, point=(40, 40)):
    while not widget.acceptDrops():
        widget = widget.parentWidget()
    dropped, actions = QMimeData(), Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    dropped.setUrls([QUrl.fromLocalFile(path)])
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(widget, event := kind(QPointF(*point), actions, dropped, LEFT, PLAIN))
    settle()
    assert event.dropAction() == Qt.DropAction.CopyAction


def paste_blue(player):
    QApplication.clipboard().setImage(plain_image("blue"))
    player.press("Ctrl+V")


def shown(widget):
    return colours_in(widget.grab().toImage())


@pytest.fixture
def kira(player):
    player.window.controller.perform(pages.add_page, PageKind.PERSON, "Kira")
    player.window.controller.go_to(PageTarget(page_named(player.state, "Kira").id))
    settle()


def test_a_pages_picture_is_chosen_dropped_pasted_removed_and_brought_back(player, kira, files):
    player.click("Add a picture")
    frame = player.find("Picture of Kira")
    assert shown(frame) == {"red"}
    drop(frame, files / "lime.png")
    assert shown(frame) == {"lime"}
    player.tab_to("Picture of Kira")
    paste_blue(player)
    assert shown(frame) == {"blue"}
    player.press("Space")
    player.choose("Remove the picture")
    assert page_named(player.state, "Kira").picture is None
    player.press("Ctrl+Z", "Ctrl+Z")
    assert shown(frame) == {"lime"}


def test_a_picture_is_read_once_however_often_it_is_painted(player, kira, monkeypatch):
    reads, read = [], blobs.read
    monkeypatch.setattr(blobs, "read", lambda db, name: reads.append(name) or read(db, name))
    page_id = page_named(player.state, "Kira").id
    player.window.controller.perform(pages.set_page_picture, page_id, new_picture("blue", 301))
    settle()
    frame = player.find("Picture of Kira")
    assert (shown(frame), len(reads) > 0) == ({"blue"}, True)
    reads.clear()
    assert (shown(frame), reads) == ({"blue"}, [])


def test_a_damaged_file_is_named_and_changes_nothing(player, kira, files):
    (files / "red.png").write_bytes(new_picture().data[:99])
    player.click("Add a picture")
    assert "red.png: this picture is damaged" in player.window.notice.text
    assert page_named(player.state, "Kira").picture is None


def test_a_cards_picture_is_chosen_dropped_pasted_and_removed(player, files):
    player.open_tab("Assets")
    player.click("Unfold Hound")
    player.click("More for Hound")
    player.choose("Add a picture…")
    card = player.find("Hound card")
    assert shown(card) == {"red"}
    drop(card, files / "lime.png")
    assert shown(card) == {"lime"}
    player.tab_to("More for Hound")
    paste_blue(player)
    assert shown(card) == {"blue"}
    player.click("More for Hound")
    player.choose("Remove the picture")
    assert not shown(card)


def test_a_picture_in_the_journal_is_pasted_captioned_replaced_and_deleted(player, files):
    page, journal = player.window.findChild(JournalPage), player.window.controller.game.file.journal
    page.setFocus()
    player.press("Ctrl+End")
    paste_blue(player)
    assert shown(page) == {"blue"}
    player.press("Up", "Return")
    player.type("The <ford> at dusk")
    player.press("Return")
    assert page.textCursor().block().text() == "Picture: The <ford> at dusk"
    page.mechanics.fill_menu(menu := QMenu(page))
    next(each for each in menu.actions() if each.text() == "Choose another picture…").trigger()
    last = journal.entry_before(None)
    assert (last.text, colour_of(player.state, last.picture)) == ("The <ford> at dusk", "red")
    player.press("Del")
    assert not journal.entry_before(None).picture
    player.press("Ctrl+Z")
    assert journal.entry_before(None) == last


def test_a_picture_dropped_on_the_journal_lands_there_and_copied_text_stays_text(player, files):
    page, journal = player.window.findChild(JournalPage), player.window.controller.game.file.journal
    page.setFocus()
    player.press("Ctrl+End")
    both = QMimeData()
    both.setText("From a word processor")
    both.setImageData(plain_image())
    page.insertFromMimeData(both)
    player.window.controller.flush()
    drop(page.viewport(), files / "lime.png", page.rect_of(len(page.rows) - 2).center().toTuple())
    picture, words = journal.page_before(None, 2)
    assert (colour_of(player.state, picture.picture), words.text) == ("lime", "From a word processor")


def test_hiding_the_mechanics_leaves_the_pictures(player, files):
    page = player.window.findChild(JournalPage)
    page.setFocus()
    player.press("Ctrl+End")
    paste_blue(player)
    player.click("Hide mechanics")
    assert {row.entry.kind for row in page.rows if row.entry} == {"prose", "picture"}
    assert shown(page) == {"blue"}
    page.setFocus()
    paste_blue(player)
    assert sum(not row.is_prose for row in page.rows) == 2
