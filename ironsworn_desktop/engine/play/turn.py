"""One run of a move's script.

A script is run afresh whenever anything changes, with the answers given so far. The first question that
has no answer is kept for the card, and the run goes on without it, so that the card can also say what
happens regardless. Only a run in which every question was answered is saved.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from ironsworn_desktop.engine.play.questions import Question
from ironsworn_desktop.engine.play.situation import Situation


class Turn(Situation):
    question: Question | None = None  # the first one left open, or
    die_needed: int | None = None  # the first die not yet thrown
    answered = 0  # how many of the move's answers still fit
    asks_more = False  # whether anything is open after that
    chosen: tuple[str, ...] = ()
    _trial: tuple[str, ...] = ()

    @property
    def is_open(self) -> bool:
        return self.question is not None or self.die_needed is not None

    def pay(self) -> None:
        """What is due before the dice are thrown."""
        self.script.cost(self)

    def run(self, trial: tuple[str, ...] = ()) -> "Turn":
        """`trial` stands in for the answer to the first open question."""
        self._trial = trial
        modifiers = self.modifiers
        for standing_rule in self.scene.ruleset.standing_rules:
            standing_rule(self)
        if self.script.outcome:
            self.script.outcome(self)(self)
        for modifier in modifiers:
            modifier.after(self)
        return self

    def ask(self, question: Question) -> tuple[str, ...]:
        if self.is_open:
            self.asks_more = True
            return ()
        keys = self._next_answer()
        if keys is None or question.miscount(keys):
            self.question = question
            return tuple(key for key in self._trial if key in question.options)
        self.answered += 1
        self.chosen += tuple(question.options[key].label for key in dict.fromkeys(keys))
        return keys

    def throw(self, sides: int) -> int | None:
        """A die for a table. None means that it is still to be thrown."""
        if self.is_open:
            self.asks_more = True
            return None
        match self._next_answer():
            case (face,) if face.isdecimal() and 1 <= int(face) <= sides:
                self.answered += 1
                return int(face)
        self.die_needed = sides
        return None

    def remark(self, text: str) -> None:
        self.scene.remarks.append(text)

    @contextmanager
    def on_behalf_of(self, character_id: str) -> Iterator[None]:
        own, self.sheet = self.sheet, self.sheet.of(character_id)
        yield
        self.sheet = own

    def _next_answer(self) -> tuple[str, ...] | None:
        return self.move.answers[self.answered] if self.answered < len(self.move.answers) else None
