"""The full check of a campaign: every page, every checksum, and the search index."""

import sqlite3
from contextlib import closing
from pathlib import Path

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage import blobs, faults, migrations, schema

# FTS5's own check is not enough. Its checksum lets two wrong rows cancel out, and it does not try the keys
# by which a search jumps into the index. So the index is built again, and the two must answer alike.
_REBUILD = (
    f"CREATE VIRTUAL TABLE temp.rebuilt USING fts5 ({schema.SEARCH_INDEX}, content = '')",
    "INSERT INTO rebuilt (rowid, words) SELECT rowid, words FROM entry_words",
    "CREATE VIRTUAL TABLE temp.terms USING fts5vocab (temp, rebuilt, row)",
    "CREATE VIRTUAL TABLE temp.rebuilt_uses USING fts5vocab (temp, rebuilt, instance)",
    "CREATE VIRTUAL TABLE temp.uses USING fts5vocab (main, entry_words, instance)",
)
_HITS = "count(*), sum(rowid % 1000003)"  # The remainder keeps the sum from overflowing.
_USES = "count(*), sum(offset)"

# Each gives a row if the index is wrong.
_INDEX_FAULTS = (
    "SELECT 1 WHERE (SELECT count(*) FROM entries) != (SELECT count(*) FROM entry_words)",
    "SELECT 1 FROM entry_words WHERE rowid NOT IN (SELECT number FROM entries)",
    f"SELECT 1 WHERE (SELECT {_USES} FROM uses) IS NOT (SELECT {_USES} FROM rebuilt_uses)",
    f"""SELECT 1 FROM (
        SELECT '"' || term || '"' AS search FROM terms
        UNION SELECT '"' || substr(term, 1, 1) || '"*' FROM terms
        UNION SELECT '"' || substr(term, 1, 2) || '"*' FROM terms
    ) WHERE (SELECT {_HITS} FROM entry_words(search)) IS NOT (SELECT {_HITS} FROM rebuilt(search))""",
)


def check(db: sqlite3.Connection, path: Path) -> None:
    """Raise unless `db`, a writable copy of the campaign at `path`, is sound. It may be of any format."""
    with faults.sql_errors(path):
        if schema.format_of(db) < schema.FORMAT:
            with closing(migrations.upgraded(db, path)):
                return
        faults.check_pages(db, path)
        schema.check_tables(db)
        _check_rows(db)
        _check_index(db, path)


def _check_rows(db: sqlite3.Connection) -> None:
    schema.revision_of(db)
    ((total,),) = db.execute("SELECT total FROM mark").fetchall()
    for table in schema.TABLES:
        with closing(db.execute(f"SELECT {table.columns} FROM {table.name}")) as rows:
            for row in rows:
                schema.checked(row)
                total -= row[-1]
    if total:
        raise ValueError("a row is missing, or comes from another version")
    with closing(db.execute("SELECT hash, bytes FROM blobs")) as rows:
        for row in rows:
            blobs.checked(*row)


def _check_index(db: sqlite3.Connection, path: Path) -> None:
    db.execute("BEGIN")
    try:
        db.execute("INSERT INTO entry_words (entry_words) VALUES ('integrity-check')")
        for statement in _REBUILD:
            db.execute(statement)
        if any(db.execute(f"{query} LIMIT 1").fetchall() for query in _INDEX_FAULTS):
            raise faults.damaged(path, tr("the journal's search index is wrong"))
    finally:
        db.rollback()
