"""The journal's rows, read and searched a page at a time."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import groupby, islice
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import Any

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.text.search import JournalFilter, words_of
from ironsworn_desktop.i18n import catalogue_checksum
from ironsworn_desktop.storage import trusted
from ironsworn_desktop.storage.faults import WRITING, BusyError, DamagedError, check_pages, sql_errors
from ironsworn_desktop.storage.schema import ENTRIES, checked, with_checksum

_PAST_THE_END = "9999999999"
_EVERYTHING = JournalFilter()
_BUCKET_SIZE = 2**24
_BATCH_SIZE = 500
_IS_PICTURE = """instr(body, '"kind":"picture"')"""  # In a player's words, the quotes would be escaped.

Row = Sequence[Any]


class StoredJournal:
    """While another program has the file locked, it reads from the copy that `fallback` gives, if any."""

    def __init__(
        self,
        connection: sqlite3.Connection,
        path: Path,
        fallback: Callable[[], sqlite3.Connection | None] = lambda: None,
    ) -> None:
        self._db = connection
        self._path = path
        self._fallback = fallback

    def __len__(self) -> int:
        return int(self._rows("SELECT count(*) FROM entries")[0][0])

    def __iter__(self) -> Iterator[Entry]:
        return self.matching(_EVERYTHING)

    def matching(self, journal_filter: JournalFilter) -> Iterator[Entry]:
        position = ""
        while page := self.page_after(position, _BATCH_SIZE, journal_filter):
            yield from page
            position = page[-1].position

    def entry(self, entry_id: str) -> Entry | None:
        return next(iter(self._select("id = ?", entry_id)), None)

    def entry_before(self, position: str | None) -> Entry | None:
        return next(iter(self.page_before(position, 1)), None)

    def page_before(
        self, position: str | None, size: int, journal_filter: JournalFilter = _EVERYTHING
    ) -> list[Entry]:
        """Up to `size` entries that end just before `position`, or at the journal's end; oldest first."""
        return self._page(position or _PAST_THE_END, size, journal_filter, backwards=True)[::-1]

    def page_after(
        self, position: str, size: int, journal_filter: JournalFilter = _EVERYTHING
    ) -> list[Entry]:
        return self._page(position, size, journal_filter, backwards=False)

    def count_hits(self, journal_filter: JournalFilter, most: int) -> int:
        """How many entries a search finds. Counting stops at `most`."""
        query = f"SELECT count(*) FROM (SELECT 1 {_hits(journal_filter)} LIMIT ?)"
        return int(self._rows(query, _match(journal_filter), most)[0][0])

    def mentioning(self, keys: Iterable[str], most: int) -> list[Entry]:
        """The entries that link to a name with one of these keys, the latest first."""
        if not (match := " OR ".join(f'"{_link_word(key)}"' for key in keys)):
            return []
        query = f"SELECT {ENTRIES.columns} {_hits(_EVERYTHING)} ORDER BY entry_words.rowid DESC LIMIT ?"
        return sorted(self._entries(self._rows(query, match, most)), key=attrgetter("position"), reverse=True)

    def chapters(self) -> list[tuple[str, str]]:
        """Each chapter's position and heading, in order."""
        rows = self._rows("SELECT position, chapter FROM entries WHERE chapter IS NOT NULL ORDER BY position")
        return [(position, heading) for position, heading in rows]

    def prose_between(self, start: str, end: str | None, most: int = -1) -> list[str]:
        """The texts of the prose from one position to just before another, to be counted."""
        condition = "is_prose AND position >= ? AND position < ?"
        query = f"SELECT json_extract(body, '$.text') FROM entries WHERE {condition} LIMIT ?"
        return [text for (text,) in self._rows(query, start, end or _PAST_THE_END, most)]

    def write(self, gone: Iterable[str], entries: Iterable[Entry]) -> None:
        """For `storage` alone to call. Old rows go first: a new entry may take another's position."""
        for entry_id in gone:
            numbers = self._db.execute("SELECT number FROM entries WHERE id = ?", (entry_id,))
            self._db.executemany("DELETE FROM entry_words WHERE rowid = ?", numbers.fetchall())
            ENTRIES.delete(self._db, "id = ?", entry_id)
        words = [(self._insert(entry), _indexed(entry)) for entry in entries]
        self._db.executemany("INSERT INTO entry_words (rowid, words) VALUES (?, ?)", words)
        if words:
            self._db.execute("INSERT OR IGNORE INTO index_languages VALUES (?)", (catalogue_checksum(),))

    def translate_index(self) -> None:
        """Word the search index anew if any of it is in another language. Prose reads the same in all.

        A file that is damaged or busy is left as it is: that is for others to report.
        """
        language = (catalogue_checksum(),)
        with suppress(BusyError, DamagedError), sql_errors(self._path):
            others = self._db.execute("SELECT 1 FROM index_languages WHERE catalogue != ?", language)
            if not others.fetchall():
                return
            check_pages(self._db, self._path)
            with WRITING, self._db as db:
                db.execute("BEGIN IMMEDIATE")
                rows = db.execute(f"SELECT number, {ENTRIES.columns} FROM entries WHERE NOT is_prose")
                words = [(_indexed(_entry(row)), number) for number, *row in rows]
                db.executemany("UPDATE entry_words SET words = ? WHERE rowid = ?", words)
                db.execute("DELETE FROM index_languages")
                db.execute("INSERT INTO index_languages VALUES (?)", language)

    def _insert(self, entry: Entry) -> int | None:
        bucket, is_prose = _bucket(entry.position), int(entry.kind is EntryKind.PROSE)
        row = with_checksum(self._db, entry.id, entry.position, entry.as_json(), is_prose, entry.chapter)
        return self._db.execute(
            f"INSERT INTO entries ({ENTRIES.columns}, number) VALUES (?, ?, ?, ?, ?, ?, "
            "(SELECT coalesce(max(number) + 1, ?) FROM entries WHERE number BETWEEN ? AND ?))",
            (*row, bucket[0], bucket[0], bucket[-1]),
        ).lastrowid

    def _page(
        self, position: str, size: int, journal_filter: JournalFilter, *, backwards: bool
    ) -> list[Entry]:
        beyond, order = ("<", "DESC") if backwards else (">", "ASC")
        if not journal_filter.phrases:
            condition = f"position {beyond} ?{_of_kind(journal_filter)} ORDER BY position {order} LIMIT ?"
            return self._select(condition, position, size)
        query = (
            f"SELECT number, {ENTRIES.columns} {_hits(journal_filter)} AND entry_words.rowid {beyond}= ? "
            f"AND position {beyond} ? ORDER BY entry_words.rowid {order}"
        )

        def in_reading_order(rows: Iterable[Row]) -> list[Row]:
            buckets = groupby(rows, key=lambda row: row[0] // _BUCKET_SIZE)
            found = (
                row for _, bucket in buckets for row in sorted(bucket, key=itemgetter(2), reverse=backwards)
            )
            return [row[1:] for row in islice(found, size)]

        start = _bucket(position)[-1 if backwards else 0]
        rows = self._rows(query, _match(journal_filter), start, position, take=in_reading_order)
        return self._entries(rows)

    def _select(self, condition: str, *values: object) -> list[Entry]:
        return self._entries(self._rows(f"SELECT {ENTRIES.columns} FROM entries WHERE {condition}", *values))

    def _rows(
        self, query: str, *values: object, take: Callable[[Iterable[Row]], list[Row]] = list
    ) -> list[Row]:
        def read(db: sqlite3.Connection) -> list[Row]:
            with sql_errors(self._path), closing(db.execute(query, values)) as rows:
                return take(rows)

        try:
            return read(self._db)
        except BusyError:
            if (copy := self._fallback()) is None:
                raise
            return read(copy)

    def _entries(self, rows: Iterable[Row]) -> list[Entry]:
        with sql_errors(self._path):
            return [_entry(row) for row in rows]


def _entry(row: Row) -> Entry:
    return trusted.read(Entry, checked(row)[2])


def _indexed(entry: Entry) -> str:
    if entry.kind is not EntryKind.PROSE or "[[" not in entry.text:
        return words_of(entry)
    from ironsworn_desktop.campaign.text.links import keys_in

    return " ".join((words_of(entry), *map(_link_word, sorted(keys_in(entry.text)))))


def _link_word(key: str) -> str:
    """One word to the index, and one that no search finds: a search drops its punctuation."""
    return f"§{key.encode().hex()}"


def _bucket(position: str) -> range:
    """The row numbers kept for the positions that share a whole part.

    The index gives its hits by row number. Numbered so, they come in reading order but for those in
    one bucket, and a page of them needs no sort of all the rest.
    """
    whole = int(position.partition(".")[0] or 0)
    return range(whole * _BUCKET_SIZE, (whole + 1) * _BUCKET_SIZE)


def _hits(journal_filter: JournalFilter) -> str:
    kind = _of_kind(journal_filter)
    return f"FROM entry_words CROSS JOIN entries ON number = entry_words.rowid WHERE words MATCH ?{kind}"


def _of_kind(journal_filter: JournalFilter) -> str:
    if not journal_filter.prose_only:
        return ""
    return f" AND (is_prose OR {_IS_PICTURE})" if journal_filter.with_pictures else " AND is_prose"


def _match(journal_filter: JournalFilter) -> str:
    # A phrase holds no punctuation, and the quotes keep a word such as NEAR from being an operator.
    return " ".join(f'"{phrase}"*' for phrase in journal_filter.phrases)
