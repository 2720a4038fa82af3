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
    undated = [
        (c.before, c.after) for c in draft.changes if isinstance(c.after, Entry) and c.after.day is None
    ]
    last = draft.journal.entry_before(None) if undated else None
    for old, entry in undated:
        if isinstance(old, Entry):
            day = old.day
        elif last is None or last.position <= entry.position:
            day = today
        else:
            earlier = draft.journal.entry_before(entry.position)
            day = earlier.day if earlier else None
        if day:
            draft.put(entry.replace(day=day))
