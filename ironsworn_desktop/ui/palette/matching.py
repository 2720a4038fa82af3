"""How well typed words fit a name, forgiving typos, word order, prefixes and initials."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache, partial
from heapq import nlargest
from itertools import chain
from typing import TypeVar

from ironsworn_desktop.campaign.text.search import phrases_in
from ironsworn_desktop.i18n import tr

Words = tuple[str, ...]
T = TypeVar("T")

SHORTLIST = 12  # of the player's tracks, pages or clocks
_FILLERS = frozenset(tr("a an and against for in of on the to with your").split())
_LEAST_ALIKE = 0.74  # one wrong letter in four
_INITIALS = 0.88


@lru_cache(maxsize=4096)
def words_in(text: str) -> Words:
    """The words of `text`, without case, accents or punctuation."""
    return tuple(" ".join(phrases_in(text)).split())


@lru_cache(maxsize=16384)
def similarity(typed: str, word: str) -> float:
    """1 for the word itself, less for its beginning, less again for a typo, and 0 for another word."""
    if word.startswith(typed):
        return 1 if typed == word else 0.8 + 0.15 * len(typed) / len(word)
    if len(typed) < 3 or typed.isdecimal():
        return 0
    if typed[0] != word[0] and typed[1::-1] != word[:2]:  # "dark" is no slip for "mark"
        return 0
    meant = (word, word[: len(typed)]) if len(typed) > 4 else (word,)
    ratio = max(SequenceMatcher(None, typed, each).ratio() for each in meant)
    return 0.8 * ratio if ratio >= _LEAST_ALIKE else 0


def mentions(typed: Words, name: str) -> bool:
    return any(fit((word,), name) for word in typed)


def shortlist(typed: Words, items: Sequence[T], names: Callable[[T], Words]) -> Sequence[T]:
    """The items that are worth a close look, in their order: those whose names hold most of what is typed."""
    if len(items) <= SHORTLIST:
        return items
    words = _significant(typed)
    closeness = [_closeness(words, names(item)) for item in items]
    return [items[n] for n in sorted(nlargest(SHORTLIST, range(len(items)), key=closeness.__getitem__))]


@lru_cache(maxsize=16384)
def _closeness(typed: Words, names: Words) -> float:
    """Between equals, the shorter name is the closer."""
    words, short_forms = _vocabulary(names)
    alike = sum(
        _INITIALS if word in short_forms else max(map(partial(similarity, word), words), default=0)
        for word in typed
    )
    return alike and alike + 0.001 / len(words)


@lru_cache(maxsize=4096)
def _vocabulary(names: Words) -> tuple[Words, frozenset[str]]:
    """The names' words, and their short forms."""
    phrases = list(map(words_in, names))
    return tuple(chain(*phrases)), frozenset(chain(*map(_short_forms, phrases)))


def fit(typed: Words, name: str, *details: str, also: str = "") -> float:
    """A score from 0 to 1, above 0 only if the name and each detail are typed, and nothing else.

    The words of `also` may be typed, but need not be.
    """
    if not any(_may_mean(word, name) for word in typed):
        return 0
    phrases = [words_in(phrase) for phrase in (name, *details, also)]
    spelt = _spelt_out(typed, phrases[0])
    return max(_fit(typed, phrases), _INITIALS * _fit(spelt, phrases) if spelt != typed else 0)


@lru_cache(maxsize=16384)
def _may_mean(typed: str, name: str) -> bool:
    """Nearly all names fail this quick test, and a game can have a thousand of them."""
    words = words_in(name)
    return typed in _short_forms(words) or any(similarity(typed, word) for word in words)


@lru_cache(maxsize=4096)
def _short_forms(name: Words) -> frozenset[str]:
    """`fd` and `facedanger` both stand for "face danger"."""
    forms = (name, _significant(name)) if len(name) > 1 else ()
    return frozenset(
        "".join(word[:length] for word in form) for form in forms if form[1:] for length in (1, None)
    )


def _spelt_out(typed: Words, name: Words) -> Words:
    return tuple(each for word in typed for each in (name if word in _short_forms(name) else (word,)))


def _significant(words: Words) -> Words:
    return tuple(word for word in words if word not in _FILLERS) or words


def _fit(typed: Words, phrases: Sequence[Words]) -> float:
    pairs = [
        (alike, place, part, spot)
        for place, word in enumerate(typed)
        for part, phrase in enumerate(phrases)
        for spot, other in enumerate(phrase)
        if (alike := similarity(word, other))
    ]
    scores: dict[int, float] = {}
    taken: set[tuple[int, int]] = set()
    for alike, place, part, spot in sorted(pairs, key=lambda pair: -pair[0]):
        if place not in scores and (part, spot) not in taken:
            scores[place] = alike
            taken.add((part, spot))
    if any(place not in scores and word not in _FILLERS for place, word in enumerate(typed)):
        return 0
    matched = [
        [spot for spot, word in enumerate(phrase) if (part, spot) in taken and word in _significant(phrase)]
        for part, phrase in enumerate(phrases[:-1])
    ]
    if not all(matched):
        return 0
    share_of_name = len(matched[0]) / len(_significant(phrases[0]))
    return 0.85 * sum(scores.values()) / len(scores) + 0.13 * share_of_name + 0.02 * (matched[0][0] == 0)
