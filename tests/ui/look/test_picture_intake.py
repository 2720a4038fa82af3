"""What is made of a picture that is taken in, and what is refused."""

import json
import os
import struct
import subprocess
import sys
import zlib

import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QImage

from ironsworn_desktop.campaign.picture import MAP_SIDE, is_png
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.ui.look.picture_intake import decoded, read_picture, take_picture
from ironsworn_desktop.ui.widgets.picture_input import holds_picture, picture_from
from tests.pictures import encoded, plain_image

UNDER_A_CAP = """
import json, resource, sys
from pathlib import Path
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.ui.look.picture_intake import read_picture
from ironsworn_desktop.ui.prose.dictionaries import install

def outcome(path):
    try:
        return install(path) if path.suffix == ".dic" else read_picture(path).width
    except FileError as error:
        return error.cause

paths = sorted(Path(sys.argv[1]).glob("*.*"))
outcome(Path(sys.argv[1], "sound.jpg"))
in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + 40 * 2**20,) * 2)
print(json.dumps({path.name: outcome(path) for path in paths}))
"""


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def blank_png(side):
    """A sound picture of a few kilobytes, however many its pixels."""
    header = struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    rows = zlib.compress(bytes((side // 8 + 1) * side))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def test_a_picture_is_scaled_down_and_never_up(tmp_path):
    wide = encoded(plain_image(width=3200, height=20))
    assert take_picture(wide, tmp_path)[1:] == (1600, 10)
    assert take_picture(wide, tmp_path, MAP_SIDE)[1:] == (3200, 20)


def test_only_a_picture_that_can_be_seen_through_stays_a_png(tmp_path):
    solid, clear = (take_picture(encoded(plain_image(each)), tmp_path).data for each in ("red", "#80ff0000"))
    assert (is_png(solid), is_png(clear)) == (False, True)
    assert QImage.fromData(clear).pixelColor(0, 0).alpha() == 0x80


def test_a_png_loses_its_location_too(tmp_path):
    png = encoded(plain_image("#80ff0000"))
    tagged = png[:33] + chunk(b"tEXt", b"Location\0At home") + chunk(b"eXIf", b"MM\0*At home") + png[33:]
    assert b"At home" not in take_picture(tagged, tmp_path).data


def test_a_jpeg_that_is_cut_short_is_refused_though_its_thumbnail_is_whole(tmp_path):
    jpeg, thumbnail = encoded(plain_image(width=900), "jpeg"), encoded(plain_image(width=8, height=8), "jpeg")
    whole = jpeg[:2] + b"\xff\xe9" + struct.pack(">H", len(thumbnail) + 2) + thumbnail + jpeg[2:]
    assert take_picture(whole + b"a video may follow", tmp_path).width == 900
    with pytest.raises(FileError, match="this picture is damaged"):
        take_picture(whole[:-200], tmp_path)


def test_a_jpeg_that_a_browser_has_named_jfif_can_be_dropped(tmp_path):
    (path := tmp_path / "Map.JFIF").write_bytes(encoded(plain_image(), "jpeg"))
    (dropped := QMimeData()).setUrls([QUrl.fromLocalFile(path)])
    assert (holds_picture(dropped), picture_from(dropped).width) == (True, 300)


def test_a_vast_picture_that_came_in_the_json_is_not_decoded():
    assert (decoded(blank_png(80), 64).width(), decoded(blank_png(8008), 64).isNull()) == (64, True)


@pytest.mark.posix
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(path := tmp_path / "pipe.png")
    with pytest.raises(FileError, match="this is not a JPEG"):
        read_picture(path)


@pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")
def test_each_refusal_of_a_picture_or_a_dictionary_needs_under_forty_megabytes(tmp_path):
    (folder := tmp_path / "pictures").mkdir()
    jpeg = encoded(plain_image(), "jpeg")
    size = jpeg.index(b"\xff\xc0") + 5
    files = {
        "sound.jpg": jpeg,
        "vast.png": blank_png(20_000),
        "vast.jpg": jpeg[:size] + struct.pack(">HH", 60_000, 60_000) + jpeg[size + 4 :],
        "torn.png": encoded(plain_image())[:200],
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
    for name, megabytes in (("heavy.jpg", 51), ("heavy.dic", 65)):
        with (folder / name).open("wb") as heavy:
            heavy.truncate(megabytes * 2**20)
    too_large = "at {0} by {0} pixels, this picture is too large. The most is 64 million pixels."
    assert json.loads(subprocess.check_output([sys.executable, "-c", UNDER_A_CAP, folder])) == {
        "heavy.dic": "this cannot be used as a Hunspell dictionary: it is over 64 MB.",
        "heavy.jpg": "at over 50 MB, this is too large for a picture.",
        "sound.jpg": 300,
        "torn.png": "this picture is damaged.",
        "vast.jpg": too_large.format(60_000),
        "vast.png": too_large.format(20_000),
    }
