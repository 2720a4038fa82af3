"""All of a campaign's records at one moment, the journal aside."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from operator import attrgetter
from typing import TypeVar, cast

from ironsworn_desktop.campaign.blob import Blob, LazyBlob, names_in
from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character, Fate
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.map import Label, Map, Passage, Pin, Route, Stroke
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.campaign.play import Fight, Play
from ironsworn_desktop.campaign.portrait import Portrait
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Clock, Page, Truth

R = TypeVar("R", bound=Record)
Ordered = TypeVar("Ordered", Character, Track, OwnTable, Truth, Page, Clock, Map)

# The names are written in campaign files.
KINDS: Mapping[str, type[Record]] = {
    "campaign": Campaign,
    "character": Character,
    "portrait": Portrait,
    "track": Track,
    "table": OwnTable,
    "truth": Truth,
    "page": Page,
    "clock": Clock,
    "map": Map,
    "pin": Pin,
    "label": Label,
    "stroke": Stroke,
    "route": Route,
    "passage": Passage,
    "pack": Pack,
    "play": Play,
    "entry": Entry,
}

_NO_PLAY = Play.unchecked()


def _active(records: Iterable[Record | None]) -> tuple[Track, ...]:
    return tuple(each for each in records if isinstance(each, Track) and each.is_active)


class State:
    def __init__(
        self, records: Iterable[Record] = (), read_blob: Callable[[str], bytes] = lambda _: b""
    ) -> None:
        self._read_blob = read_blob
        # An inner dict is never changed once the state is built, so that states can share it.
        self._records: dict[type[Record], dict[str, Record]] = {}
        for record in records:
            self._records.setdefault(type(record), {})[record.id] = record
        # Kept apart, so that a click costs the same however many have been finished.
        self._active_tracks = _active(self.all(Track).values())
        # Kept until a track changes, for a move asks again and again. By character and options.
        self._listed: dict[tuple[str, tuple[str, ...]], list[Track]] = {}

    def __iter__(self) -> Iterator[Record]:
        return (record for records in self._records.values() for record in records.values())

    def all(self, kind: type[R]) -> Mapping[str, R]:
        return cast("Mapping[str, R]", self._records.get(kind, {}))

    def in_order(self, kind: type[Ordered]) -> list[Ordered]:
        """The player's order."""
        return sorted(self.all(kind).values(), key=attrgetter("order", "id"))

    def next_order(self, kind: type[Ordered]) -> int:
        """The `order` that puts a new record last."""
        return max((record.order for record in self.all(kind).values()), default=-1) + 1

    def blob(self, name: str) -> bytes:
        """The bytes of this name, read now. They are empty if the campaign lacks them."""
        held = self.all(Blob).get(name)
        return held.data if held else self._read_blob(name)

    def lazy_blob(self, name: str) -> LazyBlob:
        return LazyBlob(name, lambda: self.blob(name))

    def blobs_of(self, records: Iterable[Record]) -> Iterator[Blob]:
        """The blobs that must go wherever these records go."""
        for name in sorted(names_in(*records)):
            if data := self.blob(name):
                yield Blob.unchecked(id=name, data=data)

    def after(self, step: Step) -> "State":
        state = self.snapshot()
        for change in step.changes:
            state._store(change.kind, change.id, change.after)
        return state

    def snapshot(self) -> "State":
        state = State()
        state._start_from(self)
        return state

    def _start_from(self, other: "State") -> None:
        self._records, self._active_tracks = dict(other._records), other._active_tracks
        self._read_blob, self._listed = other._read_blob, other._listed

    def _store(self, kind: type[Record], record_id: str, record: Record | None) -> None:
        if kind is Entry:
            return
        records = self._records[kind] = dict(self._records.get(kind, {}))
        if record is None:
            del records[record_id]
        else:
            records[record_id] = record
        if kind is Track:
            others = (track for track in self._active_tracks if track.id != record_id)
            self._active_tracks, self._listed = _active((*others, record)), {}

    @property
    def campaign(self) -> Campaign:
        return self.all(Campaign)["campaign"]

    @property
    def play(self) -> Play:
        return self.all(Play).get("play", _NO_PLAY)

    @property
    def characters(self) -> list[Character]:
        return self.in_order(Character)

    @property
    def character(self) -> Character:
        """The one whose sheet is showing. A campaign always has a character."""
        return self.all(Character).get(self.campaign.character or "") or (self.party or self.characters)[0]

    @property
    def party(self) -> list[Character]:
        return [character for character in self.characters if character.fate is Fate.ACTIVE]

    @property
    def packs(self) -> list[Pack]:
        """In the order of reading: where two share an item's id, the later one wins."""
        return sorted(self.all(Pack).values(), key=attrgetter("id"))

    def portrait_of(self, character: Character) -> Portrait | None:
        return next((each for each in self.all(Portrait).values() if each.character == character.id), None)

    def tracks_of(self, character: Character, *, active: bool = True) -> list[Track]:
        """The character's own tracks and the party's, in the player's order."""
        if not active:
            return self._seen_by(character, (each for each in self.all(Track).values() if not each.is_active))
        key = character.id, self.campaign.options
        if key not in self._listed:
            self._listed[key] = self._seen_by(character, self._active_tracks)
        return list(self._listed[key])

    def _seen_by(self, character: Character, tracks: Iterable[Track]) -> list[Track]:
        owners, shown = (None, character.id), ("", *self.campaign.options)
        seen = (track for track in tracks if track.character in owners and track.needs in shown)
        return sorted(seen, key=attrgetter("order", "id"))

    @property
    def foes(self) -> list[Track]:
        """The foes who still stand in the fight, the one last fought first."""
        tracks = map(self.all(Track).get, self.play.fight.foes if self.play.fight else ())
        return [track for track in tracks if track and track.is_active and track.kind is TrackKind.FOE]

    @property
    def fight(self) -> Fight | None:
        """A fight is over when its last foe is, however that came about."""
        return self.play.fight if self.foes else None

    def meter(self, character: Character, key: str) -> int:
        """Momentum, or a meter, whether the character's own or the party's."""
        if key == "momentum":
            return character.momentum
        return self.campaign.meters.get(key, character.meters.get(key, 0))
