"""A campaign that was played in English, opened in a made-up language."""

import json
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from html import unescape
from pathlib import Path
from types import SimpleNamespace

import pytest

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.edits import journal, sheet, tracks
from ironsworn_desktop.engine.oracles import actions as oracles
from ironsworn_desktop.engine.play import resolving, rolling, setting_up
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import QueuedDice
from tests import translated
from tests.translated import LANGUAGE, export, play, read, rotated

FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1.ironsworn"
VOW = "Find {name} the Bell"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    resources = tmp_path_factory.mktemp("resources")
    translated.write_catalogue(resources)
    return partial(translated.run, resources)


@pytest.fixture(scope="module")
def saga(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("saga")
    with Game.new(path := folder / "Saga.ironsworn", "Saga") as game:
        game.dice = QueuedDice()
        game.perform(sheet.set_text, "name", "Kira")
        game.perform(tracks.add_track, TrackKind.VOW, VOW)
        game.perform(tracks.set_ticks, next(iter(game.state.all(Track))), 8)
        game.perform(sheet.set_meter, "momentum", 9)
        game.perform(sheet.set_meter, "health", 4)
        game.perform(setting_up.start, ids.GATHER_INFORMATION)
        game.dice.values.extend([1, 7, 8, 6, 99, 10])
        game.perform(rolling.roll, "wits")
        game.perform(rolling.reroll, 1)
        game.perform(rolling.burn)
        game.perform(resolving.accept)
        game.perform(oracles.ask, "likely", "Is it momentum?")
        game.perform(oracles.ask, "unlikely")
        game.perform(
            journal.rewrite, game.file.journal.entry_before(None), "Yes or no? (unlikely)\nNot today"
        )
        game.perform(journal.write, "Snow fell.")
        english = [plain_text(entry) for entry in game.file.journal]
    run(LANGUAGE, export, path, folder)
    return SimpleNamespace(path=path, folder=folder, english=english)


def test_every_entry_reads_as_if_it_had_been_played_in_that_language(run, tmp_path):
    for language in ("en", LANGUAGE):
        run(language, play, tmp_path / f"{language}.ironsworn", 1)
    opened, native = (run(LANGUAGE, read, tmp_path / f"{each}.ironsworn")[""] for each in ("en", LANGUAGE))
    assert len(opened) > 100
    assert opened == native


def test_it_is_shown_and_searched_in_that_language_and_then_in_english_again(run, saga, tmp_path):
    path, momentum = shutil.copy(saga.path, tmp_path), rotated("momentum")
    found = run(LANGUAGE, read, path, momentum, "momentum", "bell")
    by_hand, move, asked, edited, prose = found[""]
    assert f"{rotated('progress on')} {VOW}" in by_hand
    assert "−1 Health: 5 gb 4" in by_hand
    assert rotated("Rerolled 7 to 6") in move
    assert f"Is it momentum? ({rotated('likely')})" in asked
    assert rotated("Expect an extreme result or a twist.") in asked
    assert (edited, prose) == (f"{rotated('Oracle')}: Yes or no? (unlikely) · Not today", "Snow fell.")
    assert (found[momentum], found["momentum"], found["bell"]) == ([by_hand, move], [asked], [by_hand])
    again = run("en", read, path, momentum, "momentum")
    assert again == {"": saga.english, momentum: [], "momentum": saga.english[:3]}


@pytest.mark.parametrize("name", ["out.md", "out.html"])
def test_the_chronicle_is_in_that_language(saga, name):
    text = unescape((saga.folder / name).read_text(encoding="utf-8"))
    assert rotated("Rerolled 7 to 6") in text
    assert "−1 Health: 5 gb 4" in text
    assert "Rerolled" not in text


def test_its_json_is_in_that_language_and_comes_back_in_english(saga):
    by_hand = json.loads((saga.folder / "out.json").read_bytes())["journal"][0]
    assert [each["what"] for each in by_hand["changes"][-2:]] == [rotated("momentum"), "Health"]
    records = read_json(saga.folder / "out.json")
    assert [plain_text(each) for each in records if isinstance(each, Entry)] == saga.english


def test_its_vault_still_has_the_burn_the_track_the_move_and_the_oracle(saga):
    (note,) = (saga.folder / "vault" / "Journals").glob("*.md")
    lines = [line.strip() for line in note.read_text(encoding="utf-8").splitlines()]
    for start in (
        "burn from=9 to=2",
        f'track name="{VOW}" from=0 to=8',
        f'move "[Gather Information](datasworn:{ids.GATHER_INFORMATION})"',
        f'oracle name="Is it momentum? ({rotated("likely")})" roll=99',
    ):
        assert any(line.startswith(start) for line in lines), (start, lines)


def test_a_campaign_of_the_first_release_keeps_its_text_and_is_sound(run, tmp_path):
    path = shutil.copy(FORMAT_1, tmp_path)
    shown = run(LANGUAGE, read, path)[""]
    with Game(FORMAT_1, read_only=True) as game:
        entries = list(game.file.journal)
    assert any(entry.changes for entry in entries)
    for entry, text in zip(entries, shown, strict=True):
        assert all(
            part in text for part in (entry.text, *entry.notes, *(each.what for each in entry.changes))
        )


def test_a_damaged_file_is_not_indexed_anew(saga, tmp_path):
    path = Path(shutil.copy(saga.path, tmp_path))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE index_languages SET catalogue = 1")
        db.execute("UPDATE entries SET checksum = 0 WHERE body LIKE '%Not today%'")
    before = path.read_bytes()
    Game(path).close()
    assert path.read_bytes() == before
