"""Summarises a version of a campaign, and compares two, in words that a player can choose by."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Clock, Page
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.i18n import in_sentence, tr, trn
from ironsworn_desktop.storage import faults, recovery
from ironsworn_desktop.storage.records import read_state

# Every format answers these, so an old backup is listed without being migrated.
_SUMMARY = """SELECT (SELECT count(*) FROM entries),
    (SELECT json_extract(body, '$.text') FROM entries WHERE is_prose ORDER BY position DESC LIMIT 1),
    (SELECT label FROM steps WHERE undone = 0 ORDER BY number DESC LIMIT 1)"""


@dataclass(frozen=True)
class Version:
    path: Path
    saved: datetime
    state: State
    entries: int
    last_words: str
    last_step: str

    @property
    def journal(self) -> str:
        return trn("{n:,} journal entry", "{n:,} journal entries", self.entries)


class Difference(NamedTuple):
    what: str
    ours: str
    theirs: str


def version_at(path: Path) -> Version:
    """Summarise a file. Little is read, so the file may yet be unsound."""
    with faults.sql_errors(path):
        faults.check_header(path)
        saved = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
        with recovery.reading(path) as db:
            ((entries, prose, step),) = db.execute(_SUMMARY).fetchall()
            words = " ".join(str(prose or "").lstrip("# ").split())
            return Version(path, saved, read_state(db, path), entries, words, str(step or ""))


def differences(ours: Version, theirs: Version) -> list[Difference]:
    mine, other = _entry_hashes(ours.path), _entry_hashes(theirs.path)
    unshared = str(len(mine - other)), str(len(other - mine))
    found = [
        Difference(tr("Journal entries that the other lacks"), *unshared),
        Difference(tr("Last written"), ours.last_words, theirs.last_words),
        Difference(tr("Campaign name"), ours.state.campaign.name, theirs.state.campaign.name),
    ]
    left, right = (dict(_compared_values(each.state, ruleset_for(ours.state))) for each in (ours, theirs))
    for key, (what, _) in (right | left).items():
        sides = (side[key][1] if key in side else tr("Not there") for side in (left, right))
        found.append(Difference(what, *sides))
    found = [each for each in found if each.ours != each.theirs or (each is found[0] and mine != other)]
    if found or _records(ours.state) == _records(theirs.state):
        return found
    # Two versions that differ in nothing named above must not pass for the same.
    sheets_differ = ours.state.all(Character) != theirs.state.all(Character)
    what = tr("The sheets") if sheets_differ else tr("Play and the world")
    return [Difference(what, tr("Differ in detail"), tr("Differ in detail"))]


def _records(state: State) -> dict[tuple[type, str], Record]:
    return {(type(record), record.id): record for record in state}


def _entry_hashes(path: Path) -> set[int]:
    with faults.sql_errors(path), recovery.reading(path) as db:
        # Not the whole body: the same entry has more fields once a newer release has written it.
        query = "SELECT id, json_extract(body, '$.text', '$.notes', '$.outcome') FROM entries"
        return {hash(row) for row in db.execute(query)}


def _compared_values(state: State, ruleset: Ruleset) -> Iterator[tuple[tuple[str, str], tuple[str, str]]]:
    """For each value worth comparing: a key that finds it in the other version, its name and its text."""
    for key, value in state.campaign.meters.items():
        yield ("", key), (key.capitalize(), str(value))
    for each in state.characters:
        values = {
            **each.meters,
            tr("momentum"): each.momentum,
            tr("experience"): each.experience.earned,
            in_sentence(ruleset.words.debilities): ", ".join(each.debilities) or tr("None"),
            tr("assets"): len(each.assets),
        }
        if "bonds" in ruleset.library.sheet.special_tracks:
            values[tr("bonds")] = len(each.bonds)
        for key, shown in values.items():
            yield (each.id, key), (f"{each.title}: {key}", str(shown))
    for track in state.all(Track).values():
        ticks = trn("{n} tick", "{n} ticks", track.ticks)
        yield (track.id, ""), (track.title, ticks if track.is_active else track.status.label)
    for clock in state.all(Clock).values():
        yield (clock.id, ""), (clock.title, f"{clock.filled}/{clock.segments}")
    for page in state.all(Page).values():
        yield (page.id, ""), (page.title, trn("{n} word", "{n} words", len(page.notes.split())))
    for each in state.characters:
        length = len(f"{each.description} {each.gear} {each.notes}".split())
        what = tr("{name}: description, gear and notes", name=each.title)
        yield (each.id, ""), (what, trn("{n} word", "{n} words", length))
