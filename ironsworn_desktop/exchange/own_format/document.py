"""The exchange format's shape, derived from the records."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field
from operator import attrgetter
from typing import Annotated, Any

from pydantic import Field

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.campaign.play import Play
from ironsworn_desktop.campaign.portrait import Portrait
from ironsworn_desktop.campaign.record import Limit, Record, Value
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Clock, Page, Truth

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

_FIELDS: dict[str, Any] = {
    "format": Annotated[str, Field(json_schema_extra={"const": FORMAT})],
    "version": Annotated[int, Limit(ge=1, le=VERSION)],
    "play": Play,
    **{key: tuple[kind, ...] for key, kind in LISTS.items()},  # type: ignore[valid-type]
}

# The campaign's own fields stand at the top level.
Document: type[Value] = type(
    "Document",
    (Campaign,),
    {"__annotations__": _FIELDS, "play": field(default_factory=Play), **dict.fromkeys(LISTS, ())},
)


def records_of(document: Value) -> Iterator[Record]:
    fields = vars(document)
    yield Campaign.validated({key: fields[key] for key in Campaign.__dataclass_fields__})
    yield fields["play"]
    for key, kind in LISTS.items():
        for index, record in enumerate(fields[key]):
            yield record.replace(order=index) if "order" in kind.__dataclass_fields__ else record


def document_of(state: State, journal: Iterable[Entry]) -> dict[str, Any]:
    """As plain JSON data."""
    data = {"format": FORMAT, "version": VERSION, **state.campaign.as_data(exclude={"id"})}
    for key, kind in LISTS.items():
        records = journal if kind is Entry else _in_order(state, kind)
        # Most of an entry's fields are for rolls, and would bury the story.
        data[key] = [record.as_data(exclude=ORDERING, exclude_defaults=kind is Entry) for record in records]
    return data | {"play": state.play.as_data(exclude={"id"})}


def _in_order(state: State, kind: type[Record]) -> Iterable[Record]:
    records = state.all(kind).values()
    return sorted(records, key=attrgetter("order", "id")) if "order" in kind.__dataclass_fields__ else records
