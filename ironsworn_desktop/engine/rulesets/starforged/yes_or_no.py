"""The yes or no question, for the clocks and cards that ask it in the course of a move."""

from ironsworn_desktop.engine.oracles.book import Odds

_YES_UP_TO = {
    Odds.ALMOST_CERTAIN: 90,
    Odds.LIKELY: 75,
    Odds.FIFTY_FIFTY: 50,
    Odds.UNLIKELY: 25,
    Odds.SMALL_CHANCE: 10,
}


def is_yes(face: int, odds: Odds) -> bool:
    return face <= _YES_UP_TO[odds]
