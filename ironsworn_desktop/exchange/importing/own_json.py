"""Reads our own JSON. It comes back exactly as it was, so its report is not made a page."""

from ironsworn_desktop.engine.edits.packs import with_packs
from ironsworn_desktop.exchange.importing.loose import Loose, bare
from ironsworn_desktop.exchange.importing.report import Imported, report_on
from ironsworn_desktop.exchange.importing.request import Choice, Request
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources
from ironsworn_desktop.exchange.own_format.document import FORMAT
from ironsworn_desktop.exchange.own_format.native import records_in


def recognises(sources: Sources) -> bool:
    return bool(_exports(sources))


def read(request: Request) -> Imported:
    files = _exports(request.sources)
    choices = [Choice(Loose(file.json).text("name"), str(file.name)) for file in files]
    file = files[request.choose(files[0].root, choices)]
    records = records_in(file.json, file.path)
    if request.packs:
        records = with_packs(records, request.packs)
    return Imported(records, report_on(records, "Ironsworn Desktop", left=request.sources.unread(files)))


def _exports(sources: Sources) -> list[SourceFile]:
    return [file for file in sources.files if bare(Loose(file.json_or_none).get("format")) == bare(FORMAT)]
