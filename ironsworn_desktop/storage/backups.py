"""A campaign's rotating backups.

Each campaign has a shelf: a folder named for its identity and for its place. The identity finds the shelf
of a file that was renamed, and the place that of a file too damaged to tell its identity.
"""

import os
import sqlite3
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.storage import database, faults, migrations, recovery, schema, soundness
from ironsworn_desktop.storage.atomic import put_in_place_of
from ironsworn_desktop.storage.file_names import beside

RECENT, DAYS, WEEKS = 6, 7, 8

_STAMP = "%Y-%m-%d %H.%M.%S.%f%z"
_HOME = "campaign.txt"  # holds the path of the shelf's campaign


class Backup(NamedTuple):
    made: datetime
    path: Path


def add(folder: Path, path: Path, sound: sqlite3.Connection, now: datetime) -> None:
    """Keep `sound`, a checked copy of the campaign at `path`, unless it is the same as the newest."""
    with faults.os_errors(folder):
        identity, revision = schema.revision_of(sound)
        shelf = folder / f"{_key(identity)}-{_place(path)}"
        if (found := _shelf(folder, path, identity)) and found != shelf:
            found.rename(shelf)
        shelf.mkdir(parents=True, exist_ok=True)
        (shelf / _HOME).write_bytes(os.fsencode(path.resolve()))
        for litter in shelf.glob(".*.part"):  # of a backup that was killed
            litter.unlink()
        if any(each.path.stem.endswith(_key(revision)) and is_sound(each.path) for each in _on(shelf)[:1]):
            return
        new = shelf / f"{now.astimezone(UTC):{_STAMP}} {_key(revision)}{schema.SUFFIX}"
        database.copy_out(sound, new)
        present = _on(shelf)
        for each in set(present) - _worth_keeping(present):
            if each.path != new:  # The clock may have been put back.
                each.path.unlink()


def of(folder: Path, path: Path, identity: str | None = None) -> list[Backup]:
    """The newest first. With no `identity`, they are those of the campaign that was last at `path`."""
    with faults.os_errors(folder):
        if identity:
            return _on(shelf) if (shelf := _shelf(folder, path, identity)) else []
        return max(map(_on, folder.glob(f"*-{_place(path)}")), default=[])


def is_sound(path: Path) -> bool:
    try:
        _sound_copy(path).close()
    except FileError:
        return False
    return True


def take_out(backup: Backup, path: Path) -> Path:
    """Copy a backup to beside its campaign, before that closes: closing may push it off the shelf."""
    copy = beside(path, f"{backup.made:%Y-%m-%d}")
    with closing(_sound_copy(backup.path)) as db:
        database.copy_out(db, copy)
    return copy


def restore(copy: Path, path: Path, label: str) -> Path:
    """Put `copy` in the place of a closed campaign. That is kept under `label`, at the path returned."""
    with database.FILE_LOCK:
        put_in_place_of(path, copy, aside := beside(path, label))
    return aside


def _sound_copy(path: Path) -> sqlite3.Connection:
    """In today's format, so that restoring an old backup leaves no further copy beside the campaign."""
    with faults.sql_errors(path), ExitStack() as cleanup:
        faults.check_header(path)
        copy = cleanup.enter_context(closing(database.temporary()))
        with recovery.reading(path) as db:
            if schema.format_of(db) < schema.FORMAT:
                return migrations.upgraded(db, path)
            with database.held_still(db):
                db.backup(copy)
        soundness.check(copy, path)
        cleanup.pop_all()
    return copy


def _worth_keeping(backups: list[Backup]) -> set[Backup]:
    """Days and weeks count only if they were played in, so a long pause costs no backup."""
    kept = set(backups[:RECENT])
    for period, count in (("%Y-%m-%d", DAYS), ("%G-%V", WEEKS)):
        last_of: dict[str, Backup] = {}
        for each in backups:
            last_of.setdefault(each.made.strftime(period), each)
        kept.update(list(last_of.values())[:count])
    return kept


def _shelf(folder: Path, path: Path, identity: str) -> Path | None:
    """A copy of a campaign has its identity too, but takes no shelf from a file that is still there."""
    if (own := folder / f"{_key(identity)}-{_place(path)}").is_dir():
        return own
    homes = folder.glob(f"{_key(identity)}-*/{_HOME}")
    left = (home.parent for home in homes if not os.path.lexists(os.fsdecode(home.read_bytes())))
    return max(left, key=_on, default=None)


def _on(shelf: Path) -> list[Backup]:
    found = []
    for path in shelf.glob(f"*{schema.SUFFIX}"):
        with suppress(ValueError):  # A file that someone else put there is left alone.
            made = datetime.strptime(path.stem.rpartition(" ")[0], _STAMP).astimezone()
            found.append(Backup(made, path))
    return sorted(found, reverse=True)


def _place(path: Path) -> str:
    return _key(os.path.normcase(os.path.realpath(path)))


def _key(text: str) -> str:
    return sha256(os.fsencode(text)).hexdigest()[:12]
