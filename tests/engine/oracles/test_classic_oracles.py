import random

import pytest

from ironsworn_desktop.campaign.journal import EntryKind
from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.content.datasworn import built_in, walk
from ironsworn_desktop.engine.oracles.actions import ask, catalogue, resolve, roll_table
from ironsworn_desktop.engine.rulesets.classic import oracles as classic
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import OutOfDiceError, RandomDice
from ironsworn_desktop.rules.typed_dice import TypedDice

TABLE = "oracle_rollable:classic/"
WORSENS = "The current situation worsens."
WORSE = "The same result came up twice: make it worse."


def rolled(game, table_id, *faces):
    game.dice.values.extend(faces)
    game.perform(roll_table, table_id)
    assert not game.dice.values
    return game.scene().last_entry


def tables_in_the_data():
    package = built_in("classic")
    yield from (table for table, _ in walk(package["oracles"]))
    for move, _ in walk(package["moves"]):
        yield from (move.get("oracles") or {}).values()


@pytest.mark.parametrize(
    ("odds", "lowest_yes"),
    [("almost_certain", 11), ("likely", 26), ("fifty_fifty", 51), ("unlikely", 76), ("small_chance", 91)],
)
def test_yes_is_high_and_doubles_are_matches(game, odds, lowest_yes):
    scene, answers = game.scene(), {}
    for face in range(1, 101):
        game.dice.values.append(face)
        ask(scene, odds)
        answers[face] = scene.last_entry.answer
    assert [each.text for each in answers.values()] == ["No"] * (lowest_yes - 1) + ["Yes"] * (
        101 - lowest_yes
    )
    assert [face for face, each in answers.items() if each.is_match] == [*range(11, 100, 11), 100]


def test_the_journal_keeps_the_question_the_die_and_the_match(game):
    game.dice.values.append(44)
    assert game.perform(ask, "likely", " Is {it}\n<guarded>? ").label == "Ask the oracle"
    game.close()
    with Game(game.file.path) as reopened:
        entry = reopened.scene().last_entry
    (draw,) = entry.answer.draws
    assert (entry.kind, draw.face, draw.text, draw.is_match) == (EntryKind.ORACLE, 44, "Yes", True)
    assert draw.table.endswith("ask_the_oracle.likely")
    assert plain_text(entry) == (
        "Oracle: Is {it} <guarded>? (likely) · Yes, and a match (44) · Expect an extreme result or a twist."
    )


def test_every_row_of_every_table_comes_up_on_its_faces_in_clean_words(game):
    scene, rest, rows = game.scene(), RandomDice(random.Random(1)), 0
    listed = {listing.id for listing in catalogue(scene)} | set(game.ruleset.oracles().yes_no.values())
    for table in tables_in_the_data():
        assert table["_id"] in listed
        for row in table["rows"]:
            rows += 1
            for face in {row["roll"]["min"], row["roll"]["max"]}:
                answer = resolve(scene, table["_id"], TypedDice([str(face)], rest).roll)
                first = answer.draws[0]
                assert (first.table, first.face) == (table["_id"], face)
                assert first.text[:3] in row["text"]
                assert not set("[]{}*_") & set("".join(answer.lines))
                if not set("[_(") & set(row["text"]) and "oracle_rolls" not in row:
                    assert answer.text == row["text"]
    assert rows == sum(len(table.rows) for table in game.ruleset.library.tables.values()) > 1000


def test_names_make_sense_out_of_context(game):
    names = [listing.name for listing in catalogue(game.scene())]
    assert len(set(names)) == len(names)
    assert {"Giant Names", "Ironlander Names A", "Settlement Name: Creature", "Pay the Price"} <= set(names)
    assert not {"Table A", "Prefix", "Likely", "Something Else"} & set(names)


@pytest.mark.parametrize(
    ("faces", "text", "notes"),
    [
        ((33,), WORSENS, ()),
        ((1, 40), WORSENS, ("Make it worse.",)),
        ((2, 1), "Something dreadful changes the course of your quest.", ("Make it worse.",)),
        ((99, 40, 60), f"{WORSENS} It is harmful.", ()),
        ((100, 33, 41), WORSENS, (WORSE,)),
        ((99, 1, 40, 60), f"{WORSENS} It is harmful.", ("Make it worse.",)),
        ((99, 99, 40, 60, 70), f"{WORSENS} It is harmful. It is stressful.", ()),
    ],
)
def test_pay_the_price(game, faces, text, notes):
    answer = rolled(game, classic.PAY_THE_PRICE, *faces).answer
    assert (answer.text, answer.findings[0].notes, answer.is_match) == (text, notes, False)


def test_a_duplicate_goal_is_rolled_again(game):
    entry = rolled(game, f"{TABLE}character/goal", 97, 1, 3, 50)
    assert entry.notes == ("Obtain an object; Rebel against power (97, 1, 50)",)


def test_the_same_plot_twist_twice_is_more_dramatic(game):
    entry = rolled(game, f"{TABLE}turning_point/major_plot_twist", 100, 1, 2)
    assert entry.notes[1] == "The same result came up twice: make it more dramatic."


@pytest.mark.parametrize(
    ("oracle", "faces", "told"),
    [
        (classic.ACTION_AND_THEME, (1, 1), ["Scheme / Risk (1, 1)"]),
        (classic.IRONLANDER_NAME, (3, 1), ["Solana (3, 1)"]),
        (classic.IRONLANDER_NAME, (4, 1), ["Segura (4, 1)"]),
        (classic.QUICK_SETTLEMENT_NAME, (1, 1), ["Bleakmoor (1, 1)"]),
        (classic.PLACE, (1, 1, 1), ["Place: High Hideout (1, 1)", "Region: Barrier Islands (1)"]),
        (
            classic.CHARACTER,
            (1, 1, 1, 1, 1),
            [
                "Name: Solana (1, 1)",
                "Role: Criminal (1)",
                "Descriptor: Stoic (1)",
                "Goal: Obtain an object (1)",
            ],
        ),
        (
            classic.SETTLEMENT,
            (16, 1, 1),
            [
                "Name: Whitebridge (16, 1)",
                "A manmade edifice. What is it? Why is it important to this settlement’s history?",
                "Trouble: Outsiders rejected (1)",
            ],
        ),
        (f"{classic.SETTLEMENT_NAME}/something_else", (1,), ["Ironhome (1)", "A trade good."]),
    ],
)
def test_combined_and_nested_rolls(game, oracle, faces, told):
    assert list(rolled(game, oracle, *faces).notes) == told


def test_resolving_logs_nothing(game):
    scene = game.scene()
    assert resolve(scene, classic.SETTLEMENT_NAME, TypedDice(["00", "1"]).roll).text == "Ironhome"
    assert not scene.changes


def test_nothing_is_logged_until_every_die_is_given(game):
    game.dice.values.extend([99, 40])
    with pytest.raises(OutOfDiceError):
        game.perform(roll_table, classic.PAY_THE_PRICE)
    assert game.scene().last_entry is None


def test_an_unknown_table_is_named(game):
    with pytest.raises(PlainError, match="no oracle “gone”"):
        game.perform(roll_table, "gone")
