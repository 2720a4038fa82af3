"""Summarises a version of a campaign, and compares two, in words that a player can choose by."""

import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Clock, Page
from ironsworn_desktop.content.assets import ControlKind
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.i18n import in_sentence, tr, trn
from ironsworn_desktop.storage import blobs, faults, migrations, recovery, schema
from ironsworn_desktop.storage.records import check_has_sheet, read_state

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
            return Version(path, saved, _state_in(db, path), entries, words, str(step or ""))


def _state_in(db: sqlite3.Connection, path: Path) -> State:
    def read_blob(name: str) -> bytes:
        with faults.sql_errors(path), recovery.reading(path) as again:
            return blobs.read(again, name)

    if reader := migrations.READERS.get(schema.format_of(db)):
        check_has_sheet(state := State(reader.records(db)), path)
        return state
    return read_state(db, path, read_blob)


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
    return {(type(record), record.id): record for record in state if not isinstance(record, Blob)}


def _entry_hashes(path: Path) -> set[int]:
    with faults.sql_errors(path), recovery.reading(path) as db:
        # Not the whole body: the same entry has more fields once a newer release has written it.
        query = "SELECT id, json_extract(body, '$.text', '$.notes', '$.outcome') FROM entries"
        return {hash(row) for row in db.execute(query)}


def _compared_values(state: State, ruleset: Ruleset) -> Iterator[tuple[tuple[str, str], tuple[str, str]]]:
    """For each value worth comparing: a key that finds it in the other version, its name and its text."""
    for key, value in state.campaign.meters.items():
        yield ("", key), (key.capitalize(), str(value))
    yield from ((("", what), (what, text)) for what, text in _of_the_party(state, ruleset))
    for each in state.characters:
        for key, shown in _of_a_sheet(each, ruleset).items():
            yield (each.id, key), (f"{each.title}: {key}", str(shown))
    for track in state.all(Track).values():
        ticks = trn("{n} tick", "{n} ticks", track.ticks)
        progress = ticks if track.is_active else track.status.label
        bond = tr("bonded") if track.connection.is_bonded else ""
        yield (track.id, ""), (track.title, _listed((progress, bond, *track.connection.roles)))
    for clock in state.all(Clock).values():
        odds = next((each.in_sentence for each in Odds if each == clock.odds), "")
        yield (clock.id, ""), (clock.title, _listed((f"{clock.filled}/{clock.segments}", odds)))
    for page in state.all(Page).values():
        yield (page.id, ""), (page.title, trn("{n} word", "{n} words", len(page.notes.split())))
    for each in state.characters:
        length = len(f"{each.description} {each.gear} {each.notes}".split())
        what = tr("{name}: description, gear and notes", name=each.title)
        yield (each.id, ""), (what, trn("{n} word", "{n} words", length))


def _of_a_sheet(character: Character, ruleset: Ruleset) -> dict[str, object]:
    special_tracks = ruleset.library.sheet.special_tracks
    marked = (in_sentence(ruleset.label(key)) for key in character.debilities)
    values: dict[str, object] = {
        **character.meters,
        tr("momentum"): character.momentum,
        tr("experience"): character.experience.earned,
        in_sentence(ruleset.words.debilities): _listed(marked),
        tr("assets"): len(character.assets),
    }
    if "bonds" in special_tracks:
        values[tr("bonds")] = len(character.bonds)
    if ruleset.legacies:
        values[tr("experience spent")] = character.experience.spent
        for key in special_tracks:
            legacy = tr("{name} legacy", name=in_sentence(ruleset.label(key)))
            values[legacy] = trn("{n} tick", "{n} ticks", character.total_ticks(key))
    aboard = (held.title for held in held_assets(character, ruleset.library) if held.id == character.aboard)
    return values | {tr("aboard"): _listed(aboard)}


def _of_the_party(state: State, ruleset: Ruleset) -> Iterator[tuple[str, str]]:
    """Its shared cards, its region, its flags and its ledger, by name."""
    for held in held_assets((state.party or state.characters)[0], ruleset.library):
        if held.card.is_shared:
            meters = (each for each in held.card.controls if each.kind is ControlKind.METER)
            boxes = (each for each in held.card.controls if held.control(each.key) is True)
            parts = (
                trn("{n} ability", "{n} abilities", len(held.marked)),
                *(f"{in_sentence(each.label)} {held.meter(each.key)}" for each in meters),
                *(in_sentence(each.label) for each in boxes),
            )
            yield held.card.name, _listed(parts)
    campaign = state.campaign
    yield tr("Region"), _listed([campaign.region.title()])
    yield tr("Flags"), _listed(campaign.flags)
    yield tr("Treasure"), _listed(f"{each.name} ({each.value})" for each in campaign.ledger.treasures)
    yield tr("Upkeep"), str(campaign.ledger.upkeep)


def _listed(texts: Iterable[str]) -> str:
    return ", ".join(filter(None, texts)) or tr("None")
