"""Format 2 is made up here: in it, a character's name is in capitals."""

import json
import signal
import subprocess
import sys

import pytest

from ironsworn_desktop.cli import main
from ironsworn_desktop.engine.edits import journal, sheet
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import migrations, schema
from ironsworn_desktop.storage.versions import version_at

NOW = schema.FORMAT

KILLED_HALFWAY = """
import os, pathlib, signal, sys
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import migrations, schema
def step(db):
    db.execute("PRAGMA cache_size = 1")  # So the write reaches the file long before its commit.
    migrations.rewrite(db, "character", lambda body: body | {"name": "x" * 500_000})
    os.kill(os.getpid(), signal.SIGKILL)
migrations.STEPS[schema.FORMAT] = step
schema.FORMAT += 1
Game(pathlib.Path(sys.argv[1]))
"""


def capitals(db):
    db.execute("CREATE TABLE omens (text)")
    migrations.rewrite(db, "character", lambda body: body | {"name": body["name"].upper()})
    migrations.rewrite(db, "entry", lambda body: body | {"who": "fate"})


@pytest.fixture
def old(game, monkeypatch):
    game.perform(sheet.set_text, "name", "Kai")
    game.perform(journal.write, "Snow")
    game.perform(sheet.set_text, "name", "Asha")
    game.perform(sheet.set_text, "gear", "Rope")
    game.undo()
    game.close()
    monkeypatch.setattr(schema, "FORMAT", NOW + 1)
    monkeypatch.setitem(migrations.STEPS, NOW, capitals)
    return game.file.path


def format_of(path):
    return int.from_bytes(path.read_bytes()[60:64])


def test_every_older_format_has_its_step():
    assert sorted(migrations.STEPS) == list(range(1, schema.FORMAT))


def test_an_old_campaign_is_backed_up_and_brought_up_to_date_with_its_history(old, monkeypatch):
    with Game(old) as game:
        game.file.verify()
        names = [game.state.character.name]
        for turn in (game.redo, game.undo, game.undo):
            turn()
            names.append(game.state.character.name)
        assert names == ["ASHA", "ASHA", "ASHA", "KAI"]
        assert game.file.journal.entry_before(None).who == "fate"
    Game(old).close()
    (backup,) = set(old.parent.iterdir()) - {old}
    assert (backup.stem, format_of(old)) == (f"Saga (format {NOW})", NOW + 1)
    monkeypatch.setattr(schema, "FORMAT", NOW)
    with Game(backup) as game:
        assert (game.state.character.name, game.redo_label is not None) == ("Asha", True)


def test_a_second_step_that_fails_takes_back_the_first(old, monkeypatch):
    monkeypatch.setattr(schema, "FORMAT", NOW + 2)
    monkeypatch.setitem(migrations.STEPS, NOW + 1, lambda db: db.execute("DROP TABLE nothing"))
    before = old.read_bytes()
    with pytest.raises(FileError):
        Game(old)
    assert old.read_bytes() == before


@pytest.mark.posix
def test_a_migration_that_is_killed_is_taken_back_and_done_again(old):
    before = old.read_bytes()
    killed = subprocess.run([sys.executable, "-c", KILLED_HALFWAY, old], check=False)
    assert (killed.returncode, old.read_bytes() != before) == (-signal.SIGKILL, True)
    assert old.with_stem(f"Saga (format {NOW})").exists()
    with Game(old) as game:
        game.file.verify()
        assert game.state.character.name == "ASHA"


@pytest.mark.parametrize("mode", [0o444, 0o644])
def test_an_old_campaign_is_read_and_exported_untouched(old, home, mode):
    old.chmod(mode)
    before = old.read_bytes()
    assert main(["export", str(old), str(home / "out.json")]) == 0
    assert json.loads((home / "out.json").read_bytes())["characters"][0]["name"] == "ASHA"
    assert version_at(old).state.character.name == "ASHA"
    assert (old.read_bytes(), list(old.parent.iterdir())) == (before, [old])
