"""The pieces in which an entry that is not prose is set: on the page, on paper, and in a web page."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from ironsworn_desktop.campaign.answer import Answer, Finding
from ironsworn_desktop.campaign.character import without_epithet
from ironsworn_desktop.campaign.journal import Delta, Entry, EntryKind, VowEvent, VowTurn
from ironsworn_desktop.campaign.text.wording import DOT, dice_lines
from ironsworn_desktop.i18n import Message, signed, tr
from ironsworn_desktop.rules.progress import in_boxes
from ironsworn_desktop.rules.rolls import Outcome, Roll

_LONG_ANSWER = 32  # letters
# Entries from the first release, and those that the player has edited, have only their wording.
_QUESTION = re.compile(r"(?P<question>.*\?) \((?P<odds>[^()]+)\)")
_ANSWER = re.compile(r"(?P<result>.+) \((?P<faces>\d+(?:, \d+)*)\)")
_TABLE_ROW = re.compile(r"(?P<face>\d{1,3}): (?P<result>.+)")
_FIELD = re.compile(r"\{(\w+)\}")
_TOLD_BY_A_BANNER = ("New {kind}: {name}", "{name}: {status}")
_PURCHASES = ("Add {name}", "Upgrade {name}: {ability}")  # choices that an entry's changes tell again


class MoveLine(NamedTuple):
    """A move in one line. Its `results` are in brief and the chief one is first; `details` tell all."""

    who: str
    title: str
    outcome: Outcome | None
    roll: Roll | None
    sums: str
    results: tuple[str, ...]
    details: tuple[str, ...]

    @property
    def burn(self) -> str:
        burned = self.roll.burned if self.roll else None
        return "" if burned is None else tr("Burned {momentum}", momentum=signed(burned))

    @property
    def match(self) -> str:
        return tr("Match") if self.roll and self.roll.is_match else ""

    @property
    def adds(self) -> str:
        """What stands between the dice: all that is added to the action die, or else the progress score."""
        if self.roll is None:
            return ""
        if self.roll.is_progress:
            return tr("{score} vs", score=self.roll.score)
        return f"{self.roll.base + self.roll.adds:+d}".replace("-", "−")


class Reply(NamedTuple):
    """What an oracle or the dice said. Any part may be empty."""

    question: str
    answer: str = ""
    dice: str = ""  # the odds, and the faces

    @property
    def is_long(self) -> bool:
        return len(self.answer) > _LONG_ANSWER


class Banner(NamedTuple):
    turn: VowTurn
    caption: str
    name: str
    emblem: str  # "" where pictures are left out


class Quotation(NamedTuple):
    """Words that belong to the story: the player's own, or the row of a table that a move rolled."""

    text: str
    face: str = ""


class Aside(NamedTuple):
    """Small print, such as a change by hand."""

    text: str
    is_centred: bool = False


Piece = MoveLine | Reply | Banner | Quotation | Aside


def pieces_of(entry: Entry, *, named: bool, with_art: bool = True) -> tuple[Piece, ...]:
    """`named` is false where it goes without saying who acted."""
    who = without_epithet(entry.who) if named else ""
    if entry.kind is EntryKind.MOVE or entry.roll or entry.outcome:
        pieces = _move(entry, who)
    elif entry.kind is EntryKind.HAND:
        pieces = _by_hand(entry, who)
    else:
        pieces = _replies(entry)
    return (*pieces, *(_banner(vow, with_art=with_art) for vow in entry.vows)) or (Aside("…"),)


def day_label(entry: Entry, previous: Entry | None) -> str:
    """The date that stands above the first entry of a day of play, and "" above any other."""
    return date_text(entry.day) if entry.day and entry.day != (previous and previous.day) else ""


def date_text(iso_date: str) -> str:
    months = (
        *(tr("January"), tr("February"), tr("March"), tr("April"), tr("May"), tr("June"), tr("July")),
        *(tr("August"), tr("September"), tr("October"), tr("November"), tr("December")),
    )
    day = date.fromisoformat(iso_date)
    return tr("{day} {month} {year}", day=day.day, month=months[day.month - 1], year=day.year)


def _move(entry: Entry, who: str) -> Iterator[Piece]:
    name = _parts(entry.text, "{0}: {1}") or {"0": entry.text}
    title, subject = name["0"] or tr("Move"), name.get("1", "")
    quoted = [_quotation(note, entry) for note in entry.notes]
    notes = [note for note, quotation in zip(entry.notes, quoted, strict=True) if quotation is None]
    changes = sorted(_untold(entry), key=_importance)
    briefs = [_in_brief(change, subject) for change in changes]
    told = DOT.join((*briefs, *(vow.name for vow in entry.vows))).casefold()
    news = (note for note in notes if not any(_parts(note, key) for key in _PURCHASES))
    results = (*briefs, *(each for each in (*news, subject) if each.casefold() not in told))
    sums = DOT.join(dice_lines(entry.roll, entry.using)) if entry.roll else ""
    about = DOT.join(filter(None, (entry.who if who and who != entry.who else "", subject)))
    details = (about, sums, *notes, *(change.text for change in entry.changes))
    yield MoveLine(who, title, entry.outcome, entry.roll, sums, results, tuple(filter(None, details)))
    yield from filter(None, quoted)


