import pytest

from ironsworn_desktop.rules.dice_notation import NotationError, parse_notation


@pytest.mark.parametrize(
    ("text", "name", "sides"),
    [
        ("2d6", "2d6", (6, 6)),
        ("1d20", "d20", (20,)),
        (" D20 - 1 ", "d20−1", (20,)),
        ("3d6+1+2", "3d6+3", (6, 6, 6)),
        ("d8 + 2d6 − d4 –1", "d8+2d6−d4−1", (8, 6, 6, 4)),
        ("d%", "d100", (100,)),
        ("d00", "d100", (100,)),
        ("d66", "d66", (6, 6)),
        ("2d66", "d66+d66", (6, 6, 6, 6)),
        ("d888", "d888", (8, 8, 8)),
        ("100d1000-1000", "100d1000−1000", (1000,) * 100),
    ],
)
def test_dice_are_read_as_players_write_them(text, name, sides):
    notation = parse_notation(text)
    assert (str(notation), notation.sides) == (name, sides)
    assert parse_notation(name) == notation


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0d6", "Roll 1 to 100 dice at a time."),
        ("101d6", "Roll 1 to 100 dice at a time."),
        ("60d6+60d8", "Roll 1 to 100 dice at a time."),
        ("51d66", "Roll 1 to 100 dice at a time."),
        ("9" * 5000 + "d6", "Roll 1 to 100 dice at a time."),
        ("d1", "A die has 2 to 1000 sides."),
        ("d0", "A die has 2 to 1000 sides."),
        ("d1001", "A die has 2 to 1000 sides."),
        ("d6-1001", "Add or subtract up to 1000."),
        ("2d20kh1", "Write dice as 2d6, d20+1, d8+d6, d% or d66."),
        ("12", "Write dice as 2d6, d20+1, d8+d6, d% or d66."),
    ],
    ids=lambda text: text[:12],
)
def test_dice_past_a_limit_are_refused_with_that_limit(text, message):
    with pytest.raises(NotationError) as raised:
        parse_notation(text)
    assert str(raised.value) == message
