"""A campaign saved in format 1 must open for ever."""

import json
import re
import shutil
from functools import cache

import pytest

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.state import KINDS, State
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.datasworn import built_in
from ironsworn_desktop.exchange.own_format.document import document_of
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.game import Game
from tests.fixtures.make_format_1 import CAMPAIGN, EXPORT

FORMAT_1_KINDS = (
    "campaign",
    "character",
    "portrait",
    "track",
    "table",
    "truth",
    "page",
    "clock",
    "pack",
    "play",
    "entry",
)


@pytest.fixture
def old(tmp_path):
    with Game(shutil.copyfile(CAMPAIGN, tmp_path / CAMPAIGN.name)) as game:
        yield game


def exported(records):
    return document_of(State(records), [each for each in records if isinstance(each, Entry)])


def everything(game):
    return [*game.state, *game.file.journal]


def whole(game):
    return exported([*everything(game), *game.state.blobs_of(everything(game))])


def strings(data):
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from strings(each)
    elif isinstance(data, str):
        yield data


@cache
def sentences_of_the_rules():
    books = list(map(built_in, ("classic", "delve", "starforged", "sundered_isles")))
    sentences = {part for text in strings(books) for part in text.split(". ") if len(part.split()) > 5}
    assert len(sentences) > 1000
    return sentences


def quotations_in(data):
    text = data.decode(errors="ignore")
    words = set(re.findall(r"\w+", text))  # Most sentences are ruled out by these, and quickly.
    likely = (each for each in sentences_of_the_rules() if words.issuperset(re.findall(r"\w+", each)[1:-1]))
    return [each for each in likely if each in text]


def test_it_opens_whole(old):
    old.file.verify()
    assert whole(old) == exported(read_json(EXPORT))


def leaves(data, place=()):
    if data and isinstance(data, dict | list):
        for key, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(part, (*place, key))
    else:
        yield place, data


def test_its_export_still_has_every_value_in_its_place(old):
    then, now = json.loads(EXPORT.read_bytes()), dict(leaves(document_of(old.state, old.file.journal)))
    assert [place for place, value in leaves(then) if now.get(place, ...) != value] == [("version",)]


def test_it_holds_every_kind_of_record_and_play_in_progress(old):
    assert {type(record) for record in everything(old)} == {KINDS[kind] for kind in FORMAT_1_KINDS}
    state, character, tracks = old.state, old.state.character, old.state.all(Track).values()
    assert state.fight
    assert state.play.moves[0].roll
    assert character.boons
    assert all(any(getattr(asset, part) for asset in character.assets) for part in ("own", "rarity"))
    assert all(any(getattr(track, part) for track in tracks) for part in ("site", "threat"))


def test_its_history_is_undone_to_a_blank_sheet_and_redone(old):
    old.redo()
    assert old.state.character.meters["spirit"] == 1
    before = whole(old)
    while old.undo():
        pass
    assert (old.state.character.name, len(old.file.journal)) == ("", 0)
    while old.redo():
        pass
    assert whole(old) == before


def test_it_quotes_no_sentence_of_the_rules():
    assert quotations_in(CAMPAIGN.read_bytes()) == []


def test_the_fields_that_it_lacks_come_back_from_an_export_too(tmp_path):
    then = json.loads(EXPORT.read_bytes())
    (finding,) = next(entry["answer"]["findings"] for entry in then["journal"] if "answer" in entry)
    finding |= {"label": "Omen", "notes": ["It is early."]}
    finding["draws"][0]["is_match"] = True
    then["packs"][0]["skipped"] = [{"name": "Eel", "reason": "It has no rows."}]
    (path := tmp_path / "old.json").write_text(json.dumps(then | {"$schema": "x.json"}), encoding="utf-8")
    now = dict(leaves(exported(read_json(path))))
    assert [place for place, value in leaves(then) if now.get(place, ...) != value] == [("version",)]
