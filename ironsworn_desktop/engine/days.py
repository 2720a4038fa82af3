"""Days of play, and the date that each journal entry gets."""

from datetime import datetime, timedelta

from ironsworn_desktop.campaign.draft import Draft
from ironsworn_desktop.campaign.journal import Entry

_DAWN = timedelta(hours=5)


def day_of_play(now: datetime) -> str:
    """The small hours belong to the evening before."""
    return (now - _DAWN).date().isoformat()


def date_entries(draft: Draft, today: str) -> None:
    """What carries the story on is dated today. What is put into an earlier passage takes that one's day."""
    for change in draft.changes:
        entry = change.after
        if isinstance(entry, Entry) and entry.day is None:
            old = change.before
            if day := old.day if isinstance(old, Entry) else _day_at(draft, entry.position, today):
                draft.put(entry.replace(day=day))


def _day_at(draft: Draft, position: str, today: str) -> str | None:
    last = draft.journal.entry_before(None)
    if last is None or last.position <= position:
        return today
    earlier = draft.journal.entry_before(position)
    return earlier.day if earlier else None
