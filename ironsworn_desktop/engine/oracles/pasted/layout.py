"""Decides where a pasted list has its numbers, if anywhere: before the results, after them, or in columns."""

from itertools import takewhile
from typing import NamedTuple

from ironsworn_desktop.engine.oracles.pasted import numbers
from ironsworn_desktop.engine.oracles.pasted.lines import ITEM_NUMBER, Line
from ironsworn_desktop.engine.oracles.pasted.numbers import Numbered
from ironsworn_desktop.engine.oracles.pasted.rows import ListError, UnclearNumbersError, fits_dice
from ironsworn_desktop.i18n import tr

_MOST_TITLES = 3


class Ranges(NamedTuple):
    """The rows of a list that has numbers, and the headings above them."""

    rows: list[Numbered]
    headings: list[Line]
    may_be_text: bool = False  # even if they fit dice
    is_certain: bool = True  # that they are meant for dice, even if they fit none


def find_ranges(headings: list[Line], lines: list[Line]) -> Ranges | None:
    """None for a plain list. Results may begin with numbers too: "2-3 wolves" among plain lines."""
    _check_dates(lines)
    titles = _titles(lines)
    body = numbers.with_results(lines[len(titles) :])
    _check_open_ends(body)
    _check_scattered(body)
    _check_scattered([numbers.with_list_first(line) or line for line in body])
    rows = numbers.in_each(body, numbers.leading)
    if not _has_cells_of_numbers(rows) and (ranges := _written_out(body, [*headings, *titles])):
        return ranges
    if rows:
        return _at_the_start(rows, [*headings, *titles], is_titled=bool(titles))
    for start in (0, 1) if len(lines) > 2 else (0,):
        if len(lines) > 1 and (ranges := _elsewhere(lines[start:], [*headings, *lines[:start]])):
            return ranges
    if len(body) > 1 and all(line.is_numbered for line in body):
        odd = next(line for line in body if not numbers.leading(line))
        raise UnclearNumbersError(
            tr(
                "Every line has a number, but line {n} has no range such as 1-20 and then a space.",
                n=odd.number,
            )
        )
    _check_unnumbered(body)
    return None


def _has_cells_of_numbers(rows: list[Numbered]) -> bool:
    """Whether a line's second number belongs to another column, or to the result: "3,4 elves" in a CSV."""
    return bool(numbers.second_column(rows)) or (all(row.is_set_off for row in rows) and fits_dice(rows))


def _written_out(lines: list[Line], headings: list[Line]) -> Ranges | None:
    """Ranges of which some are written number by number, as in "1,2" or "3 or 4"."""
    rows = numbers.in_each(lines, lambda line: numbers.listed(line) or numbers.leading(line))
    if len(rows) < 2 or not any(map(numbers.listed, lines)):
        return None
    reads_as_counts = all(row.text[:1].islower() for row in rows)
    return Ranges(numbers.with_zero_last(rows), headings, may_be_text=reads_as_counts, is_certain=False)


def _at_the_start(rows: list[Numbered], headings: list[Line], *, is_titled: bool) -> Ranges | None:
    has_spans = any(row.is_span for row in rows)
    ends = numbers.in_each([row.line._replace(text=row.text) for row in rows], numbers.trailing)
    spans_at_the_end = ends if not has_spans and any(row.is_span for row in ends) else []
    for other in (numbers.side_by_side(rows), spans_at_the_end, second := numbers.second_column(rows)):
        if fits_dice(other):
            return Ranges(other, headings)
    if second and not fits_dice(rows):
        return Ranges(second, headings)
    if has_spans:
        return Ranges(numbers.with_zero_last(rows), headings)
    return _single_numbers(rows, headings, is_titled=is_titled)


def _single_numbers(rows: list[Numbered], headings: list[Line], *, is_titled: bool) -> Ranges | None:
    firsts = [row.faces.start for row in rows]
    is_numbering = all(ITEM_NUMBER.match(row.line.text) for row in rows) and not fits_dice(rows)
    if is_numbering or firsts == [*range(1, 10), 0]:  # A d10 shows its ten as 0.
        return Ranges([row._replace(faces=range(n, n + 1)) for n, row in enumerate(rows, 1)], headings)
    if len(rows) == 1 or not any(row.text for row in rows):  # The numbers are the results.
        return None
    is_set_off = all(row.is_set_off for row in rows)
    is_bulleted = any(row.line.is_bulleted for row in rows)
    reads_as_counts = all(row.text[:1].islower() for row in rows) and (is_titled or firsts != sorted(firsts))
    return Ranges(
        numbers.with_zero_last(rows),
        headings,
        may_be_text=reads_as_counts and not is_set_off,
        is_certain=firsts[0] == 1 and (is_set_off or not (is_titled or is_bulleted)),
    )


