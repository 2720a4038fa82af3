"""A vocabulary's phrases, indexed by their first words, and the search for them in a sentence."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.engine.intents.english import CONJUNCTIONS, SMALL_WORDS, read_words, stem
from ironsworn_desktop.engine.intents.vocabulary import Fit, Intent, Vocabulary

Forms = frozenset[str]  # all that one word may stand for: its stem, `=word`, `^word`, `@ally`

HINT = 0.4  # the weight of a hint, where a phrase has 1
_TRIGGER_WORD = 0.9
_MOST_BETWEEN = 3  # other words, between two of a phrase
_BREAKS = frozenset(f"={word}" for word in CONJUNCTIONS)


class Phrase(NamedTuple):
    words: tuple[Forms, ...]
    weight: float
    intent: Intent


class Match(NamedTuple):
    phrase: Phrase
    places: tuple[int, ...]  # of its words in the sentence


class PhraseIndex:
    def __init__(self, vocabulary: Vocabulary, by_trigger: Iterable[MoveCard]) -> None:
        """The moves of `by_trigger` are also found by the words of their triggers."""
        self.otherwise = vocabulary.otherwise
        self._phrases: dict[str, list[Phrase]] = defaultdict(list)
        self._known: set[str] = set()
        self._spellings: dict[str, set[str]] = defaultdict(set)  # by their first letter
        for intent in vocabulary.intents:
            self._add(intent.phrases, 1, intent)
            self._add(intent.hints, HINT, intent)
        for card in by_trigger:
            trigger = plain_words(card.trigger).rstrip(".… ")
            words = dict.fromkeys(word.text for word in read_words(trigger) if word.text not in SMALL_WORDS)
            self._add(",".join(words), _TRIGGER_WORD, Intent("", Fit(card.id, trigger)))

    def matches(self, sentence: Sequence[Forms]) -> Iterator[Match]:
        for start, forms in enumerate(sentence):
            for phrase in dict.fromkeys(p for form in sorted(forms) for p in self._phrases.get(form, ())):
                if places := _places(phrase.words, sentence, start):
                    yield Match(phrase, places)

    def guess(self, word: str, *, is_last: bool) -> str:
        """The known word that an unknown one is a slip for or, if it is still being typed, the start of."""
        if len(word) < 3 or word in SMALL_WORDS or stem(word) in self._known:
            return word
        spellings = sorted(self._spellings.get(word[0], ()), key=lambda each: (len(each), each))
        begun = [each for each in spellings if each.startswith(word)] if is_last else []
        slips = get_close_matches(word, spellings, 1, cutoff=0.82) if len(word) > 4 else []
        return next(iter(begun or slips), word)

    def _add(self, phrases: str, weight: float, intent: Intent) -> None:
        for text in filter(str.strip, phrases.split(",")):
            words = text.split()
            phrase = Phrase(tuple(map(_forms, words)), weight, intent)
            self._known.update(*phrase.words)
            for form in phrase.words[0]:
                self._phrases[form].append(phrase)
            for spelling in words[0].split("|") if len(words) == 1 and weight == 1 else ():
                self._spellings[spelling[0]].add(spelling)


@cache
def _forms(choices: str) -> Forms:
    return frozenset(word if word[0] in "=^@" else stem(word) for word in choices.split("|"))


def _places(words: Sequence[Forms], sentence: Sequence[Forms], start: int) -> tuple[int, ...]:
    """Where the words of a phrase that begins at `start` stand, if all do and within one clause."""
    places = [start]
    for wanted in words[1:]:
        for place, forms in enumerate(sentence[places[-1] + 1 :][: _MOST_BETWEEN + 1], places[-1] + 1):
            if wanted & forms:
                places.append(place)
                break
            if forms & _BREAKS:
                return ()
        else:
            return ()
    return tuple(places)
