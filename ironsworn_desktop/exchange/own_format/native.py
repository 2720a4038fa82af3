"""Our own JSON: a whole campaign but for its undo history."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.edits.packs import with_packs
from ironsworn_desktop.engine.rulesets.registry import DEFAULT, ruleset_named
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.exchange import lenient_json
from ironsworn_desktop.exchange.coercion import Coercer, known_spelling
from ironsworn_desktop.exchange.importing.loose import Loose, bare
from ironsworn_desktop.exchange.importing.report import Imported, report_on
from ironsworn_desktop.exchange.importing.request import Choice, Request
from ironsworn_desktop.exchange.importing.sources import SourceFile, Sources
from ironsworn_desktop.exchange.own_format.completion import completed
from ironsworn_desktop.exchange.own_format.document import FORMAT, VERSION, Document, document_of, records_of
from ironsworn_desktop.exchange.own_format.fields import from_validation
from ironsworn_desktop.exchange.own_format.schema import schema
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.atomic import written_whole


def read_json(path: Path) -> list[Record]:
    return records_in(lenient_json.read(path), path)


def records_in(data: Any, path: Path) -> list[Record]:
    """All of a campaign's records, with the journal in order, ready for `campaign_file.create`."""
    try:
        ruleset = ruleset_named(_checked_heading(data).get("ruleset", DEFAULT).strip().lower())
        fields = Coercer(schema()).coerce(data)
        fields.pop("$schema", None)  # An editor's note to itself.
        return list(records_of(completed(Document.validated(fields), ruleset)))
    except ValidationError as error:
        raise FileError(path, str(from_validation(error))) from error
    except PlainError as error:
        raise FileError(path, str(error)) from error


def write_json(path: Path, state: State, journal: Iterable[Entry]) -> None:
    text = json.dumps(document_of(state, journal), indent=2, ensure_ascii=False)
    with written_whole(path, overwrite=True) as scratch:
        scratch.write_bytes(f"{text}\n".encode())


def _checked_heading(data: Any) -> dict[str, Any]:
    """The kind of file is checked first, since a wrong one explains any strange field further down."""
    items = data.items() if isinstance(data, dict) else ()
    given = {
        key: value for word, value in items if (key := known_spelling(word, ("format", "version", "ruleset")))
    }
    if not isinstance(given.get("format"), str) or not known_spelling(given["format"], [FORMAT]):
        raise PlainError(
            tr("this is not an Ironsworn Desktop export: its format must be “{format}”.", format=FORMAT)
        )
    heading: dict[str, Any] = Coercer(schema()).coerce(given)
    if heading.get("version", 0) > VERSION:
        raise PlainError(tr("this export comes from a newer version. Update the app to read it."))
    return heading


def recognises(sources: Sources) -> bool:
    return bool(_exports(sources))


def read(request: Request) -> Imported:
    """An export comes back exactly as it was, so its report is not made a page."""
    files = _exports(request.sources)
    choices = [Choice(Loose(file.json).text("name"), str(file.name)) for file in files]
    file = files[request.choose(files[0].root, choices)]
    records = records_in(file.json, file.path)
    if request.packs:
        records = with_packs(records, request.packs)
    return Imported(records, report_on(records, "Ironsworn Desktop", left=request.sources.unread(files)))


def _exports(sources: Sources) -> list[SourceFile]:
    return [file for file in sources.files if bare(Loose(file.json_or_none).get("format")) == bare(FORMAT)]
