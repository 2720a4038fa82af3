"""Weighs the phrases in a sentence, to list the moves that it may mean as things stand."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.assets.status import held_moves
from ironsworn_desktop.engine.intents.english import SMALL_WORDS, Word, name_words, read_words, stem
from ironsworn_desktop.engine.intents.index import HINT, Forms, Match, PhraseIndex
from ironsworn_desktop.engine.intents.vocabulary import Fit, Intent
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import in_sentence, joined, tr, with_capital

_MOST_WORDS = 40
_MOST_MOVES = 4
_NEAR_THE_BEST = 0.35
_LEAST_SENTENCE = 3  # words, for the moves that fit anything
_OTHERWISE = 0.3  # their weight

# What multiplies a phrase's weight.
_EACH_FURTHER_WORD = 1.25
_EACH_WORD_BETWEEN = 0.93
_EACH_EARLIER_PHRASE = 0.72  # A sentence's first verb is usually its point.
_WITHIN_A_LONGER_PHRASE = 0.3
_EACH_BETTER_FIT = 0.62
_BY_CIRCUMSTANCE = 1.15
_FURTHER_EVIDENCE = 0.4  # for a move that a weightier phrase has already named


@dataclass(frozen=True, slots=True)
class Meaning:
    move: str
    why: str
    stats: tuple[str, ...]  # those that fit the words, the character's best first
    track: str | None  # the id of one that the words name
    is_guess: bool  # no phrase was typed whole and spelt right

    @property
    def details(self) -> dict[str, Any]:
        """For starting the move."""
        return {"track": self.track} if self.track else {}

    def reason(self, ruleset: Ruleset) -> str:
        """Why the move fits, after any stats that do: "+shadow to go unnoticed"."""
        stats = joined(tr(" or "), (f"+{in_sentence(ruleset.label(stat))}" for stat in self.stats))
        return with_capital(joined(" ", (stats, self.why)))


class _Evidence(NamedTuple):
    weight: float
    fit: Fit


def meanings(text: str, scene: Scene) -> list[Meaning]:
    """The likeliest first."""
    words, index = list(read_words(text))[:_MOST_WORDS], scene.ruleset.intents
    evidence = _evidence(words, scene) if words else []
    is_guess = all(each.weight < 2 * HINT for each in evidence)
    if is_guess and (respelt := _respelt(words, index)) != words:
        evidence = _evidence(respelt, scene)
    if is_guess and len(text.split()) >= _LEAST_SENTENCE:
        fits = enumerate(_open_fits(index.otherwise, scene, ()))
        evidence += [_Evidence(_OTHERWISE * _EACH_BETTER_FIT**rank, fit) for rank, fit in fits]
    by_move: dict[str, list[_Evidence]] = defaultdict(list)
    for each in sorted(evidence, key=lambda each: -each.weight):
        by_move[each.fit.move].append(each)
    scores = {
        move: best.weight + _FURTHER_EVIDENCE * sum(each.weight for each in rest)
        for move, (best, *rest) in by_move.items()
    }
    moves = sorted(scores, key=lambda move: -scores[move])[:_MOST_MOVES]
    return [
        _meaning([each.fit for each in by_move[move]], words, scene, is_guess=is_guess)
        for move in moves
        if scores[move] >= _NEAR_THE_BEST * scores[moves[0]]
    ]


def _respelt(words: Sequence[Word], index: PhraseIndex) -> list[Word]:
    """Only the likely verb is guessed at: many a harmless word is one letter from a known one."""
    verb = next((word for word in words if word.text not in SMALL_WORDS), None)
    return [Word(index.guess(w.text, is_last=w is words[-1]), w.is_noun) if w is verb else w for w in words]


def _evidence(words: Sequence[Word], scene: Scene) -> list[_Evidence]:
    held = {card.id for card in held_moves(scene)}

    @cache
    def fits(intent: Intent) -> list[Fit]:
        return _open_fits(intent.fits, scene, held)

    matches = [m for m in scene.ruleset.intents.matches(_forms(words, scene)) if fits(m.phrase.intent)]
    outright = [each.places for each in matches if _own_weight(each, words) > HINT]
    best: dict[tuple[str, int], _Evidence] = {}  # A word speaks only once for a move.
    for match in matches:
        start = match.places[0]
        weight = _own_weight(match, words)
        weight *= _EACH_EARLIER_PHRASE ** min(len({each[0] for each in outright if each[-1] < start}), 2)
        weight *= _WITHIN_A_LONGER_PHRASE if any(_is_within(match.places, each) for each in outright) else 1
        for rank, fit in enumerate(fits(match.phrase.intent)):
            found = _Evidence(weight * _EACH_BETTER_FIT**rank * (_BY_CIRCUMSTANCE if fit.when else 1), fit)
            best[fit.move, start] = max(best.get((fit.move, start), found), found, key=lambda e: e.weight)
    return list(best.values())


def _is_within(places: Sequence[int], others: Sequence[int]) -> bool:
    """As "look for" is within "look … food", which says more."""
    is_shorter = places[-1] - places[0] < others[-1] - others[0]
    is_inside = others[0] <= places[0] and places[-1] <= others[-1]
    return is_shorter and is_inside and len(places) <= len(others) and not set(places).isdisjoint(others)


def _own_weight(match: Match, words: Sequence[Word]) -> float:
    first, last, length = match.places[0], match.places[-1], len(match.places)
    if length == 1 and words[first].is_noun:
        return HINT
    between = last - first + 1 - length
    return match.phrase.weight * _EACH_FURTHER_WORD ** (length - 1) * _EACH_WORD_BETWEEN**between


def _open_fits(fits: Iterable[Fit], scene: Scene, held: Collection[str]) -> list[Fit]:
    """The first fit for each move that the character can make, of those whose circumstance holds."""
    library, scripts = scene.ruleset.library, scene.ruleset.playbook.scripts
    found: dict[str, Fit] = {}
    for fit in fits:
        has_own_card = fit.move in scripts and scripts[fit.move].card
        if (fit.move in library.moves or fit.move in held or has_own_card) and (
            fit.when is None or fit.when(scene)
        ):
            found.setdefault(fit.move, fit)
    return list(found.values())


def _forms(words: Sequence[Word], scene: Scene) -> list[Forms]:
    forms = [{stem(word.text), f"={word.text}"} for word in words]
    forms[0].add(f"^{words[0].text}")
    for role, name in _names(scene):
        for place in _places_of(name, words):
            forms[place].add(f"@{role}")
    return [frozenset(each) for each in forms]


def _names(scene: Scene) -> Iterator[tuple[str, str]]:
    character = scene.character
    yield from (("ally", each.name) for each in scene.all(Character).values() if each.id != character.id)
    for held in held_assets(character, scene.ruleset.library):
        if held.card.is_companion:
            yield "companion", f"{held.title} {held.card.name}"
    yield from (("foe", track.name) for track in scene.tracks_of(character) if track.kind is TrackKind.FOE)
    yield from ((page.kind.value, page.title) for page in scene.all(Page).values())


def _places_of(name: str, words: Sequence[Word]) -> list[int]:
    """Any one word of a name stands for it."""
    parts = name_words(name)
    return [place for place, word in enumerate(words) if word.text in parts]


def _meaning(fits: Sequence[Fit], words: Sequence[Word], scene: Scene, *, is_guess: bool) -> Meaning:
    """Lesser phrases narrow the choice of stats, as in "attack with my bow". A stat typed last settles it."""
    move, values = fits[0].move, scene.character.stats
    rollable = [each.key for each in scene.ruleset.card(move).approaches]
    stats = [words[-1].text] if words[-1].text in rollable and not words[-1].is_noun else []
    for fit in fits:
        implied = [stat for stat in fit.stats.split() if stat in rollable]
        stats = [stat for stat in stats if stat in implied] or stats or implied
    stats.sort(key=lambda stat: -values.get(stat, 0))
    track = _named_track(move, words, scene)
    return Meaning(move, fits[0].why, tuple(stats), track.id if track else None, is_guess)


def _named_track(move: str, words: Sequence[Word], scene: Scene) -> Track | None:
    kinds = scene.ruleset.script(move).tracks
    tracks = (track for track in scene.tracks_of(scene.character) if track.kind in kinds)
    named = [(count, track) for track in tracks if (count := len(_places_of(track.name, words)))]
    best = max((count for count, _ in named), default=0)
    most = [track for count, track in named if count == best]
    return most[0] if len(most) == 1 else None
