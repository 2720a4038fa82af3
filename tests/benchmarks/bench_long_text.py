"""Text far longer than players write: one paragraph in the book, one entry on the page, and one paste."""

from functools import partial
from random import Random
from time import process_time

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtTest import QTest

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.storage import campaign_file
from tests.benchmarks.bench_chronicle import write
from tests.benchmarks.bench_long_campaign import WORDS
from tests.benchmarks.framework import SEEN_PAUSE, Comparison, benchmark, compare_times
from tests.fixtures import GREYFEN
from tests.stage import application, settle, window_on


def words(length):
    return " ".join(Random(1).choices(WORDS, k=length // 3))[:length]


def repeated(text, length):
    return text * (length // len(text))


LONG_TEXTS = {
    "a paragraph": lambda length: Entry(text=words(length)),
    "one word": lambda length: Entry(text=words(2 * length).replace(" ", "")[:length]),
    "emphasis and links": lambda length: Entry(
        text=repeated("We *rowed* on with [[Kira]], **far**. ", length)
    ),
    "a page's note": lambda length: Page(kind=PageKind.PLACE, name="The fen", notes=words(length)),
}


def campaign_with(path, *records):
    campaign_file.create(path, [*read_json(GREYFEN), *records])
    return path


@benchmark
def long_paragraph(folder):
    application()
    for number, (title, record) in enumerate(LONG_TEXTS.items()):
        writes = (
            partial(write, campaign_with(folder / f"{number}-{length}.ironsworn", record(length)), ".pdf")
            for length in (200_000, 20_000)
        )
        yield compare_times(
            f"PDF, ten times as long: {title}", *writes, target=10, runs=1, clock=process_time
        )


def time_of(act):
    """The milliseconds that an act takes, with its repaint."""
    start = process_time()
    act()
    settle()
    return (process_time() - start) * 1000


def paste(window, text):
    window.campaign_view.write()
    (pasted := QMimeData()).setText(text)
    window.campaign_view.play.journal.page.insertFromMimeData(pasted)
    assert window.controller.flush()


@benchmark
def long_entry(folder):
    saga = Entry(text=f"{words(500_000)} A wyvern came. {words(500_000)}")
    with window_on(campaign_with(folder / "Saga.ironsworn", saga, Entry(text="Dawn."))) as window:
        journal = window.campaign_view.play.journal
        QTest.qWait(1500)  # The dictionary loads at the first pause.
        palette = window.campaign_view.palette_field
        palette.setFocus()
        QTest.keyClicks(palette, "wyver")
        yield Comparison(
            "A 1 MB entry: a key in the palette",
            time_of(lambda: QTest.keyClicks(palette, "n")),
            SEEN_PAUSE,
            1,
        )
        QTest.keyClick(palette, Qt.Key.Key_Escape)
        window.campaign_view.write()
        for title, act in {
            "reading it onto the page": lambda: journal.page.load(None, afresh=True),
            "scrolling past it": lambda: (journal.page.scroll_to(""), journal.page.scroll_to(None)),
            "a key beside it, saved": lambda: (QTest.keyClicks(journal.page, "a"), window.controller.flush()),
            "finding a rare word": lambda: (journal.finder.open(), journal.finder.search.setText("wyvern")),
            "finding a common word": lambda: journal.finder.search.setText("reeds"),
        }.items():
            yield Comparison(f"A 1 MB entry: {title}", time_of(act), SEEN_PAUSE, 1)
        journal.finder.close_search()
        short, long = (
            time_of(partial(paste, window, "We *rowed* on with [[Kira]] until night fell.\n\n" * count))
            for count in (200, 2000)
        )
        yield Comparison("A paste of 2,000 paragraphs to 200", long, short, 12)
