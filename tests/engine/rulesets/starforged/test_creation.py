"""Making a character and launching a campaign, in the Forge and in the isles."""

import random

import pytest

from ironsworn_desktop.campaign.character import Fate
from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.text.links import links_in, page_named
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Page, Truth
from ironsworn_desktop.engine.assets.held import Held, held_assets
from ironsworn_desktop.engine.edits import assets, characters, creation
from ironsworn_desktop.engine.edits.stages import is_answered, open_stage, route
from ironsworn_desktop.engine.edits.surprise import filled_in
from ironsworn_desktop.engine.play import resolving, setting_up
from ironsworn_desktop.engine.rulesets.registry import EDITIONS
from ironsworn_desktop.engine.rulesets.starforged import ids, legacies
from ironsworn_desktop.engine.rulesets.starforged.creation import contact, first_map, paths, ship
from ironsworn_desktop.engine.rulesets.starforged.creation.forge import FORGE
from ironsworn_desktop.engine.rulesets.sundered_isles.creation import ISLES
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.dice import QueuedDice, RandomDice
from ironsworn_desktop.rules.progress import Rank

SETTINGS = {"starforged": FORGE, "sundered_isles": ISLES}
OWN_STAGES = [Stage.PATHS, Stage.BACKGROUND, Stage.ASSETS, Stage.STATS, Stage.NAME, Stage.PORTRAIT, Stage.VOW]


def dice(seed):
    return RandomDice(random.Random(seed))


@pytest.fixture(params=SETTINGS)
def key(request):
    return request.param


@pytest.fixture
def game(key, tmp_path):
    edition = EDITIONS[key]
    with Game.new(tmp_path / "Saga.ironsworn", "Saga", edition.ruleset, edition.options) as game:
        game.dice = dice(1)
        game.perform(characters.open_guide)
        yield game


def surprise(game, seed=1):
    game.perform(game.ruleset.creation().surprise, dice(seed))


def test_every_background_has_two_paths_and_every_suggested_card_exists(game, key):
    found = paths.backgrounds(game.scene(), SETTINGS[key].backgrounds)
    assert [len(each.paths) for each in found] == [2] * {"starforged": 20, "sundered_isles": 42}[key]
    suggested = {card for each in SETTINGS[key].archetypes for card in each.assets}
    assert suggested <= set(game.ruleset.library.assets)


def test_a_surprise_answers_all_but_the_portrait_in_one_step(game):
    before = set(map(repr, game.state))
    surprise(game)
    scene = game.scene()
    assert [each for each in route(scene) if not is_answered(scene, each)] == [Stage.PORTRAIT]
    assert len(scene.all(Truth)) == len(game.ruleset.library.truths)
    assert not list(game.file.journal)
    game.undo()
    assert set(map(repr, game.state)) == before


def test_every_surprise_is_a_legal_character_aboard_a_named_ship(game):
    surprise(game)
    pages = len(game.state.all(Page))
    for seed in range(40):
        scene = game.scene()
        scene.ruleset.creation().surprise(scene, dice(seed))
        first, second, last = chosen = creation.chosen_cards(scene)
        assert (first.card.category, second.card.category) == ("Path", "Path")
        assert last.card.category not in ("Deed", "Command Vehicle", "Incidental Vehicle")
        assert not any(map(creation.unfinished, chosen))
        assert sorted(scene.character.stats.values()) == [1, 1, 2, 2, 3]
        assert scene.character.aboard == ship.ship_of(scene).id
        assert ship.ship_page(scene).name == ship.ship_name(scene) != ""
        assert ship.ship_page(scene).label == "Ship"
        assert creation.background_vow(scene).rank is Rank.EPIC
        assert (len(scene.all(Page)), len(scene.all(Track)), len(scene.all(Map))) == (pages, 2, 1)


def test_the_blank_of_a_later_ability_is_neither_asked_for_nor_filled_in(game):
    for path, wanted in (("blademaster", []), ("augmented", ["one"]), ("vestige", ["last_of"])):
        card = game.ruleset.library.assets[f"asset:starforged/path/{path}"]
        asset = filled_in(game.scene(), card, lambda _scene, _blank: "Words")
        assert (list(asset.options), creation.unfinished(Held(asset, card))) == (wanted, [])
        assert creation.unfinished(Held(asset.replace(abilities=[True] * 3), card))


