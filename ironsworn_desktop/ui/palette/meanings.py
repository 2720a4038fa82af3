"""What the player means: `attack`, `climb the cliff +1`, `I try to sneak past the guards`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ironsworn_desktop.content.moves import Approach
from ironsworn_desktop.engine.intents.meanings import Meaning, meanings
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import joined, with_capital
from ironsworn_desktop.ui.palette.matching import Words, similarity, words_in
from ironsworn_desktop.ui.palette.moves import offer, started
from ironsworn_desktop.ui.palette.query import Query, readings
from ironsworn_desktop.ui.palette.results import Result

_LONGEST_AMBIGUOUS = 2  # words. More than this that fit a name are a command, such as `new vow Find Kira`.
_BEST_TYPO = 0.8  # a score


def with_meanings(named: Sequence[Result], text: str, scene: Scene) -> list[Result]:
    """What was found by name stays first, unless it takes a known word for a slip of the fingers."""
    query = readings(text)[0]
    if not query.words or (named and (len(query.words) > _LONGEST_AMBIGUOUS or not query.is_plain)):
        return list(named)
    found = meanings(" ".join(query.words), scene)
    if named:
        listed = {result.title for result in named if not _is_by_typo(result, query.words)}
        found = [m for m in found if not m.is_guess and scene.ruleset.card(m.move).name not in listed]
    ahead = 0 if named and _is_by_typo(named[0], query.words) else 1
    ways = (way for each in found for way in _ways(each, query, scene, all_of_them=each is found[0]))
    results = (*named[:ahead], *ways, *named[ahead:])
    return list({(result.title, result.does): result for result in results}.values())


def _is_by_typo(result: Result, typed: Words) -> bool:
    """Whether the words are like some of its title, yet begin none of it: `run` for "Ruin"."""
    title = words_in(result.title)
    is_alike = any(similarity(word, other) for word in typed for other in title)
    return is_alike and result.score < _BEST_TYPO and not any(word.startswith(typed) for word in title)


def _ways(meaning: Meaning, query: Query, scene: Scene, *, all_of_them: bool) -> Iterator[Result]:
    """A roll with each stat that fits, then the card. A move that needs setting up is only opened."""
    turn, details = started(scene, meaning.move, **meaning.details), meaning.details
    if query.signed is not None:
        details["adds"] = query.signed
    lacks_its_track = bool(turn.script.tracks) and turn.track is None
    stats = () if meaning.is_guess or turn.refusal or lacks_its_track else meaning.stats
    for stat in stats if all_of_them else stats[:1]:
        roll = offer(scene, meaning.move, 1, Approach((stat,)), " ".join(query.numbers), **details)
        yield _because(with_capital(meaning.why), roll)
    if not stats:
        yield _because(meaning.reason(scene.ruleset), offer(scene, meaning.move, 1, **details))
    elif all_of_them:
        yield offer(scene, meaning.move, 1, **details)


def _because(reason: str, result: Result) -> Result:
    return replace(result, does=joined(" · ", (reason, result.does)))
