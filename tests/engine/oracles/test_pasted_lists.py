import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ironsworn_desktop.campaign.own_table import PLAIN_LIST
from ironsworn_desktop.engine.oracles.pasted import ListError, read_list, span
from ironsworn_desktop.engine.oracles.pasted.dice import totals

LISTS = json.loads(Path(__file__).with_name("pasted_lists.json").read_text(encoding="utf-8"))
D66 = [f"{tens}{units}" for tens in range(1, 7) for units in range(1, 7)]


def read(text, choice=""):
    dice, rows, *_ = read_list(text, choice)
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
        ("1,2 Wolves\n3,4 Bear\n5,6 Elf", "d6: 1–2 Wolves, 3–4 Bear, 5–6 Elf"),
        ("1 or 2 Wolves\n3 or 4 Bear\n5 or 6 Elf", "d6: 1–2 Wolves, 3–4 Bear, 5–6 Elf"),
        ("1, 2 or 3: Wolves\n4 & 5: Bear\n6: Elf", "d6: 1–3 Wolves, 4–5 Bear, 6 Elf"),
        ("Wolves 1,2\nBear 3,4\nElf 5,6", "d6: 1–2 Wolves, 3–4 Bear, 5–6 Elf"),
        ("Wolves: 1, 2 or 3\nBear: 4 or 5\nElf: 6", "d6: 1–3 Wolves, 4–5 Bear, 6 Elf"),
        ("Wolves (1,2,3)\nBear (4,5)\nElf (6)", "d6: 1–3 Wolves, 4–5 Bear, 6 Elf"),
        ("Wolves, 1, 2\nBear, 3, 6", "d6: 1–2 Wolves, 3–6 Bear"),
        ("Hall 1,2\nHall 2,1\nHall 5,3\nHall 9,4", "d4: 1 Hall 2, 2 Hall 1, 3 Hall 5, 4 Hall 9"),
        ('1-3,"Wolves,\r\nLean"\r\n4-6,Bear', "d6: 1–3 Wolves, Lean, 4–6 Bear"),
        ('1-3\t"Wolves\n2 ""old"" ones"\n4-6\tBear', 'd6: 1–3 Wolves 2 "old" ones, 4–6 Bear'),
        ("Gold 1,000\nSilver 2,000", "d6: 1–3 Gold 1,000, 4–6 Silver 2,000"),
        ("1-8 Wolves\n9/0 Bear", "d10: 1–8 Wolves, 9–10 Bear"),
        ("1,Wolves\n2,Bears\n3,4 elves\n4,Elk", "d4: 1 Wolves, 2 Bears, 3 4 elves, 4 Elk"),
        ("0 Wolves\n1-5 Bear\n6-9 Elf", "d10: 1–5 Bear, 6–9 Elf, 10 Wolves"),
        (
            "0 Z\n1 A\n2 B\n3 C\n4 D\n5 E\n6 F\n7 G\n8 H\n9 I",
            "d10: 1 A, 2 B, 3 C, 4 D, 5 E, 6 F, 7 G, 8 H, 9 I, 10 Z",
        ),
        ("2-3 wolves\nA bear\nElk", "d6: 1–2 2-3 wolves, 3–4 A bear, 5–6 Elk"),
        ("- 1-3 wolves\n- A bear", "d6: 1–3 1-3 wolves, 4–6 A bear"),
        ("*<b>Kira</b>*\n{{text>x}}", "d6: 1–3 *<b>Kira</b>*, 4–6 {{text>x}}"),
    ],
)
def test_a_pasted_list_becomes_a_table(text, table):
    assert read(text) == read(text, None) == table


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
        ("0-5 Wolves", "Line 1 begins at 0, but dice count from 1."),
        ("1-1001 Wolves", "The range on line 1 must lie within 1–1000."),
        (
            "1,2 Wolves\n3,4 Bear\n6 Elf",
            "Every line has a number, but they fit no dice. No line covers 5 on the d6.",
        ),
        (
            "Wolves 1,2\nBear 3,4\nElf 6",
            "Every line has a number, but they fit no dice. No line covers 5 on the d6.",
        ),
        ("Wolves 1,3,5\nBear 2,4,6", "The numbers on line 1 skip some. A row takes one range, such as 1-3."),
        ("1,3,5 Wolves\n2,4,6 Bear", "The numbers on line 1 skip some. A row takes one range, such as 1-3."),
        (
            "1 or 2 wolves\n3 or 4 bears",
            "Every line has a number. Are they for dice, or part of a plain list?",
        ),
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
    dice, rows, *_ = read_list("Wolf\n" * count)
    assert (dice.sides, len(rows), len({len(row.faces) for row in rows})) == (sides, count, 1)


