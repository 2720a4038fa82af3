"""The tables of Starforged and Sundered Isles: their names, columns and offers, and the cursed die."""

import random
from collections import Counter

import pytest

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.world import Truth
from ironsworn_desktop.content.art import art_file
from ironsworn_desktop.content.datasworn import built_in
from ironsworn_desktop.content.oracles import read_tables
from ironsworn_desktop.engine.edits import world
from ironsworn_desktop.engine.edits.characters import set_option
from ironsworn_desktop.engine.oracles import actions
from ironsworn_desktop.engine.oracles.leads import Lead, Way, leads_of
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.engine.rulesets.starforged import data as forge_data
from ironsworn_desktop.engine.rulesets.sundered_isles import data as isles_data
from ironsworn_desktop.engine.rulesets.sundered_isles.oracles import MOONS
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.rules.dice import OutOfDiceError, RandomDice
from ironsworn_desktop.rules.progress import Rank
from tests.exchange.homebrew.brewing import bare, collection
from tests.exchange.homebrew.brewing import table as pack_table

SF, SI = "oracle_rollable:starforged/", "oracle_rollable:sundered_isles/"
GAMES = ("forge", "isles", "mixed")


def roll(game, oracle, *faces):
    game.dice.values.extend(faces)
    game.perform(actions.roll_table, oracle)
    assert not game.dice.values
    return game.scene().last_entry.answer


def leads(game, oracle, *faces):
    return leads_of(game.ruleset.oracles(), roll(game, oracle, *faces))


@pytest.mark.parametrize(
    "package",
    [lambda: built_in("classic"), lambda: built_in("delve"), forge_data.package, isles_data.package],
    ids=["classic", "delve", "starforged", "sundered_isles"],
)
def test_every_table_covers_its_die_exactly_once(package):
    tables = list(read_tables(package()))
    assert len(tables) > 30
    for table in tables:
        assert sorted(face for row in table.rows for face in row.faces) == list(table.dice.faces), table.id


@pytest.mark.parametrize("name", GAMES)
def test_every_table_in_the_data_rolls_by_its_own_id(request, name):
    scene, dice = request.getfixturevalue(name).scene(), RandomDice(random.Random(1))
    packages = [forge_data.package()] + [isles_data.package()] * (name != "forge")
    for table in (table for package in packages for table in read_tables(package)):
        if not (name == "mixed" and table.id.startswith("move.oracle_rollable:sundered_isles")):
            (finding,) = actions.resolve(scene, table.id, dice.roll).findings
            assert finding.draws, table.id
            assert not any(mark in finding.text for mark in ("No result", "{{", "](", "**")), table.id


@pytest.mark.parametrize("name", GAMES)
def test_every_table_is_in_the_catalogue_under_a_name_of_its_own(request, name):
    game = request.getfixturevalue(name)
    book, listings = game.ruleset.oracles(), actions.catalogue(game.scene())
    assert {each.column or each.id for each in listings} >= set(book.tables) - set(book.yes_no.values())
    names = Counter(each.name.replace(":", "") for each in listings)
    assert [name for name, count in names.items() if count > 1] == []
    by_id = {each.id: each.name for each in listings}
    assert by_id[f"{SF}planet/ice/atmosphere"] == "Ice World: Atmosphere"
    assert by_id[f"{SF}derelict/living/peril"] == "Derelict Living: Peril"


@pytest.mark.parametrize(
    ("oracle", "faces", "text"),
    [
        ("character/name/callsign", [48], "Ironclad"),
        ("derelict/zone/settlement", [31], "Living"),
        ("derelict/zone/settlement", [55], "Living"),
        ("derelict/zone/settlement", [56], "Medical"),
        ("derelict/zone/settlement", [96], "Research"),
    ],
)
def test_the_errors_in_the_data_are_put_right(forge, oracle, faces, text):
    assert roll(forge, SF + oracle, *faces).text == text


def test_a_packs_tables_are_named_by_their_collections_and_listed_under_its_title():
    look = pack_table("First Look", "Rusty", "New")
    oracles = {name.lower(): collection(name, look=look) for name in ("Settlement", "Moon")}
    pack = pack_from(bare(ruleset="starforged", oracles=oracles), "fenlore.json")
    book = ruleset_for(State([Campaign(name="", ruleset="starforged"), *pack.split()])).oracles()
    assert [
        (each.name, each.group, book.groups[each.group]) for each in book.tables.values() if each.pack
    ] == [
        ("Settlement: First Look (Fenlore)", "Fenlore: Settlement", "Fenlore"),
        ("Moon: First Look", "Fenlore: Moon", "Fenlore"),
    ]


def test_a_highland_landmark_over_50_is_thrown_again(mixed):
    answer = roll(mixed, f"{SI}overland/region_landmarks/highlands", 51, 100, 7)
    assert [draw.face for draw in answer.draws] == [7]


def test_a_list_with_columns_is_rolled_on_that_of_the_campaigns_region(forge):
    population = "oracle_collection:starforged/settlement/population"
    assert roll(forge, population, 50).oracle == f"{SF}settlement/population/terminus"
    forge.perform(actions.set_region, "expanse")
    assert roll(forge, population, 50).oracle == f"{SF}settlement/population/expanse"
    forge.perform(set_option, "sundered_isles", on=True)
    assert actions.region_of(forge.scene()) == "myriads"


