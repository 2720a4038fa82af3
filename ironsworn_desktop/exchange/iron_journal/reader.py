"""Finds Iron Journal's campaigns among the files, and reads the one that is chosen, with its world."""

from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.content.datasworn import capitalised
from ironsworn_desktop.exchange.importing.builder import Builder, facts
from ironsworn_desktop.exchange.importing.loose import Loose, number_of, text_of
from ironsworn_desktop.exchange.importing.report import Imported
from ironsworn_desktop.exchange.importing.request import Choice, Request
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources
from ironsworn_desktop.exchange.iron_journal.journal import add_journal, chapters_in_page, is_journal_page
from ironsworn_desktop.exchange.iron_journal.sheet import add_sheet, add_track
from ironsworn_desktop.i18n import tr, trn

TOOL = "Iron Journal"
_PERSON = ("pronouns", "kin", "role", "goal", "descriptor", "disposition", "activity")
_PLACE = ("region", "type", "descriptor", "trouble")
_DENIZENS = (
    *("veryCommon", "common1", "common2", "common3", "uncommon1", "uncommon2", "uncommon3", "uncommon4"),
    *("rare1", "rare2", "rare3", "unforeseen"),
)


def recognises(sources: Sources) -> bool:
    return any(_campaigns_in(file) or is_journal_page(file) for file in sources.files)


def read(request: Request) -> Imported:
    builder, files = Builder(request, TOOL), request.sources.files
    if found := [(file, campaign) for file in files for campaign in _campaigns_in(file)]:
        choices = [Choice(each.text("name") or tr("Unnamed"), _detail(each)) for _, each in found]
        file, campaign = found[request.choose(found[0][0].root, choices)]
        builder.name = campaign.text("name")
        people = (person for spot, _ in _spots(campaign) for person in spot.parts("npcs"))
        bonds = [person.text("name") for person in people if person.flag("bond") and person.text("name")]
        add_sheet(builder, campaign, bonds)
        _add_world(builder, campaign)
        chapters = [(each.text("title"), each.text("content")) for each in campaign.parts("journal")][::-1]
        builder.left += (
            tr("“{name}” is another campaign. Import it by itself.", name=choice.name)
            for choice, (home, other) in zip(choices, found, strict=True)
            if home is file and other is not campaign
        )
    else:
        file = next(filter(is_journal_page, files))
        builder.name, chapters = file.name.stem, chapters_in_page(file.text)
    add_journal(builder, request.each(chapters))
    builder.left += request.sources.unread([file])
    return builder.finish()


def _campaigns_in(file: SourceFile) -> list[Loose]:
    """Stargazer's files have the same shape, but impacts and legacies."""
    data = file.json_or_none
    return [
        campaign
        for campaign in map(Loose, data if isinstance(data, list) else [data])
        if any(key in campaign.part("character") for key in ("debilities", "stats", "tracks", "vows"))
        and not any(key in campaign.part("character") for key in ("impacts", "legacies"))
    ]


def _detail(campaign: Loose) -> str:
    entries = trn("{n} journal entry", "{n} journal entries", len(campaign.values("journal")))
    return ", ".join(filter(None, (campaign.text("character", "name"), entries)))


def _spots(campaign: Loose) -> list[tuple[Loose, str]]:
    """What holds people, places and sites, with its name: the campaign at first, and later a map's cells."""
    cells = (cell for chart in campaign.parts("maps") for cell in chart.parts("cells"))
    named = ((cell, "" if cell.text("name") == cell.text("id") else cell.text("name")) for cell in cells)
    return [(campaign, ""), *named]


def _add_world(builder: Builder, campaign: Loose) -> None:
    builder.truths({name: text_of(text) for name, text in campaign.part("truths").items()})
    for spot, where in _spots(campaign):
        places = spot.parts("locations")
        if where and where not in (place.text("name") for place in places):
            builder.page(where, PageKind.PLACE)
        for place in places:
            _add_page(builder, place, PageKind.PLACE, _PLACE, where)
        for person in spot.parts("npcs"):
            _add_page(builder, person, PageKind.PERSON, _PERSON, where)
            if any(map(number_of, person.values("track", "boxes"))):
                add_track(builder, person.part("track"), person.text("name"), TrackKind.OTHER)
        for site in spot.parts("sites"):
            _add_site(builder, site, where)
    for chart in campaign.parts("maps"):
        name = chart.text("name") or tr("Map")
        if notes := chart.text("notes"):
            builder.page(name, PageKind.PLACE, literal(notes))
        if chart.part("cells") or chart.text("image").startswith("data:"):
            builder.left.append(tr("The map {name}: its picture, routes and positions.", name=name))


def _add_page(builder: Builder, given: Loose, kind: PageKind, keys: tuple[str, ...], where: str) -> None:
    known = {capitalised(key): given.text(key) for key in keys}
    texts = literal(given.text("description")), literal(given.text("notes"))
    if given.text("name") or any(known.values()) or any(texts):
        if where != given.text("name"):
            known[tr("Where")] = where
        builder.page(given.get("name"), kind, "\n\n".join(filter(None, (facts(known), *texts))))


def _add_site(builder: Builder, given: Loose, where: str) -> None:
    name = given.text("name") or given.text("track", "name")
    site = builder.site(
        name,
        given.text("theme"),
        given.text("domain"),
        [given.text("denizens", key) for key in _DENIZENS],
        objective=given.text("objective"),
        notes="\n".join(filter(None, (given.text("notes"), where and tr("Location: {place}", place=where)))),
    )
    add_track(builder, given.part("track"), name, TrackKind.SITE, site=site)
