"""Where an answer leads on to: optional rolls, the tables that its rows name, and pages to make."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ironsworn_desktop.campaign.answer import Answer
from ironsworn_desktop.engine.oracles.book import By, Generator, OracleBook


class Way(Enum):
    ROLL = auto()
    MAKE = auto()  # a page
    OPEN = auto()  # a collection of tables


class Lead(NamedTuple):
    way: Way
    id: str  # of a table, a generator or a collection
    given: tuple[tuple[str, str], ...] = ()  # what the answer has already said about the page


def leads_of(book: OracleBook, answer: Answer) -> list[Lead]:
    """A generator has taken up its own offers, so its answers lead only to other pages."""
    leads = list(dict.fromkeys(_leads(book, answer)))
    if answer.oracle in book.generators:
        return [each for each in leads if each.way is Way.MAKE and each.id != answer.oracle]
    return leads


def _leads(book: OracleBook, answer: Answer) -> Iterator[Lead]:
    rolled = {draw.table for draw in answer.draws}
    for draw in answer.draws:
        if not ((table := book.tables.get(draw.table)) and (row := table.row_for(draw.face))):
            continue
        offered = [offer.table or table.id for offer in row.offers]
        related = table.suggestions if table.id == answer.oracle else ()
        named = (each for each in (*row.links, *row.suggestions, *related) if each not in rolled)
        for key in (*offered, *named):
            if lead := _lead_to(book, key, draw.text):
                yield lead


def _lead_to(book: OracleBook, key: str, words: str) -> Lead | None:
    for generator in book.generators.values():
        if key == generator.collection:
            return Lead(Way.MAKE, generator.id)
        if fact := _kind_of(generator, key):
            return Lead(Way.MAKE, generator.id, ((fact, words),))
    if key in book.tables or key in book.combinations or key in book.places:
        return Lead(Way.ROLL, key)
    is_known = any(each.id == key for table in book.tables.values() for each in table.collections)
    return Lead(Way.OPEN, key) if is_known else None


def _kind_of(generator: Generator, collection: str) -> str:
    """The fact that the collection settles, if it is for one kind of page, such as ice worlds."""
    parent, _, key = collection.rpartition("/")
    name = generator.name
    return (
        name.fact if parent == generator.collection and isinstance(name, By) and key in name.choices else ""
    )
