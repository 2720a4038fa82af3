"""Finds the rows of a pasted list under its markup: bullets, rules, headings and wrapped lines."""

import csv
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ironsworn_desktop.rules.dice_notation import NOTATION

CELL = "\t"  # between the cells of a line, whatever stood there
ITEM_NUMBER = re.compile(r"^\d+[.)]\s+")

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060"))
_BULLET = re.compile(r"(?:[-*+–—](?:\s+|$)|[•◦▪‣·●○■\uf0b7\uf0a7]\s*)(?:\[[ xX]\]\s+)?")
_BOLD = re.compile(r"(\*\*|__|''')(?=\S)([^*_]{1,500}?)\1")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\(https?://[^\s()]{1,500}\)")
_RULE = re.compile(r"[-=|:+\s]+")
_NO_ROW = re.compile(r"```.*|\{\|.*|\|\}|\|-(?:\s.*)?|\^[\w-]+|[,;]+")
_HEADING = re.compile(r"#{1,6}\s|==.*==$|\|\+|!\s|\^\s")
_CELL_BORDER = re.compile(r"\|\|?|!!|\s\^\s")
_PAGE_HEADER = re.compile(r"(?:d\d+|roll)(?:\t| results?$)", re.IGNORECASE)  # repeated on each printed page
_NUMBER_CELL = re.compile(r"\s*\d+(?:\W\d+)?\s*")
_THOUSANDS = re.compile(r"\d,\d{3} |\d,000")
_POINT_ZERO = re.compile(r"^(\d+)\.0$")  # how some programs export a whole number
_TALL_CELL = re.compile(
    r'([\t,;])"((?:[^"\n]|""){0,2000}+\n(?:[^"]|""){1,2000}+)"((?:[\t,;].*)?\r?)$', re.MULTILINE
)
_COLUMN_NAMES = frozenset({"result", "results", "outcome", "outcomes"})


class Line(NamedTuple):
    number: int  # as the player would count it
    text: str  # without its bullet
    is_bulleted: bool = False
    is_heading: bool = False
    is_bold: bool = False

    @property
    def is_numbered(self) -> bool:
        return self.text[:1].isdecimal() and not NOTATION.match(self.text)

    @property
    def is_item(self) -> bool:
        """As in "- Wolves" or "3. Wolves"."""
        return self.is_bulleted or bool(ITEM_NUMBER.match(self.text))


def split_headings(text: str) -> tuple[list[Line], list[Line]]:
    """The headings, and the rows. A title that only the numbers under it give away is still a row."""
    lines = list(_lines(text))
    if all(line.is_heading for line in lines):  # A wiki numbers a list with #.
        lines = list(_lines(re.sub(r"(?m)^[ \t]*#+ ", "- ", text)))
    if lines and _PAGE_HEADER.match(lines[0].text) and any(line.is_numbered for line in lines):
        lines = [lines[0], *(line for line in lines if line.text != lines[0].text)]
    rows = _unwrapped([line for line in lines if not line.is_heading])
    headings = [line for line in lines if line.is_heading]
    if len(rows) > 1 and _is_title(rows[0], rows[1:]):
        headings.append(rows.pop(0))
    return sorted(headings), rows


def _lines(text: str) -> Iterator[Line]:
    text = _TALL_CELL.sub(_on_one_line, text.translate(_INVISIBLE))
    typed = _csv_as_cells([each.strip() for each in text.splitlines()])
    has_borders = any(_is_rule(each) and "|" in each for each in typed)
    is_first = True
    for number, (each, following) in enumerate(zip(typed, [*typed[1:], ""], strict=False), 1):
        if _is_rule(each) or _NO_ROW.fullmatch(each):
            continue
        line = _line(number, each, has_borders=has_borders)
        if line.text:
            is_underlined = _is_rule(following) and (is_first or "|" in following)
            yield line._replace(is_heading=True) if is_underlined and not line.is_numbered else line
            is_first = False


def _on_one_line(found: re.Match[str]) -> str:
    """A spreadsheet quotes a cell with line breaks. They go to the row's end, so lines keep their numbers."""
    border, cell, rest = found.groups()
    words = " ".join(cell.split())
    return (
        border
        + (words.replace('""', '"') if border == CELL else f'"{words}"')
        + rest
        + "\n" * cell.count("\n")
    )


def _csv_as_cells(typed: list[str]) -> list[str]:
    """Commas or semicolons are borders if every line that has any has as many, and a cell of numbers."""
    for delimiter in ";,":
        try:
            split = {
                each: next(csv.reader([each], delimiter=delimiter)) for each in typed if delimiter in each
            }
        except csv.Error:
            continue
        rows = [cells for cells in split.values() if any(cells)]
        has_numbers = all(any(map(_NUMBER_CELL.fullmatch, cells)) for cells in rows[1:])
        is_regular = len(rows) > 1 and len({len(cells) for cells in rows}) == 1
        if is_regular and has_numbers and not any(map(_THOUSANDS.search, split)):
            return [CELL.join(split.get(each, [each])) for each in typed]
    return typed


def _is_rule(typed: str) -> bool:
    return bool(_RULE.fullmatch(typed)) and typed not in ("-", "|-") and ("-" in typed or "==" in typed)


def _line(number: int, typed: str, *, has_borders: bool) -> Line:
    text = typed.lstrip("#=!^+| ").rstrip("=^ ") if (heading := _HEADING.match(typed)) else typed
    bullet = _BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    is_bold = bool(_BOLD.fullmatch(text))
    if has_borders or heading or typed.startswith("|"):
        text = _CELL_BORDER.sub(CELL, text)
    cells = (" ".join(cell.split()) for cell in _LINK.sub(r"\1", _BOLD.sub(r"\2", text)).split(CELL))
    cells = (_POINT_ZERO.sub(r"\1", cell) for cell in cells)
    line = Line(number, CELL.join(filter(None, cells)).strip("| "), bool(bullet), bool(heading), is_bold)
    # A wiki may make a heading of each row's first cell.
    return line._replace(is_heading=False) if typed[:1] in "!^" and line.is_numbered else line


def _unwrapped(lines: list[Line]) -> list[Line]:
    """Under a marked row that opens with a capital, an unmarked line in lower case goes on with that row."""

    def is_marked(line: Line) -> bool:
        return line.is_bulleted or line.text[0].isdecimal()

    if sum(map(is_marked, lines)) < 2:
        return lines
    rows: list[list[Line]] = []
    is_open = False
    for line in lines:
        if is_open and not is_marked(line) and line.text[0].islower():
            rows[-1].append(line)
        else:
            rows.append([line])
            letter = next(filter(str.isalpha, line.text), "A")
            is_open = is_marked(line) and letter.isupper()
    return [row[0]._replace(text=" ".join(line.text for line in row)) for row in rows]


def _is_title(first: Line, rest: list[Line]) -> bool:
    if first.is_item or first.is_numbered:  # "20 Things in the Forest"
        return (
            first.text.startswith(f"{len(rest)} ")
            and not first.is_item
            and all(line.is_item for line in rest)
        )
    if re.search(rf"(?i)^d{len(rest)}\s|\(1?d{len(rest)}\)$", first.text):  # "d6 Weather" above six rows
        return True

    def only_first(has: Callable[[Line], object]) -> bool:
        return bool(has(first)) and not any(map(has, rest))

    return (
        (len(rest) > 1 and all(line.is_item for line in rest))
        or first.text.casefold().split(CELL)[-1] in _COLUMN_NAMES
        or only_first(lambda line: line.is_bold)
        or only_first(lambda line: line.text.endswith(":"))
        or only_first(lambda line: NOTATION.fullmatch(line.text.split(CELL)[0]))
    )
