import pytest

from ironsworn_desktop.rules.dice import OutOfDiceError, QueuedDice
from ironsworn_desktop.rules.typed_dice import MisreadDiceError, TypedDice, read_throw

ACTION, PROGRESS, D100 = (6, 10, 10), (10, 10), (100,)


@pytest.mark.parametrize(
    ("text", "sides", "faces"),
    [
        ("4 2 0", ACTION, (4, 2, 10)),
        ("420", ACTION, (4, 2, 10)),
        (" 4,2 ,\t10 ", ACTION, (4, 2, 10)),
        ("４ ２ ９", ACTION, (4, 2, 9)),
        ("0 0", PROGRESS, (10, 10)),
        ("37", PROGRESS, (3, 7)),
        ("0", (10,), (10,)),
        ("10", (10,), (10,)),
        ("7", D100, (7,)),
        ("07", D100, (7,)),
        ("47", D100, (47,)),
        ("00", D100, (100,)),
        ("100", D100, (100,)),
        ("4 7", D100, (47,)),
        ("40 7", D100, (47,)),
        ("00 7", D100, (7,)),
        ("10 7", D100, (17,)),
        ("4 0", D100, (40,)),
        ("4 10", D100, (40,)),
        ("0 0", D100, (100,)),
        ("47 3", D100 * 2, (47, 3)),
        ("35", (6, 6), (3, 5)),
        ("1 2", (6, 6), (1, 2)),
        ("12", PROGRESS, (1, 2)),
        ("15 20", (20, 20), (15, 20)),
        ("123456", (6,) * 6, (1, 2, 3, 4, 5, 6)),
        ("4 0 7", (1000,), (407,)),
        ("000", (1000,), (1000,)),
        ("4 7 0 3", D100 * 2, (47, 3)),
    ],
)
def test_typed_dice_are_read(text, sides, faces):
    assert read_throw(text, sides) == faces


@pytest.mark.parametrize(
    ("text", "sides", "complaint"),
    [
        ("", ACTION, "only the numbers"),
        ("4 two 9", ACTION, "only the numbers"),
        ("-4 2 9", ACTION, "only the numbers"),
        ("4 ² 9", ACTION, "only the numbers"),
        ("4.5", D100, "only the numbers"),
        pytest.param("9" * 5000, D100, "only the numbers", id="endless"),
        ("4 2", ACTION, "each die: d6, d10, d10"),
        ("4210", ACTION, "each die"),
        ("4 2 9", PROGRESS, "each die: d10, d10"),
        ("7 2 9", ACTION, "A d6 cannot show 7"),
        ("0 2 9", ACTION, "A d6 cannot show 0"),
        ("4 11 9", ACTION, "A d10 cannot show 11"),
        ("15", (20, 20), "each die: d20, d20"),
        ("12", (6, 6), "not their total"),
        ("7", (6, 6), "each die: d6, d6"),
        ("1 2", (6,) * 8 + (4,), "each die: 8d6, d4"),
        ("101", D100, "A d100 cannot show 101"),
        ("47 3", D100, "A d10 cannot show 47"),
    ],
)
def test_what_the_dice_cannot_show_is_refused(text, sides, complaint):
    with pytest.raises(MisreadDiceError, match=complaint):
        read_throw(text, sides)


def test_each_throw_takes_one_line_and_then_the_next_is_asked_for():
    dice = TypedDice(["4 2 0", "47"])
    assert (dice.roll(*ACTION), dice.roll(*D100)) == ((4, 2, 10), (47,))
    with pytest.raises(OutOfDiceError) as wanted:
        dice.roll(*PROGRESS)
    assert wanted.value.sides == PROGRESS


def test_other_dice_can_take_over():
    dice = TypedDice(["99"], then=QueuedDice([12]))
    assert (dice.roll(100), dice.roll(100)) == ((99,), (12,))
