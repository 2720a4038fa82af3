"""Gives an imported party one copy of each shared card, and puts a vehicle's troubles on its card."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.character import Character, Fate
from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.content.datasworn import package_of
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.assets.held import Held, card_of, fresh, held_assets
from ironsworn_desktop.engine.edits.packs import as_own_card
from ironsworn_desktop.exchange.importing import limits
from ironsworn_desktop.exchange.importing.games import FLAGSHIP, STARSHIP, usual_ship
from ironsworn_desktop.exchange.importing.loose import bare
from ironsworn_desktop.i18n import in_sentence, tr


def vehicle_troubles(library: Library) -> list[str]:
    """The keys of the boxes on a ship's card, such as `battered`, which other sheets list as impacts."""
    ships = (library.assets[key] for key in (STARSHIP, FLAGSHIP) if _has(library, key))
    return list(dict.fromkeys(box.key for card in ships for box in card.controls if box.is_debility))


def _has(library: Library, card_id: str) -> bool:
    """Asking for an unknown card would unpack every pack."""
    return any(package_of(card_id) == package["_id"] for package in library.given)


class Party:
    """All of a campaign's characters. `remarks` are for the report."""

    def __init__(self, characters: Iterable[Character], library: Library, options: Collection[str]) -> None:
        self.characters = {each.id: each for each in characters}
        self.remarks: list[str] = []
        self._library = library
        self._usual_ship = usual_ship(options)
        self._share()

    def vehicles(self, character_id: str) -> list[Held]:
        """The one that the character is aboard comes first, and then a command vehicle."""
        character = self.characters[character_id]
        held = (each for each in held_assets(character, self._library) if each.card.is_vehicle)
        return sorted(held, key=lambda each: (each.id != character.aboard, not _is_command_vehicle(each)))

    def board_the_ship(self, character_id: str, *, if_harmless: bool = False) -> None:
        """One who is aboard a vehicle already stays there."""
        ship = next(filter(_is_command_vehicle, self.vehicles(character_id)), None)
        if ship and not (self.characters[character_id].aboard or (if_harmless and ship.debilities(ship.id))):
            self._update(character_id, aboard=ship.id)

    def board(self, character_id: str, name: str) -> None:
        """`name` is a vehicle's id, its own name or its card's."""
        vehicles = self.vehicles(character_id)
        named = (v for v in vehicles if bare(name) in map(bare, (v.id, v.title, v.card.name)))
        if vehicle := next(named, None):
            self._update(character_id, aboard=vehicle.id)
        else:
            who = self.characters[character_id].title
            self.remarks.append(tr("{name} has no vehicle “{vehicle}” to be aboard.", name=who, vehicle=name))

    def hand_over(self, giver_id: str, taker_id: str) -> None:
        """The giver leaves the party, and the taker gets the cards that it did not share."""
        cards = held_assets(self.characters.pop(giver_id), self._library)
        self._hold(self.characters[taker_id], (held.asset for held in cards if not held.card.is_shared))

    def fit_out(self, character_id: str, controls: Mapping[str, bool | int]) -> None:
        """Sets each control on the first vehicle that has it."""
        for key, value in controls.items():
            if ship := next((each for each in self.vehicles(character_id) if each.card.control(key)), None):
                self._set_controls(character_id, ship, {key: value})

    def suffer(self, character_id: str, troubles: Sequence[str]) -> None:
        """The character feels these troubles, so they are aboard a vehicle that has them."""
        if not troubles:
            return
        fitting = [each for each in self.vehicles(character_id) if all(map(each.card.control, troubles))]
        marked = (each for each in fitting if all(map(each.control, troubles)))
        vehicle = next(marked, None) or next(iter(fitting), None) or self._new_ship(character_id, troubles)
        self._update(character_id, aboard=vehicle.id)
        self._set_controls(character_id, vehicle, dict.fromkeys(troubles, True))

    def _set_controls(self, character_id: str, held: Held, controls: Mapping[str, bool | int]) -> None:
        changed = held.asset.replace(controls={**held.asset.controls, **controls})
        character = self.characters[character_id]
        if changed in character.assets:
            return
        for each in self._active if character.fate is Fate.ACTIVE else [character]:
            self._hold(each, [changed])

    @property
    def _active(self) -> list[Character]:
        return [each for each in self.characters.values() if each.fate is Fate.ACTIVE]

    def _new_ship(self, character_id: str, troubles: Sequence[str]) -> Held:
        ships = (self._library.assets[key] for key in (self._usual_ship, FLAGSHIP))
        card = next(each for each in ships if all(map(each.control, troubles)))
        remark = tr(
            "{name} had no vehicle that could be {trouble}, and now has a {card}.",
            name=self.characters[character_id].title,
            trouble=in_sentence(next(box.label for box in card.controls if box.key in troubles)),
            card=card.name,
        )
        self.remarks.append(remark)
        return Held(fresh(card), card)

    def _share(self) -> None:
        shared: dict[str, Held] = {}
        for character in (active := self._active):
            self._update(character.id, assets=list(self._pooled(character, shared)))
            limits.SHARED_COPIES.check(len(shared) * len(active))
        for character in self._active if shared else ():
            self._hold(character, [held.asset for held in shared.values()])

    def _pooled(self, character: Character, shared: dict[str, Held]) -> Iterator[Asset]:
        """The character's assets. Their shared cards go into `shared` too."""
        for held in held_assets(character, self._library):
            first = shared.setdefault(held.id, held) if held.card.is_shared else held
            if first.asset == held.asset:
                yield held.asset
            elif _are_named_apart(first, held):
                remark = tr(
                    "The party's {card} is {first}, so {second}, of {name}, is a card of your own.",
                    card=held.card.name,
                    first=first.asset.options["name"],
                    second=held.asset.options["name"],
                    name=character.title,
                )
                self.remarks.append(remark)
                own = as_own_card(held, self._library).replace(id=f"asset:own/{new_id()}")
                shared[own.id] = Held(own, card_of(own, self._library))
                if character.aboard == held.id:
                    self._update(character.id, aboard=own.id)
                yield own
            else:
                shared[held.id] = self._merged(first, held, character)
                yield held.asset

    def _merged(self, first: Held, other: Held, holder: Character) -> Held:
        """A mark on either copy counts. Of two values, the first is believed."""
        card = first.card
        options = {key: text for key, text in first.asset.options.items() if text}
        boxes = {key: True for key, value in other.asset.controls.items() if value is True}
        asset = first.asset.replace(
            abilities=[first.is_marked(n) or other.is_marked(n) for n in range(len(card.abilities))],
            options=other.asset.options | options,
            controls=other.asset.controls | first.asset.controls | boxes,
            flags=sorted({*first.asset.flags, *other.asset.flags}),
            picture=first.asset.picture or other.asset.picture,
        )
        labels = {each.key: each.label for each in card.blanks} | {c.key: c.label for c in card.controls}
        kept, given = ({**each.options, **each.controls} for each in (asset, other.asset))
        self.remarks += (
            tr(
                "{what} was {was}. The party shares {n}.",
                what=f"{holder.title}: {other.title}: {labels.get(key, key)}",
                was=str(value),
                n=str(kept[key]),
            )
            for key, value in given.items()
            if value not in (kept[key], None, "") and value is not False
        )
        return Held(asset, card)

    def _hold(self, character: Character, assets: Iterable[Asset]) -> None:
        newer = {each.id: each for each in assets}
        held = [newer.pop(each.id, each) for each in character.assets]
        self._update(character.id, assets=[*held, *newer.values()])

    def _update(self, character_id: str, **changes: object) -> None:
        self.characters[character_id] = self.characters[character_id].replace(**changes)


def _is_command_vehicle(held: Held) -> bool:
    from ironsworn_desktop.engine.rulesets.starforged.vehicles import is_command_vehicle

    return is_command_vehicle(held.card)


def _are_named_apart(*copies: Held) -> bool:
    return len({each.asset.options.get("name", "").strip().casefold() for each in copies} - {""}) > 1
