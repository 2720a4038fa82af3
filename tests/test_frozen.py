from dataclasses import FrozenInstanceError, field, replace

import pytest

from ironsworn_desktop.frozen import Frozen


class Item(Frozen):
    name: str
    count: int = 1


class Bag(Item, kw_only=True):
    holds: list = field(default_factory=list, compare=False)

    def __post_init__(self):
        if self.count < 0:
            raise ValueError(self.count)


def test_fields_are_given_by_place_or_by_name_and_the_rest_take_their_defaults():
    assert repr(Bag("sack", count=2)) == "Bag(name='sack', count=2, holds=[])"
    assert Bag("sack").holds is not Bag("sack").holds


@pytest.mark.parametrize(
    ("leading", "named"),
    [((), {}), (("sack", 1, []), {}), (("sack",), {"name": "pouch"}), (("sack",), {"weight": 2})],
    ids=["missing", "too many", "twice", "unknown"],
)
def test_a_wrong_call_is_refused(leading, named):
    with pytest.raises(TypeError, match=r"Bag|name"):
        Bag(*leading, **named)


def test_values_of_one_class_are_equal_by_their_compared_fields():
    assert len({Bag("sack"), Bag("sack", holds=["rope"])}) == 1
    assert Bag("sack") != Bag("sack", 2)
    assert Bag("sack") != Item("sack")


def test_a_value_changes_only_by_a_checked_copy():
    bag = Bag("sack")
    with pytest.raises(FrozenInstanceError):
        bag.count = 2
    assert (replace(bag, count=2).count, bag.count) == (2, 1)
    with pytest.raises(ValueError, match="-1"):
        replace(bag, count=-1)
