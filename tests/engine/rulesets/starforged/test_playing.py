"""What the cases cannot show: the party's cards over time, picks on the card, and the likely moves."""

import re

import pytest

from ironsworn_desktop.campaign.character import Fate
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.edits import assets, characters
from ironsworn_desktop.engine.oracles import actions as oracles
from ironsworn_desktop.engine.ruleset import Steps
from ironsworn_desktop.engine.rulesets.registry import ruleset_named
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.teaching.lessons import Playthrough, Progress
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import OutOfDiceError, QueuedDice
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.typed_dice import TypedDice
from tests.engine.play.table import MISS, STRONG, Table

SHIP, SHIELDS = "asset:starforged/command_vehicle/starship", "asset:starforged/module/shields"
ACE = "asset:starforged/path/ace"


@pytest.fixture
def table(tmp_path):
    with Game.new(tmp_path / "Saga.ironsworn", "Saga", ids.STARFORGED) as game:
        game.dice = QueuedDice()
        table = Table(game)
        table.do(assets.add_asset, SHIP)
        yield table


def integrity(table, character_id):
    return next(each.controls["integrity"] for each in table.sheet(character_id).assets if each.id == SHIP)


def cards(table, character_id):
    return [each.id for each in table.sheet(character_id).assets]


def test_the_party_holds_one_ship_through_joining_retiring_deleting_discarding_and_undo(table):
    asha = table.me.id
    table.do(assets.add_asset, ACE)
    table.do(assets.set_control, SHIP, "integrity", 3)
    bo, cy = table.add_ally("Bo"), table.add_ally("Cy")
    assert (cards(table, bo), integrity(table, bo)) == ([SHIP], 3)

    table.switch(bo)
    table.do(characters.set_fate, Fate.RETIRED)
    table.do(assets.set_control, SHIP, "integrity", 4)
    table.switch(cy)
    table.do(assets.set_control, SHIP, "integrity", 1)
    table.do(assets.add_asset, SHIELDS)
    assert [integrity(table, each) for each in (asha, bo, cy)] == [1, 4, 1]
    table.switch(bo)
    table.do(characters.set_fate, Fate.ACTIVE)
    assert (cards(table, bo), integrity(table, bo)) == ([SHIP, SHIELDS], 1)

    table.switch(asha)
    table.do(characters.delete_character)
    assert cards(table, bo) == cards(table, cy) == [SHIP, SHIELDS]
    table.do(assets.discard_asset, SHIP)
    assert [(cards(table, each), table.sheet(each).aboard) for each in (bo, cy)] == [([SHIELDS], None)] * 2

    table.game.undo()
    table.game.undo()
    assert [integrity(table, each) for each in (asha, bo, cy)] == [1, 1, 1]
    assert cards(table, asha) == [SHIP, ACE, SHIELDS]


def test_taking_back_a_repair_takes_back_those_that_needed_it(table):
    table.do(assets.set_control, SHIP, "integrity", 3)
    table.do(assets.set_control, SHIP, "battered", True)
    table.begin(ids.REPAIR, STRONG)
    table.pick("starship.battered", "starship.integrity")
    assert table.card.points_left == 0
    table.pick("starship.battered")
    assert (table.turn.move.picked, table.card.points_left) == ((), None)
    table.pick("flawed_device", "everything")
    assert (integrity(table, table.me.id), table.queue) == (4, [])


def test_the_likely_moves_follow_the_fight(table):
    table.add_track(TrackKind.FOE, "Hold the bridge", ticks=28)
    assert table.suggested[0] == "Enter the Fray"
    table.play(ids.ENTER_THE_FRAY, MISS, track=table.track("Hold the bridge").id)
    assert table.suggested[:2] == ["Clash", "React Under Fire"]
    table.play(ids.REACT_UNDER_FIRE, STRONG)
    assert table.suggested[:3] == ["Take Decisive Action", "Strike", "Gain Ground"]


