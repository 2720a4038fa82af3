import pytest
from hypothesis import given
from hypothesis import strategies as st

from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.oracles.actions import catalogue, roll_table, set_favourite
from ironsworn_desktop.engine.oracles.own_tables import delete_table, write_table
from ironsworn_desktop.engine.oracles.pasted import ListError, read_list, span
from ironsworn_desktop.exchange.document import Document, document_of, records_of


def read(text):
    dice, rows = read_list(text)
    return f"{dice}: " + ", ".join(f"{span(row.faces)} {row.cells[0]}" for row in rows)


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("Wolves\r\n\r\n  Bears  \n", "d6: 1–3 Wolves, 4–6 Bears"),
        ("- Wolves\n* Bears\n•Elk", "d6: 1–2 Wolves, 3–4 Bears, 5–6 Elk"),
        ("1. Wolves\n1. Bears", "d6: 1–3 Wolves, 4–6 Bears"),
        ("1\tWolves\n2\tBears\n3\tElk", "d6: 1–2 Wolves, 3–4 Bears, 5–6 Elk"),
        ("1-20 Wolves\n21–99: Bears\n00 Elk", "d100: 1–20 Wolves, 21–99 Bears, 100 Elk"),
        ("| 4 - 6 | Bears |\n| 01-03 | Wolves |", "d6: 1–3 Wolves, 4–6 Bears"),
        ("- 1-9 - Wolves\n- 10: 3 bears", "d10: 1–9 Wolves, 10 3 bears"),
        ("2-7 Wolves\n8-12 Bears", "2d6: 2–7 Wolves, 8–12 Bears"),
        ("3 wolves\n2 bears", "d6: 1–3 3 wolves, 4–6 2 bears"),
        ("2-3 wolves\nA bear\nElk", "d6: 1–2 2-3 wolves, 3–4 A bear, 5–6 Elk"),
        ("- 1-3 wolves\n- A bear", "d6: 1–3 1-3 wolves, 4–6 A bear"),
        ("*<b>Kira</b>*\n{{text>x}}", "d6: 1–3 *<b>Kira</b>*, 4–6 {{text>x}}"),
    ],
)
def test_a_pasted_list_becomes_a_table(text, table):
    assert read(text) == table


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n-\n", "Write one result on each line."),
        ("1-20 Wolves\n25-100 Bears", "No line covers 21–24 on the d100."),
        ("2-50 Wolves\n51-100 Bears", "No line covers 1 on the d100."),
        ("1-20 Wolves\n21-95 Bears", "No line covers 96–100 on the d100."),
        ("1 Wolves\n2 Bears\n4 Elk", "No line covers 3 on the d4."),
        ("1-20 Wolves\n\n18-100 Bears", "Lines 1 and 3 both cover 18–20."),
        ("1-100 Wolves\n7 Bears", "Lines 1 and 2 both cover 7."),
        ("1-20 Wolves\nBears", "Line 2 needs a range, such as 1-20, as the others have."),
        ("20-1 Wolves", "The range on line 1 runs backwards."),
        ("0-5 Wolves", "The range on line 1 must lie within 1–1000."),
        ("1-3 Wolves\n4-6", "Line 2 has a range but no result."),
        ("Wolf\n" * 1001, "A table holds up to 1000 rows, not 1001."),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_is_pointed_out(text, message):
    with pytest.raises(ListError) as raised:
        read_list(text)
    assert str(raised.value) == message


@pytest.mark.parametrize(
    ("count", "sides"), [(1, 6), (4, 4), (5, 10), (7, 100), (20, 20), (25, 100), (99, 100), (101, 1000)]
)
def test_any_number_of_rows_gets_real_dice_and_even_chances(count, sides):
    dice, rows = read_list("Wolf\n" * count)
    assert (dice.sides, len(rows), len({len(row.faces) for row in rows})) == (sides, count, 1)


@given(st.lists(st.text("0123456789٣-–.:|)* \tab", max_size=9), max_size=5).map("\n".join))
def test_any_text_gives_a_message_or_rows_in_order_on_the_dice(text):
    try:
        dice, rows = read_list(text)
    except ListError:
        return
    faces = [face for row in rows for face in row.faces]
    assert faces == list(dice.faces[: len(faces)])
    assert all(row.cells[0] for row in rows)


def test_a_face_that_is_left_over_is_thrown_again_and_roll_twice_does(game):
    game.perform(write_table, "mine", "Days", "\n".join([*"abcdef", "Roll twice"]))
    game.dice.values.extend([99, 98, 1, 15])
    game.perform(roll_table, "mine")
    assert game.scene().last_entry.notes == ("a; b (98, 1, 15)",)


def test_a_list_with_a_gap_is_kept_and_says_why_it_cannot_be_rolled(game):
    game.perform(write_table, "mine", "Beasts", "1-3 Wolves")
    assert catalogue(game.scene())[0] == ("mine", "Beasts", "Your tables")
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
