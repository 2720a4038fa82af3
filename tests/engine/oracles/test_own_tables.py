from collections import Counter
from itertools import product

import pytest

from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.oracles.actions import catalogue, resolve, roll_table, set_favourite
from ironsworn_desktop.engine.oracles.own_tables import choose_dice, delete_table, write_table
from ironsworn_desktop.engine.oracles.pasted import ListError, table_of
from ironsworn_desktop.exchange.own_format.document import Document, document_of, records_of


def test_a_face_that_is_left_over_is_thrown_again_and_roll_twice_does(game):
    game.perform(write_table, "mine", "Days", "\n".join([*"abcdef", "Roll twice"]))
    game.dice.values.extend([99, 98, 1, 15])
    game.perform(roll_table, "mine")
    assert game.scene().last_entry.notes == ("a; b (98, 1, 15)",)


def test_a_list_with_a_gap_is_kept_and_says_why_it_cannot_be_rolled(game):
    game.perform(write_table, "mine", "Beasts", "1-3 Wolves")
    assert catalogue(game.scene())[0][:3] == ("mine", "Beasts", "Your tables")
    with pytest.raises(ListError, match=r"Beasts cannot be rolled yet\. No line covers 4 on the d4"):
        game.perform(roll_table, "mine")


def test_each_sitting_is_undone_on_its_own(game):
    for name, sitting in (("B", "first"), ("Beasts", "first"), ("Fo", "second"), ("Foes", "second")):
        game.perform(write_table, "mine", name, "Wolves", sitting)
    game.undo()
    assert game.state.all(OwnTable)["mine"].name == "Beasts"
    game.undo()
    assert not game.state.all(OwnTable)


def test_deleting_takes_the_favourite_too_and_undo_brings_both_back(game):
    game.perform(write_table, "mine", "Beasts", "Wolves")
    game.perform(set_favourite, "mine", favourite=True)
    game.perform(delete_table, "mine")
    assert (game.state.all(OwnTable), game.state.campaign.favourite_oracles) == ({}, ())
    game.undo()
    assert (list(game.state.all(OwnTable)), game.state.campaign.favourite_oracles) == (["mine"], ("mine",))


def test_tables_favourites_and_answers_are_exported(game):
    game.perform(write_table, "mine", "Beasts", "Wolves\nBears")
    game.perform(set_favourite, "mine", favourite=True)
    game.dice.values.append(4)
    game.perform(roll_table, "mine")
    entry = game.scene().last_entry
    document = Document.validated(document_of(game.state, [entry]))
    imported = State(records_of(document))
    assert imported.all(OwnTable) == game.state.all(OwnTable)
    assert imported.campaign.favourite_oracles == ("mine",)
    assert document.journal[0].answer == entry.answer


def chances(game, sides):
    """How many of all possible throws give each result."""
    scene = game.scene()
    throws = product(*(range(1, each + 1) for each in sides))
    return Counter(resolve(scene, "mine", lambda *_, throw=throw: throw).text for throw in throws)


@pytest.mark.parametrize(
    ("text", "sides", "counts"),
    [
        ("2 Elk\n3-6 Wolves\n7 Bears\n8-12 Fog", (6, 6), {"Elk": 1, "Wolves": 14, "Bears": 6, "Fog": 15}),
        ("11-16 Elk\n21-42 Wolves\n43-66 Bears", (6, 6), {"Elk": 6, "Wolves": 14, "Bears": 16}),
        ("2d4\tResult\n2-4\tWolves\n5-8\tBandits", (4, 4), {"Wolves": 6, "Bandits": 10}),
        ("111-266 Elk\n311-666 Fog", (6, 6, 6), {"Elk": 72, "Fog": 144}),
        ("2d6+1\n3-7 Elk\n8-13 Fog", (6, 6), {"Elk": 15, "Fog": 21}),
    ],
)
def test_several_dice_give_each_row_its_odds(game, text, sides, counts):
    game.perform(write_table, "mine", "Beasts", text)
    assert chances(game, sides) == counts


def test_the_dice_that_the_player_chose_are_rolled_and_undo_takes_the_choice_back(game):
    game.perform(write_table, "mine", "Beasts", "2-7 Wolves\n8-12 Bears")
    game.perform(choose_dice, "mine", "d12")
    game.dice.values.extend([1, 12])
    game.perform(roll_table, "mine")
    assert game.scene().last_entry.notes == ("Bears (12)",)
    game.undo()
    game.undo()
    assert str(table_of(game.state.all(OwnTable)["mine"]).dice) == "2d6"


def test_a_new_table_asks_about_numbers_that_a_stored_one_has_as_text(game):
    game.perform(write_table, "mine", "Beasts", "3 wolves\n2 bears")
    with pytest.raises(ListError, match="Every line has a number"):
        game.perform(roll_table, "mine")
    stored = OwnTable.validated({"name": "Beasts", "text": "3 wolves\n2 bears"})
    assert [row.text for row in table_of(stored).rows] == ["3 wolves", "2 bears"]
