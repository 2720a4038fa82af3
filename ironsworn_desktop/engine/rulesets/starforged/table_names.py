"""Gives each of some 500 tables a name that stands alone, and its place in the list."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ironsworn_desktop.content.datasworn import package_of
from ironsworn_desktop.content.oracles import Table
from ironsworn_desktop.content.replacing import brief, namesake_suffix
from ironsworn_desktop.engine.oracles.book import Place
from ironsworn_desktop.i18n import tr

# Collections whose names say nothing about their tables, by the last word of their ids.
_MERE_FOLDERS = {"core", "misc", "campaign_launch", "space", "adventures", "getting_underway", "planet"}
_MERE_FOLDERS |= {"beasts", "factions", "create_your_character", "take_command", "chart_your_course"}
_MERE_FOLDERS |= {"identity", "landscape", "position", "orientation", "waypoints", "themes"}
_FILLERS = {"the", "of", "details", "name:"}


def package_of_table(table: Table) -> str:
    """A replacement has another's id, but stays in its own package's collections."""
    return package_of(table.collections[0].id if table.collections else table.id)


def standing_alone(tables: Iterable[Table], titles: Mapping[str, str]) -> Iterator[Table]:
    """`titles` has those of the packages and packs that are not the game in play, to tell namesakes apart."""
    named = [replace(table, name=_full_name(table)) for table in tables]
    own = [table for table in named if package_of_table(table) not in titles]
    names, groups = {_bare(table.name) for table in own}, {table.group for table in own if table.collections}
    for table in named:
        title = brief(titles.get(package_of_table(table), ""))
        name = _told_apart(table.name, title) if title and _bare(table.name) in names else table.name
        group = _told_apart(table.group, title) if title and table.group in groups else table.group
        yield replace(table, name=name, group=group)


def _own_name(table: Table) -> str:
    return table.name.removesuffix(namesake_suffix(table.pack))


def place_of(table: Table) -> Place:
    """`table` has the name that the data gives it."""
    inner, name = list(table.collections[1:]), _own_name(table)
    if inner and inner[-1].has_columns:
        name = tr("{table}: {column}", table=_list_name(table), column=name)
        inner.pop()
    return Place(" · ".join(each.name for each in inner[-2:]), name)


def _list_name(table: Table) -> str:
    return table.collections[-1].name.removesuffix(" (by location)")


def place_of_list(table: Table) -> Place:
    """Of the list of which `table` is a column."""
    return replace(place_of(table), name=_list_name(table))


def _full_name(table: Table) -> str:
    """The table's name, after whatever its collections' names add to it."""
    collections, name, column = list(table.collections), _own_name(table), ""
    if collections and collections[-1].has_columns:
        name, column = _list_name(table), name
        collections.pop()
    subject: list[str] = []
    for collection in reversed(collections):
        if collection.id.replace("/", ":").rpartition(":")[2] not in _MERE_FOLDERS:
            said = {
                word.strip(":").casefold() for word in (*subject, *name.split(), *table.pack.split())
            } | _FILLERS
            subject[:0] = (word for word in collection.name.split() if word.strip(":").casefold() not in said)
    if subject:
        name = tr("{subject}: {table}", subject=" ".join(subject).replace(":", ""), table=name)
    return _told_apart(name, column) if column else name


def _bare(name: str) -> str:
    return name.replace(":", "").casefold()


def _told_apart(name: str, by: str) -> str:
    return tr("{name} ({which})", name=name, which=by)
