import json
import os
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.importing.readers import import_campaign
from ironsworn_desktop.exchange.own_format.document import document_of
from ironsworn_desktop.exchange.own_format.native import records_in, write_json
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import campaign_file
from tests.engine.random_player import RandomPlayer
from tests.exchange.importing import saves
from tests.exchange.own_format.test_json_starforged import DRIFT
from tests.fixtures import GREYFEN

SAVES = {
    "ours": json.loads((GREYFEN).read_bytes()),
    "iron journal": [saves.journal_campaign()],
    "foundry": saves.foundry_character(),
    "old foundry": saves.old_foundry_character(),
    "shared": saves.foundry_shared(),
    "stargazer": [saves.stargazer_campaign()],
    "starforged foundry": saves.foundry_spacer(),
    "starforged": DRIFT,
    "site": saves.foundry_site(),
}
ODD_VALUES = st.sampled_from(
    [
        *(None, True, -1, 0, 7, 10**30, 2.5, float("nan"), [], {}, [None], [[1]], [{}], {"value": []}),
        *("", " ", "-", "٣", "9" * 5000, "\ud800", "\0", "{0}", "<", "<![x[", "&#xd800;", saves.AWKWARD),
        *('<ol start="²"><li>a', '<table><tr><td colspan="²">', "<h99999>a", "<a href=http://a>", "<td>"),
    ]
)
damaged = settings(max_examples=int(os.environ.get("DAMAGED_FILES", "40")))


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def is_refused_or_sound(path):
    """Sound: our own strict reader takes its export, and gives the same back."""

    def exported(records):
        return document_of(State(records), [each for each in records if isinstance(each, Entry)])

    try:
        records = import_campaign([path]).records
    except FileError as error:
        return path.name in str(error) and error.cause.endswith((".", "?"))
    assert all(record.as_json() for record in records if not isinstance(record, Blob))
    return exported(records_in(exported(records), path)) == exported(records)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("damaged") / "save"


@pytest.mark.parametrize("name", SAVES)
@damaged
@given(data=st.data())
def test_wrong_and_missing_values_give_an_error_or_a_sound_campaign(path, name, data):
    save = deepcopy(SAVES[name])
    for node, key in data.draw(st.lists(st.sampled_from(list(places(save))), min_size=1, max_size=8)):
        node[key] = deepcopy(data.draw(ODD_VALUES))
        if isinstance(node, dict) and node[key] is None:
            del node[key]
    assert is_refused_or_sound(saves.saved(path, save))


@pytest.mark.parametrize("is_zipped", [False, True])
@damaged
@given(name=st.sampled_from(list(SAVES)), data=st.data())
def test_broken_bytes_give_an_error_or_a_sound_campaign(path, is_zipped, name, data):
    text = json.dumps(SAVES[name])
    raw = saves.zipped(path, {"a/é.json": text}).read_bytes() if is_zipped else text.encode()
    at = data.draw(st.integers(-150, 60) | st.integers(0, len(raw))) % len(raw)
    patch = data.draw(st.binary(min_size=1, max_size=4))
    path.write_bytes(raw[:at] + patch + data.draw(st.sampled_from([raw[at + len(patch) :], raw[at:], b""])))
    assert is_refused_or_sound(path)


@pytest.mark.parametrize("seed", range(4))
def test_a_played_campaign_is_the_same_after_export_import_and_export(tmp_path, seed):
    first, second = tmp_path / "first.json", tmp_path / "second.json"
    Game.new(played := tmp_path / "Played.ironsworn", saves.AWKWARD).close()
    player = RandomPlayer(played, seed)
    for _ in range(150):
        player.act()
    with player.game as game:
        assert len(game.file.journal) > 10
        write_json(first, game.state, game.file.journal)
    campaign_file.create(copy := tmp_path / "Copy.ironsworn", import_campaign([first]).records)
    with Game(copy) as game:
        write_json(second, game.state, game.file.journal)
    assert second.read_text(encoding="utf-8") == first.read_text(encoding="utf-8")
