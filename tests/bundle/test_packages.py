"""The .tar.gz and the .deb, unpacked but not installed."""

import subprocess

import pytest
from PySide6.QtGui import QImage

from tests.bundle.packages import ARCHIVE, DEB
from tests.bundle.screen import isolated


def output(*command):
    return subprocess.check_output(command, text=True, stderr=subprocess.STDOUT)


@pytest.fixture(scope="module")
def usr(tmp_path_factory):
    root = tmp_path_factory.mktemp("deb")
    output("dpkg-deb", "--extract", DEB, root)
    return root / "usr"


def test_the_archive_runs_wherever_it_is_unpacked(campaign, tmp_path):
    folder = tmp_path / "Ása’s games"
    folder.mkdir()
    output("tar", "-xf", ARCHIVE, "-C", folder)
    assert "is sound" in output(*isolated(folder / "ironsworn-desktop/ironsworn-desktop", "check", campaign))


def test_the_deb_puts_a_command_on_the_path(usr, campaign):
    assert "is sound" in output(*isolated(usr / "bin/ironsworn-desktop", "check", campaign))


def test_the_deb_depends_on_the_desktops_libraries_and_on_no_python():
    depends = output("dpkg-deb", "--field", DEB, "Depends")
    assert all(name in depends for name in ("libc6 (>= ", "libegl1", "libfontconfig1", "libcups2"))
    assert not any(name in depends for name in ("python", "libqt", "libsqlite"))


def test_the_menu_entry_is_valid(usr):
    assert output("desktop-file-validate", usr / "share/applications/ironsworn-desktop.desktop") == ""


@pytest.mark.parametrize("size", [16, 32, 48, 256])
def test_the_menu_has_an_icon_of_each_size(usr, size):
    assert QImage(usr / f"share/icons/hicolor/{size}x{size}/apps/ironsworn-desktop.png").width() == size


def test_the_copyright_file_names_every_licence(usr):
    text = (usr / "share/doc/ironsworn-desktop/copyright").read_text(encoding="utf-8")
    assert all(name in text for name in ("MIT License", "CC BY-NC-SA", "Open Font License", "LGPL"))
