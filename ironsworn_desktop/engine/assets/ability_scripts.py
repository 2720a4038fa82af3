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
from ironsworn_desktop.engine.play.script import Offer, Refusal, Rule, nothing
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

    def __call__(self, ability: str, *modifiers: Modifier, barred_by: RefusalCheck | None = None) -> None:
        """An ability's tick boxes. With none, it acts through its card's other scripts, or on the sheet."""
        boxes = (barred(each, barred_by) if barred_by else each for each in modifiers)
        self.book.modifiers[self._id(ability)] = tuple(boxes)

    def move_id(self, ability: str, key: str) -> str:
        return f"asset.ability.move:{self._package}/{self._category}/{ability}.{key}"

    def move(self, move_id: str, *, weak: Offer = nothing, **details: Any) -> Callable[[Rule], Rule]:
        """The ability's own move. The function gives a hit, and `weak` follows a weak one."""

        def script(hit: Rule) -> Rule:
            def outcome(turn: Turn) -> Offer:
                if turn.outcome is Outcome.MISS:
                    return self._miss
                has_a_cost = turn.outcome is Outcome.WEAK_HIT and weak is not nothing
                return together(hit(turn), at_a_cost(weak) if has_a_cost else nothing)

            self.book.modifiers.setdefault(self._id(move_id.rpartition("/")[2].rpartition(".")[0]), ())
            self.book.scripts(move_id, **details)(outcome)
            return hit

        return script

    def free_action(
        self, ability: str, name: str, *, once: bool = False, **details: Any
    ) -> Callable[[Rule], Rule]:
        """Something that the ability lets one do with no roll. It is played as a move."""
        move_id, (asset, _, index) = f"deed:{self._package}/{ability}", ability.partition(".")

        def card(library: Library) -> MoveCard:
            owner = library.assets[self._id(asset)]
            text = owner.abilities[int(index)].text
            return MoveCard(id=move_id, name=name, roll=RollKind.NONE, category=owner.category, text=text)

        def script(rule: Rule) -> Rule:
            extras = {"refusal": unless_spent(ability)} if once else {}
            outcome: Rule = (lambda turn: together(spend(ability), rule(turn))) if once else rule
            self.book.modifiers.setdefault(self._id(ability), ())
            self.book.free_actions[self._id(ability)] = (move_id,)
            self.book.scripts(move_id, card=card, **extras, **details)(outcome)
            return rule

        return script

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
