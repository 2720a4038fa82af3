"""Reads a list that the player typed or pasted as a table, and finds dice for it."""

import re
from typing import NamedTuple

from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.content.oracles import Pool, Row, SubRoll, Table
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr

MAX_ROWS = 1000  # three ten-sided dice, read as digits

_REAL_DICE = (4, 6, 8, 10, 12, 20, 100, MAX_ROWS)
_IRONSWORN_DICE = (6, 10, 100)
_SUMS = (Pool(6, 2), Pool(6, 3), Pool(10, 2))
_BULLET = re.compile(r"[-*+–—](?:\s+|$)|[•◦▪‣·]\s*")
_NUMBERED = re.compile(r"(\d{1,4})(?:\s*[-–—−]\s*(\d{1,4}))?(?:([.)])\s+|\s*[:|]\s+|\s+(?:[-–—]\s+)?|$)(.*)")
_ITEM_NUMBER = re.compile(r"^\d+[.)]\s+")
_TWICE = re.compile(r"roll twice\.?", re.IGNORECASE)


class ListError(PlainError):
    """The list cannot be rolled as it stands."""


class _Line(NamedTuple):
    number: int  # as the player would count it
    whole: str  # without its bullet
    text: str  # without its numbers too
    faces: range | None = None
    is_span: bool = False  # "1-20"
    is_item: bool = False  # "- 3 wolves" or "3. Wolves"


def table_of(own: OwnTable) -> Table:
    dice, rows = read_list(own.text)
    return Table(own.id, own.title, rows, dice)


def read_list(text: str) -> tuple[Pool, tuple[Row, ...]]:
    read = (_line(number, typed) for number, typed in enumerate(text.splitlines(), 1))
    lines = [line for line in read if line.whole]
    if not lines:
        raise ListError(tr("Write one result on each line."))
    if len(lines) > MAX_ROWS:
        raise ListError(tr("A table holds up to {most} rows, not {n}.", most=MAX_ROWS, n=len(lines)))
    if _gives_ranges(lines):
        return _by_range(lines)
    counts_up = all(line.text and line.faces == range(n, n + 1) for n, line in enumerate(lines, 1))
    return _evenly([line.text if counts_up else _ITEM_NUMBER.sub("", line.whole) for line in lines])


def span(faces: range) -> str:
    return f"{faces[0]}–{faces[-1]}" if len(faces) > 1 else "".join(map(str, faces))


def _line(number: int, typed: str) -> _Line:
    stripped = " ".join(typed.split()).strip("| ")
    bullet = _BULLET.match(stripped)
    whole = stripped[bullet.end() :] if bullet else stripped
    if not (numbered := _NUMBERED.fullmatch(whole)):
        return _Line(number, whole, whole, is_item=bool(bullet))
    low, high, dot, text = numbered.groups()
    faces = range(_face(low), _face(high or low) + 1)
    return _Line(number, whole, text, faces, is_span=bool(high), is_item=bool(bullet or dot))


def _face(digits: str) -> int:
    """Books print 100 as 00."""
    return 100 if digits == "00" else int(digits)


def _gives_ranges(lines: list[_Line]) -> bool:
    """Results may begin with numbers too: "2-3 wolves" among plain lines, or "3 wolves" and "2 bears"."""
    numbered = [line.faces for line in lines if line.faces is not None]
    if any(line.is_span for line in lines):
        is_bulleted = all(line.is_item for line in lines)
        return len(numbered) == len(lines) if is_bulleted else 2 * len(numbered) >= len(lines)
    if not all(line.faces and line.text and not line.is_item for line in lines):
        return False
    faces = [each.start for each in numbered]
    is_sum = any(faces == list(dice.faces) for dice in _SUMS)
    return is_sum or (faces[0] == 1 and faces != list(range(1, len(faces) + 1)))


def _evenly(texts: list[str]) -> tuple[Pool, tuple[Row, ...]]:
    """Every row is as likely as the next. Faces that are left over are thrown again."""
    count = len(texts)
    fitting = [count] if count in _REAL_DICE else [sides for sides in _IRONSWORN_DICE if sides % count == 0]
    sides = fitting[0] if fitting else 100 if count < 100 else MAX_ROWS
    share = sides // count
    rows = (_row(range(at * share + 1, (at + 1) * share + 1), text) for at, text in enumerate(texts))
    return Pool(sides), tuple(rows)


def _by_range(lines: list[_Line]) -> tuple[Pool, tuple[Row, ...]]:
    ranged = sorted(((_faces_of(line), line) for line in lines), key=lambda each: each[0].start)
    covered = range(ranged[0][0].start, max(faces.stop for faces, _ in ranged))
    sums = [dice for dice in _SUMS if dice.faces == covered]
    dice = sums[0] if sums else Pool(next(sides for sides in _REAL_DICE if sides >= covered[-1]))
    due, last_line = dice.faces.start, 0
    for faces, line in ranged:
        if faces.start < due:
            first, second = sorted((last_line, line.number))
            shared = span(range(faces.start, min(due, faces.stop)))
            raise ListError(tr("Lines {a} and {b} both cover {faces}.", a=first, b=second, faces=shared))
        _check_gap(range(due, faces.start), dice)
        due, last_line = faces.stop, line.number
    _check_gap(range(due, dice.faces.stop), dice)
    return dice, tuple(_row(faces, line.text) for faces, line in ranged)


def _faces_of(line: _Line) -> range:
    if line.faces is None:
        raise ListError(tr("Line {n} needs a range, such as 1-20, as the others have.", n=line.number))
    if not line.faces:
        raise ListError(tr("The range on line {n} runs backwards.", n=line.number))
    if line.faces[0] < 1 or line.faces[-1] > MAX_ROWS:
        raise ListError(tr("The range on line {n} must lie within 1–{most}.", n=line.number, most=MAX_ROWS))
    if not line.text:
        raise ListError(tr("Line {n} has a range but no result.", n=line.number))
    return line.faces


def _check_gap(gap: range, dice: Pool) -> None:
    if gap:
        raise ListError(tr("No line covers {faces} on the {dice}.", faces=span(gap), dice=dice))


def _row(faces: range, text: str) -> Row:
    return Row(faces, text, (text,), (SubRoll(times=2),) if _TWICE.fullmatch(text) else ())
