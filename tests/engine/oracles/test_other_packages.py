"""What Delve and homebrew packages ask of the reader and the resolver."""

import random

import pytest

from ironsworn_desktop.content.datasworn import built_in
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.oracles import Pool, read_tables
from ironsworn_desktop.engine.oracles.resolver import MAX_DRAWS, consult
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.rules.dice import QueuedDice, RandomDice
from ironsworn_desktop.rules.typed_dice import TypedDice

STOPPED = "The tables kept asking for more rolls, so the rolling stopped here."


def row(low, high, text, **more):
    return {"roll": low and {"min": low, "max": high}, "text": text, **more}


def again(oracle=None, times=1, duplicates="reroll", dice=None):
    return [
        {"oracle": oracle, "number_of_rolls": times, "duplicates": duplicates, "dice": dice, "auto": False}
    ]


def homebrew(dice="1d6", **rows):
    contents = {key: {"_id": key, "name": key, "dice": dice, "rows": each} for key, each in rows.items()}
    return {
        each.id: each for each in read_tables({"oracles": {"all": {"name": "All", "contents": contents}}})
    }


def finding(tables, *faces, start=None):
    dice = QueuedDice(faces)
    (found,) = consult(tables[start or next(iter(tables))], tables, dice.roll).findings
    assert not dice.values
    return found


@pytest.fixture(scope="module")
def delve():
    return {table.id: table for table in read_tables(built_in("delve"))}


def test_every_delve_row_gives_clean_words(delve):
    rest = RandomDice(random.Random(2))
    assert len(delve) > 40
    for table in delve.values():
        for each in table.rows:
            answer = consult(table, delve, TypedDice([str(each.faces[0])], rest).roll)
            assert answer.draws[0].text == each.cells[0]
            assert not set("[]{}*_") & set("".join(answer.lines))
            assert "missing" not in "".join(answer.lines)


def test_a_site_name_is_filled_from_nested_tables(delve):
    assert finding(delve, 51, 1, 1, 1, 1, start="oracle_rollable:delve/site_name/format").text == (
        "Sepulcher of Deep Blight"
    )


def test_other_dice_are_added_up():
    tables = homebrew("2d10+1", a=[row(3, 20, "Low"), row(21, 21, "Top")])
    found = finding(tables, 10, 10)
    assert (found.line, str(tables["a"].dice)) == ("Top (21)", "2d10+1")


def test_a_further_roll_may_bring_its_own_dice():
    tables = homebrew(a=[row(1, 6, "Roll on", oracle_rolls=again("b", dice="1d4+6"))], b=[row(7, 10, "High")])
    assert finding(tables, 1, 2).line == "High (1, 8)"


def test_dice_that_cannot_be_read_are_named():
    with pytest.raises(PlainError, match="“d0” does not name dice"):
        Pool.parse("d0")


def test_a_row_without_a_range_never_comes_up_and_a_gap_is_thrown_again():
    assert finding(homebrew(a=[row(None, None, "Never"), row(1, 3, "Yes")]), 5, 2).line == "Yes (2)"


def test_a_table_that_no_die_can_reach_says_so():
    found = finding(homebrew(a=[row(None, None, "Never"), row(7, 9, "Too high")]))
    assert (found.text, found.notes) == ("No result", ("The dice found no row of a.",))


def test_further_columns_are_told_beside_the_result():
    found = finding(homebrew(a=[row(1, 6, "Ash", text2=None, text3="__Grey__ bark")]), 1)
    assert (found.text, found.notes) == ("Ash", ("Grey bark",))


def test_a_template_takes_columns_from_one_roll_and_repeats_from_two():
    template = {"text": "{{text>b}} ({{text2>b}}) and {{text>b}}"}
    trees = [row(1, 3, "Ash", text2="grey"), row(4, 6, "Oak", text2="brown")]
    assert finding(homebrew(a=[row(1, 6, "Trees", template=template)], b=trees), 1, 1, 2, 4).text == (
        "Ash (grey) and Oak"
    )


@pytest.mark.parametrize(
    ("duplicates", "faces", "text", "notes"),
    [
        ("keep", (6, 1, 2), "Ash; Ash", ()),
        ("reroll", (6, 1, 2, 3), "Ash; Oak", ()),
        ("make_it_worse", (6, 1, 2), "Ash", ("The same result came up twice: make it worse.",)),
    ],
)
def test_duplicates(duplicates, faces, text, notes):
    twice = row(6, 6, "Roll twice", oracle_rolls=again(times=2, duplicates=duplicates))
    found = finding(homebrew(a=[row(1, 2, "Ash"), row(3, 5, "Oak"), twice]), *faces)
    assert (found.text, found.notes) == (text, notes)


def test_a_duplicate_stands_when_no_other_row_is_left():
    tables = homebrew(a=[row(1, 6, "Roll on", oracle_rolls=again("b", times=2))], b=[row(1, 6, "Ash")])
    assert finding(tables, 1, 1, 1).text == "Ash; Ash"


@pytest.mark.parametrize(
    "rows",
    [
        {
            "a": [row(1, 6, "To b", oracle_rolls=again("b"))],
            "b": [row(1, 6, "To a", oracle_rolls=again("a"))],
        },
        {"a": [row(1, 6, "Roll on", oracle_rolls=again(times=10**9, duplicates="keep"))]},
        {"a": [row(1, 6, "Loop", template={"text": "{{text>a}} {{text>a}}"})]},
    ],
)
def test_tables_that_roll_each_other_for_ever_are_stopped(rows):
    tables = homebrew(**rows)
    (found,) = consult(tables["a"], tables, RandomDice(random.Random(3)).roll).findings
    assert STOPPED in found.notes
    assert len(found.draws) <= MAX_DRAWS


def test_a_missing_table_leaves_the_rows_own_words():
    found = finding(homebrew(a=[row(1, 6, "A beast", oracle_rolls=again("gone"))]), 1)
    assert (found.text, found.notes) == ("A beast", ("This asks for a table that is missing: gone",))


@pytest.mark.parametrize(
    ("markdown", "words"),
    [
        ("__A [creature](datasworn:x/y_z).__ _Why?_", "A creature. Why?"),
        ("Corpse of an Ironlander*", "Corpse of an Ironlander*"),
        ("2*3*4 and snake_case_word", "2*3*4 and snake_case_word"),
        ("Pick:\n\n  * One\n  * Two\n\n{{table>x}}", "Pick: One Two"),
    ],
)
def test_markup_is_dropped(markdown, words):
    assert plain_words(markdown) == words
