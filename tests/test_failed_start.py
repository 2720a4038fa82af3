"""A window that cannot open says why, and leaves a log."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from ironsworn_desktop import failed_start
from ironsworn_desktop.error_log import log_path
from ironsworn_desktop.paths import data_folder

# The real entry point without the modules that are named. The message box is printed instead.
START = """
import sys
from ironsworn_desktop import cli, failed_start

failed_start._show_message = lambda text: print(text, flush=True)
sys.modules.update(dict.fromkeys(sys.argv[1:]))
sys.stderr = None  # as in a windowed program
sys.exit(cli.main([]))
"""


def start(*missing):
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", START, *missing],
        capture_output=True,
        encoding="utf-8",
        timeout=60,
        check=False,
    )
    assert done.returncode == 1
    return done.stdout


@pytest.mark.parametrize("missing", ["PySide6", "PySide6.QtWidgets", "_sqlite3"])
def test_a_missing_library_is_named_in_a_message_and_in_the_log(missing):
    opening, cause, details = start(missing).strip().split("\n\n")
    assert opening == "Ironsworn Desktop could not start."
    assert missing in cause
    assert details == f"The details are in {log_path()}."
    assert all(words in log_path().read_text(encoding="utf-8") for words in ("Traceback", missing))


@pytest.mark.posix  # On Windows, Qt first waits on a box of its own.
def test_when_qt_gives_up_the_log_has_its_reasons(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "parchment")
    assert "a library that Qt needs" in start()
    assert 'platform plugin "parchment"' in log_path().read_text(encoding="utf-8")


def test_a_log_that_cannot_be_written_is_not_promised():
    log_path().mkdir(parents=True)
    message = start("PySide6")
    assert "could not start" in message
    assert "details" not in message


@pytest.mark.posix
@pytest.mark.parametrize("program", ["osascript", "zenity", "kdialog", "xmessage"])
@pytest.mark.parametrize("in_terminal", [False, True])
def test_the_desktops_own_box_shows_it_unless_a_terminal_does(
    tmp_path, monkeypatch, capsys, program, in_terminal
):
    (tmp_path / program).write_text('#!/bin/sh\necho "$@" >"$0.shown"\n', encoding="utf-8")
    (tmp_path / program).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: in_terminal)
    failed_start.report_failed_start(OSError("no ink"))
    assert "OSError: no ink" in capsys.readouterr().err
    shown = ["OSError: no ink" in each.read_text(encoding="utf-8") for each in tmp_path.glob("*.shown")]
    assert shown == ([] if in_terminal else [True])


@pytest.mark.parametrize("chosen", ["", "not/absolute", "/elsewhere"])
def test_the_data_folder_is_the_one_that_qt_would_choose(monkeypatch, chosen):
    """Earlier releases asked Qt, and their backups must still be found."""
    monkeypatch.delenv("IRONSWORN_DESKTOP_HOME", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", chosen)
    if sys.platform == "darwin":  # There Qt asks the system for the home.
        monkeypatch.delenv("HOME")
    ask = "from PySide6.QtCore import QStandardPaths as Q; print(Q.writableLocation(Q.GenericDataLocation))"
    told = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", ask], encoding="utf-8", env=os.environ
    )
    assert data_folder() == Path(told.strip(), "ironsworn-desktop")