def _quotation(note: str, entry: Entry) -> Quotation | None:
    if row := _parts(note, "{face}: {result}", _TABLE_ROW):
        return Quotation(row["result"], row["face"])
    return Quotation(note) if entry.is_edited or note == entry.words else None


def _importance(change: Delta) -> int:
    """Progress or a bond, then a move that is owed, then the other numbers, then the rest."""
    if change.progress_track is not None or _parts(change.what, "New bond: {name}"):
        return 0
    return 1 if _parts(change.what, "Then {move}") else 2 if change.before is not None else 3


def _in_brief(change: Delta, subject: str) -> str:
    if change.before is None or change.after is None:
        return change.what
    if subject and change.progress_track == subject:
        return tr(
            "progress {before} to {after}", before=in_boxes(change.before), after=in_boxes(change.after)
        )
    if change.in_ticks:
        return change.legacy_change or change.text
    return tr("{change} {what}", change=signed(change.after - change.before), what=change.what)


def _untold(entry: Entry) -> list[Delta]:
    """The changes, less those that a banner or the mention of a burn tells."""
    names = {vow.name for vow in entry.vows}
    burned = entry.roll.burned if entry.roll else None
    reset = next((each for each in entry.changes if each.is_momentum and each.before == burned), None)
    return [
        change
        for change in entry.changes
        if change is not reset
        if not any(_parts(change.what, key).get("name") in names for key in _TOLD_BY_A_BANNER)
    ]


def _by_hand(entry: Entry, who: str) -> Iterator[Piece]:
    if told := [*filter(None, (entry.text, *(change.text for change in _untold(entry))))]:
        yield Aside(DOT.join(filter(None, (who, *told))))
    yield from map(Quotation, entry.notes)


def _replies(entry: Entry) -> Iterator[Piece]:
    if dice := entry.dice:
        yield Reply(entry.text, dice.result, DOT.join(filter(None, (str(dice.notation), dice.working))))
        yield from (Aside(note, is_centred=True) for note in entry.notes)
    else:
        asked = _parts(entry.text, "{question} ({odds})", _QUESTION)
        question, odds = asked.get("question", entry.text), asked.get("odds", "")
        is_as_given = entry.answer and entry.notes == entry.answer.lines
        lines = list(_findings(entry.answer) if entry.answer and is_as_given else _reworded(entry))
        first = lines[0] if lines else None
        if isinstance(first, Reply) and not first.question:
            lines[0] = Reply(question, first.answer, DOT.join(filter(None, (odds, first.dice))))
        elif question:
            yield Reply(question, dice=odds)
        yield from lines
    if entry.changes:
        yield Aside(DOT.join(change.text for change in entry.changes), is_centred=True)


def _findings(answer: Answer) -> Iterator[Piece]:
    """One or two short results are read together, as an action and a theme are."""
    findings = answer.findings
    together = DOT.join(each.verdict for each in findings)
    if len(findings) == 1 or (len(findings) == 2 and len(together) <= _LONG_ANSWER):
        yield Reply("", together, ", ".join(filter(None, (each.faces for each in findings))))
        yield from _advice(*findings)
        return
    for finding in findings:
        yield Reply(finding.label, finding.verdict, finding.faces)
        yield from _advice(finding)


def _advice(*findings: Finding) -> Iterator[Aside]:
    return (Aside(note, is_centred=True) for finding in findings for note in finding.notes)


def _reworded(entry: Entry) -> Iterator[Piece]:
    """Where some notes end with their dice, the others are only remarks."""
    answers = [_ANSWER.fullmatch(note) for note in entry.notes]
    for note, answer in zip(entry.notes, answers, strict=True):
        if answer:
            yield Reply("", answer["result"], answer["faces"])
        else:
            yield Aside(note, is_centred=True) if any(answers) else Reply("", note)


def _banner(vow: VowEvent, *, with_art: bool) -> Banner:
    words, emblem = {
        VowTurn.SWORN: (tr("Sworn on iron"), "track/vow"),
        VowTurn.FULFILLED: (tr("Vow fulfilled"), "sheet/experience"),
        VowTurn.FORSAKEN: (tr("Vow forsaken"), "track/failure"),
    }[vow.turn]
    return Banner(vow.turn, DOT.join((words, vow.rank.label)), vow.name, emblem if with_art else "")


def _parts(text: str, key: str, pattern: re.Pattern[str] | None = None) -> dict[str, str]:
    """The arguments of a message with this key, or what `pattern` finds in plain text; else nothing."""
    if isinstance(text, Message):
        # A file may lack an argument.
        names = _FIELD.findall(key) if text.key == key else ()
        return {name: str(text.arguments.get(name, "")) for name in names}
    found = pattern.fullmatch(text) if pattern else None
    return found.groupdict() if found else {}
