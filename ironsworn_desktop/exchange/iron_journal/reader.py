"""Finds Iron Journal's campaigns among the files, and reads the one that is chosen."""

from ironsworn_desktop.exchange.importing.builder import Builder
from ironsworn_desktop.exchange.importing.loose import Loose
from ironsworn_desktop.exchange.importing.report import Imported
from ironsworn_desktop.exchange.importing.request import Choice, Request
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources
from ironsworn_desktop.exchange.iron_journal.journal import add_journal, chapters_in_page, is_journal_page
from ironsworn_desktop.exchange.iron_journal.sheet import add_sheet
from ironsworn_desktop.exchange.iron_journal.world import World
from ironsworn_desktop.i18n import tr, trn

TOOL = "Iron Journal"


def recognises(sources: Sources) -> bool:
    return any(_campaigns_in(file) or is_journal_page(file) for file in sources.files)


def read(request: Request) -> Imported:
    builder, files = Builder(request, TOOL), request.sources.files
    if found := [(file, campaign) for file in files for campaign in _campaigns_in(file)]:
        choices = [Choice(each.text("name") or tr("Unnamed"), _detail(each)) for _, each in found]
        file, campaign = found[request.choose(found[0][0].root, choices)]
        builder.name = campaign.text("name")
        world = World(campaign)
        add_sheet(builder, campaign, world.bonds)
        world.add_to(builder)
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
