"""Each kind of write is tried with more and more room, until it goes through."""

import os
import random
import shutil
import subprocess
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from types import SimpleNamespace

import pytest

from ironsworn_desktop.campaign.picture import NewPicture
from ironsworn_desktop.cli.arguments import parse
from ironsworn_desktop.cli.exporting import run as run_export
from ironsworn_desktop.cli.importing import run as run_import
from ironsworn_desktop.engine.edits import journal, packs, sheet
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import backups, database
from ironsworn_desktop.storage.faults import rollback_journal
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.settings import Settings, failures
from tests.disks import files_limited_to
from tests.fixtures import GREYFEN
from tests.fixtures.make_format_1 import CAMPAIGN as FORMAT_1
from tests.maps import add_island
from tests.soak.killing import held_by, on_a_thread, pack_for, padded
from tests.soak.size import IS_WHOLE
from tests.stage import sample_campaign

pytestmark = pytest.mark.posix

PAGE = 4096
ROOMS = [*range(0, 64 * PAGE, PAGE), *(PAGE << n for n in range(6, 12))] if IS_WHOLE else [20]
CAUSES = "the disk is full", "no space left", "file too large", "the disk would not", "could not be saved"
LONG_TEXT = "Snow fell on the roofs. " * 2000


def limited(_folder, room):
    return files_limited_to(room)


@contextmanager
def filled(folder, room):
    with (ballast := folder / "ballast").open("wb") as file:
        os.posix_fallocate(file.fileno(), 0, shutil.disk_usage(folder).free - room)
    try:
        yield
    finally:
        ballast.unlink()


@pytest.fixture(params=[limited, filled] if IS_WHOLE else [limited])
def leaving(request, tmp_path):
    """`with leaving(room)`. For `filled`, the test's folder is a small disk, which only `make soak` sees."""
    if request.param is filled:
        if not os.environ.get("SOAK_MOUNTS"):
            pytest.skip("needs a mount namespace of its own")
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", tmp_path], check=True)
    yield partial(request.param, tmp_path)
    if request.param is filled:
        subprocess.run(["umount", "--lazy", tmp_path], check=True)


@pytest.fixture
def table(leaving, tmp_path, monkeypatch, qapp):
    monkeypatch.setenv("IRONSWORN_DESKTOP_HOME", str(tmp_path))
    with Game(sample_campaign(tmp_path)) as game:
        add_island(game)
        yield SimpleNamespace(game=game, folder=tmp_path)


# Each prepares a write. It gives the file that an error must name, and the function that writes.


def step(table):
    return table.game.file.path, partial(table.game.perform, sheet.set_meter, "health", 1)


def typing(table):
    """It is typed once, and must wait until it can be saved."""
    controller = Controller(table.game)
    controller.type("notes", sheet.set_text, "notes", LONG_TEXT)

    def save():
        with raising(controller.failed):
            controller.flush()
        assert table.game.state.character.notes == LONG_TEXT

    return table.game.file.path, save


def picture(table):
    new = NewPicture(b"\xff\xd8\xff" + random.Random(0).randbytes(100_000) + b"\xff\xd9", 30, 20)
    return table.game.file.path, partial(table.game.perform, journal.add_picture, new)


def undo(table):
    table.game.perform(sheet.set_text, "notes", LONG_TEXT)
    table.game.perform(sheet.set_text, "gear", "Rope")
    table.game.perform(sheet.set_text, "notes", "")
    return table.game.file.path, table.game.undo


def redo(table):
    table.game.perform(journal.write, LONG_TEXT)
    table.game.undo()
    return table.game.file.path, table.game.redo


def pack(table):
    return table.game.file.path, partial(table.game.perform, packs.add_pack, pack_for("classic"))


def pack_removed(table):
    table.game.perform(packs.add_pack, pack_for("classic"))
    return table.game.file.path, partial(table.game.perform, packs.remove_pack, "fenlore")


def pack_undone(table):
    table.game.perform(packs.add_pack, pack_for("classic"))
    return table.game.file.path, table.game.undo


def add_large_pack(game):
    """It outgrows SQLite's cache, and so is written before the commit."""
    return game.perform(packs.add_pack, padded(pack_for("classic"), random.Random(0).randbytes(2_200_000)))


def remove_large_pack(game):
    return game.perform(packs.remove_pack, "fenlore")


def on_its_thread(game, take_step):
    return game.file.path, partial(game.on_another_thread, take_step, on_a_thread)


def large_pack(table):
    return on_its_thread(table.game, add_large_pack)


