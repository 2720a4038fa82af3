"""Years of play against a small campaign: opening, clicking, memory and search."""

from functools import partial
from itertools import cycle
from random import Random
from time import thread_time

from ironsworn_desktop.campaign.journal import Delta, Entry, EntryKind
from ironsworn_desktop.campaign.text.search import JournalFilter, phrases_in
from ironsworn_desktop.campaign.track import Track, TrackKind, TrackStatus
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.ui.journal.find import MOST_COUNTED
from ironsworn_desktop.ui.journal.stretch import BATCH
from tests.benchmarks.bench_clicks import click_on_a_box, click_on_a_stat
from tests.benchmarks.bench_typing import compare_keystrokes
from tests.benchmarks.framework import Comparison, benchmark, compare_times
from tests.benchmarks.outside import APP, compare_starts
from tests.fixtures import GREYFEN
from tests.stage import sample_campaign, window_on

WORDS = "we rowed on through the reeds until night fell and no fire would catch in that wind".split()  # noqa: SIM905
SEARCHES = {
    "a common word": "reeds",
    "a rare word": "Hermit17",
    "one letter": "r",
    "two words": "fire hermit",
}


def entry(number):
    if number % 3 == 0:
        lost = Delta(what="momentum", before=3, after=2)
        return Entry(kind=EntryKind.MOVE, text="Face Danger", changes=[lost])
    words = " ".join(Random(number).choices(WORDS, k=20))
    return Entry(text=f"# Day {number}" if number % 100 == 1 else f"Hermit{number % 997} said {words}.")


def long_campaign(path, entries, finished):
    """The small campaign with a long past, so that both show the same sheet and the same last page."""
    kinds = cycle((TrackKind.VOW, TrackKind.JOURNEY, TrackKind.FOE))
    tracks = [
        Track(name=f"Old deed {n}", kind=next(kinds), ticks=n % 41, status=TrackStatus.DONE, order=n)
        for n in range(finished)
    ]
    campaign_file.create(path, [*tracks, *entries, *read_json(GREYFEN)])
    return path


def search(game, words):
    """What the journal's search field asks: a count, and the latest page."""
    journal_filter, journal = JournalFilter(phrases_in(words)), game.file.journal
    assert journal.count_hits(journal_filter, MOST_COUNTED)
    assert journal.page_before(None, BATCH, journal_filter)


@benchmark
def long_play(folder):
    entries = list(map(entry, range(100_000)))
    long, small = long_campaign(folder / "Long.ironsworn", entries, 1_000), sample_campaign(folder)
    middling = long_campaign(folder / "Middling.ironsworn", entries[:10_000], 100)
    del entries

    ours, theirs = compare_starts((*APP, long), (*APP, small), runs=7)
    yield Comparison("Long campaign: spawn to the painted sheet", ours.sheet, theirs.sheet, 1.3)
    yield Comparison("Long campaign: spawn to the whole window", ours.whole, theirs.whole, 1.3)
    yield Comparison("Long campaign: memory once settled", ours.megabytes, theirs.megabytes, 1.3, "MB")

    with window_on(long) as first, window_on(small) as second:
        for title, act in (("a click on a box", click_on_a_box), ("a click on a stat", click_on_a_stat)):
            acts = partial(act, first), partial(act, second)
            yield compare_times(f"Long campaign: {title}", *acts, target=1.3, runs=60)

    with window_on(long) as window:
        yield compare_keystrokes("Long campaign: a keystroke on the page", window)

    with Game(long) as first, Game(middling) as second:
        for title, words in SEARCHES.items():
            searches = partial(search, first, words), partial(search, second, words)
            # By CPU time: a busy machine interrupts the long search, and never the short one.
            yield compare_times(
                f"Search for {title}: 100,000 to 10,000", *searches, target=10, runs=15, clock=thread_time
            )
