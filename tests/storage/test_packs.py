"""A pack's texts are blobs, and go wherever the pack goes."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from ironsworn_desktop.campaign import pack as pack_module
from ironsworn_desktop.engine.edits import packs, sheet
from ironsworn_desktop.engine.rulesets import registry
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import history, inspection
from ironsworn_desktop.storage.faults import DamagedError, ReplacedError
from ironsworn_desktop.storage.salvage import salvage
from ironsworn_desktop.storage.versions import differences, version_at
from tests.exchange.homebrew.brewing import OMENS, fenlore, with_sheet
from tests.fixtures.make_format_1 import CAMPAIGN
from tests.storage.test_blobs import stored

FENLORE = pack_from(fenlore() | with_sheet(), "fenlore.json")


@pytest.fixture
def restart(monkeypatch):
    """Whatever is in memory would hide a blob that the file lacks."""

    def forget():
        monkeypatch.setattr(pack_module, "_IN_MEMORY", {})
        registry._assembled.cache_clear()  # noqa: SLF001

    return forget


def packs_in(path):
    with Game(path, read_only=True) as game:
        game.file.verify()
        return [pack.inline(game.state.blob) for pack in game.state.packs]


def edit(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement, values)


def test_undo_brings_a_pack_back_after_a_restart_and_its_bytes_go_with_the_last_step(
    game, restart, monkeypatch
):
    game.perform(packs.add_pack, FENLORE)
    game.perform(packs.remove_pack, FENLORE.id)
    game.close()
    restart()
    with Game(game.file.path) as again:
        assert OMENS in again.ruleset_after_reversing(undone=False).library.tables
        assert not again.state.packs
        again.undo()
        assert packs_in(game.file.path) == [FENLORE]
        again.redo()
        monkeypatch.setattr(history, "DEPTH", 1)
        again.perform(sheet.set_meter, "health", 2)
        assert not stored(again)


def test_the_backup_the_mirror_and_a_salvaged_copy_hold_the_pack(game, restart, tmp_path):
    game.perform(packs.add_pack, FENLORE)
    game.file.mirror_in(inspection.Mirror(inspection.begin(game.file.path, tmp_path / "backups")))
    assert game.file.mirrored()
    salvage(game.file.path, salvaged := tmp_path / "salvaged.ironsworn")
    game.perform(packs.add_pack, newer := pack_from(fenlore(), "fenlore.json"))
    game.file.path.write_bytes(b"written over")
    game.continue_in(tmp_path / "saved.ironsworn")
    (backup,) = (tmp_path / "backups").rglob("*.ironsworn")
    for path, pack in ((backup, FENLORE), (salvaged, FENLORE), (game.file.path, newer)):
        restart()
        assert packs_in(path) == [pack]


def test_with_no_mirror_a_pack_outlives_its_file(game, restart, tmp_path):
    blank = game.file.path.read_bytes()
    game.perform(packs.add_pack, FENLORE)
    game.file.path.write_bytes(blank)
    game.continue_in(tmp_path / "saved.ironsworn")
    restart()
    assert packs_in(game.file.path) == [FENLORE.replace(original="")]


def test_looking_ahead_in_a_file_that_was_replaced_leaves_the_fault_to_undo(game, tmp_path):
    with Game(theirs := shutil.copy(game.file.path, tmp_path / "theirs.ironsworn")) as other:
        other.perform(packs.add_pack, FENLORE)
    game.file.path.write_bytes(theirs.read_bytes())
    assert game.ruleset_after_reversing(undone=False) is game.ruleset
    with pytest.raises(ReplacedError):
        game.undo()


@pytest.mark.parametrize("harm", ["DELETE FROM blobs", "UPDATE blobs SET bytes = x'00'"])
def test_a_lost_pack_is_damage_and_salvage_keeps_the_rest(game, restart, tmp_path, harm):
    game.perform(packs.add_pack, FENLORE)
    game.perform(sheet.set_debility, "hunted", marked=True)
    game.close()
    edit(game.file.path, f"{harm} WHERE hash = ?", game.state.packs[0].content)
    restart()
    with pytest.raises(DamagedError):
        Game(game.file.path)
    salvage(game.file.path, tmp_path / "new.ironsworn")
    with Game(tmp_path / "new.ironsworn") as saved:
        assert (saved.state.packs, stored(saved)) == ([], set())
        saved.perform(packs.add_pack, FENLORE)
        assert saved.state.character.debilities == ("hunted",)


def test_a_format_1_pack_is_migrated_salvaged_and_compared(restart, tmp_path):
    salvage(CAMPAIGN, salvaged := tmp_path / "salvaged.ironsworn")
    Game(migrated := shutil.copyfile(CAMPAIGN, tmp_path / "migrated.ironsworn")).close()
    for path in (salvaged, migrated):
        restart()
        (pack,) = packs_in(path)
        assert pack.package()["title"] == "Fenlore"
    for pair in ((CAMPAIGN, migrated), (migrated, CAMPAIGN)):
        restart()
        assert differences(*map(version_at, pair)) == []
