"""The undo history takes room by what changed, not by the size of the records that changed."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ironsworn_desktop.campaign.character import Bond
from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.storage.patches import patch_between, patched
from tests.engine.random_player import skip_waiting_for_the_disk

WORDS = ("reed", "ferry", "iron", "vow", "night", "fell", "no", "fire", "would", "catch", "灰", "wind.\n")
NOTES = " ".join(Random(1).choices(WORDS, k=22_000))[:100_000]

TEXTS = st.lists(st.sampled_from(("a", "b", "the ferry waits at the landing. ", "x" * 40))).map("".join)
VALUES = st.recursive(
    st.none() | st.integers(0, 2) | TEXTS,
    lambda inner: st.lists(inner, max_size=8) | st.dictionaries(st.sampled_from("abcd"), inner),
)


@given(st.one_of(st.tuples(kind, kind) for kind in (VALUES, TEXTS, st.lists(VALUES, max_size=8))))
def test_a_patch_turns_one_value_into_the_other(pair):
    for old, new in (pair, pair[::-1]):
        untouched = json.dumps(old)
        assert patched(old, json.loads(json.dumps(patch_between(old, new)))) == new
        assert json.dumps(old) == untouched


def test_a_patch_puts_a_key_back_in_its_place():
    old, new = {"spirit": 1}, {"health": 2, "spirit": 1}
    assert list(patched(old, patch_between(old, new))) == ["health", "spirit"]


def test_a_patch_leaves_alone_a_field_that_came_later():
    patch = patch_between(
        {"name": "Kai", "bonds": [{"name": "A"}]}, {"name": "Kai", "bonds": [{"name": "B"}]}
    )
    today = {"new": 1, "name": "Kai", "bonds": [{"new": 2, "name": "A"}]}
    assert patched(today, patch) == {"new": 1, "name": "Kai", "bonds": [{"new": 2, "name": "B"}]}


def change(scene, **fields):
    scene.put(scene.character.replace(**fields))
    return "Change"


def growth(game, times, act):
    """In bytes, once every step has been undone and redone to just what it was."""
    skip_waiting_for_the_disk(game)
    size, first = game.file.path.stat().st_size, game.state.character
    for number in range(times):
        act(number)
    last = game.state.character
    for turn, reached in ((game.undo, first), (game.redo, last)):
        assert all(turn() for _ in range(times))
        assert game.state.character == reached
    return game.file.path.stat().st_size - size


def test_a_thousand_clicks_on_momentum_beside_long_notes_add_little(game):
    game.perform(sheet.set_text, "notes", NOTES)
    assert len(NOTES) == 100_000
    assert growth(game, 1000, lambda n: game.perform(sheet.set_meter, "momentum", 3 + n % 2)) < 1_000_000


@pytest.mark.parametrize("notes", [NOTES, "la " * 33_000], ids=["prose", "one word over and over"])
def test_typing_at_both_ends_of_long_notes_adds_little(game, notes):
    def type_twice(number):
        game.perform(sheet.set_text, "notes", f"Day {number}. {game.state.character.notes}")
        game.perform(sheet.set_text, "notes", f"{game.state.character.notes} Night {number}.")
        game.undo()  # Or the next typing would join this step.
        game.redo()

    game.perform(change, notes=notes)
    # SQLite keeps room for a second copy of the record that it rewrites.
    assert growth(game, 40, type_twice) < len(notes) + 40 * 1000


def test_changes_all_over_a_long_list_add_little(game):
    def shuffle(number):
        first, *bonds = game.state.character.bonds
        bonds[number * 7] = Bond(name=f"Renamed {number}")
        del bonds[-number - 2]
        game.perform(change, bonds=[*bonds, first])

    game.perform(change, bonds=[Bond(name=f"Kinsman {n} of the far fen") for n in range(2000)])
    assert growth(game, 20, shuffle) < 100_000
