import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ironsworn_desktop.engine.intents.meanings import meanings
from ironsworn_desktop.engine.oracles.actions import catalogue
from ironsworn_desktop.ui.look.paint.emblems import move_emblem
from ironsworn_desktop.ui.palette.meanings import with_meanings
from ironsworn_desktop.ui.palette.results import search
from ironsworn_desktop.ui.palette.sources import SOURCES
from tests.engine.situations import scene_in
from tests.ui.palette.test_palette import command

CLIMB = "To get over an obstacle"


def listed(text, scene):
    return with_meanings(search(text, scene, SOURCES), text, scene)


@pytest.mark.parametrize(
    ("situation", "text", "title", "does"),
    [
        (
            "fight_with",
            "attack",
            "Strike",
            "To attack while you have the initiative · Roll +iron · Raider chief",
        ),
        ("calm", "persuade", "Compel", "To win someone over · Roll +heart"),
        ("calm", "persua", "Compel", "+heart to win someone over · Open it on the card"),
        ("calm", "ambush", "Enter the Fray", "+shadow to strike without warning · Open it on the card"),
        ("calm", "climb iron +1 4 2 0", "Face Danger", f"{CLIMB} · Roll +iron +1, with your dice: 4, 2, 10"),
    ],
)
def test_the_first_result_says_why_and_what_enter_would_do(game, situation, text, title, does):
    first = listed(text, scene_in(game, situation))[0]
    assert (first.title, first.does) == (title, does)


def test_each_fitting_stat_is_offered_and_then_the_card(game):
    ways = [result.does for result in listed("climb the cliff", game.scene())]
    assert ways == [f"{CLIMB} · Roll +edge", f"{CLIMB} · Roll +iron", "Open it on the card"]


def test_a_name_stays_first_but_a_known_word_is_no_typo(game):
    scene = scene_in(game, "calm")
    assert [result.title for result in listed("hunt", scene)[:2]] == ["Hunter", "Resupply"]
    assert (search("run", scene, SOURCES)[0].title, listed("run", scene)[0].title) == (
        "Site Name: Ruin",
        "Face Danger",
    )


def test_every_name_still_finds_first_what_it_names(game):
    scene = scene_in(game, "fight_without")
    library = scene.ruleset.library
    things = (
        *library.moves.values(),
        *library.assets.values(),
        *library.bestiary.values(),
        *catalogue(scene),
    )
    names = {each.name for each in things if any(not m.is_guess for m in meanings(each.name, scene))}
    assert len(names) > 30
    for name in names:
        named = search(name, scene, SOURCES)
        assert with_meanings(named, name, scene)[0] == named[0], name


def test_each_category_of_moves_has_its_own_emblem(game):
    cards = scene_in(game, "calm").ruleset.library.moves.values()
    assert {move_emblem(card) for card in cards} == {f"move/{card.category.lower()}" for card in cards}
    assert move_emblem(listed("persuade", game.scene())[0].subject) == "move/relationship"


def test_a_sentence_and_enter_roll_the_move(player):
    player.roll_next(4, 2, 9)
    command(player, "I try to sneak past the guards")
    move = player.state.play.moves[0]
    assert (move.move, move.using) == ("move:classic/adventure/face_danger", "shadow")


WORDS = "I attack the raider climb flee is hurt kill swear rest and my iron ? +1 -99 4 420 ²"


@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=5))
def test_no_sentence_fails_or_changes_the_campaign(game, words):
    scene = scene_in(game, "fight_with")
    before = scene.changes
    assert all(result.title and result.does for result in with_meanings([], " ".join(words), scene))
    assert scene.changes == before
