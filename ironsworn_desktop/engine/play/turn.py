"""One run of a move's script.

A script is run afresh whenever anything changes, with the answers given so far. The first question that
has no answer is kept for the card, and the run goes on without it, so that the card can also say what
happens regardless. Only a run in which every question was answered is saved.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import NamedTuple

from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.questions import Question
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr


class Quote(NamedTuple):
    """The row of a table that a move has rolled."""

    table: str  # its name
    face: int
    text: str

    @property
    def remark(self) -> str:
        return tr("{face}: {result}", face=self.face, result=self.text)


class Turn(Situation):
    question: Question | None = None  # the first one left open, or
    die_needed: int | None = None  # the first die not yet thrown
    dice_needed = 1  # how many like it are thrown at once
    die_purpose = ""  # what that die decides, where the move's name does not say
    answered = 0  # how many of the move's answers still fit
    asks_more = False  # whether anything is open after that
    harm_inflicted = 0
    at_start: State  # of the run
    chosen: tuple[str, ...] = ()
    quotes: tuple[Quote, ...] = ()
    is_set_aside = False  # by a standing rule: the move's outcome is not applied
    waits = False  # and the move stays in the queue, behind the one that it led to
    _beneficiary: str | None = None
    _picks: frozenset[tuple[str, str]] = frozenset()  # so far: who, and the option's key
    _trial: tuple[str, ...] = ()
    _choosers: tuple[str, ...] = ()  # who has been asked, up to the first thing left open

    @property
    def is_open(self) -> bool:
        return self.question is not None or self.die_needed is not None

    @property
    def picked(self) -> tuple[str, ...]:
        """The half-made choice, if it still fits the open question."""
        return self.question.valid(self.move.picked) if self.question and self._is_same_chooser else ()

    @property
    def chooser(self) -> str:
        """The id of the character whom the open question is put to."""
        return self._choosers[-1]

    @property
    def gaining(self) -> Sheet:
        """The sheet that a gain goes to: the acting one, unless an asset is helping an ally."""
        if self._beneficiary and self.sheet.id == self.move.character:
            return self.sheet.of(self._beneficiary)
        return self.sheet

    def with_answers(self, *more: tuple[str, ...]) -> Move:
        """The move with the answers that still fit, and `more`."""
        answers = (*self.move.answers[: self.answered], *more)
        return self.move.replace(answers=answers, choosers=self._choosers)

    def pay(self) -> None:
        """Pay the costs that are due before the dice are thrown or, if none are, before the outcome."""
        for cost in (self.script.cost, *(modifier.cost for modifier in self.modifiers)):
            cost(self)

    def keep(self, fact: str, value: str) -> None:
        """For a cost: save something with the move, for its outcome to read."""
        self.move = self.move.replace(facts=self.move.facts | {fact: value})

    def run(self, trial: tuple[str, ...] = ()) -> "Turn":
        """`trial` stands in for the answer to the first open question."""
        self._trial = trial
        self.at_start = self.scene.snapshot()
        modifiers, playbook = self.modifiers, self.scene.ruleset.playbook
        for standing_rule in playbook.standing_rules:
            standing_rule(self)
        if self.is_set_aside:
            return self
        instead = next((modifier.instead for modifier in modifiers if modifier.instead), None)
        if self.move.roll is None and not instead:
            self.pay()
        for modifier in modifiers:
            modifier.first(self)
        if instead:
            instead(self)
        elif self.script.outcome:
            self.script.outcome(self)(self)
        for modifier in sorted(modifiers, key=attrgetter("is_last")):
            self._beneficiary = self._beneficiary_of(modifier)
            modifier.after(self)
        self._beneficiary = None
        for closing_rule in playbook.closing_rules:
            closing_rule(self)
        return self

    def amended(self, question: Question) -> Question:
        for modifier in self.modifiers:
            question = modifier.amend(self, question) if modifier.amend else question
        return question

    def ask(self, question: Question) -> tuple[str, ...]:
        if self.is_open:
            self.asks_more = True
            return ()
        keys = self._next_answer()
        if keys is None or question.miscount(keys):
            self.question = question
            keys = tuple(key for key in self._trial if key in question.options)
        else:
            self.answered += 1
            self.chosen += tuple(
                self._with_chooser(question.options[key].label) for key in dict.fromkeys(keys)
            )
        self._picks |= {(self.sheet.id, key) for key in keys}
        return keys

    def throw(self, sides: int, purpose: str = "") -> int | None:
        """A die for a table. None means that it is still to be thrown."""
        if self.is_open:
            self.asks_more = True
            return None
        match self._next_answer():
            case (face,) if face.isdecimal() and 1 <= int(face) <= sides:
                self.answered += 1
                return int(face)
        self.die_needed, self.die_purpose = sides, purpose
        return None

    def throw_together(self, count: int, sides: int, purpose: str = "") -> tuple[int, ...]:
        """Several dice, which a player with their own is asked for at once. Empty until they are down."""
        was_open = self.is_open
        faces = [self.throw(sides, purpose) or 0 for _ in range(count)]
        if self.is_open and not was_open:
            self.dice_needed = faces.count(0)
        return tuple(faces) if all(faces) else ()

    def has_chosen(self, key: str, character_id: str | None = None) -> bool:
        """Whether a character, by default the one who made the move, has picked this so far."""
        return (character_id or self.move.character, key) in self._picks

    def remark(self, text: str) -> None:
        self.scene.remarks.append(text)

    def quote(self, table: str, face: int, text: str) -> None:
        self.quotes += (Quote(table, face, text),)
        self.remark(self.quotes[-1].remark)

    @contextmanager
    def on_behalf_of(self, character_id: str) -> Iterator[None]:
        own, self.sheet = self.sheet, self.sheet.of(character_id)
        yield
        self.sheet = own

    def _with_chooser(self, label: str) -> str:
        is_ally = self.sheet.id != self.move.character
        return tr("{label} ({name})", label=label, name=self.character.title) if is_ally else label

    def _beneficiary_of(self, modifier: Modifier) -> str | None:
        """Who else gains from an asset's tick box. One that names this very move speaks for itself."""
        is_an_assets = modifier.group or modifier.key in self.scene.ruleset.lasting
        if self.script.beneficiary and is_an_assets and self.move.move not in modifier.moves:
            return self.script.beneficiary(self)
        return None

    def _next_answer(self) -> tuple[str, ...] | None:
        self._choosers += (self.sheet.id,)
        is_given = self.answered < len(self.move.answers) and self._is_same_chooser
        return self.move.answers[self.answered] if is_given else None

    @property
    def _is_same_chooser(self) -> bool:
        """The party can change while a move waits, and nobody inherits another's choice."""
        return self.move.choosers[self.answered : self.answered + 1] in ((), self._choosers[-1:])
