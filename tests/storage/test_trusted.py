"""What is read without validation must equal what validation would give."""

import re
from dataclasses import MISSING, fields, is_dataclass
from datetime import date
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import pytest

from ironsworn_desktop.campaign.blob import BlobName, name_of
from ironsworn_desktop.campaign.character import Bond, Fate
from ironsworn_desktop.campaign.delve import Denizen
from ironsworn_desktop.campaign.dice_roll import DiceGroup
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.map import HexGrid, Stroke
from ironsworn_desktop.campaign.message import Text
from ironsworn_desktop.campaign.record import Limit, Value
from ironsworn_desktop.campaign.state import KINDS
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.play import rolling
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.storage import faults, trusted
from tests.fixtures import GREYFEN

# For the fields whose checks refuse the samples of their type.
SPECIAL = {
    (DiceGroup, "sides"): 6,
    (Entry, "day"): "2025-03-09",
    (HexGrid, "across"): 12.5,
    (HexGrid, "origin"): (0.25, 0.75),
    (Stroke, "points"): ((0.0, 0.5), (1.0, 0.25)),
}
MESSAGE = tr("{name} has {what}", name="Åsa", what=trn("{n} tick", "{n} ticks", 2))
SCALARS = {str: ["Åsa"], int: [3, 4], float: [0.5], bool: [True, False], NoneType: [None]}


def samples(kind):
    """Values of a type that between them hold each member of its unions and enums, at any depth."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        plain = [name_of(b"")] if kind == BlobName else samples(parts[0])
        return [MESSAGE, *plain] if get_args(Text)[1] in parts else plain
    if origin in (UnionType, Union):
        return [each for part in parts for each in samples(part)]
    if origin in (tuple, list):
        is_fixed = origin is tuple and ... not in parts
        return list(zip(*map(samples, parts), strict=True)) if is_fixed else [origin(samples(parts[0]))]
    if origin is dict:
        return [{f"key {number}": each for number, each in enumerate(samples(parts[1]))}]
    if is_dataclass(kind):
        choices = {each.name: filling(kind, each) for each in fields(kind)}
        return [
            kind(**{name: values[turn % len(values)] for name, values in choices.items()})
            for turn in range(max(map(len, choices.values())))
        ]
    return list(parts if origin is Literal else kind if issubclass(kind, Enum) else SCALARS[kind])


def filling(kind, field):
    values = [SPECIAL[kind, field.name]] if (kind, field.name) in SPECIAL else samples(field.type)
    default = field.default if field.default_factory is MISSING else field.default_factory()
    assert any(each != default for each in values), f"{kind.__name__}.{field.name} would be left unfilled"
    return values


def assert_read_exactly(value):
    read = trusted.read(type(value), value.as_json())
    assert repr(read) == repr(value)  # A string would equal its enum member, and 1 would equal True.
    assert read.as_json() == value.as_json()  # A message would equal its wording.


def named(kind):
    """A test's id must be the same in every process, so it holds no object's address."""
    return re.sub(r"[\w.]+\.| object at \w+", "", str(kind))


def holder_of(kind):
    return type("Holder", (Value,), {"__annotations__": {"held": kind}})


@pytest.mark.parametrize("kind", KINDS.values())
def test_every_kind_of_record_comes_back_exactly_with_every_field_filled(kind):
    for record in samples(kind):
        assert_read_exactly(record)


def test_the_sample_campaign_and_a_fight_come_back_exactly(game):
    game.dice.values.extend([6, 1, 2, 1, 1, 2])
    game.perform(rolling.start_and_roll, ids.ENTER_THE_FRAY)
    game.perform(rolling.start_and_roll, ids.STRIKE)
    for record in (*read_json(GREYFEN), *game.state, *game.file.journal):
        assert_read_exactly(record)


def test_a_field_that_an_older_file_lacks_takes_its_default():
    assert trusted.read(Track, '{"id": "a", "name": "Old"}') == Track(id="a", name="Old")


@pytest.mark.parametrize(
    "kind",
    [
        list[Track],
        list[Fate | None],
        dict[str, list[Bond]],
        tuple[Bond, Bond],
        tuple[tuple[Fate, ...], ...] | None,
        float | str | None,
        Literal["left", 2],
        dict[str, Text | None],
        Annotated[Text, Limit()],
    ],
    ids=named,
)
def test_a_type_that_a_record_may_gain_comes_back_exactly(kind):
    for holder in samples(holder_of(kind)):
        assert_read_exactly(holder)


@pytest.mark.parametrize(
    "kind",
    [
        Bond | Denizen,
        str | Bond,
        Text | int,
        Fate | str | None,
        tuple[str, Bond],
        dict[int, str],
        dict[Fate, str],
        frozenset[str],
        Literal[Fate.ACTIVE],
        tuple[holder_of(bytes), ...],
        tuple["Bond", ...],
        "Bond",
        tuple,
        date,
        Any,
    ],
    ids=named,
)
def test_a_type_that_could_be_misread_is_refused_while_empty_and_the_file_is_not_blamed(kind, tmp_path):
    with pytest.raises(NotImplementedError, match="a stored field"), faults.sql_errors(tmp_path):
        trusted.read(holder_of(kind), "{}")
