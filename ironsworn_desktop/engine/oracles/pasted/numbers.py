"""Takes the rows of a pasted list apart into the numbers that they come up on, and their results."""

import re
from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import NamedTuple

from ironsworn_desktop.engine.oracles.pasted.lines import CELL, Line

_DASH = r"[-‐‑‒–—―−­－]"
_RANGE = rf"(?P<low>\d{{1,4}})(?: ?(?:{_DASH}{{1,2}}|to|thru|through|\.\.\.?|…|~) ?(?P<high>\d{{1,4}}))?"
# A comma between digits is a border only before another cell: "1,20,Wolves", but not "1,000 gold".
_BORDER = rf"\t|[,;](?!\d+(?![\d,;]))|[:=|]+(?!\d)|[.)\]]+(?!\d)|{_DASH}\s|(?<=\d)[–—](?!\d)|[→⇒]|-?>"
_LEADING = re.compile(
    rf"""[(\["*_`]?{_RANGE}["*_`]?(?: ?(?P<border>(?:{_BORDER})+)\s*|\s+|$)(?P<text>.*)""", re.IGNORECASE
)
_LISTED = re.compile(
    r"(?P<faces>\d{1,4}(?:(?:,? (?:or|and) | ?[,/&] ?|\t)\d{1,4})+)[.):]?\s+(?P<text>.+)", re.IGNORECASE
)
_LISTED_LAST = re.compile(
    r"(?<![\d,])\s[(\[]?(?P<faces>\d{1,4}(?:(?:,? (?:or|and) | ?[,/&] ?|\t)\d{1,4})+)[)\]]?$", re.IGNORECASE
)
_TRAILING = re.compile(
    rf"""(?:(?P<border>\t|(?<!\d)[,;]|[:|]|\.{{2,}}| {_DASH}(?<!\d .)) ?| )[(\["]?{_RANGE}[)\]"]?$""",
    re.IGNORECASE,
)
_INNER = re.compile(rf"(?:^|(?<=\s)){_RANGE}[.):]?\s+(?=[^\W\d])", re.IGNORECASE)
_SHARE = re.compile(r"^\(?(\d{1,3}) ?%\)?[:,;]?\s|[\s,;]\(?(\d{1,3}) ?%\)?$")
_OPEN = re.compile(
    r"(?:\d+(?:\+|[-–](?= \D)| (?:or|and) "
    r"(?:more|less|higher|lower|up|above|below|over|under))|[<>≤≥]=? ?\d+):?\s"
)
_MONTH = (  # as English, German, French and Spanish spreadsheets shorten them
    r"(?:jan|ene|f[eé][bv]|m[aä]r|mrz|a[pvb]r|ma[yi]|ju[nli]|aug|ago|aoû|sep|o[ck]t|nov|d[eéi][cz])[rvstnl]?\.?"
)
_DATE = re.compile(
    rf"(?:\d\d?-{_MONTH}(?:-\d+)?|{_MONTH}-\d\d)(?=[\s,;])"
    rf"|(?:\d\d?\.? {_MONTH}|{_MONTH} \d\d?)(?=\t)"
    r"|(?:\d+([/.-])\d+\1\d+(?: 0?0:00\S*)?|\d\d?/\d\d?|4\d{4})(?=[\t,;])",
    re.IGNORECASE,
)
_LONGEST_LIST = 100  # characters, of numbers at a line's end
_LONGEST_RANGE = 24  # characters, with what stands around it


class Numbered(NamedTuple):
    line: Line
    faces: range  # empty if it runs backwards
    text: str
    is_span: bool = False  # "1-20"
    is_set_off: bool = False  # by more than a space, so the number is no part of the result


def leading(line: Line) -> Numbered | None:
    found = _LEADING.fullmatch(line.text)
    return _numbered(line, found, found["text"]) if found else None


def listed_faces(line: Line) -> list[int]:
    """The numbers of "1,2 Wolves" or "1 or 2 Wolves". A d10 shows its ten as 0."""
    found = _LISTED.fullmatch(line.text)
    return [_face(each) or 10 for each in re.findall(r"\d+", found["faces"])] if found else []


def listed(line: Line) -> Numbered | None:
    """A range that is written out, number by number."""
    faces, found = listed_faces(line), _LISTED.fullmatch(line.text)
    if found and faces == list(run := range(faces[0], faces[0] + len(faces))):
        return Numbered(line, run, found["text"], is_span=True)
    return None


