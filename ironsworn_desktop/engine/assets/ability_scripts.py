"""Collects the scripts of one category of asset cards."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.moves import MoveCard, RollKind
from ironsworn_desktop.engine.assets.ability_words import RefusalCheck, barred
from ironsworn_desktop.engine.play.costs import at_a_cost
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts, Modifier
from ironsworn_desktop.engine.play.offers import together
from ironsworn_desktop.engine.play.playbook import AbilityBook
from ironsworn_desktop.engine.play.script import Offer, Refusal, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome


class AbilityScripts:
    """An ability is named as `hound.0`: its card's key, and its place on the card from 0."""

    def __init__(self, package: str, category: str, *, miss: Offer) -> None:
        """`miss` is the outcome of a miss on a card's own move."""
        self._package, self._category, self._miss = package, category, miss
        self.book = AbilityBook()

    def __call__(
        self, ability: str, *boxes: Modifier, barred_by: RefusalCheck | None = None, **keyed: Modifier
    ) -> None:
        """An ability's tick boxes. With none, it acts through its card's other scripts, or on the sheet.

        Boxes that can be offered on the same move are told apart by their keywords.
        """
        boxes += tuple(replace(box, key=key) for key, box in keyed.items())
        self.book.modifiers[self._id(ability)] = tuple(
            barred(box, barred_by) if barred_by else box for box in boxes
        )

    def either(self, ability: str, barred_by: RefusalCheck | None = None, **keyed: Modifier) -> None:
        """An ability with tick boxes of which only one can be ticked."""
        boxes = (replace(box, key=key, is_exclusive=True) for key, box in keyed.items())
        self(ability, *boxes, barred_by=barred_by)

    def move_id(self, ability: str, key: str) -> str:
        return f"asset.ability.move:{self._package}/{self._category}/{ability}.{key}"

    def move(self, move_id: str, *, hit: Offer, weak: Offer = nothing, **details: Any) -> None:
        """The ability's own move. `weak` is the cost that follows a weak hit."""

        @self.book.scripts(move_id, **details)
        def outcome(turn: Turn) -> Offer:
            if turn.outcome is Outcome.MISS:
                return self._miss
            has_a_cost = turn.outcome is Outcome.WEAK_HIT and weak is not nothing
            return together(hit, at_a_cost(weak)) if has_a_cost else hit

        self.book.modifiers.setdefault(self._id(move_id.rpartition("/")[2].rpartition(".")[0]), ())

    def free_action(
        self, ability: str, name: str, offer: Offer, once: bool = False, key: str = "", **details: Any
    ) -> str:
        """Something that the ability lets one do with no roll. It is played as a move, whose id is returned.

        An ability's free actions, if it has several, are told apart by `key`.
        """
        move_id = f"deed:{self._package}/{ability}" + (f".{key}" if key else "")
        asset, _, index = ability.partition(".")

        def card(library: Library) -> MoveCard:
            owner = library.assets[self._id(asset)]
            text = owner.abilities[int(index)].text
            return MoveCard(id=move_id, name=name, roll=RollKind.NONE, category=owner.category, text=text)

        if once:
            offer, details["refusal"] = together(spend(ability), offer), unless_spent(ability)
        self.book.modifiers.setdefault(self._id(ability), ())
        self.book.free_actions[self._id(ability)] = (
            *self.book.free_actions.get(self._id(ability), ()),
            move_id,
        )
        self.book.scripts(move_id, card=card, **details)(lambda _: offer)
        return move_id

    def trigger(self, ability: str, times_met: Callable[[State, Sheet], int]) -> None:
        """Offer the ability's free action after an edit by hand, with `times_met` as its amount."""
        self.book.triggers[self._id(ability)] = times_met

    def boon(self, key: str, label: str, modifier: Modifier, lasts: Lasts, **details: Any) -> Lasting:
        """A lasting effect. `label` says what it does, to follow "Source:"."""
        self.book.lasting[key] = Lasting(replace(modifier, key=key, label=label), lasts, **details)
        return self.book.lasting[key]

    def _id(self, ability: str) -> str:
        return f"asset:{self._package}/{self._category}/{ability}"


def spend(ability: str) -> Offer:
    """Use up an ability that works one time only."""
    return lambda turn: turn.sheet.assets.flag(ability.partition(".")[0], f"used {ability}")


def unless_spent(ability: str) -> RefusalCheck:
    def refusal(turn: Situation) -> Refusal | None:
        is_spent = turn.sheet.assets.is_flagged(ability.partition(".")[0], f"used {ability}")
        return Refusal("one_time_only", tr("One time only, and it has been used.")) if is_spent else None

    return refusal