def test_a_look_that_would_read_as_an_impact_is_rolled_again(game, key):
    rows = {row.text: row.faces[0] for row in game.ruleset.oracles().tables[FORGE.looks].rows}
    game.dice = QueuedDice([rows[look] for look in ("Wounded", "Grim", "Tattooed")])
    game.perform(SETTINGS[key].roll_look)
    assert game.state.character.description == "Grim, tattooed"


def test_the_journal_opens_with_one_passage_whose_links_have_pages(game):
    surprise(game)
    game.perform(creation.swear_first_vow)
    (passage,) = game.file.journal
    linked = [page_named(game.state, link.name) for link in links_in(passage.text)]
    friend = contact.contact_page(game.scene())
    assert [page.id for page in linked] == [friend.home, friend.id]
    assert ship.ship_name(game.scene()).removeprefix("The ") in passage.text
    assert game.state.play.moves[0].move == ids.SWEAR_AN_IRON_VOW


def test_another_region_takes_the_first_maps_place_until_there_is_a_party(game):
    nearest, _, furthest = game.ruleset.oracles().regions
    game.perform(first_map.chart_region, nearest)
    earlier = set(game.state.all(Page))
    game.perform(first_map.chart_region, furthest)
    assert (len(game.state.all(Map)), game.state.campaign.region) == (1, furthest)
    assert not earlier & set(game.state.all(Page))
    game.perform(characters.add_guided_character)
    game.perform(first_map.chart_region, furthest)
    assert len(game.state.all(Map)) == 2


def test_a_second_character_skips_and_spares_what_the_campaign_has(game):
    surprise(game)
    game.perform(assets.add_asset, "asset:starforged/module/medbay")
    world = game.state.all(Page), game.state.all(Map), game.state.all(Truth)
    game.perform(characters.add_guided_character)
    scene = game.scene()
    assert (route(scene), open_stage(scene), creation.chosen_cards(scene)) == (OWN_STAGES, Stage.PATHS, [])
    surprise(game, 2)
    assert (game.state.all(Page), game.state.all(Map), game.state.all(Truth)) == world
    assert "Medbay" in [held.card.name for held in held_assets(game.state.character, game.ruleset.library)]


def test_an_heir_keeps_a_bequest_besides_three_cards_of_their_own(game):
    surprise(game)
    game.perform(characters.turn_guide_to, None)
    for legacy in ids.LEGACIES:
        game.perform(legacies.set_times_cleared, legacy, 1)
    bequest = paths.chosen_paths(game.scene())[0]
    game.dice = QueuedDice([1, 2] * 3)
    game.perform(setting_up.start, ids.CONTINUE_A_LEGACY)
    game.perform(resolving.accept)
    for key in ("path", bequest.card.key, "aftermath", "aftermath"):
        game.perform(resolving.pick, key)
    if game.state.play.moves:
        game.perform(resolving.accept)
    scene = game.scene()
    assert (scene.characters[0].fate, open_stage(scene), creation.chosen_cards(scene)) == (
        Fate.RETIRED,
        Stage.PATHS,
        [],
    )
    assert {Stage.SHIP, Stage.CONNECTION} == set(route(scene)) - set(OWN_STAGES)
    surprise(game, 3)
    held = [asset.id for asset in game.state.character.assets]
    assert (held[0], len(held)) == (bequest.id, 5)


def test_the_ships_page_follows_its_name_and_a_change_of_ship_keeps_both(game, key):
    game.perform(ship.write_ship_story, "Won at cards.")
    game.perform(ship.name_ship, "Petrel")
    game.perform(ship.take_ship, last := SETTINGS[key].ships[-1])
    (held,) = held_assets(game.state.character, game.ruleset.library)
    assert (held.id, held.title, game.state.character.aboard) == (last, "Petrel", last)
    assert page_named(game.state, "Petrel").notes == "Won at cards."


def test_a_connection_whose_words_are_rubbed_out_leaves_nothing(game):
    game.perform(contact.roll_contact)
    game.perform(contact.set_contact, "", "", Rank.DANGEROUS)
    assert (game.state.all(Track), game.state.all(Page)) == ({}, {})


def test_a_stage_that_goes_with_its_expansion_gives_way_to_the_first(game):
    game.perform(characters.turn_guide_to, Stage.REALM)
    game.perform(characters.set_option, "sundered_isles", on=False)
    assert open_stage(game.scene()) is Stage.TRUTHS
