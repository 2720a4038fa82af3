"""Generated pages: the first look, revealing and changing facts, and exporting them."""

import random

import pytest
from pypdf import PdfReader

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.cli import main
from ironsworn_desktop.content.art import art_file
from ironsworn_desktop.content.emblems import emblem_shapes
from ironsworn_desktop.engine.edits import pages
from ironsworn_desktop.engine.edits.characters import set_option
from ironsworn_desktop.engine.oracles import actions, generators
from ironsworn_desktop.engine.oracles.book import By
from ironsworn_desktop.engine.oracles.resolver import tables_in
from ironsworn_desktop.engine.oracles.subject import Subject as GeneratedSubject
from ironsworn_desktop.exchange.text.chronicle import chronicle
from ironsworn_desktop.exchange.text.manuscript import Figure, Subject
from ironsworn_desktop.rules.dice import RandomDice


def every(choice):
    """All that a choice can come to."""
    if not isinstance(choice, By):
        return [choice] if choice else []
    return [each for one in (*choice.choices.values(), choice.otherwise) for each in every(one)]


def the_page(game):
    return game.state.in_order(Page)[-1]


def keys(game):
    return [fact.key for fact in the_page(game).facts]


@pytest.fixture
def planet(forge):
    """An ice world. The dice are random from here on."""
    forge.dice.values.extend([36, 1, 1, 1, 1])
    forge.perform(pages.roll_page, "planet")
    forge.dice = RandomDice(random.Random(2))
    return the_page(forge)


@pytest.mark.parametrize("name", ["forge", "isles", "mixed"])
def test_every_generator_has_its_tables_and_art_and_can_reveal_all(request, name):
    scene = request.getfixturevalue(name).scene()
    scene.dice, book = RandomDice(random.Random(7)), scene.ruleset.oracles()
    for generator in book.generators.values():
        templates = [
            each
            for choice in (generator.name, *(one.oracle for one in generator.aspects))
            for each in every(choice)
        ]
        assert {table for each in templates for table in tables_in(each)} <= set(book.tables)
        assert set(every(generator.emblem)) <= set(emblem_shapes())
        assert all(art_file(art.format(variant=n)) for art in every(generator.art) for n in (1, 2))
        for _ in range(12):
            page = generators.generate(scene, generator.id)
            assert page.name != generator.label
            assert page.profile.art or not generator.art
            assert not {each.key for each in generator.later} & {fact.key for fact in page.facts}
            page = generators.reveal(scene, page, *(each.key for each in generator.later))
            assert not generators.subject_of(scene, page.id).unrevealed
            assert "No result" not in page.text
            scene.delete(page)


@pytest.mark.parametrize("name", ["forge", "isles"])
def test_each_row_that_another_table_goes_by_picks_one(request, name):
    scene = request.getfixturevalue(name).scene()
    for generator in scene.ruleset.oracles().pages.values():
        for aspect in generator.aspects:
            if (
                isinstance(by := aspect.oracle, By)
                and len(by.choices) > 1
                and by.fact not in ("region", "theme")
            ):
                subject = GeneratedSubject.new(scene, generator)
                for key in subject.aspects:
                    subject.write(key, next(iter(subject.choices(key)[-1:]), ""))
                assert subject.choices(by.fact), (generator.id, by.fact)
                for text in subject.choices(by.fact):
                    subject.write(by.fact, text)
                    assert subject.template(aspect.key), (generator.id, aspect.key, text)


def test_a_planet_shows_its_first_look_and_the_painting_of_its_class(forge, planet):
    assert keys(forge) == ["class", "atmosphere", "observed", "region", "settlements"]
    assert (planet.label, planet.fact("class"), planet.fact("region")) == ("Planet", "Ice World", "Terminus")
    assert planet.profile.art.startswith("images/planet/ice-")
    named, first_look = forge.scene().last_entry.notes
    assert named == f"{planet.name} (1, 36, 1, 1, 1)"
    assert first_look.startswith(f"Ice World · {planet.fact('atmosphere')} · ")


def test_what_is_given_is_not_rolled_and_nothing_is_logged(forge):
    forge.dice.values.extend([100, 1, 1])
    scene = forge.scene()
    page = generators.generate(
        scene, "settlement", {"location": "deep_space", "region": "expanse"}, "Hope", ["authority"]
    )
    assert (page.name, page.fact("location"), page.fact("region")) == ("Hope", "Deep Space", "Expanse")
    assert [fact.oracle for fact in page.facts if fact.key == "population"] == [
        "{{text>oracle_rollable:starforged/settlement/population/expanse}}"
    ]
    assert page.fact("authority")
    assert scene.last_entry is None