@given(st.lists(st.text("0123456789٣-–.:|)* \tabdA#%,!+", max_size=9), max_size=5).map("\n".join))
def test_any_text_gives_a_message_or_rows_in_order_on_the_dice(text):
    try:
        dice, rows, *_ = read_list(text)
    except ListError:
        return
    faces = [face for row in rows for face in row.faces if face in totals(dice)]
    assert faces == list(totals(dice)[: len(faces)])
    assert all(row.cells[0] for row in rows)


@pytest.mark.parametrize("case", [each for each in LISTS if "rows" in each], ids=lambda case: case["what"])
def test_a_list_from_another_program_gives_its_table(case):
    dice, rows, *_ = read_list(case["text"])
    assert (str(dice), [[row.faces[0], row.faces[-1], row.text] for row in rows]) == (
        case["dice"],
        case["rows"],
    )


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffRoll\tResult\t\r\n1-20\tGrey wolves\t\r\n\t\t\r\n21-100\tBandits\t\r\n",
        "Forest\nRoll when you travel.\nd100\tEncounter\n01-20\tGrey wolves\n21-00\tBandits",
        "Min\tMax\tResult\n1\t20\tGrey wolves\n21\t100\tBandits",
        "Result\tMin\tMax\nGrey wolves\t1\t20\nBandits\t21\t100",
        "No.\tRoll\tResult\n1\t1-20\tGrey wolves\n2\t21-100\tBandits",
        "1,20,Grey wolves\n21,100,Bandits",
        "Min,Max,Result\n1.0,20.0,Grey wolves\n,,\n21.0,100.0,Bandits",
        '"Min","Max","Result"\n"1","20","Grey wolves"\n"21","100","Bandits"',
        "1;20;Grey wolves;;\n21;100;Bandits;;",
        'Roll,Result\n"1-20","Grey wolves"\n"21-100","Bandits"',
        "Grey wolves,1-20\nBandits,21-100",
        "Grey wolves\t1-20\nBandits\t21-100",
        "Grey wolves 1-20\nBandits 21-00",
        "Forest\nGrey wolves (1–20)\nBandits (21–100)",
        "Grey wolves ....... 01-20\nBandits ....... 21-00",
        "Grey wolves - 1-20\nBandits: 21 - 100",
        "1. Grey wolves (1-20)\n2. Bandits (21-100)",
        "20% Grey wolves\n80% Bandits",
        "Grey wolves (20%)\nBandits (80 %)",
        "Roll | Result\n:-- | --:\n1-20 | Grey wolves\n21-100 | Bandits",
        (
            "## Forest\n\n| dice: 1d100 | Result |\n| --- | --- |\n"
            "| `1-20` | **Grey wolves** |\n| 21-100 | Bandits |\n^forest"
        ),
        "```\n1-20: Grey wolves\n21-100: Bandits\n```",
        "Forest\n======\n- *1-20* Grey wolves\n- *21-100* [Bandits](https://example.org/bandits)",
        "**1-20:** Grey wolves\n**21-100: Bandits**",
        "(1-20) Grey wolves\n[21-100] Bandits",
        "1..20 = Grey wolves\n21...100 → Bandits",
        "1--20. Grey wolves\n21\xad100) Bandits",
        "１－２０\u3000Grey wolves\n21\u200b−100\xa0Bandits",
        "1-20:Grey wolves\n21-100—Bandits",
        "1-20 Grey\nwolves\n21-100 Bandits",
        "FOREST\n1-20\nGrey wolves\n21-100\nBandits",
        "1-20\n21-100\nGrey wolves\nBandits",
        "1-20 Grey wolves 21-100 Bandits",
        "d100\tResult\n1-20\tGrey wolves\nd100\tResult\n21-100\tBandits",
        "D100 RESULT\n1-20 Grey wolves\nD100 RESULT\n21-100 Bandits",
        (
            '{| class="wikitable"\n|+ Forest\n! Roll !! Result\n|-\n'
            "| 1-20 || Grey wolves\n|-\n| 21-100 || Bandits\n|}"
        ),
        "{|\n! Roll\n! Result\n|-\n! 1-20\n| Grey wolves\n|-\n! 21-100\n| Bandits\n|}",
        "^ Roll ^ Result ^\n| 1-20 | Grey wolves |\n| 21-100 | Bandits |",
    ],
)
def test_ranges_are_found_however_they_are_set_out(text):
    assert read(text) == read(text, None) == "d100: 1–20 Grey wolves, 21–100 Bandits"


