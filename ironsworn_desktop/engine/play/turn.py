"""One run of a move's script.

A script is run afresh whenever anything changes, with the answers given so far. The first question that
has no answer is kept for the card, and the run goes on without it, so that the card can also say what
happens regardless. Only a run in which every question was answered is saved.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.play import Move
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.content.moves import Approach, RollKind
from ironsworn_desktop.engine.play.questions import Question
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.rolls import Outcome, Roll


class Turn:
    def __init__(self, scene: Scene, move: Move, trial: tuple[str, ...] = ()) -> None:
        """`trial` stands in for the answer to the first open question."""
        self.scene = scene
        self.move = move
        self.script = scene.ruleset.script(move.move)
        self.card = scene.ruleset.card(move.move)
        self.sheet = Sheet(scene, move.character, move)
        self.question: Question | None = None  # the first one left open, or
        self.die_needed: int | None = None  # the first die not yet thrown
        self.answered = 0  # how many of the move's answers still fit
        self.asks_more = False  # whether anything is open after that
        self.chosen: list[str] = []
        self._trial = trial

    @property
    def character(self) -> Character:
        return self.sheet.character

    @property
    def tracks(self) -> list[Track]:
        """Those that the move could act on."""
        return [track for track in self.scene.tracks_of(self.character) if track.kind in self.script.tracks]

    @property
    def track(self) -> Track | None:
        return self.scene.all(Track).get(self.move.track or "")

    @property
    def amount(self) -> int:
        if self.move.amount is not None:
            return self.move.amount
        return self.script.amount.default(self) if self.script.amount else 0

    @property
    def approaches(self) -> tuple[Approach, ...]:
        return self.card.approaches

    def value(self, key: str) -> int:
        """What a stat, a meter or a track adds to a roll."""
        character = self.character
        if key == "progress":
            return self.track.score if self.track else 0
        if self.card.roll is RollKind.PROGRESS:
            return progress.score(character.special_tracks.get(key, 0))
        return character.stats.get(key, self.sheet.meter(key))

    def rolled_value(self, approach: Approach) -> str:
        """Which of an approach's stats and meters is the one to roll."""
        return (min if approach.lowest else max)(approach.values, key=self.value)

    @property
    def adds(self) -> int:
        return self.move.adds if self.card.roll is RollKind.ACTION else 0

    @property
    def roll(self) -> Roll:
        if self.move.roll is None:
            raise LookupError(f"{self.move.move} has not been rolled")
        return self.move.roll

    @property
    def outcome(self) -> Outcome:
        return self.roll.outcome

    @property
    def is_ready(self) -> bool:
        """Whether there is an outcome to resolve."""
        return self.move.roll is not None or self.card.roll is RollKind.NONE

    @property
    def is_open(self) -> bool:
        return self.question is not None or self.die_needed is not None

    def run(self) -> "Turn":
        if self.script.outcome:
            self.script.outcome(self)(self)
        return self

    def ask(self, question: Question) -> tuple[str, ...]:
        if self.is_open:
            self.asks_more = True
            return ()
        keys = self._next_answer()
        if keys is None or question.miscount(keys):
            self.question = question
            return self._trial
        self.answered += 1
        self.chosen += (question.options[key].label for key in dict.fromkeys(keys))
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

    def label(self, key: str) -> str:
        return tr("Progress") if key == "progress" else self.scene.ruleset.label(key)

    def _next_answer(self) -> tuple[str, ...] | None:
        return self.move.answers[self.answered] if self.answered < len(self.move.answers) else None
