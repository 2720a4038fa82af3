"""Move cards: their text, and what may be rolled."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import field, replace
from enum import Enum, auto
from functools import partial
from typing import final

from ironsworn_desktop.content.datasworn import Json, capitalised, key_of, walk
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.rules.rolls import Outcome


class RollKind(Enum):
    NONE = auto()
    ACTION = auto()
    PROGRESS = auto()


class Approach(Frozen):
    """One way to roll a move: a stat or meter, or the higher or lower of several."""

    values: tuple[str, ...]
    hint: str = ""
    lowest: bool = False

    @property
    def key(self) -> str:
        return "_or_".join(self.values)


class Operand(Frozen):
    """A value to roll that is not on the sheet: a fixed number, or one that an asset holds."""

    label: str
    number: int | None = None
    assets: tuple[str, ...] = ()  # ids, perhaps with wildcards; none means the move's own asset, or any
    control: str = ""
    option: str = ""


@final
class MoveCard(Frozen, kw_only=True):
    id: str
    name: str
    roll: RollKind
    category: str = ""
    category_id: str = ""
    trigger: str = ""
    text: str = ""  # Markdown, with `datasworn:` links
    approaches: tuple[Approach, ...] = ()
    outcomes: Mapping[Outcome, str] = field(default_factory=dict)
    operands: Mapping[str, Operand] = field(default_factory=dict)  # by their keys in the approaches
    tables: tuple[str, ...] = ()  # the ids of those that stand in its text
    pack: str = ""  # its title, if the move is homebrew

    @property
    def key(self) -> str:
        return key_of(self.id)


_ROLL_KINDS = {
    "action_roll": RollKind.ACTION,
    "progress_roll": RollKind.PROGRESS,
    "special_track": RollKind.PROGRESS,
}


def move_readers(package: Json) -> dict[str, Callable[[], MoveCard]]:
    return {
        move["_id"]: partial(read_move, move, group["name"].removesuffix(" Moves"), group.get("_id", ""))
        for move, (*_, group) in walk(package.get("moves"))
    }


def read_move(move: Json, category: str, category_id: str = "") -> MoveCard:
    roll = _ROLL_KINDS.get(move["roll_type"], RollKind.NONE)
    conditions = move["trigger"].get("conditions") or ()
    return MoveCard(
        id=move["_id"],
        name=move["name"],
        category=category,
        category_id=category_id,
        trigger=move["trigger"]["text"],
        text=move["text"],
        tables=tuple(table["_id"] for table in (move.get("oracles") or {}).values()),
        roll=roll,
        approaches=_distinct([each for condition in conditions for each in _approaches(condition)]),
        outcomes={Outcome(key): each["text"] for key, each in (move.get("outcomes") or {}).items()},
        operands={
            _value(option): operand
            for condition in conditions
            for option in condition.get("roll_options") or ()
            if (operand := _operand(option))
        },
    )


def _approaches(condition: Json) -> list[Approach]:
    values = tuple(_value(option) for option in condition.get("roll_options") or ())
    hint = condition.get("text") or ""
    if values and condition["method"] in ("highest", "lowest"):
        return [Approach(values, hint, lowest=condition["method"] == "lowest")]
    return [Approach((value,), hint) for value in values]


def _distinct(approaches: list[Approach]) -> tuple[Approach, ...]:
    """Several occasions for one roll are one approach, which none of their hints describes."""
    times = Counter(approach.key for approach in approaches)
    return tuple(
        {each.key: each if times[each.key] == 1 else replace(each, hint="") for each in approaches}.values()
    )


def _value(option: Json) -> str:
    if option["using"] == "asset_control":
        return f"asset_{option['control']}"
    if option["using"] == "asset_option":
        return f"option_{option['option']}"
    if option["using"] == "custom":
        return f"custom_{option['label']}_{option['value']}"
    # The data says `bonds_track` where its own rules block says `bonds`.
    return str(option.get("stat") or option.get("condition_meter") or option["using"].removesuffix("_track"))


def _operand(option: Json) -> Operand | None:
    assets = tuple(option.get("assets") or ())
    match option["using"]:
        case "custom":
            return Operand(capitalised(option["label"]), option["value"])
        case "asset_control":
            return Operand(capitalised(option["control"]), assets=assets, control=option["control"])
        case "asset_option":
            return Operand(capitalised(option["option"]), assets=assets, option=option["option"])
    return None
