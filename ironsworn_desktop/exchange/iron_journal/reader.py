"""Finds either app's campaigns among the files, and reads the one that is chosen, with its world."""

from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.content.datasworn import capitalised
from ironsworn_desktop.exchange.importing import limits
from ironsworn_desktop.exchange.importing.builder import Builder, facts
from ironsworn_desktop.exchange.importing.games import CLASSIC, STARFORGED
from ironsworn_desktop.exchange.importing.loose import Loose, number_of, text_of
from ironsworn_desktop.exchange.importing.report import Imported
from ironsworn_desktop.exchange.importing.request import Choice, Request
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources
from ironsworn_desktop.exchange.iron_journal.journal import add_journal, chapters_in_page, is_journal_page
from ironsworn_desktop.exchange.iron_journal.maps import Pinned, add_map
from ironsworn_desktop.exchange.iron_journal.sectors import add_sectors
from ironsworn_desktop.exchange.iron_journal.sheet import add_sheets, add_track, characters_of
from ironsworn_desktop.i18n import tr, trn

_TOOLS = {CLASSIC: "Iron Journal", STARFORGED: "Stargazer"}
_TRUTHS = {"communication": "communication_and_data", "ai": "artificial_intelligence"}  # Stargazer's keys
_OF_A_SHEET = ("debilities", "impacts", "legacies", "stats", "tracks", "vows")
_PERSON = ("pronouns", "kin", "role", "goal", "descriptor", "disposition", "activity")
_PLACE = ("region", "type", "descriptor", "trouble")
_DENIZENS = (
    *("veryCommon", "common1", "common2", "common3", "uncommon1", "uncommon2", "uncommon3", "uncommon4"),
    *("rare1", "rare2", "rare3", "unforeseen"),
)


def recognises(sources: Sources) -> bool:
    return any(_campaigns_in(file) or is_journal_page(file) for file in sources.files)


def read(request: Request) -> Imported:
    files = request.sources.files
    if found := [(file, campaign) for file in files for campaign in _campaigns_in(file)]:
        choices = [Choice(each.text("name") or tr("Unnamed"), _detail(each)) for _, each in found]
        file, campaign = found[request.choose(found[0][0].root, choices)]
        is_starforged = any(key in characters_of(campaign)[0] for key in ("impacts", "legacies"))
        game = STARFORGED if is_starforged else CLASSIC
        builder = Builder(request, _TOOLS[game], game)
        builder.name = campaign.text("name")
        people = (person for spot in _spots(campaign) for person in spot.parts("npcs"))
        bonds = [person.text("name") for person in people if person.flag("bond") and person.text("name")]
        add_sheets(builder, campaign, () if is_starforged else bonds)
        _add_world(builder, request, campaign)
        chapters = [(each.text("title"), each.text("content")) for each in campaign.parts("journal")][::-1]
        builder.left += (
            tr("“{name}” is another campaign. Import it by itself.", name=choice.name)
            for choice, (home, other) in zip(choices, found, strict=True)
            if home is file and other is not campaign
        )
    else:
        file = next(filter(is_journal_page, files))
        game = (
            STARFORGED if STARFORGED in file.name.stem.lower() else CLASSIC
        )  # The page itself does not say.
        builder = Builder(request, _TOOLS[game], game)
        builder.name, chapters = file.name.stem, chapters_in_page(file.text)
    add_journal(builder, request.each(chapters))
    builder.left += request.sources.unread([file])
    return builder.finish()


def _campaigns_in(file: SourceFile) -> list[Loose]:
    data = file.json_or_none
    return [
        campaign
        for campaign in map(Loose, data if isinstance(data, list) else [data])
        if any(key in characters_of(campaign)[0] for key in _OF_A_SHEET)
    ]


def _detail(campaign: Loose) -> str:
    entries = trn("{n} journal entry", "{n} journal entries", len(campaign.values("journal")))
    return ", ".join(filter(None, (characters_of(campaign)[0].text("name"), entries)))


def _spots(campaign: Loose) -> list[Loose]:
    """What holds people, places and sites: the campaign at first, and later a map's cells."""
    return [campaign, *(cell for chart in campaign.parts("maps") for cell in chart.parts("cells"))]


def _add_world(builder: Builder, request: Request, campaign: Loose) -> None:
    builder.truths(
        {_TRUTHS.get(key.lower(), key): text_of(text) for key, text in campaign.part("truths").items()}
    )
    if builder.ruleset.key == STARFORGED:
        add_sectors(builder, request, campaign)
        return
    _add_contents(builder, campaign, "", is_cell=False)
    limits.MAPS.check(len(charts := campaign.parts("maps")))
    for chart in request.each(charts):
        pinned: list[Pinned] = []
        for pin in filter(None, (_add_cell(builder, cell) for cell in chart.parts("cells"))):
            pinned.append(pin)
            limits.MARKS.check(len(pinned))
        if notes := chart.text("notes"):
            builder.page(chart.text("name") or tr("Map"), PageKind.PLACE, literal(notes))
        add_map(builder, request, chart, pinned)


def _add_cell(builder: Builder, cell: Loose) -> Pinned | None:
    """A cell has one pin: for its place, or else its site, or else the first person there."""
    where = "" if cell.text("name") == cell.text("id") else cell.text("name")
    place, sites, people = _add_contents(builder, cell, where, is_cell=True)
    if not place and sites:
        return cell.text("id"), builder.page(sites[0].name, PageKind.PLACE), sites[0].id
    page = place or next(iter(people), None)
    return (cell.text("id"), page, None) if page else None


def _add_contents(
    builder: Builder, spot: Loose, where: str, *, is_cell: bool
) -> tuple[Page | None, list[Track], list[Page]]:
    """Gives the spot's chief place, its sites and its people. In a cell, the people live in that place."""
    given = spot.parts("locations")
    is_named_apart = where and where not in (each.text("name") for each in given)
    places = [builder.page(where, PageKind.PLACE)] if is_named_apart else []
    places += filter(None, (_add_page(builder, each, PageKind.PLACE, where) for each in given))
    place = next((each for each in places if each.name == where), places[0] if places else None)
    home = place.id if place and is_cell else None
    people = []
    for person in spot.parts("npcs"):
        people.append(_add_page(builder, person, PageKind.PERSON, "", home=home))
        if any(map(number_of, person.values("track", "boxes"))):
            add_track(builder, person.part("track"), person.text("name"), TrackKind.OTHER)
    sites = [_add_site(builder, site, where) for site in spot.parts("sites")]
    return place, list(filter(None, sites)), list(filter(None, people))


def _add_page(
    builder: Builder, given: Loose, kind: PageKind, where: str, home: str | None = None
) -> Page | None:
    known = {capitalised(key): given.text(key) for key in (_PERSON if kind is PageKind.PERSON else _PLACE)}
    texts = literal(given.text("description")), literal(given.text("notes"))
    if not (given.text("name") or any(known.values()) or any(texts)):
        return None
    if where != given.text("name"):
        known[tr("Where")] = where
    return builder.page(given.get("name"), kind, "\n\n".join(filter(None, (facts(known), *texts))), home=home)


def _add_site(builder: Builder, given: Loose, where: str) -> Track | None:
    name = given.text("name") or given.text("track", "name")
    site = builder.site(
        name,
        given.text("theme"),
        given.text("domain"),
        [given.text("denizens", key) for key in _DENIZENS],
        objective=given.text("objective"),
        notes="\n".join(filter(None, (given.text("notes"), where and tr("Location: {place}", place=where)))),
    )
    return add_track(builder, given.part("track"), name, TrackKind.SITE, site=site)
