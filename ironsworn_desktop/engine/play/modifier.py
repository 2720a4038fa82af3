"""A tick box on a move: a story condition, a held bonus or an ability."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import field
from enum import Enum, auto
from typing import TYPE_CHECKING

from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal, nothing
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.odds import ExtraDie, Keep, Shift
from ironsworn_desktop.rules.rolls import Outcome, Roll

if TYPE_CHECKING:
    from ironsworn_desktop.engine.play.questions import Question
    from ironsworn_desktop.engine.play.situation import Situation
    from ironsworn_desktop.engine.play.turn import Turn

Condition = Callable[["Situation"], object]  # true or false, as Python takes it


class Reroll(Enum):
    """The dice that the player may throw again."""

    ANY = tr("You may reroll any dice: click one.")
    ACTION = tr("You may reroll the action die: click it.")
    ONE_CHALLENGE = tr("You may reroll one challenge die: click it.")
    CHALLENGE = tr("You may reroll any challenge dice: click one.")


class Modifier(Frozen, kw_only=True):
    # What it is.
    key: str = ""
    label: str = ""
    text: str = ""  # an ability's own words, in Markdown
    group: str = ""  # the ability that it is part of
    companion: str | None = None  # the asset, if it is a companion's ability
    is_reminder: bool = False  # only its text is shown
    is_silent: bool = False  # it has no box, and counts whenever it would start ticked
    is_noted: bool = True  # in the journal, unless it is silent

    # When it is offered, and when it counts.
    moves: tuple[str, ...] = ()  # none: every action roll
    on_any_roll: bool = False  # progress rolls too
    when: Condition = lambda _: True
    alongside: Condition | None = None  # as `when`, but it may read the other boxes and the outcome
    stats: tuple[str, ...] = ()  # it counts only on a roll with one of these
    is_default: bool | Condition = False
    is_exclusive: bool = False  # ticking it unticks the other exclusive ones of its group
    before_rolling: bool = False  # it cannot be ticked, or unticked, once the dice are down
    once_per_fight: bool = False
    helps_allies: bool = False  # it is offered on an ally's move instead; `after` still acts on its owner
    serves_the_party: bool = False  # it is offered once, whoever holds it and whoever makes the move
    needs_no_health: bool = False  # a companion's ability that works while they are out of action
    refusal: Callable[[Situation], Refusal | None] = lambda _: None
    facts: tuple[Fact, ...] = ()  # asked once it is ticked

    # What it does to the roll.
    cost: Offer = nothing
    roll_with: Callable[[Situation], tuple[str, ...]] | None = None  # stats or meters, in place of the move's
    value: Callable[[Situation], int] | None = None  # in place of that stat's
    # What `roll_with` names and is not on the sheet, as in a script.
    values: Callable[[Situation], Mapping[str, tuple[str, int]]] | None = None
    add: int | Callable[[Situation], int] = 0
    action_die: Callable[[Situation], int] | None = None  # preset, and so not thrown
    challenge_die: Callable[[Situation], int] | None = None  # likewise, the first of the two
    side_dice: tuple[int, ...] = ()  # the sides of further dice, thrown with the roll
    keeps: Keep | None = None  # `max` or `min`: they are action dice, and one of them all counts
    rerolls: Reroll | bool = False  # the player may; true is any dice
    rerolls_under: Callable[[Situation], int] | None = None  # and the action die, if it shows less than this
    throws_again: Callable[[Situation], tuple[int, ...]] | None = None  # the dice, by place, as it is ticked
    alters_roll: Callable[[Situation], Roll] | None = None  # as it is ticked
    extra_die: ExtraDie | None = None
    bars_burning: bool = False
    shift: Shift | None = None
    automatic: Outcome | None = None  # the outcome, with no roll at all
    skips_the_roll: bool = False  # and has no outcome

    # What it does to the outcome.
    base_harm: int | Callable[[Situation], int] | None = None  # in place of what the move usually inflicts
    # What it adds to the numbers that a move's script names, such as its repair points.
    raises: Mapping[str, int | Callable[[Situation], int]] = field(default_factory=dict, hash=False)
    discount: Callable[[AssetCard], int] | None = None  # on an advance
    amend: Callable[[Turn, Question], Question] | None = None
    first: Offer = nothing  # before the move's own outcome: the cost of a box that is ticked after the roll
    instead: Offer | None = None  # of the move's own outcome
    after: Offer = nothing
    is_last: bool = False  # its `shift` and `after` build on what the others did

    def starts_ticked(self, turn: Situation) -> bool:
        return bool(self.is_default(turn) if callable(self.is_default) else self.is_default)

    @property
    def changes_the_dice(self) -> bool:
        """Whether ticking it does so at once, after which it cannot be unticked."""
        return bool(self.throws_again or self.alters_roll)

    @property
    def gives_a_reroll(self) -> bool:
        return bool(self.rerolls or self.rerolls_under or self.throws_again)


class Lasts(Enum):
    NEXT_MOVE = auto()  # gone after the next roll, used or not
    ONE_USE = auto()
    UNTIL_ENDED = auto()  # by its own script, or by hand


class Lasting(Frozen):
    """The effect of a boon while a character holds it."""

    modifier: Modifier
    lasts: Lasts
    source: str = ""  # if it is not the move that gave it
    stacks: bool = False
    holds_while: Condition = lambda _: True  # asked before and after every move, and after a burn
