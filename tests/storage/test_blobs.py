"""Pictures' bytes in the campaign file: kept while anything names them, and no longer."""

import random
import sqlite3
from contextlib import closing

import pytest

from ironsworn_desktop.campaign.blob import name_of, names_in
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.picture import NewPicture
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.own_format.native import read_json, write_json
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import campaign_file, history, inspection
from ironsworn_desktop.storage.faults import DamagedError
from ironsworn_desktop.storage.salvage import salvage

FACE = b"a face " * 2000


@pytest.fixture
def game(tmp_path):
    with Game.new(tmp_path / "c.ironsworn", "Pictures") as game:
        game.file.pragma("synchronous = OFF")
        yield game


def show(scene, data, page="kira", field=None):
    scene.field = field
    scene.put(Page(id=page, name=page, picture=data and scene.add_picture(NewPicture(data, 1, 1))))
    return "Show"


def click(scene):
    scene.log(Entry(text="On."))
    return "Write"


def stored(game):
    with closing(sqlite3.connect(game.file.path)) as db:
        return {name for (name,) in db.execute("SELECT hash FROM blobs")}


def test_ten_replacements_cost_ten_pictures_and_the_space_returns(game, monkeypatch):
    monkeypatch.setattr(history, "DEPTH", 12)
    size, dice = 4 * 2**20, random.Random(1)
    game.perform(show, dice.randbytes(size))
    before = game.file.path.stat().st_size
    for _ in range(10):
        game.perform(show, dice.randbytes(size))
    assert game.file.path.stat().st_size - before < 10 * size * 1.003  # SQLite's pages point at each other.
    for _ in range(12):
        game.perform(click)
    assert game.file.path.stat().st_size - before < 50_000
    game.file.verify()


@pytest.mark.parametrize("seed", range(4))
def test_the_file_holds_just_what_the_present_undo_or_redo_can_show(game, monkeypatch, seed):
    monkeypatch.setattr(history, "DEPTH", 4)
    dice = random.Random(seed)
    for _ in range(80):
        data = dice.choice([None, b"a", b"b", b"c", b"d", b"e"])
        if dice.random() < 0.35:
            dice.choice([game.undo, game.undo, game.redo])()
        else:
            game.perform(show, data, dice.choice("xy"), dice.choice([None, "typing"]))
        steps = [step for undone in (False, True) for step in game.file.history.steps(undone=undone)]
        assert stored(game) == names_in(*game.state, *(c.after for step in steps for c in step.changes))


def test_bytes_that_nothing_names_are_not_saved(game):
    game.perform(lambda scene: scene.add_blob(FACE) and click(scene))
    assert not stored(game)


def test_a_copy_the_backup_and_the_mirror_hold_the_pictures(game, tmp_path):
    game.perform(show, FACE)
    game.file.mirror_in(inspection.Mirror(inspection.begin(game.file.path, tmp_path / "backups")))
    assert game.file.mirrored()
    game.perform(show, b"later", "later")
    game.file.path.write_bytes(b"written over")
    assert game.state.blob(name_of(b"later")) == b"later"
    game.continue_in(tmp_path / "saved.ironsworn")
    assert stored(game) == {name_of(FACE), name_of(b"later")}
    (backup,) = (tmp_path / "backups").rglob("*.ironsworn")
    with Game(backup, read_only=True) as old:
        assert old.state.blob(name_of(FACE)) == FACE


def test_a_damaged_picture_is_noticed_and_salvage_keeps_the_others(game, tmp_path):
    game.perform(show, FACE)
    game.perform(show, b"sound", "other")
    game.close()
    path = game.file.path
    path.write_bytes(path.read_bytes().replace(b"a face a", b"a fact a", 1))
    with Game(path, read_only=True) as damaged:
        for read in (damaged.file.verify, lambda: damaged.state.blob(name_of(FACE))):
            with pytest.raises(DamagedError):
                read()
    salvage(path, tmp_path / "new.ironsworn")
    with Game(tmp_path / "new.ironsworn") as saved:
        saved.file.verify()
        assert [saved.state.blob(name_of(data)) for data in (FACE, b"sound")] == [b"", b"sound"]


def test_the_json_carries_pictures_there_and_back_and_checks_them(game, tmp_path):
    game.perform(show, FACE)
    write_json(exported := tmp_path / "c.json", game.state, game.file.journal)
    campaign_file.create(tmp_path / "back.ironsworn", read_json(exported))
    with Game(tmp_path / "back.ironsworn") as back:
        assert back.state.blob(back.state.all(Page)["kira"].picture.blob) == FACE
    exported.write_text(exported.read_text().replace("YSBm", "YSBn", 1))
    with pytest.raises(FileError, match=r"blobs is wrong: the bytes under \w+ are damaged"):
        read_json(exported)