def test_another_class_rolls_again_what_went_by_it_but_keeps_the_players_words(forge, planet):
    forge.perform(generators.choose_fact, planet.id, "class", "Vital World")
    forge.perform(generators.roll_fact, planet.id, "diversity")
    forge.perform(generators.roll_fact, planet.id, "biomes")
    assert the_page(forge).fact("biomes").count(";") >= 1
    forge.perform(generators.write_fact, planet.id, "atmosphere", "Smells of rain")
    before = the_page(forge)
    forge.perform(generators.choose_fact, planet.id, "class", "Desert World")
    facts = {fact.key: fact for fact in the_page(forge).facts}
    assert "/desert/" in facts["observed"].oracle
    assert facts["atmosphere"].text == "Smells of rain"
    assert not {"diversity", "biomes"} & facts.keys()
    assert the_page(forge).profile.art.startswith("images/planet/desert-")
    forge.undo()
    assert the_page(forge) == before


def test_a_class_of_the_players_own_keeps_the_rest_of_the_page(forge, planet):
    forge.perform(generators.write_fact, planet.id, "class", "A hollow shell")
    forge.perform(generators.roll_fact, planet.id, "peril")
    page = the_page(forge)
    assert (page.profile.art, page.facts[1:5]) == (planet.profile.art, planet.facts[1:])


def test_one_more_roll_is_added_and_a_fact_can_be_forgotten(forge, planet):
    forge.perform(generators.roll_fact, planet.id, "observed", adds=True)
    assert the_page(forge).fact("observed").startswith(f"{planet.fact('observed')}; ")
    forge.perform(generators.forget_fact, planet.id, "observed")
    assert "observed" in [each.key for each in generators.subject_of(forge.scene(), planet.id).unrevealed]


def test_a_name_that_is_rolled_again_stays_as_an_alias_only_if_it_was_linked_to(forge, planet):
    forge.perform(pages.roll_page_name, planet.id)
    second = the_page(forge)
    assert (second.name != planet.name, second.aliases) == (True, ())
    forge.perform(lambda scene: scene.log(Entry(text=f"We land on [[{second.name}]].")) and "Write")
    forge.perform(pages.roll_page_name, planet.id)
    assert the_page(forge).aliases == (second.name,)


def test_a_page_says_why_a_fact_has_two_results_and_never_gives_one_twice(isles):
    isles.dice.values.extend([1, 100, 76, 76, 66])
    page = generators.generate(isles.scene(), "faction", {"type": "empire"}, "The Crown")
    first, second = page.fact("leadership").split("; ")
    assert first != second
    assert "twice" in page.facts[-1].note


def test_a_generator_takes_up_a_rows_optional_roll(isles):
    isles.dice = RandomDice(random.Random(1))
    isles.perform(pages.roll_page, "person")
    isles.perform(generators.roll_fact, the_page(isles).id, "role")
    role, detail = isles.scene().last_entry.answer.draws
    assert the_page(isles).fact("role") == f"{role.text}: {detail.text}"


def test_an_island_can_still_be_written_on_once_the_isles_are_switched_off(isles):
    isles.dice = RandomDice(random.Random(1))
    isles.perform(pages.roll_page, "island")
    isles.perform(set_option, "sundered_isles", on=False)
    isles.perform(generators.write_fact, the_page(isles).id, "size", "Tiny")
    assert (the_page(isles).fact("size"), keys(isles)[:2]) == ("Tiny", ["size", "terrain"])


def test_in_a_mixed_campaign_an_island_lies_as_far_out_as_the_party(mixed):
    mixed.dice = RandomDice(random.Random(1))
    mixed.perform(actions.set_region, "expanse")
    assert generators.generate(mixed.scene(), "island").fact("region") == "Reaches"


def test_the_chronicle_has_the_facts_the_painting_and_its_credit(forge, planet):
    forge.perform(pages.roll_page, "faction")
    book = chronicle(forge.state, [])
    blocks = book.parts[-1].blocks
    assert {block.kind for block in blocks if isinstance(block, Subject)} == {"Planet", "Faction"}
    (facts,) = (block for block in blocks if "- **Class:** Ice World\n" in block.text)
    assert {source.licence_name for source in facts.sources} == {"CC BY 4.0"}
    assert [block.art for block in blocks if isinstance(block, Figure)] == [planet.profile.art]
    assert "Joshua Meehan" in book.credits[-1]
    assert "Joshua Meehan" not in "".join(chronicle(forge.state, [], with_art=False).credits)


def test_the_book_credits_a_painting_on_the_page_where_it_shows(forge, planet, tmp_path, qapp):
    forge.close()
    assert (
        main(["export", str(tmp_path / "Saga.ironsworn"), str(tmp_path / "book.pdf"), "--what", "chronicle"])
        == 0
    )
    credited = [page for page in PdfReader(tmp_path / "book.pdf").pages if "Meehan" in page.extract_text()]
    assert [bool(page.images) for page in credited] == [True]


def test_a_fact_that_the_player_wrote_stays_text_in_markdown(forge, planet):
    forge.perform(generators.write_fact, planet.id, "class", "*Ice* <b>")
    assert the_page(forge).text.startswith("- **Class:** \\*Ice\\* \\<b>\n")


def test_a_picture_is_never_read_from_a_path_in_a_campaign():
    assert art_file("../icon.svg") is None
