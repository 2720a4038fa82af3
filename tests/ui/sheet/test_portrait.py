"""Portraits, from the picture file to the sheet, the export and the page."""

import json
import struct
import zlib
from base64 import b64encode

import pytest
from PySide6.QtCore import QMimeData, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage, QImageReader, QPainter
from PySide6.QtWidgets import QApplication, QFileDialog

from ironsworn_desktop.campaign.portrait import Portrait
from ironsworn_desktop.exchange.own_format.native import read_json, write_json
from ironsworn_desktop.ui.look.picture_intake import read_picture
from ironsworn_desktop.ui.printing.paper import Paper
from ironsworn_desktop.ui.printing.sheet import character_sheet
from tests.ui.driving import LEFT, PLAIN


def picture(path, width=300, height=200):
    """Red on the left and blue on the right, with a comment."""
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor("blue"))
    with QPainter(image) as painter:
        painter.fillRect(0, 0, width // 2, height, QColor("red"))
    image.setText("Comment", "Taken at home")
    assert image.save(str(path))
    return path


def is_red(colour):
    return colour.red() > 200 and colour.blue() < 60


def stored(player):
    return player.state.blob(player.state.portrait_of(player.state.character).picture)


def shown(player):
    return QImage.fromData(stored(player))


@pytest.fixture
def choose(player, monkeypatch):
    def choose(path):
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
        player.click("Portrait")
        player.click("Choose a picture instead…")

    return choose


def test_a_portrait_is_shown_printed_removed_and_brought_back(player, choose, tmp_path):
    def red_on_paper():
        page = QImage(200, 280, QImage.Format.Format_RGB32)
        page.fill(QColor("white"))
        sheet = character_sheet(player.state, player.state.character, Paper.A4)
        with QPainter(page) as painter:
            sheet.paint(painter, 0, QRectF(page.rect()))
        return any(is_red(page.pixelColor(x, 20)) for x in range(200))

    def red_on_screen():
        return is_red(player.find("Portrait").grab().toImage().pixelColor(14, 34))

    choose(picture(tmp_path / "me.png"))
    assert (red_on_screen(), red_on_paper()) == (True, True)
    player.click("Portrait")
    player.choose("Remove the portrait")
    assert (red_on_screen(), red_on_paper()) == (False, False)
    player.press("Ctrl+Z")
    assert red_on_screen()
    player.menu("Character", "Delete Ysolde*")
    assert not player.state.all(Portrait)


def test_a_dropped_picture_is_copied_never_moved(player, tmp_path):
    dropped, frame = QMimeData(), player.find("Portrait")
    dropped.setUrls([QUrl.fromLocalFile(picture(tmp_path / "me.jpg"))])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    shift = Qt.KeyboardModifier.ShiftModifier
    QApplication.sendEvent(frame, QDragEnterEvent(QPointF(9, 9), actions, dropped, LEFT, PLAIN))
    QApplication.sendEvent(frame, drop := QDropEvent(QPointF(9, 9), actions, dropped, LEFT, shift))
    assert (shown(player).width(), drop.dropAction()) == (300, Qt.DropAction.CopyAction)


def test_a_photograph_too_large_for_memory_is_scaled_as_it_is_read(qapp, tmp_path):
    path, limit = picture(tmp_path / "huge.jpg", 4000, 3000), QImageReader.allocationLimit()
    QImageReader.setAllocationLimit(8)  # megabytes; whole, it takes 46
    try:
        assert QImage(str(path)).isNull()
        assert QImage.fromData(read_picture(path, 640).data).size().toTuple() == (640, 480)
    finally:
        QImageReader.setAllocationLimit(limit)


def test_a_photograph_is_turned_upright_and_loses_its_metadata(player, choose, tmp_path):
    path = picture(tmp_path / "turned.jpg", 1500, 1000)
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)  # a quarter turn
    jpeg = path.read_bytes()
    assert b"Taken at home" in jpeg
    path.write_bytes(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])
    choose(path)
    image, data = shown(player), stored(player)
    assert (image.height(), image.width() < 430) == (640, True)
    assert (is_red(image.pixelColor(400, 10)), is_red(image.pixelColor(10, 630))) == (True, False)
    assert (b"Exif" in data, b"Taken at home" in data) == (False, False)


def claiming_to_be_vast(png):
    header = b"IHDR" + struct.pack(">II", 50_000, 50_000) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda png: b"Dear diary", "this is not a JPEG"),
        (lambda png: b"", "this is not a JPEG"),
        (lambda png: png[: len(png) // 2], "this picture is damaged"),
        (claiming_to_be_vast, "at 50000 by 50000 pixels"),
    ],
)
def test_what_cannot_be_a_portrait_is_refused_with_a_reason(player, choose, tmp_path, spoil, reason):
    path = picture(tmp_path / "me.png")
    path.write_bytes(spoil(path.read_bytes()))
    choose(path)
    assert f"me.png: {reason}" in player.window.notice.text
    assert not player.state.all(Portrait)


@pytest.fixture
def exported(player, choose, tmp_path):
    choose(picture(tmp_path / "me.png"))
    write_json(path := tmp_path / "saga.json", player.state, ())
    return path


def test_the_export_holds_the_portrait(player, exported):
    assert player.state.portrait_of(player.state.character) in read_json(exported)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("not Base64 é", "portraits[0].picture is wrong: it is not a whole JPEG or PNG"),
        (b64encode(b"\xff\xd8\xff cut short").decode(), "portraits[0].picture is wrong"),
        (b64encode(b"\xff\xd8\xff rot \xff\xd9").decode(), "the portrait of Ysolde of Greyfen is damaged"),
    ],
)
def test_a_corrupt_portrait_in_an_import_is_named(player, exported, qtbot, text, reason):
    data = json.loads(exported.read_bytes())
    data["portraits"][0]["picture"] = text
    exported.write_text(json.dumps(data))
    player.window.campaigns.open(exported)
    qtbot.waitUntil(lambda: f"saga.json: {reason}" in player.window.notice.text)
