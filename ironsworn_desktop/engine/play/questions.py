"""The questions that a move may put to the player while it resolves."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ironsworn_desktop.engine.play.script import Offer, Refusal
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr


class Option(Frozen):
    label: str
    offer: Offer
    refusal: Refusal | None = None
    allowed_with: str = ""  # the key of another option, which lifts the refusal if it is picked too
    repeats: int = 1  # how often it can be picked
    price: int = 0  # of each pick, from the question's budget
    is_whole_answer: bool = False  # picking it drops any other picks, and settles the question
    about: str = ""  # what it is, where its label is not enough
    promise: str = ""  # what it leads to, where a trial run cannot show that


class Question(Frozen, kw_only=True):
    prompt: str
    options: Mapping[str, Option]
    least: int = 1
    most: int = 1
    is_allocation: bool = False
    budget: int = 0  # what the picks' prices may come to

    def left(self, picked: Sequence[str]) -> int:
        """What remains of the budget."""
        return self.budget - sum(self.options[key].price for key in picked if key in self.options)

    def unaffordable(self, key: str, picked: Sequence[str]) -> Refusal | None:
        return self._overspent(self.with_pick(key, picked))

    def with_pick(self, key: str, picked: Sequence[str]) -> tuple[str, ...]:
        return (key,) if self.options[key].is_whole_answer else (*picked, key)

    def without_pick(self, key: str, picked: Sequence[str]) -> tuple[str, ...]:
        """The picks that only this one allowed go with it."""
        needing = (name for name, each in self.options.items() if each.refusal and each.allowed_with == key)
        gone = {key, *needing}
        return tuple(each for each in picked if each not in gone)

    def _overspent(self, keys: Sequence[str]) -> Refusal | None:
        return Refusal("bad_allocation", tr("Too few points are left.")) if self.left(keys) < 0 else None

    def refusal_of(self, key: str, picked: Sequence[str]) -> Refusal | None:
        """Why the rules forbid an option beside these picks."""
        option = self.options[key]
        return None if option.allowed_with in picked else option.refusal

    def valid(self, picked: Sequence[str]) -> tuple[str, ...]:
        """An edit by hand can change the question under a half-made choice, which then starts again."""
        fits = len(picked) < self.most and not replace(self, least=0).miscount(picked)
        return tuple(picked) if fits else ()

    def miscount(self, keys: Sequence[str]) -> Refusal | None:
        """Why `keys` is no answer at all, even for a player who overrules the rules."""
        fits = self.least <= len(keys) <= self.most and all(
            key in self.options and times <= self.options[key].repeats for key, times in Counter(keys).items()
        )
        if fits or self.left(keys) < 0:
            return self._overspent(keys)
        if self.is_allocation:
            return Refusal("bad_allocation", tr("Every point must go to a meter that can take it."))
        if any(key not in self.options for key in keys):
            return Refusal("option_unavailable", tr("That is not one of the options."))
        return Refusal("bad_choice_count", tr("That is not the right number of different options."))