def test_the_likely_moves_follow_what_is_needed(table):
    assert table.suggested[:3] == ["Swear an Iron Vow", "Face Danger", "Gather Information"]
    table.do(assets.set_control, SHIP, "integrity", 2)
    assert table.suggested[2] == "Repair"
    table.set(spirit=1)
    assert table.suggested[2:5] == ["Sojourn", "Hearten", "Repair"]
    table.add_track(TrackKind.CHALLENGE, "The heist")
    assert table.suggested[0] == "Face Danger (Scene)"
    assert "Face Danger" not in table.suggested
    table.play(ids.FACE_DEATH, MISS)
    assert table.suggested == ["Continue a Legacy"]


def test_an_allys_legacy_is_told_in_ticks_too(table):
    table.add_ally("Bo")
    table.add_track(TrackKind.JOURNEY, "The Veil", Rank.DANGEROUS, ticks=20)
    table.begin(ids.FINISH_AN_EXPEDITION, STRONG)
    assert "+2 ticks on the discoveries legacy (Bo): 0 to ½" in table.card.effects


def test_a_lone_characters_heir_has_none_of_their_tracks(table):
    table.add_track(TrackKind.JOURNEY, "The Veil")
    table.play(ids.ENTER_THE_FRAY, MISS)
    table.start(ids.CONTINUE_A_LEGACY)
    table.game.dice = QueuedDice([5] * 6)
    table.accept()
    table.pick(*["aftermath"] * 3)
    state = table.game.state
    assert (state.character != table.me, list(state.tracks_of(state.character)), state.fight) == (
        True,
        [],
        None,
    )


def test_a_player_with_their_own_dice_throws_a_pair_for_each_legacy(table):
    table.start(ids.CONTINUE_A_LEGACY)
    throws, asked = [], []
    for throw in ("1 2", "3 4", "5 6"):
        table.game.dice = TypedDice(throws)
        with pytest.raises(OutOfDiceError) as wanted:
            table.accept()
        asked.append((wanted.value.purpose, wanted.value.sides))
        throws.append(throw)
    assert asked == [(legacy, (10, 10)) for legacy in ("Quests", "Bonds", "Discoveries")]
    table.game.dice = TypedDice(throws)
    table.accept()
    assert table.game.state.play.moves[0].answers == tuple((face,) for face in "123456")


def test_the_slips_in_the_cards_are_put_right():
    moves = ruleset_named(ids.STARFORGED).library.moves
    assert "formidable=2 ticks;" in moves[ids.FINISH_AN_EXPEDITION].outcomes[Outcome.WEAK_HIT]
    assert "contents" not in moves[ids.SOJOURN].text


@pytest.mark.parametrize(("face", "answer"), [(1, "Yes."), (99, "No.")])
def test_the_first_adventure_reads_a_low_roll_as_a_yes(table, face, answer):
    table.game.dice = QueuedDice([face])
    table.do(oracles.ask, "likely")
    adventure = table.game.ruleset.adventure()
    play = Playthrough(adventure, Progress(entries={"oracle": table.entry.id}), table.game.scene())
    price = next(lesson for lesson in adventure.lessons if lesson.key == "price")
    assert price.prompt(play).story.startswith(answer)


@pytest.mark.parametrize("options", [(), ("sundered_isles",)])
def test_nothing_is_taught_in_the_words_of_classic(options):
    ruleset = ruleset_named(ids.STARFORGED, options)
    parts = [part for section in ruleset.summary().values() for part in section]
    texts = [
        *ruleset.terms().values(),
        *(text for hint in ruleset.hints() for text in (hint.title, hint.words)),
        *(part for part in parts if isinstance(part, str)),
        *(line for part in parts if isinstance(part, Steps) for line in part.lines.values()),
        *(fit.why for intent in ruleset.vocabulary().intents for fit in intent.fits),
    ]
    assert [
        text for text in texts if re.search("initiative|debilit|ironland|inflict", text, re.IGNORECASE)
    ] == []
    sheet = ruleset.library.sheet
    traits = (*sheet.stats, *sheet.meters, *sheet.debilities, *sheet.special_tracks)
    wanted = {f"trait/{key}" for key in traits} | {f"track/{kind.value}" for kind in ruleset.track_kinds}
    wanted |= {f"group/{each.group}" for each in sheet.debilities.values()}
    wanted |= {f"category/{card.category}" for card in ruleset.library.assets.values()}
    assert wanted - set(ruleset.terms()) == set()
