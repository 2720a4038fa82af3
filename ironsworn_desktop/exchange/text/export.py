"""Saves a sheet or a chronicle as Markdown or HTML."""

import re
from collections.abc import Iterable
from pathlib import Path

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.exchange.importing.request import Progress
from ironsworn_desktop.exchange.print_request import PrintKind, PrintRequest
from ironsworn_desktop.exchange.text.chronicle import chronicle
from ironsworn_desktop.exchange.text.manuscript import Manuscript, unwatched
from ironsworn_desktop.exchange.text.sheet import sheets
from ironsworn_desktop.exchange.text.web_page import as_html, pieces
from ironsworn_desktop.storage.atomic import written_whole

# After a word, the signs in "add +1" and "= 5" can start nothing.
_NEEDLESS_ESCAPE = re.compile(r"(?<=\w )\\(?=[+=])")


def export_text(
    request: PrintRequest,
    /,
    state: State,
    journal: Iterable[Entry],
    out: Path,
    progress: Progress = unwatched,
) -> None:
    """If this fails or is cancelled, any file that was at `out` is still there."""
    if request.what is PrintKind.CHRONICLE:
        manuscript = chronicle(state, journal, mechanics=request.mechanics)
    else:
        manuscript = sheets(state, request.characters)
    render = _as_markdown if out.suffix.lower() == ".md" else as_html
    with written_whole(out, overwrite=True) as scratch:
        scratch.write_bytes(render(manuscript, progress).encode())
        progress(1, 1)


def _as_markdown(manuscript: Manuscript, progress: Progress) -> str:
    """The Markdown is made from the HTML, so that what was text there is escaped here."""
    from markdownify import ATX, MarkdownConverter  # It takes 100 ms to load, and no other format needs it.

    converter = MarkdownConverter(heading_style=ATX, bullets="-", escape_misc=True, strip=["a", "img"])
    converted = (converter.convert(piece).strip() for piece in pieces(manuscript, progress))
    # In code, a backslash is the player's own.
    tidied = (each if "`" in each else _NEEDLESS_ESCAPE.sub("", each) for each in converted if each)
    return "\n\n".join(tidied) + "\n"
