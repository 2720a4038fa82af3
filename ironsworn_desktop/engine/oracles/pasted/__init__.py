"""Reads a list that the player typed or pasted as a table, and finds dice for it."""

import re
from contextlib import suppress

from ironsworn_desktop.campaign.own_table import PLAIN_LIST, OwnTable
from ironsworn_desktop.content.oracles import Pool, Table
from ironsworn_desktop.engine.oracles.pasted.dice import for_count, for_ranges, pool_of, totals
from ironsworn_desktop.engine.oracles.pasted.layout import Ranges, find_ranges
from ironsworn_desktop.engine.oracles.pasted.lines import ITEM_NUMBER, Line, split_headings
from ironsworn_desktop.engine.oracles.pasted.rows import (
    MAX_ROWS,
    ListError,
    Reading,
    UnclearNumbersError,
    by_range,
    check_count,
    check_rows,
    in_order,
    span,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice_notation import NOTATION, NotationError, parse_notation

__all__ = ["ListError", "Reading", "read_list", "span", "table_of"]

MAX_CHARACTERS = 500_000

_MOST_LINES = 4 * MAX_ROWS  # A wiki spends three lines on a row.
_NAMED_DICE = re.compile(rf"(?<!\w){NOTATION.pattern}(?!\w)", re.IGNORECASE)


def table_of(own: OwnTable) -> Table:
    reading = read_list(own.text, own.dice)
    return Table(own.id, own.title, reading.rows, reading.dice)


def read_list(text: str, choice: str | None = "") -> Reading:
    """`choice` is as `OwnTable.dice`. One that does not fit the list is passed over."""
    if len(text) > MAX_CHARACTERS:
        raise ListError(tr("A table holds up to {most:,} characters.", most=MAX_CHARACTERS))
    if (count := sum(map(bool, map(str.strip, text.splitlines())))) > _MOST_LINES:
        check_count(count)
    headings, lines = split_headings(text)
    if not lines:
        raise ListError(tr("Write one result on each line."))
    readings, error = _readings(headings, lines)
    if choice is None and isinstance(error, UnclearNumbersError):
        choice = PLAIN_LIST
    if (error or choice == PLAIN_LIST) and len(lines) <= MAX_ROWS and _has_digits(lines):
        readings[PLAIN_LIST] = in_order(_plain_texts(lines), for_count(len(lines))[0], headings)
    if choice not in readings and error:
        error.choices = tuple(readings)
        raise error
    choice = choice if choice and choice in readings else next(iter(readings))
    return readings[choice]._replace(choice=choice, choices=tuple(readings))


def _readings(headings: list[Line], lines: list[Line]) -> tuple[dict[str, Reading], ListError | None]:
    """The ways to read a list, the likeliest first; and why none of them will do unasked, if that is so."""
    try:
        if ranges := find_ranges(headings, lines):
            return _readings_by_range(ranges)
        return _without_ranges(_plain_texts(lines), headings), None
    except ListError as error:
        return {}, error


def _readings_by_range(ranges: Ranges) -> tuple[dict[str, Reading], ListError | None]:
    rows, headings = ranges.rows, ranges.headings
    named = _named_dice(headings)
    check_count(len(rows))
    counts_up = all(row.text and row.faces == range(n, n + 1) for n, row in enumerate(rows, 1))
    if counts_up and not (named and named.count == 1):
        readings = _without_ranges([row.text for row in rows], headings)
        return readings, _unclear() if ranges.may_be_text else None
    readings, error = {}, None
    try:
        check_rows(rows, most=named.faces[-1] if named else MAX_ROWS)
        likeliest, *others = [named] if named else for_ranges([row.faces for row in rows])
        try:
            readings[str(likeliest)] = by_range(rows, likeliest, headings)
        finally:
            for dice in others:
                with suppress(ListError):
                    readings[str(dice)] = by_range(rows, dice, headings, may_leave_ends=True)
    except ListError as cause:
        error = cause if ranges.is_certain or named else _unclear(cause)
    return readings, error or (_unclear() if ranges.may_be_text and not named else None)


def _has_digits(lines: list[Line]) -> bool:
    return any(character.isdecimal() for line in lines for character in line.text)


def _named_dice(headings: list[Line]) -> Pool | None:
    for line in reversed(headings):
        if found := _NAMED_DICE.search(line.text):
            try:
                notation = parse_notation(found[0])
            except NotationError as error:
                raise ListError(tr("Line {n}: {cause}", n=line.number, cause=error)) from None
            term, *others = notation.terms
            if others or (term.as_digits and notation.modifier):
                raise ListError(
                    tr("Line {n} names {dice}. A table takes one kind of dice.", n=line.number, dice=notation)
                )
            return pool_of(term, notation.modifier)
    return None


def _plain_texts(lines: list[Line]) -> list[str]:
    return [ITEM_NUMBER.sub("", line.text) for line in lines]


def _without_ranges(texts: list[str], headings: list[Line]) -> dict[str, Reading]:
    check_count(len(texts))
    pools = for_count(len(texts))
    if named := _named_dice(headings):
        count = len(totals(named))
        if count != len(texts) and (named.count > 1 or count % len(texts)):
            raise ListError(
                tr(
                    "The {dice} calls for {due} rows, not {n}. Give ranges, or take it out of the heading.",
                    dice=named,
                    due=count,
                    n=len(texts),
                )
            )
        pools = [named]
    return {str(dice): in_order(texts, dice, headings) for dice in pools}


def _unclear(cause: ListError | None = None) -> ListError:
    if cause:
        return UnclearNumbersError(tr("Every line has a number, but they fit no dice. {cause}", cause=cause))
    return UnclearNumbersError(tr("Every line has a number. Are they for dice, or part of a plain list?"))
