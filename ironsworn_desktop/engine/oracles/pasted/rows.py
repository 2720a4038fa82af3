"""Assigns a list's rows to the faces of dice, and names any gap or overlap."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ironsworn_desktop.content.oracles import Pool, Row, SubRoll
from ironsworn_desktop.engine.oracles.pasted.dice import for_ranges, totals
from ironsworn_desktop.engine.oracles.pasted.lines import CELL, Line
from ironsworn_desktop.engine.oracles.pasted.numbers import Numbered
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice_terms import MAX_SIDES

MAX_ROWS = MAX_SIDES  # three ten-sided dice, read as digits

_TWICE = re.compile(r"roll twice\.?", re.IGNORECASE)


class ListError(PlainError):
    """The list cannot be rolled as it stands. Picking one of `choices` would make it a table."""

    choices: tuple[str, ...] = ()


class UnclearNumbersError(ListError):
    """The lines' numbers may be dice, or a part of the results."""


class Reading(NamedTuple):
    """One way to read a list as a table."""

    dice: Pool
    rows: tuple[Row, ...]
    headings: tuple[str, ...] = ()  # lines that are no results
    choice: str = ""  # the one of `choices` that this is
    choices: tuple[str, ...] = ()  # every way to read the list: the names of dice, and `PLAIN_LIST`


def span(faces: Sequence[int]) -> str:
    return f"{faces[0]}–{faces[-1]}" if len(faces) > 1 else "".join(map(str, faces))


def in_order(texts: list[str], dice: Pool, headings: list[Line]) -> Reading:
    """Every row gets as many numbers as the next. Those that are left over are thrown again."""
    faces = totals(dice)
    share = len(faces) // len(texts)
    ranges = (range(faces[at * share], faces[(at + 1) * share - 1] + 1) for at in range(len(texts)))
    return _reading(dice, zip(ranges, texts, strict=True), headings)


def by_range(
    rows: list[Numbered], dice: Pool, headings: list[Line], *, may_leave_ends: bool = False
) -> Reading:
    rows = sorted(rows, key=_by_face)
    faces = totals(dice)
    due, last_line = rows[0].faces.start if may_leave_ends else dice.faces.start, 0
    for row in rows:
        if row.faces.start < dice.faces.start or not any(face in faces for face in row.faces):
            raise ListError(
                tr(
                    "Line {n} has {faces}, which is not on the {dice}.",
                    n=row.line.number,
                    faces=span(row.faces),
                    dice=dice,
                )
            )
        if row.faces.start < due:
            first, second = sorted((last_line, row.line.number))
            shared = span(range(row.faces.start, min(due, row.faces.stop)))
            raise ListError(tr("Lines {a} and {b} both cover {faces}.", a=first, b=second, faces=shared))
        _check_gap([face for face in range(due, row.faces.start) if face in faces], dice)
        due, last_line = row.faces.stop, row.line.number
    if not may_leave_ends:
        _check_gap([face for face in faces if face >= due], dice)
    return _reading(dice, ((row.faces, row.text) for row in rows), headings)


def fits_dice(rows: list[Numbered]) -> bool:
    """Whether the rows count up from 1 or cover some dice, without a gap or an overlap."""
    if not rows:
        return False
    if [row.faces for row in sorted(rows, key=_by_face)] == [range(n + 1, n + 2) for n in range(len(rows))]:
        return True
    try:
        check_rows(rows, most=MAX_ROWS)
        by_range(rows, for_ranges([row.faces for row in rows])[0], [])
    except ListError:
        return False
    return True


def check_count(count: int) -> None:
    if count > MAX_ROWS:
        raise ListError(tr("A table holds up to {most} rows, not {n}.", most=MAX_ROWS, n=count))


def check_rows(rows: list[Numbered], most: int) -> None:
    for row in rows:
        number = row.line.number
        if not row.faces:
            raise ListError(tr("The range on line {n} runs backwards.", n=number))
        if row.faces[0] == 0:
            raise ListError(tr("Line {n} begins at 0, but dice count from 1.", n=number))
        if row.faces[-1] > most:
            raise ListError(tr("The range on line {n} must lie within 1–{most}.", n=number, most=most))
        if not row.text:
            raise ListError(tr("Line {n} has a range but no result.", n=number))


def _check_gap(gap: Sequence[int], dice: Pool) -> None:
    if gap:
        raise ListError(tr("No line covers {faces} on the {dice}.", faces=span(gap), dice=dice))


def _by_face(row: Numbered) -> int:
    return row.faces.start


def _reading(dice: Pool, rows: Iterable[tuple[range, str]], headings: list[Line]) -> Reading:
    return Reading(
        dice,
        tuple(_row(faces, _joined(text)) for faces, text in rows),
        tuple(_joined(line.text) for line in sorted(headings)),
    )


def _row(faces: range, text: str) -> Row:
    return Row(faces, text, (text,), (SubRoll(times=2),) if _TWICE.fullmatch(text) else ())


def _joined(cells: str) -> str:
    return cells.replace(CELL, " · ")
