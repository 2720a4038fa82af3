"""The exchange format's shape, derived from the records."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field
from typing import Annotated, Any

from pydantic import Field

from ironsworn_desktop.campaign.answer import Finding
from ironsworn_desktop.campaign.asset import OwnCard
from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character, Experience, Points
from ironsworn_desktop.campaign.guide import Bookmark
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.message import from_facts
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.pack import InlinePack, Pack
from ironsworn_desktop.campaign.play import Play
from ironsworn_desktop.campaign.portrait import InlinePortrait, Portrait
from ironsworn_desktop.campaign.record import Check, Limit, Record, Value, adapter
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Clock, Page, Truth
from ironsworn_desktop.exchange.importing.games import CLASSIC
from ironsworn_desktop.exchange.own_format.maps import WholeMap, exported_maps, imported_maps
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Roll

FORMAT = "ironsworn-desktop"
VERSION = 2

# The document's lists, in the order written. A new kind of record needs a line here and nothing more.
LISTS: Mapping[str, type[Record]] = {
    "characters": Character,
    "tracks": Track,
    "tables": OwnTable,
    "truths": Truth,
    "pages": Page,
    "clocks": Clock,
    "journal": Entry,
    "portraits": Portrait,
    "packs": Pack,
}

# A list's own order stands in for these fields.
ORDERING = {"order", "position"}

# Starforged's words for kinds of track, which an import takes too.
KIND_SYNONYMS = {
    "expedition": TrackKind.JOURNEY,
    "combat": TrackKind.FOE,
    "objective": TrackKind.FOE,
    "scene_challenge": TrackKind.CHALLENGE,
}

_MAX_NESTING = 16


class Message(Value):
    """The facts behind a text that the app worded: an English template, and what fills its fields."""

    key: str
    plural: str | None = None
    arguments: "dict[str, str | int | Message]" = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.nesting > _MAX_NESTING:
            raise ValueError(tr("Messages are nested more than {n} deep.", n=_MAX_NESTING))

    @property
    def nesting(self) -> int:
        inner = (each.nesting for each in self.arguments.values() if isinstance(each, Message))
        return 1 + max(inner, default=0)


# These kinds are exported worded, with `messages` beside: the facts of each text, by its wording.
# A text that was edited by hand is not found there, and so stands.
_WORDED: Mapping[type[Record], type[Record]] = {
    kind: type(kind.__name__, (kind,), {"__annotations__": {"messages": dict[str, Message]}, "messages": {}})
    for kind in (Entry, Page, Play, Track)
}


def _named_rightly(blobs: dict[str, str]) -> dict[str, str]:
    for name, text in blobs.items():
        if _blob(text).id != name:
            raise ValueError(tr("the bytes under {name} are damaged: that is not their hash", name=name[:64]))
    return blobs


def _blob(text: str) -> Blob:
    try:
        return Blob.of(b64decode(text))
    except ValueError:
        raise ValueError(tr("it is not Base64")) from None


# A portrait and a pack hold their own bytes, as they have since version 1.
_PORTRAIT = type("Portrait", (InlinePortrait,), {"__doc__": InlinePortrait.__doc__})
_PACK = type("Pack", (InlinePack,), {"__doc__": InlinePack.__doc__})
# A legacy's ticks are given in all, with those that have been cleared.
_CHARACTER = type(
    "Character",
    (Character,),
    {"__annotations__": {"special_tracks": dict[str, Points]}, "special_tracks": {}},
)
_SHAPES = {**_WORDED, Portrait: _PORTRAIT, Pack: _PACK, Character: _CHARACTER}

# Classic has no use for these fields, so its exports leave them out unless they are set.
_NOT_CLASSIC: Mapping[type, tuple[str, ...]] = {
    Campaign: ("region", "cursed_die", "flags", "ledger"),
    Character: ("aboard",),
    Bookmark: ("given", "is_heir"),
    Experience: ("reserved",),
    OwnCard: ("boxes", "is_shared"),
    Roll: ("burn_is_score",),
    Track: ("noun", "connection"),
    Clock: ("odds",),
    Truth: ("row",),
    Page: ("profile",),
    Finding: ("cursed_die", "is_cursed"),
}

_FIELDS: dict[str, Any] = {
    "format": Annotated[str, Field(json_schema_extra={"const": FORMAT})],
    "version": Annotated[int, Limit(ge=1, le=VERSION)],
    "play": _WORDED[Play],
    **{key: tuple[_SHAPES.get(kind, kind), ...] for key, kind in LISTS.items()},  # type: ignore[misc]
    "maps": tuple[WholeMap, ...],
    "blobs": Annotated[dict[str, str], Check(_named_rightly)],  # in Base64, by their SHA-256
}

# The campaign's own fields stand at the top level.
Document: type[Value] = type(
    "Document",
    (Campaign,),
    {
        "__annotations__": _FIELDS,
        "play": field(default_factory=_WORDED[Play]),
        "maps": (),
        "blobs": {},
        **dict.fromkeys(LISTS, ()),
    },
)


def records_of(document: Value) -> Iterator[Record]:
    others = list(_records_but_maps(document))
    yield from others
    yield from imported_maps(vars(document)["maps"], State(others))


def _records_but_maps(document: Value) -> Iterator[Record]:
    fields = vars(document)
    yield Campaign.validated({key: fields[key] for key in Campaign.__dataclass_fields__})
    yield _imported(Play, fields["play"])
    for key, kind in LISTS.items():
        for index, given in enumerate(fields[key]):
            if isinstance(given, InlinePortrait | InlinePack):
                yield from given.split()
                continue
            record = _imported(kind, given) if kind in _SHAPES else given
            yield record.replace(order=index) if "order" in kind.__dataclass_fields__ else record
    yield from map(_blob, fields["blobs"].values())


def document_of(state: State, journal: Iterable[Entry]) -> dict[str, Any]:
    """As plain JSON data."""
    journal = list(journal)
    is_classic = state.campaign.ruleset == CLASSIC

    def exported(record: Record, left_out: set[str]) -> dict[str, Any]:
        # Most of an entry's fields are for rolls, and would bury the story.
        data = _exported(record, exclude=left_out, exclude_defaults=isinstance(record, Entry))
        if is_classic and not isinstance(record, Entry):
            _drop_unused(record, data)
        return data

    data = {"format": FORMAT, "version": VERSION, **exported(state.campaign, {"id"})}
    for key, kind in LISTS.items():
        records = journal if kind is Entry else _in_order(state, kind)
        data[key] = [exported(record, ORDERING) for record in records]
    data["maps"] = list(exported_maps(state))
    data["play"] = exported(state.play, {"id"})
    portraits = (
        (each, b64encode(state.blob(each.picture)).decode()) for each in state.all(Portrait).values()
    )
    data["portraits"] = [each.as_data() | {"picture": text} for each, text in portraits if text]
    data["packs"] = [pack.inline(state.blob).as_data() for pack in state.all(Pack).values()]
    others = (each for each in (*state, *journal) if not isinstance(each, Portrait | Pack))
    blobs = {blob.id: b64encode(blob.data).decode() for blob in state.blobs_of(others)}
    return data | {"blobs": blobs} if blobs else data


def _drop_unused(value: object, data: Any) -> None:
    """Takes the fields that classic has left unset out of the value's `data`, at any depth."""
    if isinstance(value, tuple):
        for pair in zip(value, data, strict=True):
            _drop_unused(*pair)
    elif isinstance(value, Frozen):
        for name, part in ((name, vars(value)[name]) for name in list(data) if name in vars(value)):
            default = value.__dataclass_fields__[name].default
            if name in _NOT_CLASSIC.get(type(value), ()) and part in (default, {}):
                del data[name]
            else:
                _drop_unused(part, data[name])


def _exported(record: Record, **options: Any) -> dict[str, Any]:
    messages: dict[str, object] = {}
    data = record.as_data(context=messages, **options)
    if isinstance(record, Character):
        data["special_tracks"] = {key: record.total_ticks(key) for key in record.special_tracks}
        del data["times_cleared"]
        return data  # Its one message, a boon's source, is given by its wording alone.
    return data | {"messages": messages} if messages else data


def _imported(kind: type[Record], given: Record) -> Record:
    if not vars(given).get("messages"):
        return kind.unchecked(**vars(given))
    data = given.as_data()
    messages = {text: from_facts(facts) for text, facts in data.pop("messages").items()}
    record: Record = adapter(kind).validate_python(data, context=messages)
    return record


def _in_order(state: State, kind: type[Any]) -> Iterable[Record]:
    return state.in_order(kind) if "order" in kind.__dataclass_fields__ else state.all(kind).values()