def test_the_isles_tables_take_the_place_of_starforgeds_unless_they_are_mixed_in(isles):
    assert (
        roll(isles, f"{SF}character/name/given_name", 200).text
        == roll(isles, f"{SI}character/name/given_name", 200).text
    )
    isles.perform(set_option, "sundered_isles", on=False)
    isles.perform(set_option, "sundered_isles_cards", on=True)
    assert str(actions.find(isles.scene(), f"{SF}character/name/given_name").dice) == "d100"


def test_an_answer_leads_on_to_its_optional_rolls_links_and_suggestions(forge):
    assert leads(forge, f"{SF}creature/environment", 1) == [Lead(Way.ROLL, f"{SF}creature/basic_form/space")]
    assert leads(forge, f"{SF}core/action", 1) == [Lead(Way.ROLL, f"{SF}core/theme")]
    assert leads(forge, f"{SF}space/sighting/terminus", 16) == [Lead(Way.MAKE, "starforged/planet")]
    assert leads(forge, f"{SF}planet/class", 36)[0] == Lead(
        Way.MAKE, "starforged/planet", (("class", "Ice World"),)
    )
    living = Lead(Way.OPEN, "oracle_collection:starforged/derelict/living")
    assert leads(forge, f"{SF}derelict/zone/starship", 31) == [living]
    assert leads(forge, "combined:starforged/action_and_theme", 1, 1) == []


def test_the_cursed_die_reads_the_same_number_on_the_cursed_table(isles):
    plain, cursed = (roll(isles, f"{SI}island/name", 22, face) for face in (9, 10))
    assert plain.lines == ("Crag (22; cursed die 9)",)
    assert cursed.lines == ("Castaway (cursed) (22; cursed die 10)",)
    assert cursed.draws[0].table == f"{SI}island/name_cursed"


def test_the_cursed_die_and_its_trigger_can_be_changed(isles):
    isles.perform(actions.set_cursed_die, 6, 5)
    assert [roll(isles, f"{SI}island/name", 22, face).is_cursed for face in (4, 5, 6)] == [False, True, True]
    isles.dice.values.append(22)
    with pytest.raises(OutOfDiceError) as wanted:
        isles.perform(actions.roll_table, f"{SI}island/name")
    assert (wanted.value.sides, wanted.value.purpose) == ((6,), "Cursed die")


def test_the_cursed_die_is_thrown_only_where_it_is_on_and_has_a_use(isles):
    assert roll(isles, f"{SI}ship/size", 1).findings[0].cursed_die is None
    assert roll(isles, f"{SI}ship/details_cursed", 1).findings[0].cursed_die is None
    isles.perform(set_option, "cursed_die", on=False)
    assert roll(isles, f"{SI}island/name", 22).text == "Crag"


def test_a_curse_on_a_weapon_adds_to_it_once_even_when_there_are_two(isles):
    weapons, detail = f"{SI}character/trademark_weapons", f"{SI}character/weapon_detail_cursed"
    assert [draw.table for draw in roll(isles, weapons, 1, 10, 1).draws] == [weapons, detail]
    assert [draw.table for draw in roll(isles, weapons, 100, 10, 1, 50, 1).draws] == [*[weapons] * 3, detail]


def test_a_cursed_moniker_is_a_name_and_not_its_category(isles):
    answer = roll(isles, f"{SI}character/name/moniker", 1, 10, 1)
    assert answer.draws[-1].table.endswith("/dreadful_persona")
    assert answer.text == answer.draws[-1].text


def test_each_moon_has_a_phase(isles):
    assert roll(isles, MOONS, 1, 10).lines == ("Cinder: New (1)", "Wraith: Full (10)")


def test_rolling_a_truth_rolls_its_options_own_table(forge):
    card = forge.ruleset.library.truths["truth:starforged/cataclysm"]
    forge.dice.values.extend([1, 26])
    forge.perform(world.roll_truth, card.id)
    truth, option = forge.state.all(Truth)[card.id], card.options[0]
    assert (truth.option, truth.row) == (0, 1)
    assert option.told(1).endswith(f": {option.table.rows[1].cells[0]}.")
    assert option.told(1).startswith(option.told(None))
    assert option.told(None).endswith(".")
    forge.perform(world.set_truth, card.id, 1)
    assert forge.state.all(Truth)[card.id].row is None


def test_each_game_has_its_own_truths(forge):
    assert [bool(art_file(card.icon)) for card in forge.ruleset.library.truths.values()] == [True] * 14
    forge.perform(set_option, "sundered_isles_cards", on=True)
    assert len(forge.ruleset.library.truths) == 14
    forge.perform(set_option, "sundered_isles", on=True)
    assert [key.startswith("truth:sundered_isles/") for key in forge.ruleset.library.truths] == [True] * 11


def test_the_beasts_of_the_isles_are_in_the_bestiary(isles):
    bestiary = isles.ruleset.library.bestiary
    assert bestiary["npc:sundered_isles/sea/the_kraken"].rank is Rank.EPIC
    assert bestiary["npc:sundered_isles/sea/great_whale"].rank is Rank.FORMIDABLE
