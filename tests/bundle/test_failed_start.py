"""A damaged copy of the app, started as by a double-click."""

import shutil
from pathlib import Path

import pytest

from tests.bundle.packages import BUNDLE, EXECUTABLE
from tests.bundle.screen import PATIENCE, focus_window, running, xdotool


@pytest.mark.parametrize(
    ("lost", "logged"),
    [("libQt6Core.*", "libQt6Core"), ("_sqlite3.*", "_sqlite3"), ("libqxcb.so", 'platform plugin "xcb"')],
)
def test_a_lost_library_brings_a_message_box_and_a_log(campaign, home, tmp_path, lost, logged):
    damaged = tmp_path / "damaged"
    shutil.copytree(BUNDLE, damaged, symlinks=True, ignore=shutil.ignore_patterns(lost))
    (programs := tmp_path / "bin").mkdir()
    (programs / "xmessage").symlink_to(shutil.which("xmessage"))
    with running(damaged / EXECUTABLE.name, campaign, PATH=programs) as app:
        focus_window("^Ironsworn Desktop$")
        (box,) = Path(f"/proc/{app.pid}/task/{app.pid}/children").read_text(encoding="utf-8").split()
        assert b"could not start" in Path(f"/proc/{box}/cmdline").read_bytes()
        xdotool("getwindowfocus", "windowkill")
        assert app.wait(PATIENCE) == 1
    assert logged in (home / ".local/share/ironsworn-desktop/errors.log").read_text(encoding="utf-8")
    shutil.rmtree(damaged)
