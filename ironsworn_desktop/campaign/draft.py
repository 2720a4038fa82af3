"""A state being changed, which remembers what it replaced."""

from collections.abc import Sequence
from typing import TypeVar

from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.journal import Entry, Journal, positions_between
from ironsworn_desktop.campaign.picture import NewPicture, Picture
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.step import Change

R = TypeVar("R", bound=Record)


class Draft(State):
    def __init__(self, state: State, journal: Journal) -> None:
        super().__init__()
        self._start_from(state)
        self._changes: dict[tuple[type[Record], str], Change[Record]] = {}
        self.journal = journal
        self.place: str | None = None  # the id of the entry before which new ones go; None: at the end

    @property
    def changes(self) -> tuple[Change[Record], ...]:
        return tuple(change for change in self._changes.values() if change.before != change.after)

    def put(self, record: R) -> R:
        self._change(type(record), record.id, record)
        return record

    def delete(self, record: Record) -> None:
        self._change(type(record), record.id, None)

    def add_blob(self, data: bytes) -> str:
        """Gives the name by which a record can hold `data`, which is saved if one does."""
        return self.put_blob(Blob.of(data))

    def put_blob(self, blob: Blob) -> str:
        self._store(Blob, blob.id, blob)
        return blob.id

    def add_picture(self, new: NewPicture) -> Picture:
        return Picture(blob=self.add_blob(new.data), width=new.width, height=new.height)

    def entry(self, entry_id: str) -> Entry | None:
        change = self._changes.get((Entry, entry_id))
        if change is None:
            return self.journal.entry(entry_id)
        return change.after if isinstance(change.after, Entry) else None

    @property
    def place_position(self) -> str | None:
        """The position of the entry that `place` names; None stands for the journal's end."""
        following = self.entry(self.place) if self.place else None
        return following.position if following else None

    @property
    def last_entry(self) -> Entry | None:
        """The entry that the next one to be logged will follow."""
        end = self.place_position
        entries = self._changed_entries_before(end)
        if (stored := self.journal.entry_before(end)) and (Entry, stored.id) not in self._changes:
            entries.append(stored)
        return max(entries, key=lambda entry: entry.position, default=None)

    def log(self, entry: Entry) -> Entry:
        """Add an entry at `place`, or rewrite the one with its id where it stands."""
        if known := self.entry(entry.id):
            return self.put(entry.replace(position=known.position))
        return self.log_new([entry])[0]

    def log_new(self, entries: Sequence[Entry]) -> list[Entry]:
        """Add entries that the journal lacks, in order, at `place`."""
        end = self.place_position
        earlier = (*self._changed_entries_before(end), self.journal.entry_before(end))
        last = max((each.position for each in earlier if each), default=None)
        placed = zip(entries, positions_between(last, end, len(entries)), strict=True)
        return [self.put(entry.replace(position=position)) for entry, position in placed]

    def _changed_entries_before(self, end: str | None) -> list[Entry]:
        entries = (change.after for change in self._changes.values() if isinstance(change.after, Entry))
        return [entry for entry in entries if end is None or entry.position < end]

    def _change(self, kind: type[Record], record_id: str, after: Record | None) -> None:
        if earlier := self._changes.get((kind, record_id)):
            before = earlier.before
        else:
            before = self.journal.entry(record_id) if kind is Entry else self.all(kind).get(record_id)
        self._changes[kind, record_id] = Change(kind, record_id, before, after)
        self._store(kind, record_id, after)
