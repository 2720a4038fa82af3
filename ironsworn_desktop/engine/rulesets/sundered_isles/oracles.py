"""The oracles of Sundered Isles, before Starforged's or after them."""

from dataclasses import replace
from functools import partial

from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.oracles import Pool, Row, Table
from ironsworn_desktop.engine.oracles.book import OracleBook, Survey, roll_on
from ironsworn_desktop.engine.rulesets.starforged.oracles import (
    PackageOracles,
    book_of,
    combined,
    core_rolls,
    the_forge,
)
from ironsworn_desktop.engine.rulesets.sundered_isles.generators import (
    REGIONS,
    On,
    generators,
    person_name,
    placeholders,
)
from ironsworn_desktop.engine.rulesets.sundered_isles.ids import SUNDERED_ISLES
from ironsworn_desktop.i18n import tr

MOONS = "combined:sundered_isles/moons"
MOON_PHASE = "combined:sundered_isles/moon_phase"

_COLLECTION = "oracle_collection:sundered_isles/"


def isles_book(library: Library, *, has_cursed_die: bool) -> OracleBook:
    return replace(book_of(library, _the_isles(library), the_forge(library)), has_cursed_die=has_cursed_die)


def mixed_book(library: Library) -> OracleBook:
    return book_of(library, the_forge(library), _the_isles(library))


def _the_isles(library: Library) -> PackageOracles:
    on = placeholders(library)
    name = {tr("Name"): person_name(on), tr("Moniker"): on("character/name/moniker")}
    seas = f"{on('misc/local_seas/prefix')} {on('misc/local_seas/suffix')}"
    moons = dict.fromkeys((tr("Cinder"), tr("Wraith")), roll_on(MOON_PHASE))
    return PackageOracles(
        package=SUNDERED_ISLES,
        title=tr("Sundered Isles"),
        regions=REGIONS,
        generators=generators(on),
        combinations=(
            *core_rolls(on),
            combined(f"{_COLLECTION}character/name", tr("Character Name and Moniker"), name),
            combined(f"{_COLLECTION}misc/local_seas", tr("Name of the Local Seas"), seas),
            combined(MOONS, tr("Phases of the Moons"), moons),
        ),
        survey=partial(_survey, library, on),
        tables=(_moon_phase(),),
    )


def _moon_phase() -> Table:
    """From new on a 1 to full on a 10."""
    phases = {
        tr("New"): range(1, 2),
        tr("Crescent"): range(2, 5),
        tr("Half"): range(5, 7),
        tr("Gibbous"): range(7, 10),
        tr("Full"): range(10, 11),
    }
    rows = tuple(Row(faces, phase, (phase,)) for phase, faces in phases.items())
    return Table(MOON_PHASE, tr("Moon Phase"), rows, Pool(10), tr("Combined rolls"))


def _survey(library: Library, on: On, region: str, is_land: bool) -> Survey:
    """Of a journey's waypoints, only those that are somewhere: the weather and interludes are not."""
    path = "overland/waypoints" if is_land else "seafaring/waypoints/unknown_waters"
    waypoints = library.tables[
        f"oracle_rollable:sundered_isles/{path}/{region if region in REGIONS else REGIONS[0]}"
    ]
    places = tuple(f"{_COLLECTION}{key}" for key in ("island", "ship", "shipwreck", "ruin", "settlement"))
    details = on("overland/details" if is_land else "seafaring/details")
    rows = (
        replace(row, rolls=(), note="", templates=() if row.links[0] in places else (details,))
        for row in waypoints.rows
        if row.links and (row.links[0] in places or row.links[0].endswith("/details"))
    )
    return Survey(replace(waypoints, rows=tuple(rows)), (), {})
