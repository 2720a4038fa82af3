"""Maps in the exchange format, where each holds what lies on it, and a name and a seed are enough."""

from collections.abc import Iterator
from typing import Any

from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.map import Label, Map, OnMap, Passage, Pin, Route, Stroke
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.links import directory, name_key
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.maps.contents import on_map, passages_on, pins_on, routes_on
from ironsworn_desktop.engine.maps.sheets import first_grid
from ironsworn_desktop.engine.rulesets.registry import ruleset_named
from ironsworn_desktop.exchange.fields import FieldError, FieldPath, quoted
from ironsworn_desktop.exchange.importing import limits
from ironsworn_desktop.i18n import tr

MOST_TO_DRAW = 12  # different seeds without their terrain, since each takes seconds


class NamedPin(Pin):
    """Without a `page` it is given the page that has its `name`, or a new one."""

    map: str = ""
    page: str = ""
    name: str = ""


class MapLabel(Label):
    map: str = ""


class MapLine(Stroke):
    map: str = ""


class MapJourney(Route):
    """Its `id` is that of the journey's track."""

    map: str = ""


class MapPassage(Passage):
    """Its `start` and its `end` are the ids of pins on the same map."""

    map: str = ""


class WholeMap(Map):
    """One with a `seed` and no `terrain` is drawn as it is imported."""

    pins: tuple[NamedPin, ...] = ()
    labels: tuple[MapLabel, ...] = ()
    lines: tuple[MapLine, ...] = ()
    journeys: tuple[MapJourney, ...] = ()
    passages: tuple[MapPassage, ...] = ()


_LISTS: dict[str, type[OnMap]] = {
    "pins": Pin,
    "labels": Label,
    "lines": Stroke,
    "journeys": Route,
    "passages": Passage,
}


def exported_maps(state: State) -> Iterator[dict[str, Any]]:
    """What only a star map uses is left out unless it is set."""

    def data(record: OnMap) -> dict[str, Any]:
        is_plain_pin = isinstance(record, Pin) and not record.pictured
        return record.as_data(exclude={"map", "pictured"} if is_plain_pin else {"map"})

    for chart in state.in_order(Map):
        passages = [data(passage) for passage, *_ in passages_on(state, chart.id)]
        yield (
            chart.as_data(exclude={"order"})
            | {
                "pins": [{"name": page.name} | data(pin) for pin, page in pins_on(state, chart.id)],
                "labels": [data(each) for each in on_map(state, Label, chart.id)],
                "lines": [data(each) for each in on_map(state, Stroke, chart.id)],
                "journeys": [data(route) for route, _ in routes_on(state, chart.id)],
            }
            | ({"passages": passages} if passages else {})
        )


def check_counts(maps: list[dict[str, Any]]) -> None:
    limits.MAPS.check(len(maps))
    for chart in maps:
        limits.MARKS.check(sum(len(chart.get(key, ())) for key in _LISTS))


def imported_maps(maps: tuple[WholeMap, ...], others: State) -> Iterator[Record]:
    """`others` is the rest of the campaign, with its blobs."""
    _check_ids(maps)
    undrawn = {each.seed for each in maps if _is_undrawn(each, others)}
    if len(undrawn) > MOST_TO_DRAW:
        raise FieldError(("maps",), tr("asks for more than {n} maps to be drawn.", n=MOST_TO_DRAW))
    draw = ruleset_named(others.campaign.ruleset, others.campaign.options).draw_map
    terrains = {seed: draw(seed) for seed in undrawn if draw and seed is not None}
    blobs = {seed: Blob.of(terrain.to_bytes()) for seed, terrain in terrains.items()}
    yield from blobs.values()
    named, order, map_ids = dict(directory(others)), others.next_order(Page), {each.id for each in maps}
    for index, given in enumerate(maps):
        chart = _part(Map, given, order=index)
        if _is_undrawn(given, others) and (terrain := terrains.get(chart.seed)):
            chart = chart.replace(
                terrain=blobs[chart.seed].id,
                party=chart.party or terrain.start,
                grid=chart.grid or first_grid(terrain),
            )
        yield chart
        for pin in given.pins:
            page = others.all(Page).get(pin.page) or named.get(name_key(pin.name))
            if page is None:
                yield (page := Page(name=" ".join(pin.name.split()), kind=PageKind.PLACE, order=order))
                order += 1
                if page.name:
                    named[name_key(page.name)] = page
            leads_to = pin.leads_to if pin.leads_to in map_ids else None
            yield _part(Pin, pin, map=chart.id, page=page.id, leads_to=leads_to)
        for key in ("labels", "lines", "journeys", "passages"):
            yield from (_part(_LISTS[key], each, map=chart.id) for each in getattr(given, key))


def _is_undrawn(chart: Map, others: State) -> bool:
    return chart.seed is not None and not chart.picture and not others.blob(chart.terrain or "")


def _part(kind: type[Any], given: Record, **changes: object) -> Any:
    """The record that `given` holds, without what only the format has."""
    return kind.unchecked(**vars(given) | changes)


def _check_ids(maps: tuple[WholeMap, ...]) -> None:
    seen: set[tuple[str, str]] = set()

    def check(key: str, record: Record, place: FieldPath) -> None:
        if (key, record.id) in seen:
            raise FieldError((*place, "id"), tr("repeats the id {id}.", id=quoted(record.id)))
        seen.add((key, record.id))

    for index, chart in enumerate(maps):
        check("maps", chart, ("maps", index))
        for key in _LISTS:
            for number, record in enumerate(getattr(chart, key)):
                check(key, record, ("maps", index, key, number))
        pins = {pin.id for pin in chart.pins}
        for number, passage in enumerate(chart.passages):
            for key, end in (("start", passage.start), ("end", passage.end)):
                if end is not None and end not in pins:
                    place = "maps", index, "passages", number, key
                    raise FieldError(place, tr("is {id}, which no pin of that map has.", id=quoted(end)))
