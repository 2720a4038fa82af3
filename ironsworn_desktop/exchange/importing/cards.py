"""Finds another program's cards among ours, and turns its asset cards into assets."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from ironsworn_desktop.campaign.asset import Asset, OwnAbility, OwnBox, OwnCard, OwnMeter
from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.content.assets import AssetCard, Blank, Control, ControlKind
from ironsworn_desktop.content.datasworn import capitalised, name_in
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.assets.held import boxes_of, fresh, own_card
from ironsworn_desktop.exchange.importing.loose import bare, flag_of, number_of, text_of
from ironsworn_desktop.i18n import tr

Part = TypeVar("Part", Blank, Control)

_LONGEST_METER = 99
# The ids of some years name an item's type in their path, and do not tell Delve from the rulebook.
_TYPES = ("assets", "truths", "npcs", "encounters", "themes", "sitethemes", "domains", "sitedomains")
_CLASSIC = ("ironsworn", "delve", "ironsworndelve")


@dataclass(frozen=True, kw_only=True)
class GivenCard:
    """An asset card as a file gives it. Its texts are Markdown, and count only for an unknown card."""

    id: str = ""  # Datasworn's, of any version
    name: str = ""
    is_custom: bool = False  # the player made it, whatever it is called
    category: str = ""
    requirement: str = ""
    abilities: Sequence[OwnAbility] = ()
    marks: Sequence[object] = ()
    values: Mapping[str, object] = field(default_factory=dict)  # of blanks and controls, by key or label
    choice: str = ""  # what is picked on the card, where the file does not say in which blank
    meter: object = None  # the value of the card's one meter, where the file does not say which that is
    meter_label: str = ""
    meter_maximum: object = None
    counts_as_debility: bool = False
    is_shared: bool = False
    boxes: Mapping[str, OwnBox] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.name or name_in(self.id) or tr("Unnamed asset")

    def as_second_copy(self, card: AssetCard | None) -> "GivenCard":
        """With no id, and with the text of the card that it repeats."""
        if card is None:
            return replace(self, id="")
        abilities = [OwnAbility(text=each.text, name=each.name) for each in card.abilities]
        return replace(self, id="", name=card.name, category=card.category, abilities=abilities)


def like_its_category(given: GivenCard, library: Library) -> GivenCard:
    """An unknown vehicle, module or companion is shared, and has boxes, as the game's own are."""
    words = (bare(given.category), *_plain_id(given.id)[1:-1])
    peer = next((card for card in library.assets.values() if bare(card.category) in words), None)
    if not (peer and (boxes := boxes_of(peer))):
        return given
    return replace(given, category=peer.category, is_shared=peer.is_shared, boxes=boxes)


def known_card(given: GivenCard, library: Library) -> AssetCard | None:
    """By its id, or else its name. A card whose id is another game's is only a namesake of ours."""
    if given.is_custom:
        return None
    if card := library.assets.get(given.id) or library.assets.get(known_id(given.id, library.assets)):
        return card
    namesakes = (card for card in library.assets.values() if bare(card.name) == bare(given.name))
    return next((card for card in namesakes if _plain_id(given.id)[0] in ("", _plain_id(card.id)[0])), None)


def known_id(given: str, ours: Iterable[str]) -> str:
    """Our spelling of a Datasworn or Dataforged id of any version. Empty if it is none of `ours`."""
    plain = _plain_id(given)
    return next((each for each in ours if _plain_id(each) == plain), "") if given else ""


def highest(meter: Control, card: AssetCard) -> int:
    """The meter's maximum with every ability marked."""
    return max((meter.maximum, *(each.maximums.get(meter.key, 0) for each in card.abilities)))


