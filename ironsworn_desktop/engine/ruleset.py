"""A game's rules: its Datasworn content, and all that the content leaves to prose."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.datasworn import capitalised, name_in
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.moves import MoveCard, RollKind
from ironsworn_desktop.engine.limits import Limits, limits_of

if TYPE_CHECKING:
    from ironsworn_desktop.engine.oracles.book import OracleBook
    from ironsworn_desktop.engine.play.abilities import AbilityBook
    from ironsworn_desktop.engine.play.modifier import Lasting
    from ironsworn_desktop.engine.play.playbook import Playbook
    from ironsworn_desktop.engine.play.script import Script
    from ironsworn_desktop.engine.sheet import Sheet


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    key: str
    library: Library
    read_playbook: Callable[[], Playbook]
    oracles: Callable[[], OracleBook]  # read when first asked for
    overflow: Mapping[str, str]  # meter -> the move owed for a loss that it cannot take
    exhaustion: Mapping[str, str]  # meter -> the debility marked when it runs out
    adjust_limits: Callable[[Limits, Character, Library], Limits]  # for assets that change the sheet
    rescue: Callable[[Sheet, str], str | None]  # a move to make in place of a meter's running out
    burdens: Mapping[tuple[str, str, object], str]  # (asset, control, value) -> the debility that it marks
    advance_move: str
    next_moves: Callable[[State], Iterable[str]]
    moves_for: Callable[[State, Track], Iterable[str]]
    progress_moves: Mapping[TrackKind, str]
    oracle_move: str

    @cached_property
    def playbook(self) -> Playbook:
        return self.read_playbook()

    @property
    def scripts(self) -> Mapping[str, Script]:
        return self.playbook.scripts

    def abilities(self) -> AbilityBook:
        return self._abilities

    @cached_property
    def _abilities(self) -> AbilityBook:
        """A card that a pack has replaced gets none of the built-in card's scripts."""
        book, replaced = self.playbook.abilities(), self.library.replaced
        if not replaced:
            return book
        gone = {
            key
            for key in (*book.modifiers, *book.free_actions, *book.triggers)
            if key.rpartition(".")[0] in replaced
        }
        scripts = copy(book.scripts)
        for move in (move for key in gone for move in book.free_actions.get(key, ())):
            del scripts[move]
        return replace(
            book,
            modifiers={key: each for key, each in book.modifiers.items() if key not in gone},
            free_actions={key: each for key, each in book.free_actions.items() if key not in gone},
            triggers={key: each for key, each in book.triggers.items() if key not in gone},
            scripts=scripts,
        )

    def script(self, move_id: str) -> Script:
        """A move with no script is resolved by hand, and so is one whose text a pack has replaced."""
        from ironsworn_desktop.engine.play.by_hand import by_hand, in_place_of

        library = self.library
        script = self.scripts.get(move_id) or self.abilities().scripts.get(move_id)
        if script is None:
            return by_hand(self._printed_card(move_id), library.sheet)
        if move_id in library.replaced:
            return in_place_of(script, library.moves[move_id], library.sheet)
        if script.card and library.replaced.intersection(script.counts_as):  # Its card quotes that move's.
            return in_place_of(script, script.card(library), library.sheet)
        return script

    @cached_property
    def lasting(self) -> Mapping[str, Lasting]:
        """By the key of a boon."""
        return {each.modifier.key: each for each in self.playbook.boons} | self.abilities().lasting

    def card(self, move_id: str) -> MoveCard:
        if own_card := self.script(move_id).card:
            return own_card(self.library)
        return self._printed_card(move_id)

    def _printed_card(self, move_id: str) -> MoveCard:
        if card := self.library.moves.get(move_id) or self.library.asset_moves.get(move_id):
            return card
        return MoveCard(id=move_id, name=name_in(move_id), roll=RollKind.NONE)

    def track_moves(self, kind: TrackKind) -> list[MoveCard]:
        """The moves that act on this kind of track and no other."""
        return [self.card(move) for move, script in self.scripts.items() if script.tracks == (kind,)]

    def progress_move(self, kind: TrackKind) -> MoveCard | None:
        """The library is asked first, since a script's own card means reading the playbook."""
        move = self.progress_moves.get(kind)
        return (self.library.moves.get(move) or self.card(move)) if move else None

    def limits(self, character: Character) -> Limits:
        return self.adjust_limits(limits_of(character, self.library), character, self.library)

    def label(self, key: str) -> str:
        """The name of a stat, a meter, a debility or a special track."""
        sheet = self.library.sheet
        parts = sheet.stats, sheet.meters, sheet.debilities, sheet.special_tracks
        trait = next((part[key] for part in parts if key in part), None)
        return trait.label if trait else capitalised(key.replace("_", " "))
