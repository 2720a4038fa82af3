"""A step that is taken on another thread."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from ironsworn_desktop.engine.edits.characters import set_option
from ironsworn_desktop.engine.edits.packs import add_pack
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import faults, inspection, records
from tests.disks import files_limited_to
from tests.exchange.homebrew.brewing import fenlore


def add(game):
    """The pack outgrows SQLite's cache, and so reaches the file before the commit."""
    return game.perform(add_pack, pack_from(fenlore(), "fenlore.json").replace(original="x" * 4_000_000))


def wait(work):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(work).result()


def test_the_game_and_its_mirror_follow_the_step_once_it_has_ended(game, tmp_path):
    game.file.mirror_in(inspection.Mirror(inspection.begin(game.file.path, tmp_path / "backups")))
    assert game.file.mirrored()

    def wait_and_meddle(work):
        step = wait(work)
        assert not game.state.packs
        for meddle in (game.file.check_in_place, lambda: game.perform(set_option, "delve", on=True)):
            with pytest.raises(faults.BusyError):
                meddle()
        return step

    assert game.on_another_thread(add, wait_and_meddle).label == game.undo_label == "Add Fenlore"
    assert records.read_state(game.file.mirrored(), game.file.path).packs == game.state.packs != []
    game.undo()
    assert not game.state.packs
    game.file.verify()


@pytest.mark.parametrize("attempt", [add, lambda game: game.on_another_thread(add, wait)])
def test_a_full_disk_changes_nothing_and_play_goes_on(game, attempt):
    before = game.file.path.read_bytes()
    with files_limited_to(len(before) + 100_000), pytest.raises(faults.UnwritableError):
        attempt(game)
    assert not faults.has_side_file(game.file.path)
    assert game.file.path.read_bytes() == before
    assert not game.state.packs
    assert game.on_another_thread(add, wait)


def test_a_file_that_another_writes_first_is_not_written_over(game):
    def write_and_wait(work):
        with Game(game.file.path) as other:
            other.perform(set_option, "delve", on=True)
        return wait(work)

    with pytest.raises(faults.ReplacedError):
        game.on_another_thread(add, write_and_wait)
    assert not game.state.packs
