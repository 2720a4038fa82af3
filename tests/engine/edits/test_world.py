import json

import pytest

from ironsworn_desktop.campaign.text.links import keys_in, keys_of, link_to, name_key, page_named
from ironsworn_desktop.campaign.text.search import JournalFilter, phrases_in
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Clock, Page, PageKind, Truth
from ironsworn_desktop.content.datasworn import built_in
from ironsworn_desktop.content.world import read_articles
from ironsworn_desktop.engine.edits import clocks, journal, pages, world
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.oracles import CHARACTER
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.own_format.native import read_json, write_json
from ironsworn_desktop.game import Game
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.storage import campaign_file

IRON = "truth:classic/iron"


def mentions(game, name):
    keys = keys_of(game.state, page_named(game.state, name))
    return [entry.text for entry in game.file.journal.mentioning(keys, 10)]


def test_every_face_gives_one_option_of_each_of_the_eleven_truths(game):
    faces = [[option.faces for option in card.options] for card in game.ruleset.library.truths.values()]
    assert faces == [[range(1, 34), range(34, 68), range(68, 101)]] * 11


def test_rolling_all_truths_leaves_those_that_are_settled(game):
    game.perform(world.write_truth, IRON, "Iron sings.")
    for face, option in ((34, 1), (68, 2)):
        game.dice.values.extend([face] * 10)
        game.perform(world.roll_all_truths)
        options = {key: truth.option for key, truth in game.state.all(Truth).items()}
        assert options.pop(IRON) is None
        assert list(options.values()) == [option] * 10


def test_delves_foes_join_the_classic_collections():
    foes = read_articles([built_in("classic"), built_in("delve")], "npcs")
    husk = foes["npc:delve/ironlanders/husk"]
    assert (husk.rank, husk.parent) == (Rank.FORMIDABLE, "npc_collection:classic/ironlanders")
    assert husk.source.title == "Ironsworn: Delve"
    assert sum(bool(each.rank) for each in foes.values()) == 58
    assert sum(each.is_collection for each in foes.values()) == 6


def test_a_variant_has_its_own_rank_and_its_foes_credit():
    rat = {"_id": "npc:a/b/rat", "name": "Rat", "rank": 1, "_source": {"title": "Vermin"}}
    rat["variants"] = {"king": {"name": "Rat king", "rank": 4}}
    package = {"npcs": {"b": {"_id": "npc_collection:a/b", "name": "B", "contents": {"rat": rat}}}}
    king = read_articles([package], "npcs")["npc:a/b/rat.king"]
    assert (king.rank, king.parent, king.source.title) == (Rank.EXTREME, "npc:a/b/rat", "Vermin")


def test_starting_a_fight_is_one_step(game):
    game.perform(world.start_fight, "Bear", Rank.FORMIDABLE)
    (bear,), (move,) = game.state.all(Track).values(), game.state.play.moves
    assert (bear.name, bear.rank, bear.kind) == ("Bear", Rank.FORMIDABLE, "foe")
    assert (move.move, move.track) == (ids.ENTER_THE_FRAY, bear.id)
    game.undo()
    assert not game.state.all(Track)
    assert not game.state.play.moves


def test_the_same_rolled_name_makes_two_pages_that_links_can_tell_apart(game):
    for _ in range(2):
        game.dice.values.extend([1] * 5)
        game.perform(pages.roll_page, CHARACTER)
    first, second = game.state.all(Page).values()
    assert second.name == f"{first.name} 2"
    assert [line.split()[0] for line in first.notes.splitlines()] == [
        "**Role:**",
        "**Descriptor:**",
        "**Goal:**",
    ]


@pytest.mark.parametrize(
    "name", ["<b>&amp;", "Kira [the Red]", "[a] b", "a]]b[[c", "Éowyn", '"*" OR x', "狼"]
)
def test_any_name_can_be_linked_and_its_mentions_found(game, name):
    game.perform(pages.add_page, PageKind.PERSON, name)
    text = f"I met {link_to(name)}, and [[Eowyn]]."
    for each in (text, "Nobody came."):
        game.perform(journal.write, each)
    assert keys_in(text) == {name_key(name), "eowyn"}
    assert mentions(game, name) == [text]


def test_mentions_follow_a_renaming_and_undo_and_stay_out_of_searches(game):
    game.perform(pages.add_page, PageKind.PERSON, "Kira")
    for text in ("[[kira]] waits.", "Kira is no link, nor is [[Kiran]]."):
        game.perform(journal.write, text)
    game.perform(pages.rename_page, page_named(game.state, "Kira").id, "Asha")
    game.perform(journal.write, "[[Asha]] rides.")
    assert mentions(game, "Asha") == ["[[Asha]] rides.", "[[kira]] waits."]
    assert game.file.journal.count_hits(JournalFilter(phrases_in("§6b")), 10) == 0
    game.undo()
    assert mentions(game, "Kira") == ["[[kira]] waits."]


def test_a_run_of_clicks_on_a_clock_is_one_line_in_the_journal(game):
    game.perform(clocks.add_clock, "Winter", 7)
    (clock,) = game.state.all(Clock)
    for filled in (1, 2, 9):
        game.perform(clocks.fill_clock, clock, filled)
    game.perform(clocks.resize_clock, clock, 5)
    (entry,) = game.file.journal
    told = [change.text for change in entry.changes]
    assert told == ["+5 on the clock Winter: 0 to 5", "−2 segments of Winter: 7 to 5"]


def test_the_world_comes_back_whole_from_an_export(game, tmp_path):
    game.dice.values.extend([50] * 11)
    game.perform(world.roll_all_truths)
    game.perform(world.write_truth, IRON, "Iron sings.")
    game.perform(pages.add_page, PageKind.PLACE, "Ford", "Near [[Kira]].")
    game.perform(pages.rename_page, page_named(game.state, "Ford").id, "Redford")
    game.perform(clocks.add_clock, "Winter", 13)
    game.perform(journal.write, "At [[Ford]].")
    first, second, copy = tmp_path / "1.json", tmp_path / "2.json", tmp_path / "Copy.ironsworn"
    write_json(first, game.state, game.file.journal)
    campaign_file.create(copy, read_json(first))
    with Game(copy) as imported:
        write_json(second, imported.state, imported.file.journal)
        assert mentions(imported, "Redford") == ["At [[Ford]]."]
        assert all(imported.state.all(kind) == game.state.all(kind) for kind in (Truth, Page, Clock))
    assert first.read_text() == second.read_text()


def test_an_overfull_clock_is_refused_with_its_place(tmp_path):
    path, clock = tmp_path / "bad.json", {"name": "Winter", "segments": 4, "filled": 5}
    path.write_text(json.dumps({"format": "ironsworn-desktop", "version": 1, "name": "A", "clocks": [clock]}))
    with pytest.raises(FileError, match=r"clocks.*more segments are filled than there are"):
        read_json(path)