def asset_of(given: GivenCard, card: AssetCard | None) -> tuple[Asset, dict[str, str]]:
    """The asset, and by label whatever was written on the card and has no place on ours."""
    own = None
    if card is None:
        own = _own(given)
        card = own_card(given.id or f"asset:own/{new_id()}", own)
    asset, options, unplaced = fresh(card, own), {}, {}
    controls = dict(asset.controls)
    for label, value in _values(given, card).items():
        blank, control = _named(label, card.blanks), _named(label, card.controls)
        if blank and (written := _written(value, blank.choices)):
            options[blank.key] = written
        elif control and (setting := _setting(value, control, card)) is not None:
            controls[control.key] = setting
        elif value is not False:
            unplaced[label] = text_of(value)
    marks = [flag_of(mark) for mark in given.marks] + [False] * len(card.abilities)
    abilities = marks[: len(card.abilities)] if given.marks else asset.abilities
    for index, mark in enumerate(marks[len(card.abilities) :], len(card.abilities)):
        if mark:
            unplaced[tr("Ability {n}", n=index + 1)] = tr("marked")
    return asset.replace(abilities=abilities, options=options, controls=controls), unplaced


def _values(given: GivenCard, card: AssetCard) -> dict[str, object]:
    """All that is filled in, by key or label."""
    values = {label: value for label, value in given.values.items() if text_of(value)}
    if len(values) == len(card.blanks) == 1:  # Tools word the label of a card's one blank differently.
        ((label, value),) = values.items()
        if isinstance(value, str) and not _named(label, card.controls) and not card.blanks[0].choices:
            values = {card.blanks[0].key: value}
    if given.meter is not None:
        meters = (each.key for each in card.controls if each.kind is ControlKind.METER)
        values[next(meters, given.meter_label or tr("Meter"))] = given.meter
    if given.choice:
        offers = [each.key for each in card.blanks if each.choices]
        offers += (each.key for each in card.controls if each.choices)
        values[offers[0] if offers else tr("Choice")] = given.choice
    return values


def _plain_id(card_id: str) -> list[str]:
    """The same for `asset:classic/path/bard`, `classic/assets/path/bard`, `Ironsworn/Assets/Path/Bard`."""
    package, *path = map(bare, card_id.rpartition(":")[2].split("/"))
    return ["classic" if package in _CLASSIC else package, *(word for word in path if word not in _TYPES)]


def _own(given: GivenCard) -> OwnCard:
    meters: dict[str, OwnMeter] = {}
    blanks: dict[str, str] = {}
    if given.meter is not None:
        label = given.meter_label or (tr("Health") if bare(given.category) == "companion" else tr("Meter"))
        meters[bare(label) or "meter"] = _own_meter(label, given.meter, given.meter_maximum)
    for label, value in given.values.items():
        if bare(label.rpartition("/")[2]) in map(bare, given.boxes):
            continue
        if type(value) is int:
            meters[bare(label) or "meter"] = _own_meter(label, value, None)
        elif value is not False:
            blanks[bare(label) or "blank"] = capitalised(label)
    if given.choice:
        blanks["choice"] = tr("Choice")
    unwritten = [OwnAbility()] * (len(given.marks) - len(given.abilities))
    return OwnCard(
        name=given.title,
        category=given.category,
        requirement=given.requirement,
        abilities=(*given.abilities, *unwritten),
        blanks=blanks,
        meters=meters,
        boxes=dict(given.boxes),
        is_shared=given.is_shared,
        counts_as_debility=given.counts_as_debility,
    )


def _own_meter(label: str, value: object, maximum: object) -> OwnMeter:
    length = max(number_of(maximum) or 5, number_of(value) or 0, 1)
    return OwnMeter(label=capitalised(label), maximum=min(length, _LONGEST_METER))


def _named(label: str, parts: Sequence[Part]) -> Part | None:
    """An ability's own blank or control may come as `2/oathbound`."""
    words = (bare(label), bare(label.rpartition("/")[2]))
    named = (part for word in words for part in parts if word in (bare(part.key), bare(part.label)))
    return next(named, None)


def _written(value: object, choices: Mapping[str, str]) -> str | None:
    if not choices:
        return text_of(value)
    return next((key for key, label in choices.items() if bare(value) in (bare(key), bare(label))), None)


def _setting(value: object, control: Control, card: AssetCard) -> bool | int | str | None:
    if control.kind is ControlKind.CHECK:
        return flag_of(value)
    if control.kind is not ControlKind.METER:
        return _written(value, control.choices)
    number = number_of(value)
    return number if number is not None and 0 <= number <= highest(control, card) else None
