"""A state being changed, which remembers what it replaced."""

from typing import TypeVar

from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.journal import Entry, Journal, position_between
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
        blob = Blob.of(data)
        self._store(Blob, blob.id, blob)
        return blob.id

    def add_picture(self, new: NewPicture, caption: str = "") -> Picture:
        return Picture(blob=self.add_blob(new.data), width=new.width, height=new.height, caption=caption)

    def entry(self, entry_id: str) -> Entry | None:
        change = self._changes.get((Entry, entry_id))
        if change is None:
            return self.journal.entry(entry_id)
        return change.after if isinstance(change.after, Entry) else None

    @property
    def last_entry(self) -> Entry | None:
        stored = self.journal.entry_before(None)
        entries = [change.after for change in self._changes.values() if isinstance(change.after, Entry)]
        if stored and (Entry, stored.id) not in self._changes:
            entries.append(stored)
        return max(entries, key=lambda entry: entry.position, default=None)

    def log(self, entry: Entry) -> Entry:
        """Add an entry at the journal's end, or rewrite the one with its id where it stands."""
        if known := self.entry(entry.id):
            return self.put(entry.replace(position=known.position))
        ends = (self.last_entry, self.journal.entry_before(None))
        last = max((end.position for end in ends if end), default=None)
        return self.put(entry.replace(position=position_between(last)))

    def _change(self, kind: type[Record], record_id: str, after: Record | None) -> None:
        if earlier := self._changes.get((kind, record_id)):
            before = earlier.before
        else:
            before = self.journal.entry(record_id) if kind is Entry else self.all(kind).get(record_id)
        self._changes[kind, record_id] = Change(kind, record_id, before, after)
        self._store(kind, record_id, after)
