"""Turns a print request into pages or a file, with or without a window."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLoggingCategory
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.exchange.own_format.sheet_pdf import attachments
from ironsworn_desktop.exchange.print_request import TEXT_SUFFIXES, PrintKind, PrintRequest
from ironsworn_desktop.exchange.progress import Progress, unwatched
from ironsworn_desktop.exchange.text.chronicle import ShowMap, chronicle
from ironsworn_desktop.exchange.text.export import export_text, write_text
from ironsworn_desktop.exchange.text.manuscript import Manuscript
from ironsworn_desktop.exchange.text.particulars import sharing_once
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.atomic import written_whole
from ironsworn_desktop.ui.printing.book.pages import book
from ironsworn_desktop.ui.printing.cards import asset_cards
from ironsworn_desktop.ui.printing.maps import map_figure, map_pages, map_plate, maps_title
from ironsworn_desktop.ui.printing.output import as_pdf, as_png
from ironsworn_desktop.ui.printing.paper import Paper, Printout
from ironsworn_desktop.ui.printing.sheet import blank_sheet, character_sheet


def printout_of(
    request: PrintRequest, state: State, journal: Iterable[Entry], progress: Progress = unwatched
) -> Printout:
    """Only a chronicle's pages may be painted on another thread than this one."""
    _application()
    paper, title = Paper(request.paper) if request.paper else Paper.local(), title_of(request, state)
    if request.what is PrintKind.MAP:
        return map_pages(state, paper, in_colour=request.in_colour)
    if request.what is PrintKind.CHRONICLE:
        pages = book(_chronicle(request, state, journal, map_plate), paper, progress)
    elif request.what is PrintKind.CARDS:
        pages = asset_cards(state, request.characters, paper, with_art=request.with_art)
    elif request.characters:
        sheets = (
            character_sheet(state, each, paper, with_art=request.with_art, with_shared=with_shared)
            for each, with_shared in sharing_once(request.characters)
        )
        pages = [page for sheet in sheets for page in sheet.pages]
    else:
        pages = list(blank_sheet(state, paper, with_art=request.with_art).pages)
    return Printout(title, paper, pages)


def title_of(request: PrintRequest, state: State) -> str:
    if request.what is PrintKind.CHRONICLE:
        return state.campaign.name
    if request.what is PrintKind.MAP:
        return maps_title(state)
    if not request.characters:
        return tr("Blank sheet")
    first, *others = request.characters
    whose = tr("{campaign}, the party", campaign=state.campaign.name) if others else first.title
    return tr("{name}, cards", name=whose) if request.what is PrintKind.CARDS else whose


def export(
    request: PrintRequest, state: State, journal: Iterable[Entry], out: Path, progress: Progress = unwatched
) -> None:
    """The suffix of `out` picks the format. If this fails or is cancelled, any old file is still there."""
    suffix = out.suffix.lower()
    if suffix not in request.suffixes:
        raise FileError(out, tr("this is saved as one of {suffixes}.", suffixes=", ".join(request.suffixes)))
    if suffix in TEXT_SUFFIXES and request.what is PrintKind.CHRONICLE:
        _application()
        write_text(_chronicle(request, state, journal, map_figure), out, progress)
        return
    if suffix in TEXT_SUFFIXES:
        export_text(request, state, journal, out, progress)
        return
    attached = attachments(state, request.characters) if request.has_data and request.with_data else {}
    with written_whole(out, overwrite=True) as scratch:
        printout = printout_of(request, state, journal, _half(progress, 0))
        if request.what is PrintKind.MAP and suffix == ".png":
            printout = replace(printout, pages=printout.pages[:1])
        try:
            data = as_pdf(printout, attached, _half(progress, 1)) if suffix == ".pdf" else as_png(printout)
        except PlainError as error:
            raise FileError(out, str(error)) from error
        scratch.write_bytes(data)
        progress(1, 1)


def _chronicle(
    request: PrintRequest, state: State, journal: Iterable[Entry], show_map: ShowMap
) -> Manuscript:
    return chronicle(
        state, journal, mechanics=request.mechanics, with_art=request.with_art, show_map=show_map
    )


def _half(progress: Progress, which: int) -> Progress:
    return lambda done, total: progress(which * total + done, 2 * total)


@cache
def _application() -> QCoreApplication:
    """Fonts need an application, but no display."""
    if running := QApplication.instance():
        return running
    # Qt would report each font that it tries for another script, as if that were a fault.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    # Windows always has a display, and offscreen it would not find the system's fonts.
    platform = [] if sys.platform == "win32" else ["-platform", "offscreen"]
    return QApplication(["ironsworn-desktop", *platform])
