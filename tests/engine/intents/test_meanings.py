import pytest

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.datasworn import key_of
from ironsworn_desktop.engine.edits.assets import add_asset
from ironsworn_desktop.engine.edits.characters import add_character, rename_character, switch_character
from ironsworn_desktop.engine.edits.packs import add_pack
from ironsworn_desktop.engine.edits.tracks import add_track
from ironsworn_desktop.engine.intents.meanings import meanings
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.rules.rolls import Outcome
from tests.engine.situations import scene_in
from tests.exchange.homebrew.brewing import bare, collection, move


def moves(text, scene):
    return [key_of(each.move) for each in meanings(text, scene)]


@pytest.mark.parametrize(
    ("situation", "text", "key", "stats"),
    [
        ("calm", "attack", "enter_the_fray", ""),
        ("fight_with", "attack", "strike", "iron edge"),
        ("fight_without", "attack", "clash", "iron edge"),
        ("fight_with", "attack him with my bow", "strike", "edge"),
        ("calm", "persuade", "compel", "heart"),
        ("calm", "threaten the innkeeper", "compel", "iron"),
        ("calm", "climb the cliff", "face_danger", "edge iron"),
        ("calm", "climb the cliff wits", "face_danger", "wits"),
        ("calm", "swim to the edge", "face_danger", "edge iron"),
        ("calm", "I try to sneak past the guards", "face_danger", "shadow"),
        ("calm", "She crept by, unseen!", "face_danger", "shadow"),
        ("calm", "I swore to find her", "swear_an_iron_vow", ""),
        ("calm", "look for tracks", "gather_information", ""),
        ("calm", "look for food", "resupply", ""),
        ("calm", "is the bridge guarded", "ask_the_oracle", ""),
        ("fight_with", "I am hitting the troll", "strike", "iron edge"),
        ("fight_with", "I am hit", "endure_harm", ""),
        ("fight_with", "the guard hits me", "endure_harm", ""),
        ("journey", "keep going", "undertake_a_journey", ""),
        ("site", "keep going", "delve_the_depths", ""),
        ("site", "sneak down the corridor", "delve_the_depths", "shadow"),
        ("scene", "keep going", "face_danger", ""),
        ("scene", "wrap it up", "end_the_scene", ""),
        ("calm", "flee", "face_danger", "edge"),
        ("site", "flee", "escape_the_depths", ""),
        ("calm", "recover", "make_camp", ""),
        ("hurt", "recover", "heal", ""),
    ],
)
def test_the_first_move_and_its_stats(game, situation, text, key, stats):
    first = meanings(text, scene_in(game, situation))[0]
    assert (key_of(first.move), first.stats, first.is_guess) == (key, tuple(stats.split()), False)


@pytest.mark.parametrize(
    ("text", "key"), [("persu", "compel"), ("thraeten him", "compel"), ("wave at the moon", "face_danger")]
)
def test_half_a_word_a_typo_and_an_unknown_deed_are_guessed_at(game, text, key):
    first = meanings(text, game.scene())[0]
    assert (key_of(first.move), first.is_guess) == (key, True)


@pytest.mark.parametrize("text", ["", "the", "?!", "zzz", "山に登る"])
def test_words_that_mean_nothing_find_nothing(game, text):
    assert moves(text, game.scene()) == []


def test_the_better_stat_comes_first(game):
    scene = game.scene()
    scene.put(scene.character.replace(stats=scene.character.stats | {"iron": 3}))
    assert meanings("climb", scene)[0].stats == ("iron", "edge")


def test_to_kill_is_to_strike_until_the_fight_can_be_ended(game):
    scene = scene_in(game, "fight_with")
    assert moves("kill him", scene)[0] == "strike"
    scene.put(scene.foes[0].replace(ticks=24))
    fight = scene.fight.replace(last_outcome={scene.character.id: Outcome.STRONG_HIT})
    scene.put(scene.play.replace(fight=fight))
    assert moves("kill him", scene)[0] == "end_the_fight"


def test_a_foe_is_picked_by_any_word_of_its_name(game):
    scene = scene_in(game, "fight_with")
    add_track(scene, TrackKind.FOE, "Grey wolf")
    tracks = [meanings(text, scene)[0].track for text in ("stab the wolf", "stab the chief", "stab")]
    assert [track and scene.all(Track)[track].name for track in tracks] == ["Grey wolf", "Raider chief", None]


def test_an_ally_and_a_companion_are_known_by_name(game):
    scene = game.scene()
    assert (moves("defend Åsa", scene)[0], moves("the mammoth is hurt", scene)[0]) == (
        "face_danger",
        "endure_harm",
    )
    first = scene.character.id
    add_character(scene)
    rename_character(scene, "Åsa Longstride")
    switch_character(scene, first)
    add_asset(scene, "asset:classic/companion/mammoth")
    assert moves("defend Åsa", scene)[0] == "aid_your_ally"
    assert moves("the mammoth is hurt", scene)[0] == "companion_endure_harm"


@pytest.mark.parametrize("text", ["talk to the dead", "surround the remains with candles"])
def test_an_assets_move_is_found_only_while_it_is_held(game, text):
    scene, commune = game.scene(), "asset.ability.move:classic/ritual/communion.0.commune"
    assert commune not in [each.move for each in meanings(text, scene)]
    add_asset(scene, "asset:classic/ritual/communion")
    assert meanings(text, scene)[0].move == commune


def test_delves_moves_are_found_only_while_it_is_on(game):
    assert "check_your_gear" not in moves("check my pack", game.scene())
    assert moves("check my pack", scene_in(game, "calm"))[0] == "check_your_gear"


def test_a_packs_move_is_found_by_its_trigger(game):
    dredge = move("Mudlark", {"using": "stat", "stat": "wits"})
    dredge["trigger"]["text"] = "When you dredge the {shallows}, for eels…"
    game.perform(add_pack, pack_from(bare(moves={"fen": collection("Fen", mudlark=dredge)}), "fenlore.json"))
    first = meanings("I am dredging for an eel", game.scene())[0]
    assert (key_of(first.move), first.why) == ("mudlark", "When you dredge the {shallows}, for eels")


def test_the_vocabulary_has_every_move_and_no_other_and_only_their_stats(game):
    ruleset = scene_in(game, "calm").ruleset
    fits = [fit for intent in ruleset.vocabulary().intents for fit in intent.fits]
    library = ruleset.library
    deeds = {deed for each in ruleset.playbook.abilities.free_actions.values() for deed in each}
    scene_end = ruleset.track(TrackKind.CHALLENGE).progress_move
    assert {fit.move for fit in fits} == {*library.moves, *library.asset_moves, *deeds, scene_end}
    for fit in fits:
        assert set(fit.stats.split()) <= {each.key for each in ruleset.card(fit.move).approaches}, fit
