"""The window's longest pause beside a long job, while it is being resized and so repainted."""

import gc
from functools import partial
from itertools import cycle
from statistics import median

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest

from ironsworn_desktop.exchange.print_request import PrintKind, PrintRequest
from ironsworn_desktop.ui.importing.importer import Importer
from ironsworn_desktop.ui.printing.export import export
from ironsworn_desktop.ui.printing.saving import save_in_the_background
from tests.benchmarks.bench_chronicle import campaign
from tests.benchmarks.bench_exchange import chapter
from tests.benchmarks.framework import Comparison, benchmark, interleaved
from tests.benchmarks.pauses import longest_pause
from tests.exchange.importing.saves import journal_campaign, saved
from tests.stage import window_on


def rest(done):
    QTimer.singleShot(1500, done)


def import_into(window, source, done):
    """The new campaign is not shown: building its panes would be the longest pause."""

    def play(game):
        game.close()
        done()
        return False

    Importer(window, window.notice, play).start([source])


def save_book(window, path, done):
    game, request = window.controller.game, PrintRequest(what=PrintKind.CHRONICLE, paper="a4")

    def write(journal, progress):
        export(request, game.state, journal, path, progress)

    save_in_the_background(window, game, path, write, (done, done))


@benchmark
def jobs(folder):
    gc.freeze()  # As the app does with its start-up. Collections would walk what earlier benchmarks left.
    source, book = folder / "theirs.json", folder / "Book.pdf"
    saved(source, [journal_campaign(journal=list(map(chapter, range(1000))))])
    with window_on(campaign(folder, 3000)) as window:
        QTest.qWait(1500)  # The dictionary loads at the first pause.
        widths = cycle(range(1200, 1280))
        resizing = QTimer(interval=400, timeout=lambda: window.resize(next(widths), window.height()))
        resizing.start()
        works = rest, partial(import_into, window, source), partial(save_book, window, book)
        at_rest, importing, saving = map(
            median, interleaved(*(partial(longest_pause, each) for each in works), runs=3)
        )
        resizing.stop()
    assert book.exists()
    yield Comparison("Importing 10,000 entries: the longest pause", importing, at_rest, 4)
    yield Comparison("Saving a book of 3,000 entries: the longest pause", saving, at_rest, 4)
