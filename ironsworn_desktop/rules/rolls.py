"""Action rolls and progress rolls: a score against two challenge dice."""

from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import ACTION_DIE, CHALLENGE_DIE
from ironsworn_desktop.rules.labelled import Labelled

MAX_SCORE = 10


class Outcome(Labelled):
    MISS = "miss", tr("Miss"), tr("miss")
    WEAK_HIT = "weak_hit", tr("Weak hit"), tr("weak hit")
    STRONG_HIT = "strong_hit", tr("Strong hit"), tr("strong hit")

    @property
    def dice_beaten(self) -> int:
        return _BY_DICE_BEATEN.index(self)

    @property
    def is_hit(self) -> bool:
        return self is not Outcome.MISS


_BY_DICE_BEATEN = tuple(Outcome)


class Roll(Frozen, kw_only=True):
    """The dice as they lie. A progress roll has no action die, and its `base` is the full boxes."""

    challenge: tuple[int, int]
    action: int | None = None
    base: int = 0
    adds: int = 0
    momentum: int = 0  # as it stood when the dice were thrown
    burned: int | None = None  # the momentum that was burned, if any
    burn_is_score: bool = False  # burned momentum replaces the score, where otherwise it cancels dice

    def __post_init__(self) -> None:
        if not all(1 <= die <= CHALLENGE_DIE for die in self.challenge):
            raise ValueError(tr("a challenge die shows 1 to 10"))
        if self.action is not None and not 1 <= self.action <= ACTION_DIE:
            raise ValueError(tr("the action die shows 1 to 6"))

    @property
    def is_progress(self) -> bool:
        return self.action is None

    @property
    def action_cancelled(self) -> bool:
        return self.action == -self.momentum

    @property
    def total(self) -> int:
        """The score before its cap."""
        return (0 if self.action_cancelled else self.action or 0) + self.base + self.adds

    @property
    def score(self) -> int:
        is_replaced = self.burn_is_score and self.burned is not None
        return min(self.burned or 0 if is_replaced else self.total, MAX_SCORE)

    def cancels(self, die: int) -> bool:
        return self.burned is not None and die < self.burned and not self.burn_is_score

    def beats(self, die: int) -> bool:
        """A tie goes to the challenge die."""
        return die < self.score or self.cancels(die)

    @property
    def outcome(self) -> Outcome:
        return _BY_DICE_BEATEN[sum(map(self.beats, self.challenge))]

    @property
    def is_match(self) -> bool:
        return self.challenge[0] == self.challenge[1]
