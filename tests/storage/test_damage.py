"""Damage is found wherever it lies, and never costs the last sound backup."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.text.search import JournalFilter
from ironsworn_desktop.cli import main
from ironsworn_desktop.engine.edits import journal, sheet
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import backups, campaign_file, inspection
from ironsworn_desktop.storage.faults import DamagedError
from ironsworn_desktop.storage.salvage import salvage
from tests.fixtures.make_format_1 import CAMPAIGN
from tests.storage import flipping
from tests.storage.test_bad_files import PAGE, tamper


@pytest.fixture
def path(game):
    for text in ("# One", "Two", "Three"):
        game.perform(journal.write, text)
    game.perform(sheet.set_meter, "health", 2)
    game.undo()
    game.close()
    return game.file.path


def fault_found(path, folder):
    findings = inspection.begin(path, folder).result()
    findings.close()
    return findings.fault


def test_a_campaign_with_one_byte_changed_reads_back_the_same_or_is_called_damaged(tmp_path, home):
    path, chance = flipping.played_campaign(tmp_path / "Saga.ironsworn", 6), Random(1)
    outcomes = flipping.flip(path, home, flipping.places_in(path, 300, chance), chance)
    assert outcomes.keys() == {flipping.SAME, flipping.DAMAGED}
    assert len(outcomes[flipping.DAMAGED]) > 150


@pytest.mark.parametrize(
    "sql",
    [
        """UPDATE entries SET body = replace(body, '"text"', '"texu"')""",
        "UPDATE entries SET body = replace(body, 'Two', 'Too')",
        "UPDATE entries SET is_prose = 0 WHERE chapter IS NULL",
        "UPDATE entries SET chapter = 'Owe' WHERE chapter IS NOT NULL",
        "UPDATE entries SET number = number + 1",
        "DELETE FROM entries WHERE chapter IS NOT NULL",
        "DELETE FROM records WHERE kind = 'play'",
        "UPDATE entry_words_content SET c0 = 'too' WHERE c0 = 'two'",
        "DELETE FROM entry_words WHERE words = 'two'",
        "UPDATE steps SET undone = 0",
        "UPDATE steps SET label = 'Set wealth' WHERE undone",
        "UPDATE steps SET changes = replace(changes, '2', '3') WHERE undone",
        "DELETE FROM steps WHERE number = 2",
        "UPDATE mark SET identity = 'abc'",
        "UPDATE mark SET revision = 'abc'",
        "DROP INDEX prose",
        "PRAGMA user_version = 1",
    ],
)
def test_a_damaged_campaign_pushes_out_no_backup_however_often_it_is_opened(path, home, sql):
    assert fault_found(path, home) is None
    sound = backups.of(home, path)
    tamper(path, sql)
    for _ in range(backups.RECENT + 1):
        assert isinstance(fault_found(path, home), DamagedError)
    assert (backups.of(home, path), backups.is_sound(path)) == (sound, False)


@pytest.mark.parametrize("index", [b"0", b"1", b"2"], ids=["words", "first letters", "first two letters"])
def test_a_search_key_that_leads_past_its_words_is_found(game, tmp_path, home, index):
    chance, path = Random(2), tmp_path / "Long.ironsworn"
    words = ["".join(chance.choices("cdefghijklmnop", k=5)) for _ in range(1500)]
    entries = [Entry(text=" ".join(chance.sample(words, 8))) for _ in range(1000)]
    campaign_file.create(path, [*game.state, *entries])
    sought = {word[:size] for word in words for size in (1, 2, None)}

    def hits():
        with Game(path) as long:
            return {word: long.file.journal.count_hits(JournalFilter((word,)), 9999) for word in sought}

    before = hits()
    assert fault_found(path, home) is None
    with closing(sqlite3.connect(path)) as db, db:
        keys = [key for (key,) in db.execute("SELECT term FROM entry_words_idx WHERE term > ?", (index,))]
        key, lower = next(
            (key, lower) for key in keys[1:] if (lower := key[:1] + bytes([key[1] - 1]) + key[2:]) not in keys
        )
        db.execute("UPDATE entry_words_idx SET term = ? WHERE term = ?", (lower, key))
    assert hits() != before
    assert isinstance(fault_found(path, home), DamagedError)


def test_a_damaged_step_is_not_undone(path):
    tamper(path, "UPDATE steps SET changes = replace(changes, '2', '3') WHERE undone")
    with Game(path) as game:
        with pytest.raises(DamagedError):
            game.redo()
        assert game.state.character.meters["health"] == 5


def test_check_calls_a_broken_letter_in_a_tables_definition_damage(path, capsys):
    path.write_bytes(path.read_bytes().replace(b"CREATE INDEX prose ON", b"CREATE INDEX prose \xcfN"))
    assert main(["check", str(path)]) == 1
    told = capsys.readouterr().err
    assert ("is damaged" in told, "backup" in told) == (True, True)


def salvaged(path, home):
    before = path.read_bytes()
    count = salvage(path, home / "New.ironsworn")
    with Game(home / "New.ironsworn") as game:
        game.file.verify()
        assert (path.read_bytes(), len(game.file.journal)) == (before, count)
        return game.state.campaign.name, [entry.text for entry in game.file.journal]


def test_what_can_be_read_of_a_damaged_campaign_is_saved(path, home):
    tamper(path, """UPDATE entries SET body = replace(replace(body, 'Two', 'Too'), 'xt":"Th', 'xu":"Th')""")
    assert salvaged(path, home) == ("Saga", ["# One", "Too"])


def test_what_can_be_read_of_a_damaged_old_campaign_is_saved(tmp_path, home):
    path = shutil.copyfile(CAMPAIGN, tmp_path / "Old.ironsworn")
    tamper(path, """UPDATE entries SET body = replace(body, '"text"', '"texu"') WHERE is_prose""")
    with Game(CAMPAIGN, read_only=True) as whole:
        others = [entry.text for entry in whole.file.journal if not entry.chapter]
    assert salvaged(path, home) == ("The Reed Ferry", others)


def test_the_entries_on_both_sides_of_a_lost_page_are_saved(game, tmp_path, home):
    path = tmp_path / "Long.ironsworn"
    campaign_file.create(path, [*game.state, *(Entry(text=f"Day {n}") for n in range(300))])
    whole = path.read_bytes()
    start = whole.index(b'"Day 150"') // PAGE * PAGE
    path.write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
    _, texts = salvaged(path, home)
    assert (texts[0], texts[-1], "Day 150" in texts, len(texts) > 270) == ("Day 0", "Day 299", False, True)
