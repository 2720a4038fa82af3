"""A campaign's rotating backups.

Each campaign's backups have their own folder, named for its identity and for its path. The identity finds
the folder of a file that was renamed, and the path that of a file too damaged to tell its identity.
"""

import os
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.storage import database, faults, integrity, migrations, recovery, schema
from ironsworn_desktop.storage.atomic import replace_keeping_old, written_whole
from ironsworn_desktop.storage.file_names import beside

RECENT, DAYS, WEEKS = 6, 7, 8

_STAMP = "%Y-%m-%d %H.%M.%S.%f%z"
_PATH_FILE = "campaign.txt"  # holds the path of the folder's campaign


class Backup(NamedTuple):
    made: datetime
    path: Path


def add(folder: Path, path: Path, sound: sqlite3.Connection, now: datetime) -> None:
    """Keep `sound`, a checked copy of the campaign at `path`, unless it is the same as the newest."""
    with faults.os_errors(folder):
        identity, revision = schema.revision_of(sound)
        own_folder = folder / f"{_short_hash(identity)}-{_path_key(path)}"
        if (found := _find_own_folder(folder, path, identity)) and found != own_folder:
            found.rename(own_folder)
        own_folder.mkdir(parents=True, exist_ok=True)
        with written_whole(own_folder / _PATH_FILE, overwrite=True) as scratch:
            scratch.write_bytes(os.fsencode(path.resolve()))
        for leftover in own_folder.glob(".*.part"):  # of a backup that was killed
            leftover.unlink()
        if any(
            each.path.stem.endswith(_short_hash(revision)) and is_sound(each.path)
            for each in _backups_in(own_folder)[:1]
        ):
            return
        new = own_folder / f"{now.astimezone(UTC):{_STAMP}} {_short_hash(revision)}{schema.SUFFIX}"
        database.copy_out(sound, new, overwrite=True)  # so that a kill leaves no empty backup
        present = _backups_in(own_folder)
        for each in set(present) - _worth_keeping(present):
            if each.path != new:  # The clock may have been put back.
                each.path.unlink()


def of(folder: Path, path: Path, identity: str | None = None) -> list[Backup]:
    """A campaign's backups, the newest first. With no `identity`, the campaign that was last at `path`."""
    with faults.os_errors(folder):
        if identity:
            return _backups_in(own_folder) if (own_folder := _find_own_folder(folder, path, identity)) else []
        return max(map(_backups_in, folder.glob(f"*-{_path_key(path)}")), default=[])


def is_sound(path: Path) -> bool:
    try:
        _sound_copy(path).close()
    except FileError:
        return False
    return True


def take_out(backup: Backup, path: Path) -> Path:
    """Copy a backup to beside its campaign, before that closes: closing may rotate the backup out."""
    copy = beside(path, f"{backup.made:%Y-%m-%d}")
    with closing(_sound_copy(backup.path)) as db:
        database.copy_out(db, copy)
    return copy


def restore(copy: Path, path: Path, label: str) -> Path:
    """Put `copy` in the place of a closed campaign. That is kept under `label`, at the path returned."""
    with database.FILE_LOCK:
        replace_keeping_old(path, copy, aside := beside(path, label))
    return aside


def _sound_copy(path: Path) -> sqlite3.Connection:
    """A checked copy, migrated so that restoring an old backup leaves no further file by the campaign."""
    with faults.sql_errors(path):
        faults.check_header(path)
        with recovery.reading(path) as db:
            if schema.format_of(db) < schema.FORMAT:
                return migrations.upgraded(db, path)
            with database.closed_on_error(database.temporary()) as copy:
                with database.read_transaction(db):
                    db.backup(copy)
                integrity.check(copy, path)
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


def _find_own_folder(folder: Path, path: Path, identity: str) -> Path | None:
    """A copy of a campaign has its identity too, but takes no folder from a file that is still there."""
    if (own := folder / f"{_short_hash(identity)}-{_path_key(path)}").is_dir():
        return own
    path_files = folder.glob(f"{_short_hash(identity)}-*/{_PATH_FILE}")
    orphaned = (each.parent for each in path_files if not os.path.lexists(os.fsdecode(each.read_bytes())))
    return max(orphaned, key=_backups_in, default=None)


def _backups_in(own_folder: Path) -> list[Backup]:
    found = []
    for path in own_folder.glob(f"*{schema.SUFFIX}"):
        with suppress(ValueError):  # A file that someone else put there is left alone.
            made = datetime.strptime(path.stem.rpartition(" ")[0], _STAMP).astimezone()
            found.append(Backup(made, path))
    return sorted(found, reverse=True)


def _path_key(path: Path) -> str:
    return _short_hash(os.path.normcase(os.path.realpath(path)))


def _short_hash(text: str) -> str:
    return sha256(os.fsencode(text)).hexdigest()[:12]
