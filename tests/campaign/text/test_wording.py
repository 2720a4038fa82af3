import pytest

from ironsworn_desktop.campaign.journal import Delta, Entry
from ironsworn_desktop.campaign.text.wording import dice_lines, plain_text
from ironsworn_desktop.rules.rolls import Roll


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ({}, "3 + 2 edge = 5 vs 2, 6"),
        ({"adds": -1}, "3 + 2 edge − 1 = 4 vs 2, 6"),
        ({"adds": 6}, "3 + 2 edge + 6 = 11 (capped at 10) vs 2, 6"),
        ({"momentum": -3}, "3 (cancelled by momentum −3) + 2 edge = 2 vs 2, 6"),
        (
            {"challenge": (6, 7), "burned": 7},
            "3 + 2 edge = 5 vs 6 (cancelled by the burn), 7; burned momentum +7",
        ),
        ({"burned": 7}, "3 + 2 edge = 5 vs 2, 6 (both cancelled by the burn); burned momentum +7"),
        ({"challenge": (4, 4)}, "3 + 2 edge = 5 vs 4, 4; match: a twist"),
        ({"challenge": (5, 5)}, "3 + 2 edge = 5 vs 5, 5; match: a complication"),
        ({"action": None}, "progress 2 vs 2, 6"),
    ],
)
def test_the_dice_are_told_in_full(dice, told):
    roll = Roll(**{"challenge": (2, 6), "action": 3, "base": 2} | dice)
    assert "; ".join(dice_lines(roll, "edge")) == told


def test_a_move_needs_no_roll_and_a_lone_character_no_name():
    entry = Entry(kind="move", text="Advance", who="Kira", changes=(Delta(what="supply", before=3, after=2),))
    assert plain_text(entry) == "Move: Advance · Kira · −1 supply: 3 to 2"
    assert plain_text(entry, named=False) == "Move: Advance · −1 supply: 3 to 2"


@pytest.mark.parametrize(
    ("text", "chapter"), [("## Thaw\nIt rained.", "Thaw"), ("#1 fan", None), ("a\n# b", None)]
)
def test_only_an_opening_heading_starts_a_chapter(text, chapter):
    assert Entry(text=text).chapter == chapter