def _elsewhere(lines: list[Line], headings: list[Line]) -> Ranges | None:
    """Chances in percent, or numbers at the end of every line."""
    if rows := numbers.by_share(lines):
        if (total := rows[-1].faces.stop - 1) != 100:
            raise UnclearNumbersError(tr("The chances add up to {total}%, not to 100%.", total=total))
        return Ranges(rows, headings)
    if fits_dice(written_out := _written_out_last(lines)):
        return Ranges(written_out, headings)
    if rows := numbers.in_each(lines, numbers.trailing):
        before = numbers.in_each([row.line._replace(text=row.text) for row in rows], numbers.trailing)
        if before and all(row.is_set_off and not row.is_span for row in (*before, *rows)):
            rows = [
                low._replace(faces=range(low.faces.start, high.faces.stop), is_span=True)
                for low, high in zip(before, rows, strict=True)
            ]
        elif written_out and not fits_dice(rows):
            rows = written_out
        is_marked = any(row.is_span for row in rows) or all(row.is_set_off for row in rows)
        return Ranges(numbers.with_zero_last(rows), headings, may_be_text=not is_marked, is_certain=False)
    return None


def _written_out_last(lines: list[Line]) -> list[Numbered]:
    """As in "Wolves 1,2". Empty unless every line ends in numbers, and some line in several."""
    rows = numbers.in_each(lines, lambda line: numbers.listed_last(line) or numbers.trailing(line))
    return numbers.with_zero_last(rows) if rows and any(map(numbers.listed_last, lines)) else []


def _opens_with_numbers(line: Line) -> bool:
    return bool(numbers.leading(line)) or numbers.is_open_ended(line)


def _titles(lines: list[Line]) -> list[Line]:
    """The few lines without numbers that stand above the numbered ones."""
    titles = list(takewhile(lambda line: not (line.is_item or _opens_with_numbers(line)), lines))
    rest = lines[len(titles) :]
    if len(titles) > _MOST_TITLES or len(rest) < 2:
        return []
    return titles if len(rest) >= len(titles) or fits_dice(numbers.in_each(rest, numbers.leading)) else []


def _check_open_ends(lines: list[Line]) -> None:
    open_ended = list(filter(numbers.is_open_ended, lines))
    if open_ended and len(lines) > 1 and all(map(_opens_with_numbers, lines)):
        has_spans = any(row.is_span for row in map(numbers.leading, lines) if row)
        raise (ListError if has_spans else UnclearNumbersError)(
            tr("The range on line {n} has an open end. Write both ends, as in 10-12.", n=open_ended[0].number)
        )


def _check_scattered(lines: list[Line]) -> None:
    """As in "1,3,5" and "2,4,6". Two numbers on each line may be two columns."""
    listed = [numbers.listed_faces(line) for line in lines]
    faces = sorted(face for each in listed for face in each)
    if faces == list(range(1, len(faces) + 1)) and any(len(each) > 2 for each in listed):
        for line in filter(numbers.listed_faces, lines):
            if not numbers.listed(line):
                raise UnclearNumbersError(
                    tr(
                        "The numbers on line {n} skip some. A row takes one range, such as 1-3.",
                        n=line.number,
                    )
                )


def _check_dates(lines: list[Line]) -> None:
    dated = [line for line in lines if numbers.date_in(line)]
    others = sum(not (numbers.date_in(line) or numbers.leading(line)) for line in lines)
    if dated and others < min(len(lines) - others, _MOST_TITLES + 1):
        raise ListError(
            tr(
                "Line {n} begins with the date “{date}”: a spreadsheet turns ranges such as 1-2 into dates. "
                "Format that column as text, and type them again.",
                n=dated[0].number,
                date=numbers.date_in(dated[0]),
            )
        )


def _check_unnumbered(lines: list[Line]) -> None:
    """A list in which many lines have ranges is one in which the rest have lost theirs."""
    for read in (numbers.leading, numbers.trailing):
        rows = [row for line in lines if (row := read(line))]
        has_spans, is_half = any(row.is_span for row in rows), 2 * len(rows) >= len(lines)
        is_start = read is numbers.leading
        is_certain = is_start and has_spans and is_half and not all(line.is_item for line in lines)
        is_likely = len(rows) > 1 and (
            (has_spans and fits_dice(rows))
            or (is_start and is_half and rows[0].faces.start == 1 and not rows[0].line.is_item)
        )
        if is_certain or is_likely:
            bare = next(line for line in lines if not read(line))
            kind = ListError if is_certain else UnclearNumbersError
            raise kind(tr("Line {n} needs a range, such as 1-20, as the others have.", n=bare.number))
