"""Iron Journal's HTML as our entries: each of its entries is a chapter, and its logged rolls are rolls."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from html import unescape

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.importing.builder import Builder
from ironsworn_desktop.exchange.importing.html_text import markdown_of, pictures_in, plain_of
from ironsworn_desktop.exchange.importing.loose import bare, text_of
from ironsworn_desktop.exchange.importing.sources import SourceFile
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.rules.rolls import Outcome, Roll

# Names go into a logged line unescaped, so it is found in the raw HTML: a parser would eat a name's "<i>".
_LOGGED = re.compile(
    r"<div\b(?P<classes>[^<>]{0,200}\bnote\b[^<>]{0,200})>(?:\s|<(?:b|font|span|strong)\b[^<>]*>)*+"
    r"\[(?P<line>(?:(?!</?div|</b>).){1,2000})\]",
    re.IGNORECASE | re.DOTALL,
)
_N = r"(-?\d{1,3})"
_TYPED = r"(?: (-?\d{1,3}))?"  # the Other and Adds boxes can be cleared, and then count as 0
_RESULT = r"(strong hit|weak hit|miss)[^:=]*"
_AGAINST = rf"= {_N} vs {_N} \| {_N}"
_ACTION = re.compile(rf"{_RESULT}: {_N} \+{_TYPED} \+{_TYPED} {_AGAINST}", re.IGNORECASE)
_PROGRESS = re.compile(rf"progress roll: (.*?) ?: ?{_RESULT}{_AGAINST}", re.IGNORECASE)
_MARK = re.compile(r"mark progress: (.*?) ?: ?([\d.]+) box(?:es)?", re.IGNORECASE)
_CLOCK = re.compile(r"clock completed: (.+)", re.IGNORECASE)
_OUTCOMES = {bare(outcome): outcome for outcome in Outcome}

_PAGE_ENTRY = re.compile(r"""<div class=["']entry["']>\s*<h3>(.{0,500}?)</h3>""", re.IGNORECASE | re.DOTALL)
_UNTITLED = "New journal entry"


def is_journal_page(file: SourceFile) -> bool:
    """Iron Journal can also save the journal alone, as a web page."""
    with suppress(FileError):
        return file.opening.startswith("<") and bool(_PAGE_ENTRY.search(file.text))
    return False


def chapters_in_page(html: str) -> list[tuple[str, str]]:
    _, *parts = _PAGE_ENTRY.split(html)
    return [(text_of(unescape(title)), body) for title, body in zip(parts[::2], parts[1::2], strict=True)]


def add_journal(builder: Builder, chapters: Iterable[tuple[str, str]]) -> None:
    """Each is a title and its HTML, the oldest first."""
    pictures = 0
    for title, html in chapters:
        pictures += pictures_in(html)
        if title and (html or title != _UNTITLED):
            builder.add(Entry(text=f"# {literal(' '.join(title.split()))}"))
        for entry in _entries(html):
            builder.add(entry)
    if pictures:
        builder.left.append(trn("{n} picture in the journal.", "{n} pictures in the journal.", pictures))


def _entries(html: str) -> Iterator[Entry]:
    start = 0
    for logged in _LOGGED.finditer(html):
        if entry := _logged(" ".join(text_of(unescape(logged["line"])).split()), logged["classes"].lower()):
            if prose := markdown_of(html[start : logged.start()]):
                yield Entry(text=prose)
            yield entry
            start = logged.end()
    if prose := markdown_of(html[start:]):
        yield Entry(text=prose)


def _logged(line: str, classes: str) -> Entry | None:
    """A line that the player has typed over stays prose."""
    with suppress(ValueError):  # a die that no die can show
        if found := _ACTION.fullmatch(line):
            die, stat, adds, score, first, second = map(int, found.groups("0")[1:])
            roll = Roll(action=die, base=stat, adds=adds, challenge=(first, second))
            if roll.score != score == stat + adds:
                roll = replace(roll, momentum=-die)  # Negative momentum cancelled the die.
            return _rolled(tr("Action roll"), roll, min(score, 10), found[1], line)
        if found := _PROGRESS.fullmatch(line):
            score, first, second = map(int, found.groups()[2:])
            title = tr("Progress roll: {name}", name=found[1]) if found[1] else tr("Progress roll")
            return _rolled(title, Roll(base=score, challenge=(first, second)), score, found[2], line)
    if found := _MARK.fullmatch(line):
        note = tr("{name}: {boxes} boxes", name=found[1], boxes=found[2])
        return Entry(kind=EntryKind.HAND, text=tr("Mark progress"), notes=(note,))
    if found := _CLOCK.fullmatch(line):
        return Entry(kind=EntryKind.HAND, text=tr("Clock filled"), notes=(found[1],))
    if "moveoracleroll" in classes and ":" in line:
        move, _, answer = line.partition(":")
        return Entry(kind=EntryKind.ORACLE, text=move, notes=(plain_of(answer),))
    return None


def _rolled(title: str, roll: Roll, score: int, result: str, line: str) -> Entry:
    """Where the dice do not give the result, as after burning momentum, the line is quoted instead."""
    outcome = _OUTCOMES[bare(result)]
    if (roll.score, roll.outcome) == (score, outcome):
        return Entry(kind=EntryKind.MOVE, text=title, roll=roll, outcome=outcome)
    return Entry(kind=EntryKind.MOVE, text=title, outcome=outcome, notes=(line,))
