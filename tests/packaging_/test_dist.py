"""The size limit, the icons and the file type."""

import plistlib
import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImageReader

from ironsworn_desktop.storage.schema import SUFFIX

PACKAGING = Path(__file__).parents[2] / "packaging"
check_size = runpy.run_path(str(PACKAGING / "dist.py"))["check_size"]
write_icon = runpy.run_path(str(PACKAGING / "icons.py"))["write_icon"]


@pytest.mark.posix
def test_a_bundle_one_byte_too_large_stops_the_build(tmp_path):
    (tmp_path / "library").write_bytes(bytes(1_000_000))
    (tmp_path / "link").symlink_to("library")
    check_size(tmp_path, 1)
    (tmp_path / "more").write_bytes(b"!")
    with pytest.raises(SystemExit, match="too large"):
        check_size(tmp_path, 1)


@pytest.mark.parametrize(
    ("suffix", "sizes"), [(".ico", [16, 24, 32, 48, 64, 128, 256]), (".icns", [32, 64, 128, 256, 512, 1024])]
)
def test_an_icon_is_drawn_at_each_size(qapp, tmp_path, suffix, sizes):
    reader = QImageReader(str(write_icon(tmp_path / f"icon{suffix}")))
    images = [reader.read() for index in range(reader.imageCount()) if reader.jumpToImage(index)]
    assert [image.width() for image in images] == sizes
    for image in images:
        assert (image.pixelColor(0, 0).alpha(), image.pixelColor(image.rect().center()).alpha()) == (0, 255)


def test_macos_is_told_that_the_app_opens_campaigns():
    info = plistlib.loads((PACKAGING / "Info.plist").read_bytes())
    (opened,), (declared,) = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX.removeprefix(".")]


def test_linux_is_told_how_a_campaign_is_named_and_how_it_begins(game):
    mime = ElementTree.parse(PACKAGING / "linux/ironsworn-desktop.xml")
    assert game.file.path.match(mime.find(".//{*}glob").get("pattern"))
    content, matches = game.file.path.read_bytes(), mime.findall(".//{*}match")
    found = [content.startswith(each.get("value").encode(), int(each.get("offset"))) for each in matches]
    assert found == [True, True]
