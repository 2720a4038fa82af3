"""Asks where to save a print request, and does long work on it without stopping the window."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from traceback import clear_frames
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.print_request import PrintRequest
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.files.save_as import ask_where_to_save
from ironsworn_desktop.ui.printing.export import export, title_of
from ironsworn_desktop.ui.qt.jobs import Progress
from ironsworn_desktop.ui.widgets.job import Job

T = TypeVar("T")

# Callbacks for the saved file and for a failure. If the player cancels, neither is called.
Callbacks = tuple[Callable[[Path], object], Callable[[PlainError], object]]


def format_name(suffix: str) -> str:
    return "Markdown" if suffix == ".md" else suffix[1:].upper()


def ask_and_export(
    parent: QWidget, game: Game, request: PrintRequest, suffix: str, *, callbacks: Callbacks
) -> None:
    state = game.state
    if path := ask_where_to_save(
        parent, tr("Save as"), title_of(request, state), suffix, format_name(suffix)
    ):
        save_in_the_background(
            parent,
            game,
            path,
            lambda journal, progress: export(request, state, journal, path, progress),
            callbacks,
        )


def save_in_the_background(
    parent: QWidget,
    game: Game,
    path: Path,
    write: Callable[[Iterable[Entry], Progress], object],
    callbacks: Callbacks,
) -> None:
    saved, failed = callbacks
    try:
        game.file.refuse_as_target(path)
    except PlainError as error:
        failed(error)
    else:
        title = tr("Saving {file}", file=path.name)
        Job(parent, title, with_journal(game, write), lambda _: saved(path), failed)


def with_journal(game: Game, work: Callable[[Iterable[Entry], Progress], T]) -> Callable[[Progress], T]:
    """For a job, which may not touch the open campaign: it reads the file for itself, if it needs to."""
    path = game.file.path

    def journal(progress: Progress) -> Iterator[Entry]:
        with Game(path, read_only=True) as copy:
            for entry in copy.file.journal:
                progress(0, 0)
                yield entry

    def run(progress: Progress) -> T:
        try:
            return work(journal(progress), progress)
        except Exception as error:
            _clear_tracebacks(error)
            raise

    return run


def _clear_tracebacks(error: BaseException | None) -> None:
    """Laid-out text must not outlive its thread, and a traceback would carry it to the window's."""
    while error:
        clear_frames(error.__traceback__)
        error = error.__context__
