"""Saves a sheet or a chronicle as Markdown or HTML."""

from collections.abc import Iterable
from pathlib import Path

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.exchange.importing.request import Progress
from ironsworn_desktop.exchange.print_request import PrintKind, PrintRequest
from ironsworn_desktop.exchange.text.chronicle import chronicle
from ironsworn_desktop.exchange.text.manuscript import unwatched
from ironsworn_desktop.exchange.text.sheet import sheets
from ironsworn_desktop.exchange.text.web_page import as_html
from ironsworn_desktop.storage.atomic import written_whole


def export_text(
    order: PrintRequest, state: State, journal: Iterable[Entry], out: Path, progress: Progress = unwatched
) -> None:
    """If this fails or is cancelled, any file that was at `out` is still there."""
    if order.what is PrintKind.CHRONICLE:
        manuscript = chronicle(state, journal, mechanics=order.mechanics)
    else:
        manuscript = sheets(state, order.characters)
    with written_whole(out, overwrite=True) as scratch:
        if out.suffix.lower() == ".md":
            from ironsworn_desktop.exchange.text.markdown import as_markdown

            scratch.write_bytes(as_markdown(manuscript, progress).encode())
        else:
            scratch.write_bytes(as_html(manuscript, progress).encode())
        progress(1, 1)
