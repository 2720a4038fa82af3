"""The sample campaigns that players are given."""

import json
import re

import pytest

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.links import links_in
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.content.datasworn import built_in
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.maps.contents import pins_on, terrain_of
from ironsworn_desktop.engine.rulesets.registry import EDITIONS
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.ui.extension import game_extension
from tests.sample.saga import SAMPLE, STORIES, played


@pytest.fixture(scope="module")
def records():
    return read_json(SAMPLE)


@pytest.fixture(scope="module", params=STORIES)
def sample(request):
    """A game's key, and the records of its sample."""
    return request.param, read_json(game_extension(request.param).sample)


def phrases(text, length=6):
    words = re.findall(r"[a-z]+", text.casefold())
    return {tuple(words[start : start + length]) for start in range(len(words) - length + 1)}


def test_the_sample_is_what_playing_its_story_makes(sample, tmp_path):
    key, records = sample
    (fresh := tmp_path / "fresh.json").write_bytes(played(tmp_path, key).encode())
    assert read_json(fresh) == records, "run `python -m tests.sample.saga`"


def test_it_ends_in_a_fight_with_the_next_move_to_choose(records):
    state = State(record for record in records if not isinstance(record, Entry))
    ysolde = state.character
    assert (ysolde.momentum, ysolde.meters, ysolde.debilities) == (7, {"health": 4, "spirit": 0}, ("shaken",))
    assert (state.play.moves, state.fight.initiative) == ((), {ysolde.id: False})


def test_every_link_has_a_page(sample):
    key, records = sample
    texts = [each.text if isinstance(each, Entry) else getattr(each, "notes", "") for each in records]
    linked = {link.name.casefold() for text in texts for link in links_in(text)}
    unlinked = {"saint orrin", "farthing"} if key == "starforged" else set()  # They are only on the map.
    assert linked == {each.name.casefold() for each in records if isinstance(each, Page)} - unlinked


def test_its_places_and_its_party_stand_on_land_in_their_regions(records):
    state = State(records)
    (chart,) = state.all(Map).values()
    terrain = terrain_of(state, chart)
    spots = {page.name: pin.spot for pin, page in pins_on(state, chart.id)} | {"party": chart.party}
    assert {
        name: terrain.region_at(*spot).name for name, spot in spots.items() if terrain.is_land(*spot)
    } == {
        **dict.fromkeys(("Greyfen", "Heron Holm", "The Weir"), "Flooded Lands"),
        **dict.fromkeys(("Stonetower", "party"), "Tempest Hills"),
    }


@pytest.mark.parametrize("key", STORIES)
def test_it_quotes_nothing_from_the_rules(key):
    packages = list(map(built_in, {key, EDITIONS[key].ruleset}))
    rules = plain_words(json.dumps(packages, ensure_ascii=False).replace(r"\n", " "))
    lines = game_extension(key).sample.read_text(encoding="utf-8").splitlines()
    worded = (line for line in lines if not re.search(":(classic|starforged|sundered_isles)/", line))
    assert phrases("when you swear upon iron to") <= (quotable := phrases(rules))
    position = phrases("You are in a bad spot")  # the app's own label for it
    assert {phrase for line in worded for phrase in phrases(line)} & quotable <= position
