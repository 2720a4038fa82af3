"""The unit of saving, undo and refresh."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Generic, TypeVar

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.frozen import Frozen

R_co = TypeVar("R_co", bound=Record, covariant=True)
R = TypeVar("R", bound=Record)


class Change(Frozen, Generic[R_co]):
    """One record, before and after. None stands for a record that is not there."""

    kind: type[R_co]
    id: str
    before: R_co | None
    after: R_co | None


class Step(Frozen):
    label: str
    changes: tuple[Change[Record], ...]
    field: str | None = None  # consecutive steps on one field are undone as one
    is_typing: bool = False  # words added to one paragraph, which Undo takes back one by one

    def of(self, kind: type[R]) -> Iterator[Change[R]]:
        return (change for change in self.changes if change.kind is kind)  # type: ignore[misc]

    def touches(self, *kinds: type[Record]) -> bool:
        return any(change.kind in kinds for change in self.changes)

    @property
    def is_writing(self) -> bool:
        """Whether the step only saves text that was typed in the journal."""
        return self.field is not None and all(change.kind is Entry for change in self.changes)

    def reversed(self) -> "Step":
        changes = tuple(Change(c.kind, c.id, c.after, c.before) for c in self.changes)
        return Step(self.label, changes, is_typing=self.is_typing)

    def then(self, later: "Step") -> "Step":
        """One step that does the work of both."""
        merged = {(change.kind, change.id): change for change in self.changes}
        for change in later.changes:
            first = merged.get((change.kind, change.id), change)
            merged[change.kind, change.id] = Change(change.kind, change.id, first.before, change.after)
        return replace(later, changes=tuple(c for c in merged.values() if c.before != c.after))
