"""Starforged's oracles, and the making of a book from its data or that of Sundered Isles."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from ironsworn_desktop.content.datasworn import capitalised, key_of, walk
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.oracles import Row, Table
from ironsworn_desktop.engine.oracles.book import (
    CampaignClocks,
    Combination,
    Generator,
    Odds,
    OracleBook,
    Place,
    Survey,
    roll_on,
)
from ironsworn_desktop.engine.rulesets.starforged import clocks, generators
from ironsworn_desktop.engine.rulesets.starforged.generators import on
from ironsworn_desktop.engine.rulesets.starforged.ids import STARFORGED
from ironsworn_desktop.engine.rulesets.starforged.table_names import (
    package_of_table,
    place_of,
    place_of_list,
    standing_alone,
)
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr

_ASK = "move.oracle_rollable:starforged/fate/ask_the_oracle"
_COLLECTION = "oracle_collection:starforged/"


class PackageOracles(Frozen, kw_only=True):
    """What one package adds to a book, beyond its tables."""

    package: str
    title: str
    regions: tuple[str, ...]  # from the most settled to the least
    generators: tuple[Generator, ...]
    combinations: tuple[Combination, ...]
    survey: Callable[[str, bool], Survey]
    tables: tuple[Table, ...] = ()


def combined(key: str, name: str, parts: Mapping[str, str] | str) -> Combination:
    return Combination(key, name, tr("Combined rolls"), {"": parts} if isinstance(parts, str) else parts)


def oracle_book(library: Library) -> OracleBook:
    return book_of(library, the_forge(library))


def book_of(library: Library, own: PackageOracles, *others: PackageOracles) -> OracleBook:
    """`own` is the game in play. The tables of the `others` are listed after its own."""
    yes_no = {odds: f"{_ASK}.{odds}" for odds in Odds}
    titles = {each.package: each.title for each in others}
    built_in = {each["_id"] for each in library.given}
    titles |= {
        package_of_table(each): each.pack
        for each in library.tables.values()
        if package_of_table(each) not in built_in
    }
    given = sorted(library.tables.values(), key=_order(library, own.package))
    tables = {
        table.id: replace(table, rows=tuple(map(_with_offers, table.rows)))
        for table in standing_alone(given, titles)
    }
    for odds, key in yes_no.items():
        tables[key] = replace(tables[key], name=tr("Yes or no? ({odds})", odds=odds.in_sentence))
    columns: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for table in given:
        if table.collections and table.collections[-1].has_columns:
            columns[table.collections[-1].id][key_of(table.id)] = table.id
    everyone = (own, *others)
    regions = tuple(key for each in everyone for key in each.regions)
    combinations = {each.id: each for one in reversed(everyone) for each in one.combinations}
    places = {each.id: Place("", each.name) for each in own.combinations}
    places |= {
        each.id: Place("", each.name, is_listed=False)
        for each in combinations.values()
        if each.id not in places
    }
    places |= _places((each for each in given if each.id not in yes_no.values()), regions)
    return OracleBook(
        tables | {each.id: each for one in everyone for each in one.tables},
        combinations,
        yes_no,
        pages={each.id: each for each in own.generators},
        survey=own.survey,
        generators={each.id: each for one in everyone for each in one.generators},
        regions={key: capitalised(key) for key in own.regions},
        columns=dict(columns),
        campaign_clocks=CampaignClocks(clocks.set_odds, clocks.check_clock),
        groups={table.group: _heading(table, titles) for table in tables.values()},
        places=places
        | {each.id: Place("", each.name, is_listed=False) for one in everyone for each in one.tables},
    )


def _order(library: Library, package: str) -> Callable[[Table], tuple[bool, bool, bool, bool, int]]:
    """The game's own collections, from the core; the other package's; those of moves and cards; homebrew."""
    in_data = (table["_id"] for each in library.given for table, _ in walk(each["oracles"]))
    places = {library.id_in_play(key): place for place, key in enumerate(in_data)}
    return lambda table: (
        table.id not in places and bool(table.pack),
        table.id not in places,
        table.id in places and package_of_table(table) != package,
        "/core/" not in table.id,
        places.get(table.id, 0),
    )


def _heading(table: Table, titles: Mapping[str, str]) -> str:
    if not table.collections:
        return tr("In the rules")
    return titles.get(package_of_table(table)) or tr("Collections")


def _places(tables: Iterable[Table], regions: tuple[str, ...]) -> Iterator[tuple[str, Place]]:
    for table in tables:
        is_regional = (
            bool(table.collections) and table.collections[-1].has_columns and key_of(table.id) in regions
        )
        if is_regional:
            yield table.collections[-1].id, place_of_list(table)
        yield table.id, replace(place_of(table), is_listed=not is_regional)


def _with_offers(row: Row) -> Row:
    """Here a roll that the data calls optional is left to the player."""
    if row.templates or not (offers := tuple(each for each in row.rolls if each.is_optional)):
        return row
    rolls = tuple(each for each in row.rolls if not each.is_optional)
    return replace(row, rolls=rolls, offers=offers, note=row.note if rolls else "")


def the_forge(library: Library) -> PackageOracles:
    name = {tr("Name"): generators.PERSON_NAME, tr("Callsign"): on("character/name/callsign")}
    return PackageOracles(
        package=STARFORGED,
        title=tr("Starforged"),
        regions=generators.REGIONS,
        generators=generators.generators(),
        combinations=(
            *core_rolls(on),
            combined(f"{_COLLECTION}character/name", tr("Character Name"), name),
            combined(
                f"{_COLLECTION}space/sector_name",
                tr("Sector Name"),
                f"{on('space/sector_name/prefix')} {on('space/sector_name/suffix')}",
            ),
        ),
        survey=partial(_survey, library),
    )


def core_rolls(on: Callable[[str], str]) -> Iterator[Combination]:
    for key, name in (
        ("action/theme", tr("Action and Theme")),
        ("descriptor/focus", tr("Descriptor and Focus")),
    ):
        words = key.split("/")
        template = " / ".join(on(f"core/{word}") for word in words)
        yield combined(f"combined:starforged/{'_and_'.join(words)}", name, template)


def _survey(library: Library, region: str, _is_land: bool) -> Survey:
    """A spot holds one thing, so the rows that roll twice or three times are left out."""
    column = region if region in generators.REGIONS else generators.REGIONS[0]
    sightings = library.tables[f"oracle_rollable:starforged/space/sighting/{column}"]
    rows = (_with_offers(row) for row in sightings.rows if all(each.table for each in row.rolls))
    emblems = {
        "page/asteroids": ("asteroids", "asteroid", "boneyard", "wreckage"),
        "page/comet": ("ionized gas",),
        "page/storm": ("storm", "wave", "cloud"),
    }
    return Survey(replace(sightings, rows=tuple(map(_as_one_name, rows))), (), emblems)


def _as_one_name(row: Row) -> Row:
    """A descriptor and a focus, with no semicolon between them."""
    words = " ".join(roll_on(each.table) for each in row.rolls if each.table)
    return replace(row, templates=(words,), note="") if words else row
