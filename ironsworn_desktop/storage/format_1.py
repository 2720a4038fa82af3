"""Reads a format 1 campaign as today's records. Raises ValueError at any damage that can be found.

Its entries and undo steps have no checksums, and the migration is about to give them some. So each is
validated, and held against what else the file says of it.
"""

import json
import sqlite3
from collections.abc import Iterator
from unicodedata import ucd_3_2_0

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.pack import InlinePack
from ironsworn_desktop.campaign.portrait import InlinePortrait
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import KINDS
from ironsworn_desktop.campaign.step import Change, Step
from ironsworn_desktop.campaign.text.search import words_of
from ironsworn_desktop.storage.schema import FileRevision, checked

_INLINE: dict[str, type[InlinePortrait | InlinePack]] = {"portrait": InlinePortrait, "pack": InlinePack}


def load(kind: str, record_id: str, body: str) -> tuple[Record, ...]:
    """A record, and then the blobs of the bytes that it held.

    Every stored body passes through here, those in the undo history too: the place to reshape one.
    """
    parts = _INLINE[kind].from_json(body).split() if kind in _INLINE else (KINDS[kind].from_json(body),)
    if parts[0].id != record_id:
        raise ValueError(f"{kind} {parts[0].id} is filed under {record_id}")
    return parts


def revision_of(db: sqlite3.Connection) -> FileRevision:
    ((identity, revision),) = db.execute("SELECT * FROM mark").fetchall()
    bytes.fromhex(identity + revision)  # Both were written in hexadecimal.
    return FileRevision(identity, revision)


def records(db: sqlite3.Connection) -> Iterator[Record]:
    """With their blobs."""
    for row in db.execute("SELECT kind, id, body, checksum FROM records").fetchall():
        yield from load(*checked(row))


def blobs_in_history(db: sqlite3.Connection) -> Iterator[Record]:
    for (text,) in db.execute("SELECT changes FROM steps"):
        for kind, key, *sides in json.loads(text):
            if kind in _INLINE:
                yield from (blob for body in sides if body for blob in load(kind, key, body)[1:])


def entries(db: sqlite3.Connection) -> Iterator[Entry]:
    if db.execute("SELECT 1 FROM entry_words WHERE rowid NOT IN (SELECT number FROM entries)").fetchall():
        raise ValueError("the search index knows an entry that has gone")
    indexed = "SELECT words FROM entry_words WHERE rowid = number"
    query = f"SELECT id, body, position, is_prose, chapter, ({indexed}) FROM entries ORDER BY number"
    for entry_id, body, *derived, words in db.execute(query):
        (entry,) = load("entry", entry_id, body)
        if not (isinstance(entry, Entry) and isinstance(words, str)):
            raise TypeError(f"entry {entry_id} is not in the search index")
        if derived != [entry.position, entry.kind is EntryKind.PROSE, entry.chapter]:
            raise ValueError(f"entry {entry_id} is out of place")
        if not _agrees_with_index(entry, words) and _folds_alike_everywhere(body):
            raise ValueError(f"entry {entry_id} has changed since it was indexed")
        yield entry


def steps(db: sqlite3.Connection, *, undone: bool) -> Iterator[tuple[int, Step]]:
    """Each step's number, and what undoing it would write (or redoing, if it is undone), the next first."""
    sides = [side for (side,) in db.execute("SELECT undone FROM steps ORDER BY number")]
    if sides != sorted(sides) or not {0, 1}.issuperset(sides):
        raise ValueError("the steps that are undone are not the last")
    order = "ASC" if undone else "DESC"
    query = f"SELECT number, label, changes FROM steps WHERE undone = ? ORDER BY number {order}"
    for number, label, text in db.execute(query, (undone,)):
        if not isinstance(label, str):
            raise TypeError(f"step {number} has no label")
        changes = (
            Change(
                KINDS[kind], key, *(None if body is None else load(kind, key, body)[0] for body in (old, new))
            )
            for kind, key, old, new in json.loads(text)
        )
        step = Step(label, tuple(changes))
        yield number, step if undone else step.reversed()


def _agrees_with_index(entry: Entry, indexed: str) -> bool:
    """The index is a second copy of an entry's words, but for their case, accents and punctuation."""
    stored = (word for word in indexed.split() if not word.startswith("§"))
    if entry.kind is EntryKind.PROSE:
        return list(stored) == words_of(entry).split()
    # Only the entry's own parts are looked for, in order, because the wording around them may change.
    own = words_of(Entry.unchecked(id=entry.id, text=" ".join(map(str, _indexed_parts(entry)))))
    return all(word in stored for word in own.split())


def _indexed_parts(entry: Entry) -> Iterator[object]:
    yield from (entry.outcome or "", entry.text, entry.who)
    if roll := entry.roll:
        yield from (roll.base,) if roll.action is None else (roll.action, roll.base, entry.using)
        yield from (roll.adds or "", "vs", *roll.challenge, roll.burned or "")
    yield from entry.notes
    for change in entry.changes:
        yield change.what
        if not (change.in_ticks or change.before is None or change.after is None):
            yield from (change.before, "to", change.after)


def _folds_alike_everywhere(text: str) -> bool:
    """A recent character, such as a new emoji, may have been unknown to the Python that indexed it."""
    return all(ucd_3_2_0.category(character) != "Cn" for character in text)
