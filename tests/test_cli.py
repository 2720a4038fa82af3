import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from ironsworn_desktop import __version__
from ironsworn_desktop.cli import checking, main
from ironsworn_desktop.engine.edits import journal
from ironsworn_desktop.game import Game
from tests.fixtures import GREYFEN

SAMPLE = str(GREYFEN)
HOLDS = [
    "  1 character: Ysolde of Greyfen",
    "  5 tracks, 4 active",
    "  3 journal entries",
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def saga(capsys):
    assert main(["import", SAMPLE, "saga.ironsworn"]) == 0
    capsys.readouterr()
    return Path("saga.ironsworn")


def make_party(*names):
    characters = [{"id": f"c{n}", "name": name} for n, name in enumerate(names)]
    party = {"format": "ironsworn-desktop", "version": 1, "name": "Party", "characters": characters}
    Path("party.json").write_text(json.dumps(party), encoding="utf-8")
    assert main(["import", "party.json", "party.ironsworn"]) == 0


def run(*words, flags=(), **environment):
    """In a process of its own, with no display."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "QT_QPA_PLATFORM")
    env = {key: value for key, value in os.environ.items() if key not in hidden} | environment
    command = [sys.executable, *flags, "-m", "ironsworn_desktop", *words]
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", check=False, timeout=60)


def test_version_and_help(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"ironsworn-desktop {__version__}\n"
    assert main(["--help"]) == 0
    assert {"export", "import", "check", "[CAMPAIGN]"} <= set(capsys.readouterr().out.split())


@pytest.mark.parametrize("file", ["saga.ironsworn", SAMPLE], ids=["campaign", "json"])
def test_check_says_what_a_file_holds(saga, capsys, file):
    assert main(["check", file]) == 0
    assert capsys.readouterr().out.splitlines() == [f"{file} is sound: The Greyfen Oath", *HOLDS]


def test_export_import_export_gives_the_same_file(saga):
    assert main(["export", "saga.ironsworn", "one.json"]) == 0
    assert main(["import", "one.json", "again.ironsworn"]) == 0
    assert main(["export", "again.ironsworn", "two.JSON"]) == 0
    assert Path("one.json").read_bytes() == Path("two.JSON").read_bytes()


def test_a_read_only_campaign_exports(saga):
    saga.chmod(0o444)
    before = saga.read_bytes()
    assert main(["export", "saga.ironsworn", "out.json"]) == 0
    assert json.loads(Path("out.json").read_bytes())["name"] == "The Greyfen Oath"
    assert saga.read_bytes() == before


def test_json_is_exported_during_play_and_without_qt(saga):
    with Game(saga) as game:
        game.perform(journal.write, "Just now")
        done = run("export", "saga.ironsworn", "out.json", flags=("-X", "importtime"))
        game.perform(journal.write, "Later")
    assert json.loads(Path("out.json").read_bytes())["journal"][-1]["text"] == "Just now"
    assert "pydantic" in done.stderr
    assert "PySide6" not in done.stderr


def test_a_chosen_sheet_is_exported_with_no_display():
    make_party("Kai", "Ysolde of Greyfen")
    done = run("export", "party.ironsworn", "out.pdf", "--paper", "Letter", "--character", "ysolde")
    assert (done.returncode, done.stderr) == (0, "")
    page = PdfReader("out.pdf").pages[0]
    assert (round(page.mediabox.width), round(page.mediabox.height)) == (612, 792)
    assert "ysolde" in page.extract_text().lower()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Bo", "no character is called “Bo”. It holds Kai, Kaia."), ("ka", "any of Kai (c0), Kaia (c1).")],
)
def test_a_name_that_picks_no_one_character_lists_them(capsys, name, cause):
    make_party("Kai", "Kaia")
    assert main(["export", "party.ironsworn", "out.pdf", "--character", name]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["import", SAMPLE, "saga.ironsworn"], "saga.ironsworn: a file of this name is already there."),
        (["import", "saga.ironsworn", "new.ironsworn"], "saga.ironsworn: this is not JSON."),
        (["import", "gone.json", "new.ironsworn"], "gone.json: there is no such file."),
        (["export", SAMPLE, "out.json"], f"{SAMPLE}: this is not an Ironsworn Desktop campaign."),
        (["export", "saga.ironsworn", "link.json"], "link.json: this is the open campaign itself."),
        (["export", "saga.ironsworn", "a/b.json"], f"{Path('a/b.json')}: its folder does not exist."),
        (["check", "."], ".: this is a folder, not a file."),
    ],
)
def test_a_failure_is_one_line_and_changes_no_file(saga, capsys, words, message):
    Path("link.json").hardlink_to(saga)
    before = {each: each.read_bytes() for each in Path().iterdir()}
    assert main(words) == 1
    out, err = capsys.readouterr()
    assert err.startswith(f"ironsworn-desktop: {message}")
    assert (out, err.count("\n")) == ("", 1)
    assert {each: each.read_bytes() for each in Path().iterdir()} == before


@pytest.mark.parametrize(
    "call",
    [
        "export a",
        "export a b.docx",
        "export a b.json --paper a4",
        "export a b.pdf --paper a3",
        "chekc a",
        "-x",
    ],
)
def test_a_wrong_call_shows_the_usage(capsys, call):
    assert main(call.split()) == 2
    assert capsys.readouterr().err.startswith("usage: ironsworn-desktop")


def test_an_unexpected_error_is_one_sentence(capsys, monkeypatch):
    monkeypatch.setattr(checking, "read_json", lambda _path: 1 // 0)
    assert main(["check", SAMPLE]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("ironsworn-desktop: something unexpected went wrong (ZeroDivisionError")


def test_a_name_keeps_its_letters_in_a_pipe():
    make_party("Ása 灰")
    assert run("check", "party.ironsworn").stdout.splitlines()[1] == "  1 character: Ása 灰"


@pytest.mark.parametrize("words", [["check", SAMPLE], ["--help"]])
def test_a_reader_that_has_seen_enough_is_no_error(words):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "ironsworn_desktop", *words]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, check=False, timeout=60)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.posix  # Windows' terminal takes any letter.
def test_any_name_prints_on_any_terminal():
    make_party("灰\x1b[2J")
    done = run("check", "party.ironsworn", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stdout.splitlines()[1]) == (0, r"  1 character: \u7070 [2J")


@pytest.mark.linux
def test_the_window_says_when_there_is_no_display():
    done = run()
    assert done.returncode == 1
    assert done.stderr.startswith("ironsworn-desktop: there is no display")