def large_pack_removed(table):
    add_large_pack(table.game)
    return on_its_thread(table.game, remove_large_pack)


def large_pack_brought_back(table):
    add_large_pack(table.game)
    remove_large_pack(table.game)
    return on_its_thread(table.game, Game.undo)


def large_pack_swept(table):
    """A step drops what could be redone, and its blobs."""
    add_large_pack(table.game)
    table.game.undo()
    return step(table)


def backup(table):
    folder, path = table.folder / "backups", table.game.file.path

    def add(count):
        with database.reading(path) as db:
            backups.add(folder, path, db, datetime.now().astimezone())
        assert [backups.is_sound(each.path) for each in backups.of(folder, path)] == [True] * count

    add(1)
    table.game.perform(journal.write, "Snow fell.")
    return folder, partial(add, 2)


def migration(table):
    path = shutil.copyfile(FORMAT_1, table.folder / "Old.ironsworn")

    def open_it():
        with Game(path) as game:
            game.file.verify()

    return path.with_suffix(""), open_it


def new_campaign(table):
    path = table.folder / "New.ironsworn"
    return path, lambda: Game.new(path, "New").close()


def save_a_copy(table):
    (path := table.folder / "Copy.ironsworn").write_bytes(b"an older copy")
    return path, partial(table.game.file.copy_to, path, overwrite=True)


def importing(table):
    path = table.folder / "Imported.ironsworn"
    return path, partial(run_import, parse(["import", str(GREYFEN), str(path)]))


def export(what, suffix, table):
    out = table.folder / f"Out{suffix}"
    if suffix:
        out.write_bytes(b"an older export")
    options = ["--what", what] if what else []
    return out, partial(run_export, parse(["export", str(table.game.file.path), str(out), *options]))


def settings(table):
    Settings().put("theme", "light")
    themes = (f"dark {n}" for n in range(len(ROOMS) + 1))

    def choose():
        with raising(failures().unsaved):
            Settings().put("theme", theme := next(themes))
        assert theme in path.read_text(encoding="utf-8")

    (path,) = table.folder.rglob("settings.ini")
    return path, choose


@contextmanager
def raising(signal):
    """Raises the error that `signal` has told of."""
    errors = []
    connection = signal.connect(lambda error: errors.append(error))
    yield
    signal.disconnect(connection)
    if errors:
        raise errors[0]


EXPORTS = [("", ".json"), ("iron-vault", ""), ("sheet", ".pdf"), ("sheet", ".md"), ("chronicle", ".html")]
if IS_WHOLE:  # These are written by the same lines as the others.
    EXPORTS += [("sheet", ".png"), ("sheet", ".html"), ("chronicle", ".pdf"), ("chronicle", ".md")]
    EXPORTS += [(what, suffix) for what in ("cards", "map") for suffix in (".pdf", ".png")]
OTHERS = (
    step,
    typing,
    picture,
    undo,
    redo,
    pack,
    pack_removed,
    pack_undone,
    large_pack,
    large_pack_removed,
    large_pack_brought_back,
    large_pack_swept,
    backup,
    migration,
    new_campaign,
    save_a_copy,
    importing,
    settings,
)
WRITES = {each.__name__: each for each in OTHERS} | {
    "".join(each): partial(export, *each) for each in EXPORTS
}


def refusal_of(attempt):
    try:
        attempt()
    except FileError as error:
        return error
    return None


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("write", WRITES)
def test_a_full_disk_is_named_changes_no_file_and_play_goes_on(table, leaving, write):
    named, attempt = WRITES[write](table)
    game, before, held, refusals = table.game, files_in(table.folder), held_by(table.game), 0
    for room in ROOMS[::8] if isinstance(WRITES[write], partial) else ROOMS:
        with leaving(room):
            error = refusal_of(attempt)
        if not error:
            break
        assert str(error).startswith(str(named))
        assert any(cause in error.cause for cause in CAUSES), error
        refusals += 1
        if leaving.func is limited and rollback_journal(game.file.path).exists():
            # The limit forbade taking the write back, too. That is done before the next one.
            assert held_by(game) == held
            attempt()
            break
        after = files_in(table.folder)
        changed = [path.name for path in before | after if before.get(path) != after.get(path)]
        assert (changed, held_by(game)) == ([], held), f"with {room} bytes of room"
    else:
        attempt()
    assert refusals
    assert files_in(table.folder) != before
    game.perform(journal.write, "Still here")
    with Game(game.file.path, read_only=True) as again:
        again.file.verify()
        assert held_by(again) == held_by(game)
    print(f"\n{write}: refused {refusals} times")
