"""The part of a ruleset that plays moves. The sheet can be shown without it, so it is read on first use."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import field, fields, replace
from functools import cached_property

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.content.datasworn import name_in
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.moves import MoveCard, RollKind
from ironsworn_desktop.engine.play.by_hand import by_hand, in_place_of
from ironsworn_desktop.engine.play.modifier import Lasting, Modifier
from ironsworn_desktop.engine.play.script import Offer, Script, Scripts
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.frozen import Frozen


class AbilityBook(Frozen):
    """A ruleset's scripts for its assets. An ability's key is its card's id, a dot and its place from 0."""

    modifiers: dict[str, tuple[Modifier, ...]] = field(default_factory=dict)
    free_actions: dict[str, tuple[str, ...]] = field(default_factory=dict)  # our moves, for what has no roll
    scripts: Scripts = field(default_factory=Scripts)
    lasting: dict[str, Lasting] = field(default_factory=dict)
    # How often an ability's condition has been met by an edit, from the state before it and the sheet after.
    triggers: dict[str, Callable[[State, Sheet], int]] = field(default_factory=dict)

    @classmethod
    def joined(cls, parts: Iterable["AbilityBook"]) -> "AbilityBook":
        book = cls()
        for part in parts:
            for each in fields(cls):
                getattr(book, each.name).update(getattr(part, each.name))
        return book

    def without(self, cards: Collection[str]) -> "AbilityBook":
        keys = (*self.modifiers, *self.free_actions, *self.triggers)
        gone = {key for key in keys if key.rpartition(".")[0] in cards}
        moves = {move for key in gone for move in self.free_actions.get(key, ())}
        return replace(
            self,
            modifiers={key: each for key, each in self.modifiers.items() if key not in gone},
            free_actions={key: each for key, each in self.free_actions.items() if key not in gone},
            triggers={key: each for key, each in self.triggers.items() if key not in gone},
            scripts=Scripts({move: each for move, each in self.scripts.items() if move not in moves}),
        )


class Playbook(Frozen, kw_only=True):
    library: Library
    scripts: Mapping[str, Script]
    combat_rolls: tuple[str, ...] = ()  # see `Situation.in_combat`
    standing_rules: tuple[Offer, ...] = ()  # applied to every move, before its own outcome
    closing_rules: tuple[Offer, ...] = ()  # and after it
    modifiers: tuple[Callable[[Situation], Iterable[Modifier]], ...] = ()  # beyond the move's own conditions
    boons: tuple[Lasting, ...] = ()  # those that the moves themselves give
    read_abilities: Callable[[], AbilityBook] = AbilityBook

    @cached_property
    def abilities(self) -> AbilityBook:
        """A card that a pack has replaced gets none of the built-in card's scripts."""
        return self.read_abilities().without(self.library.replaced)

    @cached_property
    def lasting(self) -> Mapping[str, Lasting]:
        """Each boon's effect, by its key."""
        return {each.modifier.key: each for each in self.boons} | self.abilities.lasting

    def script(self, move_id: str) -> Script:
        """A move with no script is resolved by hand, and so is one whose text a pack has replaced."""
        library = self.library
        script = self.scripts.get(move_id) or self.abilities.scripts.get(move_id)
        if script is None:
            return by_hand(self._printed_card(move_id), library.sheet)
        if move_id in library.replaced:
            return in_place_of(script, library.moves[move_id], library.sheet)
        if script.card and library.replaced.intersection(script.counts_as):  # Its card quotes that move's.
            return in_place_of(script, script.card(library), library.sheet)
        return script

    def card(self, move_id: str) -> MoveCard:
        own_card = self.script(move_id).card
        return own_card(self.library) if own_card else self._printed_card(move_id)

    def _printed_card(self, move_id: str) -> MoveCard:
        if card := self.library.moves.get(move_id) or self.library.asset_moves.get(move_id):
            return card
        return MoveCard(id=move_id, name=name_in(move_id), roll=RollKind.NONE)
