"""People's homes and groups, through edits and exports."""

import json

import pytest

from ironsworn_desktop.campaign.people import People
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.edits import pages
from ironsworn_desktop.exchange.iron_vault.write.writer import write_vault
from ironsworn_desktop.exchange.own_format.document import document_of
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.exchange.text.chronicle import chronicle
from ironsworn_desktop.game import Game
from tests.exchange.iron_vault.vaults import Arrival

SETTLED = ["Home: Redford.", "Group: The Wardens."]


@pytest.fixture
def game(tmp_path):
    with Game.new(tmp_path / "Saga.ironsworn", "Saga") as game:
        do(game, pages.add_page, PageKind.PERSON, "Asha")
        do(game, pages.set_home, id_of(game, "Asha"), " Redford ")
        do(game, pages.set_group, id_of(game, "Asha"), "The  Wardens")
        yield game


def do(game, action, *arguments):
    game.perform(lambda scene: action(scene, *arguments))


def id_of(game, name):
    return page_named(game.state, name).id


def whereabouts(state, name="Asha"):
    return list(People(state).whereabouts(page_named(state, name)))


def test_a_renamed_home_keeps_its_people(game):
    do(game, pages.rename_page, id_of(game, "Redford"), "Ashford")
    assert whereabouts(game.state)[0] == "Home: Ashford."


def test_a_deleted_home_comes_back_with_its_people(game):
    do(game, pages.delete_page, id_of(game, "Redford"))
    assert page_named(game.state, "Asha").home is None
    game.undo()
    assert whereabouts(game.state) == SETTLED


def test_only_a_place_is_a_home(game):
    do(game, pages.set_page_kind, id_of(game, "Redford"), PageKind.NOTE)
    assert whereabouts(game.state) == SETTLED[1:]
    do(game, pages.set_page_kind, id_of(game, "Redford"), PageKind.PLACE)
    assert whereabouts(game.state) == SETTLED


def test_known_homes_and_groups_are_found_in_any_case(game):
    do(game, pages.add_page, PageKind.PERSON, "Bran")
    do(game, pages.set_home, id_of(game, "Bran"), "REDFORD")
    do(game, pages.set_group, id_of(game, "Bran"), "the wardens")
    assert (whereabouts(game.state, "Bran"), len(game.state.all(Page))) == (SETTLED, 3)
    do(game, pages.set_home, id_of(game, "Bran"), "")
    assert whereabouts(game.state, "Redford") == ["Home of Asha."]


def test_they_come_back_from_json_and_from_a_vault(game, tmp_path):
    (path := tmp_path / "saga.json").write_text(json.dumps(document_of(game.state, [])), encoding="utf-8")
    write_vault(tmp_path / "Vault", game.state, [])
    assert whereabouts(State(read_json(path))) == whereabouts(Arrival(tmp_path / "Vault").state) == SETTLED


def test_the_chronicle_tells_who_lives_where(game):
    blocks = chronicle(game.state, []).parts[-1].blocks
    told = [(block.text, block.whereabouts) for block in blocks]
    assert told == [("Asha", " ".join(SETTLED)), ("Redford", "Home of Asha.")]
