"""What is read without validation must equal what validation would give."""

from dataclasses import fields

import pytest

from ironsworn_desktop.campaign.state import KINDS
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.play import rolling
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.storage import trusted


def test_records_come_back_equal_and_of_the_same_types(game):
    game.dice.values.extend([6, 1, 2, 1, 1, 2])
    game.perform(rolling.start_and_roll, ids.ENTER_THE_FRAY)
    game.perform(rolling.start_and_roll, ids.STRIKE)
    for record in (*read_json(RESOURCES / "greyfen.json"), *game.state, *game.file.journal):
        assert repr(trusted.read(type(record), record.as_json())) == repr(record)


def test_a_field_that_an_older_file_lacks_takes_its_default():
    assert trusted.read(Track, '{"id": "a", "name": "Old"}') == Track(id="a", name="Old")


@pytest.mark.parametrize("kind", KINDS.values())
def test_no_field_is_typed_by_a_string_which_would_be_left_unread(kind):
    assert [each.name for each in fields(kind) if isinstance(each.type, str)] == []
