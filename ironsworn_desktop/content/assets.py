"""Asset cards: abilities, blanks to fill in, and meters."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import field, replace
from enum import Enum, auto
from functools import partial

from ironsworn_desktop.content.datasworn import Json, Source, capitalised, key_of, read_source, walk
from ironsworn_desktop.content.moves import MoveCard, read_move
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.rules.rolls import Outcome

WHOLE_OUTCOMES = "whole_outcomes"  # ours, on an asset's move whose outcomes can each be read alone


class Blank(Frozen):
    """Filled in once, when the card is taken: a companion's name, a god's stat."""

    key: str
    label: str
    choices: Mapping[str, str] = field(default_factory=dict)  # without choices, it is written
    ability: int | None = None  # the index of the ability that calls for it


class ControlKind(Enum):
    METER = auto()
    CHOICE = auto()
    CHECK = auto()
    TEXT = auto()


class MeterShape(Enum):
    RAIL = auto()
    CLOCK = auto()
    COUNTER = auto()  # one with no maximum of its own


class Control(Frozen):
    """Changed in play: a companion's health, the armour that is worn."""

    key: str
    label: str
    kind: ControlKind
    start: bool | int | str | None = None
    maximum: int = 0
    choices: Mapping[str, str] = field(default_factory=dict)
    within: str = ""  # the key of the meter that it is printed beside
    is_debility: bool = False  # a box that counts as one while it is ticked
    disables: bool = False  # a box that stops the card's abilities while it is ticked
    shape: MeterShape = MeterShape.RAIL
    ability: int | None = None  # the one that brings it, if it is not the card's own


class Ability(Frozen, kw_only=True):
    text: str  # Markdown, with `datasworn:` links
    name: str = ""
    starts_marked: bool = False
    names_moves: tuple[str, ...] = ()  # ids, perhaps with wildcards; a hint, and sometimes wrong
    moves: tuple[MoveCard, ...] = ()  # its own
    maximums: Mapping[str, int] = field(default_factory=dict)  # of the card's meters, once it is marked
    counts_as_debility: bool = False  # once it is marked


class AssetCard(Frozen, kw_only=True):
    id: str
    name: str
    category: str = ""
    requirement: str = ""  # Markdown
    abilities: tuple[Ability, ...] = ()
    blanks: tuple[Blank, ...] = ()
    controls: tuple[Control, ...] = ()
    counts_as_debility: bool = False
    is_shared: bool = False  # it belongs to the party
    tags: frozenset[str] = frozenset()  # those that are set, as "package.tag"
    momentum_reset: int = 0  # added to its holder's
    momentum_maximum: int = 0  # added to its holder's
    source: Source | None = None
    pack: str = ""  # its title, if the card is homebrew

    @property
    def key(self) -> str:
        """A ruleset's scripts know its cards by this, so a namesake of other origin must not answer to it."""
        return key_of(self.id) if self.source and not self.pack else self.id

    def control(self, key: str) -> Control | None:
        return next((control for control in self.controls if control.key == key), None)

    @property
    def is_path(self) -> bool:
        return self.category.casefold() == "path"

    @property
    def is_companion(self) -> bool:
        health = self.control("health")
        has_health = health is not None and health.kind is ControlKind.METER
        return has_health and self.category.casefold() == "companion"

    @property
    def is_vehicle(self) -> bool:
        integrity = self.control("integrity")
        has_integrity = integrity is not None and integrity.kind is ControlKind.METER
        return self.is_shared and has_integrity and self.category.casefold() != "module"


_CONTROL_KINDS = {
    "condition_meter": ControlKind.METER,
    "counter": ControlKind.METER,
    "clock": ControlKind.METER,
    "select_enhancement": ControlKind.CHOICE,
    "select_value": ControlKind.CHOICE,
    "checkbox": ControlKind.CHECK,
    "card_flip": ControlKind.CHECK,
}
_OPEN_COUNTER = 99


def asset_readers(package: Json) -> dict[str, Callable[[], AssetCard]]:
    return {asset["_id"]: partial(read_asset, asset) for asset, _ in walk(package.get("assets"))}


def read_asset(asset: Json) -> AssetCard:
    """An ability's additions to the card, such as a blank of its own, are listed with the card's."""
    blanks = (
        Blank(key, capitalised(each["label"]), _choices(each), ability)
        for ability, part in ((None, asset), *enumerate(asset["abilities"]))
        for key, each in (part.get("options") or {}).items()
    )
    return AssetCard(
        id=asset["_id"],
        name=asset["name"],
        category=asset["category"],
        requirement=asset.get("requirement") or "",
        abilities=tuple(_ability(ability, asset["category"]) for ability in asset["abilities"]),
        blanks=tuple(blanks),
        controls=(
            *_controls(asset),
            *(each for n, ability in enumerate(asset["abilities"]) for each in _controls(ability, ability=n)),
        ),
        tags=frozenset(_tags(asset)),
        counts_as_debility=bool(asset.get("count_as_impact")),
        is_shared=bool(asset.get("shared")),
        source=read_source(asset),
    )


def _ability(ability: Json, category: str) -> Ability:
    meters = (ability.get("enhance_asset") or {}).get("controls") or {}
    return Ability(
        text=ability["text"],
        name=ability.get("name") or "",
        starts_marked=bool(ability.get("enabled")),
        names_moves=tuple(
            move for each in ability.get("enhance_moves") or () for move in each.get("enhances") or ()
        ),
        moves=tuple(_own_move(move, category) for move in (ability.get("moves") or {}).values()),
        maximums={key: meter["max"] for key, meter in meters.items() if "max" in meter},
        counts_as_debility=bool((ability.get("enhance_asset") or {}).get("count_as_impact")),
    )


def _own_move(move: Json, category: str) -> MoveCard:
    """The move's hits are cut from the card's text, but its miss is not on the card at all."""
    card = read_move(move, category)
    is_cut = card.outcomes.keys() == set(Outcome) and not move.get(WHOLE_OUTCOMES)
    return replace(card, outcomes={} if is_cut else card.outcomes)


def _choices(item: Json) -> dict[str, str]:
    return {key: capitalised(choice["label"]) for key, choice in (item.get("choices") or {}).items()}


def _tags(asset: Json) -> Iterator[str]:
    for package, tags in (asset.get("tags") or {}).items():
        yield from (f"{package.lstrip('_')}.{tag}" for tag, value in tags.items() if value is True)


def _shape(control: Json) -> MeterShape:
    if control["field_type"] == "clock":
        return MeterShape.CLOCK
    return (
        MeterShape.COUNTER
        if control["field_type"] == "counter" and not control.get("max")
        else MeterShape.RAIL
    )


def _controls(holder: Json, within: str = "", ability: int | None = None) -> Iterator[Control]:
    """A meter's own boxes follow it."""
    for key, control in (holder.get("controls") or {}).items():
        kind = _CONTROL_KINDS.get(control["field_type"], ControlKind.TEXT)
        yield Control(
            key,
            capitalised(control["label"]),
            kind,
            start=control.get("value"),
            maximum=(control.get("max") or _OPEN_COUNTER) if kind is ControlKind.METER else 0,
            choices=_choices(control),
            within=within,
            is_debility=bool(control.get("is_impact")),
            disables=bool(control.get("disables_asset")),
            shape=_shape(control),
            ability=ability,
        )
        yield from _controls(control, key, ability)
