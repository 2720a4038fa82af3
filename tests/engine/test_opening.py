import pytest

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.campaign.journal import EntryKind
from ironsworn_desktop.campaign.text.markdown import prose_html
from ironsworn_desktop.engine.edits import assets, characters, creation, journal, sheet
from ironsworn_desktop.engine.rulesets.classic.bonds import add_bond
from ironsworn_desktop.rules.dice import RandomDice
from ironsworn_desktop.rules.progress import Rank


@pytest.fixture
def guided(game):
    game.perform(characters.turn_guide_to, Stage.NAME)
    game.perform(characters.rename_character, "Ysolde")
    game.perform(sheet.set_stat, "wits", 3)
    for card in ("path/wayfinder", "combat_talent/archer", "companion/hound"):
        game.perform(assets.add_asset, f"asset:classic/{card}")
    for name in ("Greyfen", "Hakon"):
        game.perform(add_bond, name)
    game.perform(creation.set_background_vow, "Free the valley", Rank.EPIC)
    return game


def texts(game):
    return [entry.text for entry in game.file.journal]


def close(game):
    game.perform(characters.turn_guide_to, None)


def test_what_the_guide_decides_is_one_passage_and_is_undone_step_by_step(guided):
    assert texts(guided) == []
    close(guided)
    (text,) = texts(guided)
    assert text == (
        "I am **Ysolde**, and I am Ironsworn. I notice much, and forget little. "
        "I walk the path of the Wayfinder. When it comes to blows, mine is the way of the Archer. "
        "I travel with my hound. My bonds are with Greyfen and Hakon. "
        "One vow I have carried longer than any other: *Free the valley*."
    )
    for _ in range(3):
        guided.undo()
    assert (texts(guided), [bond.name for bond in guided.state.character.bonds]) == ([], ["Greyfen"])


def test_a_second_visit_to_the_guide_rewrites_the_passage(guided):
    close(guided)
    guided.perform(characters.turn_guide_to, Stage.BONDS)
    guided.perform(add_bond, "Kira")
    close(guided)
    (text,) = texts(guided)
    assert "Greyfen, Hakon and Kira" in text


def test_a_passage_that_the_player_has_reworded_stands(guided):
    close(guided)
    guided.perform(journal.rewrite, guided.file.journal.entry_before(None), "Call me Ysolde.")
    guided.perform(characters.turn_guide_to, Stage.BONDS)
    guided.perform(add_bond, "Kira")
    close(guided)
    passage, change = guided.file.journal
    assert (passage.text, change.kind) == ("Call me Ysolde.", EntryKind.HAND)


def test_a_later_character_who_is_left_to_the_dice_gets_a_passage_too(guided):
    close(guided)
    guided.perform(characters.add_guided_character)
    guided.perform(guided.ruleset.creation().surprise, RandomDice())
    guided.perform(creation.swear_first_vow)
    _, text = texts(guided)
    ally = guided.state.character
    assert text.startswith(f"Another voice takes up the tale. I am **{ally.name}**")
    assert all(bond.name in text for bond in ally.bonds)


def test_a_blank_sheet_has_no_passage(game):
    game.perform(characters.turn_guide_to, Stage.NAME)
    close(game)
    assert texts(game) == []


def test_a_name_reads_as_it_was_typed(guided):
    guided.perform(characters.rename_character, "Y*s_o `l` <de")
    close(guided)
    assert "<strong>Y*s_o `l` &lt;de</strong>" in prose_html(texts(guided)[0])
