"""Starforged's oracles."""

from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.oracles.book import Odds, OracleBook

_ASK = "move.oracle_rollable:starforged/fate/ask_the_oracle"


def oracle_book(library: Library) -> OracleBook:
    return OracleBook(library.tables, {}, {odds: f"{_ASK}.{odds}" for odds in Odds})
