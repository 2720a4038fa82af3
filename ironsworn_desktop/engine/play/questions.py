"""What a move may ask of the player while it resolves."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ironsworn_desktop.engine.play.script import Offer, Refusal
from ironsworn_desktop.i18n import tr


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    offer: Offer
    refusal: Refusal | None = None
    repeats: int = 1  # how often it can be picked


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    prompt: str
    options: Mapping[str, Option]
    least: int = 1
    most: int = 1
    is_allocation: bool = False

    def miscount(self, keys: Sequence[str]) -> Refusal | None:
        """Why `keys` is no answer at all, even for a player who overrules the rules."""
        fits = self.least <= len(keys) <= self.most and all(
            key in self.options and times <= self.options[key].repeats for key, times in Counter(keys).items()
        )
        if fits:
            return None
        if self.is_allocation:
            return Refusal("bad_allocation", tr("Every point must go to a meter that can take it."))
        if any(key not in self.options for key in keys):
            return Refusal("option_unavailable", tr("That is not one of the options."))
        return Refusal("bad_choice_count", tr("That is not the right number of different options."))