@pytest.mark.parametrize(
    "text",
    [
        "Result\nWolves\nBandits\nA bear\nElf",
        "Forest:\nWolves\nBandits\nA bear\nElf",
        "**Forest**\nWolves\nBandits\nA bear\nElf",
        "d4 Forest\nWolves\nBandits\nA bear\nElf",
        "Forest (1d4)\nWolves\nBandits\nA bear\nElf",
        "Forest\n\uf0b7 Wolves\n\uf0b7 Bandits\n\uf0b7 A\nbear\n\uf0b7 Elf",
        "4 Forest Encounters\n1) Wolves\n2) Bandits\n3) A bear\n4) Elf",
        "== Forest ==\n# Wolves\n# Bandits\n# A bear\n# Elf",
        "## Beasts\n- [ ] Wolves\n- [x] Bandits\n---\n## Rarer\n- A bear\n- Elf",
        "1 Wolves 3 A bear\n2 Bandits 4 Elf",
        "1\tWolves\t3\tA bear\n2\tBandits\t4\tElf",
        "1.Wolves\n2.Bandits\n3.A bear\n4.Elf",
        "4 Elf\n3 A bear\n2 Bandits\n1 Wolves",
        "4. Elf\n3. A bear\n2. Bandits\n1. Wolves",
        "1\nWolves\n2\nBandits\n3\nA bear\n4\nElf",
        "Wolves\t1\nBandits\t2\nA bear\t3\nElf\t4",
    ],
)
def test_headings_and_numbering_are_no_results(text):
    assert read(text) == "d4: 1 Wolves, 2 Bandits, 3 A bear, 4 Elf"


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("1,000 coins\n2,500 coins\nNothing", "d6: 1–2 1,000 coins, 3–4 2,500 coins, 5–6 Nothing"),
        ("d6 wolves\n2d4 bandits\nA bear", "d6: 1–2 d6 wolves, 3–4 2d4 bandits, 5–6 A bear"),
        ("1 Lose 3 health\n2 Lose 4 spirit", "d6: 1–3 Lose 3 health, 4–6 Lose 4 spirit"),
        ("1. 1-3 wolves\n2. 4-6 bears", "d6: 1–3 1-3 wolves, 4–6 4-6 bears"),
        ("1\t3\twolves\n2\t5\tbears", "d6: 1–3 3 · wolves, 4–6 5 · bears"),
        ("1. Wolves\n2. Bears\n7. Elk", "d6: 1–2 Wolves, 3–4 Bears, 5–6 Elk"),
        ('1-3,"Wolves, ""tame"""\n4-6,Bears, wild', 'd6: 1–3 Wolves, "tame", 4–6 Bears, wild'),
        ("| 1-3 | Wolves | Dangerous |\n| 4-6 | Bears | |", "d6: 1–3 Wolves · Dangerous, 4–6 Bears"),
        ('1-3,"Wolves, tame",x\n4-6,Bears,y', "d6: 1–3 Wolves, tame · x, 4–6 Bears · y"),
        ("1-3 Wolves, tame\n4-6 Bears, wild", "d6: 1–3 Wolves, tame, 4–6 Bears, wild"),
        ("1-8 Wolves\n9-0 Bears", "d10: 1–8 Wolves, 9–10 Bears"),
        ("d30\n1-10 Wolves\n11-30 Bears", "d30: 1–10 Wolves, 11–30 Bears"),
        ("d3\n1 Wolves\n2 Bears\n3 Elk", "d3: 1 Wolves, 2 Bears, 3 Elk"),
        ("3-10 Wolves\n11-18 Bears", "3d6: 3–10 Wolves, 11–18 Bears"),
        ("2-10 Wolves\n11-20 Bears", "2d10: 2–10 Wolves, 11–20 Bears"),
        ("10\n20\n50", "d6: 1–2 10, 3–4 20, 5–6 50"),
    ],
)
def test_numbers_in_a_result_stay_there(text, table):
    assert read(text) == table


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *((case["text"], "“2-Jan”: a spreadsheet turns ranges") for case in LISTS if "message" in case),
        ("Roll\tResult\nJan-20\tWolves\n21-100\tBandits", "Line 2 begins with the date “Jan-20”"),
        ("1/2/2025\tWolves\n3/4/2025\tBandits", "the date “1/2/2025”"),
        ("02. Jan\tWolves\n04. Mrz\tBandits", "the date “02. Jan”"),
        ("2025-01-02 00:00:00,Wolves\n5,Bandits", "the date “2025-01-02 00:00:00”"),
        ("45659\tWolves\n45720\tBandits", "the date “45659”"),
        ("2-6 Miss\n7-9 Weak\n10+ Strong", "The range on line 3 has an open end."),
        ("6 or less: Miss\n7-12: Hit", "The range on line 1 has an open end."),
        ("Wolves 20%\nBandits 70%", "The chances add up to 90%, not to 100%."),
        ("Wolves 1-20\nBandits 25-100", "No line covers 21–24 on the d100."),
        ("Wolves 1-20\nElk\nBandits 21-100", "Line 2 needs a range"),
        ("1 Wolves\n2 Bandits\nElk\n4 Elf", "Line 3 needs a range"),
        ("1-20 Wolves\n21-100 Bandits\nFrom the Big Book", "Line 3 needs a range"),
        ("11-26 Wolves\n41-66 Bandits", "No line covers 31–36 on the d66."),
        ("11-36 Wolves\n37-40 Elk\n41-66 Bandits", "Line 2 has 37–40, which is not on the d66."),
        ("2d6\n1-6 Wolves\n7-12 Bandits", "Line 2 has 1–6, which is not on the 2d6."),
        ("d6\n1-3 Wolves\n4-8 Bandits", "The range on line 3 must lie within 1–6."),
        ("d6\n1 A\n2 B\n3 C", "No line covers 4–6 on the d6."),
        ("2d6\nWolves\nBandits", "The 2d6 calls for 11 rows, not 2."),
        ("d8+d12\n2-9 Wolves\n10-20 Bandits", "Line 1 names d8+d12. A table takes one kind of dice."),
        ("d5000\n1-9 Wolves\n10-20 Bandits", "Line 1: A die has 2 to 1000 sides."),
        ("100d1000\n100-900 Wolves\n901-999 Bandits", "No line covers 1000–100000"),
        ("Wolf\n" * 90_000, "A table holds up to 1000 rows, not 90000."),
        ("Wolf " * 100_001, "A table holds up to 500,000 characters."),
    ],
    ids=lambda text: text[:24],
)
def test_a_list_that_cannot_be_read_names_the_cause(text, message):
    with pytest.raises(ListError) as raised:
        read_list(text)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    "results",
    [
        ("3 wolves", "2 bears"),
        ("2 wolves", "1 bear"),
        ("Nothing", "1 wolf", "2 wolves"),
        ("20 Wolves", "50 Bears", "100 Elk"),
        ("0 Wolves", "1 Bears"),
        ("Room 1", "Room 2", "Room 3"),
        ("Wolves 3", "Bears 1"),
        ("1,000 coins", "2,500 coins"),
        ("1-20Wolves", "21-100Bears"),
        ("Supply: 2", "Health: 2"),
    ],
)
def test_unclear_numbers_are_asked_about_and_stay_text_in_a_table_that_was_stored_so(results):
    text = "\n".join(results)
    with pytest.raises(ListError, match="Every line has a number") as raised:
        read_list(text)
    assert PLAIN_LIST in raised.value.choices
    for choice in (PLAIN_LIST, None):
        assert tuple(row.text for row in read_list(text, choice).rows) == results


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("1-20 Wolves\n21-100 Bears", ("d100",)),
        ("2-7 Wolves\n8-12 Bears", ("2d6", "d12")),
        ("2d6\n2-7 Wolves\n8-12 Bears", ("2d6",)),
        ("\n".join(f"{n}. Wolves" for n in range(2, 13)), ("2d6", "d12")),
        ("11-36 Wolves\n41-66 Bears", ("d66",)),
        ("11-33 Wolves\n34-66 Bears", ("d66", "d100")),
        ("\n".join(f"{n} Wolves" for n in D66), ("d66",)),
        ("Wolves\n" * 11, ("d100", "2d6")),
        ("Wolves\n" * 36, ("d100", "d66")),
        ("D66\n" + "Wolves\n" * 36, ("d66",)),
    ],
    ids=lambda each: each[:16],
)
def test_each_way_to_roll_a_list_is_offered_and_the_likeliest_is_taken(text, choices):
    reading = read_list(text)
    assert (str(reading.dice), reading.choices) == (choices[0], choices)
    assert tuple(str(read_list(text, choice).dice) for choice in choices) == choices


def test_thirty_six_lines_on_a_d66_take_one_number_each():
    rows = read_list("\n".join(f"Row {name} here" for name in D66), "d66").rows
    assert [f"Row {span(row.faces)} here" for row in rows] == [row.text for row in rows]


def test_a_choice_that_does_not_fit_is_passed_over():
    assert read("1-3 Wolves\n4-6 Bears", "d66") == "d6: 1–3 Wolves, 4–6 Bears"