def with_list_first(line: Line) -> Line | None:
    """Gives "Wolves 1,2" as "1,2 Wolves"."""
    found = _LISTED_LAST.search(line.text, max(0, len(line.text) - _LONGEST_LIST))
    if not found:
        return None
    return line._replace(text=f"{found['faces']} {line.text[: found.start()].rstrip(' :-–—')}")


def listed_last(line: Line) -> Numbered | None:
    turned = with_list_first(line)
    return listed(turned) if turned else None


def with_zero_last(rows: list[Numbered]) -> list[Numbered]:
    """A lone 0 is the 10 of a list that otherwise ends at 9, and the 100 of one that ends at 99."""
    top = max(row.faces.stop for row in rows)
    if top not in (10, 100):
        return rows
    return [row._replace(faces=range(top, top + 1)) if row.faces == range(1) else row for row in rows]


def trailing(line: Line) -> Numbered | None:
    found = _TRAILING.search(line.text, max(0, len(line.text) - _LONGEST_RANGE))
    return _numbered(line, found, line.text[: found.start()].rstrip(". ")) if found else None


def in_each(lines: list[Line], read: Callable[[Line], Numbered | None]) -> list[Numbered]:
    """Empty unless every line has its numbers there."""
    rows = [row for line in lines if (row := read(line))]
    return rows if len(rows) == len(lines) else []


def with_results(lines: list[Line]) -> list[Line]:
    """Joins ranges that stand alone to their results, which a PDF or a wiki puts on lines of their own."""
    is_alone = [bool(row := leading(line)) and not (row and row.text) for line in lines]
    half, odd = divmod(len(lines), 2)
    if is_alone == [True, False] * half:
        pairs = zip(lines[::2], lines[1::2], strict=True)
    elif not odd and is_alone == [True] * half + [False] * half:
        pairs = zip(lines[:half], lines[half:], strict=True)
    else:
        return lines
    return [numbers._replace(text=f"{numbers.text}{CELL}{result.text}") for numbers, result in pairs]


def second_column(rows: list[Numbered]) -> list[Numbered]:
    """A lowest and a highest number in cells of their own, or ranges after the rows' own numbering."""
    seconds = in_each([row.line._replace(text=row.text) for row in rows], leading)
    if (
        not seconds
        or any(row.is_span for row in rows)
        or not all(row.is_set_off and row.text for row in seconds)
    ):
        return []
    if any(row.is_span for row in seconds):
        return seconds
    return [
        second._replace(faces=range(first.faces.start, second.faces.stop), is_span=True)
        for first, second in zip(rows, seconds, strict=True)
    ]


def side_by_side(rows: list[Numbered]) -> list[Numbered]:
    """A table that was printed in several columns: "1 Scheme 51 Find". Empty if no line holds two rows."""
    parts: list[Numbered] = []
    for row in rows:
        line = row.line
        starts = [found for found in _INNER.finditer(line.text) if not line.text[found.end()].islower()]
        if not starts or starts[0].start():
            return []
        ends = [*(found.start() for found in starts[1:]), None]
        parts += (
            _numbered(line, found, line.text[found.end() : end].strip(" ,;\t"))
            for found, end in zip(starts, ends, strict=True)
        )
    return parts if len(parts) > len(rows) else []


def by_share(lines: list[Line]) -> list[Numbered]:
    """Chances in percent, laid end to end. Empty unless every line has one."""
    shares = [found for line in lines if (found := _SHARE.search(line.text))]
    if len(shares) < len(lines):
        return []
    starts = accumulate((int(found[1] or found[2]) for found in shares), initial=1)
    return [
        Numbered(line, range(*ends), (line.text[: found.start()] + line.text[found.end() :]).strip(" \t:,-–"))
        for line, found, ends in zip(lines, shares, pairwise(starts), strict=True)
    ]


def date_in(line: Line) -> str:
    """The date that stands where the line's range should, or ""."""
    found = _DATE.match(line.text)
    return found[0] if found else ""


def is_open_ended(line: Line) -> bool:
    """As in "10+" or "6 or less"."""
    return bool(_OPEN.match(line.text))


def _numbered(line: Line, found: re.Match[str], text: str) -> Numbered:
    low, high = _face(found["low"]), _face(found["high"] or found["low"])
    if high == 0 < low:  # "9-0" on a d10
        high = 10 ** len(str(low))
    is_set_off = bool(found.groupdict().get("border"))
    if is_set_off and found["border"][0] in ",;":
        text = _unquoted(text.rstrip(",;"))
    return Numbered(line, range(low, high + 1), text, bool(found["high"]), is_set_off)


def _face(digits: str) -> int:
    """Books print 100 as 00, and 1000 as 000."""
    return {"00": 100, "000": 1000}.get(digits, int(digits))


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell
