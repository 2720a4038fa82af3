"""An asset that a character holds: their marks on it, read together with its card."""

from collections.abc import Callable, Iterable

from ironsworn_desktop.campaign.asset import Asset, OwnAbility, OwnBox, OwnCard, OwnMeter
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.content.assets import Ability, AssetCard, Blank, Control, ControlKind
from ironsworn_desktop.content.datasworn import name_in
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import signed, tr

DYING = "dying"
BROKEN = "broken"  # a flag, on a card that has no box for it
OUT_OF_ACTION = "out_of_action"  # a box on some companions' cards


class Held(Frozen):
    asset: Asset
    card: AssetCard

    @property
    def id(self) -> str:
        return self.asset.id

    @property
    def title(self) -> str:
        """A companion or a vehicle goes by its name."""
        name = self.asset.options.get("name", "").strip()
        return name if name and (self.card.is_companion or self.card.is_vehicle) else self.card.name

    def is_marked(self, index: int) -> bool:
        """An import may leave the marks out, and then they are as the card starts."""
        marks = self.asset.abilities or tuple(ability.starts_marked for ability in self.card.abilities)
        return index < len(marks) and marks[index]

    @property
    def marked(self) -> list[int]:
        return [index for index in range(len(self.card.abilities)) if self.is_marked(index)]

    def control(self, key: str) -> bool | int | str | None:
        control = self.card.control(key)
        return self.asset.controls.get(key, control.start if control else None)

    @property
    def controls_in_play(self) -> list[Control]:
        """An ability's own clock or counter waits until the ability is marked."""
        return [each for each in self.card.controls if each.ability is None or self.is_marked(each.ability)]

    def maximum(self, key: str) -> int:
        control = self.card.control(key)
        raised = (self.card.abilities[index].maximums.get(key, 0) for index in self.marked)
        return max((control.maximum if control else 0, *raised))

    def meter(self, key: str) -> int:
        value = self.control(key)
        return max(0, min(value, self.maximum(key))) if isinstance(value, int) else 0

    @property
    def is_out(self) -> bool:
        """Broken, or out of action. A companion whose card has no box for that is out at no health."""
        if BROKEN in self.asset.flags:
            return True
        if boxes := [each.key for each in self.card.controls if each.disables]:
            return any(map(self.control, boxes))
        return self.card.is_companion and self.meter("health") == 0

    def debilities(self, aboard: str | None) -> int:
        """How many the card counts as. A vehicle's troubles count only for those aboard."""
        marked = (self.card.abilities[index] for index in self.marked)
        is_one = self.card.counts_as_debility or any(each.counts_as_debility for each in marked)
        is_felt = not self.card.is_vehicle or self.id == aboard
        return is_one + (len(self.troubles) if is_felt else 0)

    @property
    def troubles(self) -> list[Control]:
        """The ticked boxes that count as debilities."""
        return [box for box in self.card.controls if box.is_debility and self.control(box.key)]

    @property
    def condition(self) -> str:
        """Why the card gives nothing, in its own word if it has one: a module is "Broken"."""
        if not self.is_out:
            return ""
        ticked = (box.label for box in self.card.controls if box.disables and self.control(box.key))
        return tr("Dying") if self.is_dying else next(ticked, tr("Out of action"))

    @property
    def is_dying(self) -> bool:
        return self.is_out and DYING in self.asset.flags


def held_assets(character: Character, library: Library) -> list[Held]:
    return [Held(asset, card_of(asset, library)) for asset in character.assets]


def card_of(asset: Asset, library: Library) -> AssetCard:
    """A card that nothing defines is kept, under the name in its id."""
    if asset.own:
        return own_card(asset.id, asset.own)
    return library.assets.get(asset.id) or AssetCard(id=asset.id, name=name_in(asset.id))


def written_out(
    held: Held, words: Callable[[str], str], moves: Callable[[Ability], Iterable[str]]
) -> OwnCard:
    """A printed card as one of the player's own. Its scripts stay behind: each ability is a reminder."""
    card = held.card
    return OwnCard(
        name=card.name,
        category=card.category,
        requirement=words(card.requirement),
        abilities=tuple(
            OwnAbility(name=each.name, text=words(each.text), moves=tuple(moves(each)))
            for each in card.abilities
        ),
        blanks={blank.key: blank.label for blank in card.blanks},
        meters={
            each.key: OwnMeter(label=each.label, maximum=held.maximum(each.key))
            for each in card.controls
            if each.kind is ControlKind.METER
        },
        boxes=boxes_of(card),
        is_shared=card.is_shared,
        counts_as_debility=card.counts_as_debility,
    )


def boxes_of(card: AssetCard) -> dict[str, OwnBox]:
    """The card's boxes that the rules heed, for a card of the player's own."""
    return {
        box.key: OwnBox(label=box.label, is_debility=box.is_debility, disables=box.disables)
        for box in card.controls
        if box.is_debility or box.disables
    }


def own_card(card_id: str, own: OwnCard) -> AssetCard:
    return AssetCard(
        id=card_id,
        name=own.name,
        category=own.category,
        requirement=own.requirement,
        abilities=tuple(
            Ability(text=each.text, name=each.name, starts_marked=not index, names_moves=each.moves)
            for index, each in enumerate(own.abilities)
        ),
        blanks=tuple(Blank(key, label) for key, label in own.blanks.items()),
        controls=(
            *(
                Control(key, meter.label, ControlKind.METER, meter.maximum, meter.maximum)
                for key, meter in own.meters.items()
            ),
            *(
                Control(key, box.label, ControlKind.CHECK, is_debility=box.is_debility, disables=box.disables)
                for key, box in own.boxes.items()
                if key not in own.meters
            ),
        ),
        is_shared=own.is_shared,
        counts_as_debility=own.counts_as_debility,
        momentum_reset=own.momentum_reset,
        momentum_maximum=own.momentum_maximum,
    )


def fresh(card: AssetCard, own: OwnCard | None = None) -> Asset:
    """The card as it is when it is first taken."""
    return Asset(
        id=card.id,
        abilities=tuple(ability.starts_marked for ability in card.abilities),
        controls={each.key: each.start for each in card.controls if each.kind is ControlKind.METER},
        own=own,
    )


def momentum_changes(card: AssetCard) -> list[str]:
    """The card's effects on its holder's momentum, as “Momentum reset +1”."""
    changes = (
        (card.momentum_reset, tr("Momentum reset {n}", n=signed(card.momentum_reset))),
        (card.momentum_maximum, tr("Max momentum {n}", n=signed(card.momentum_maximum))),
    )
    return [words for change, words in changes if change]


def ability_name(card: AssetCard, index: int) -> str:
    return card.abilities[index].name or tr("ability {n}", n=index + 1)
