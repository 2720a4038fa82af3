"""Import and export of a long journal, against the same at a tenth of the length."""

from functools import partial

from ironsworn_desktop.exchange.importing.readers import import_campaign
from ironsworn_desktop.exchange.own_format.native import write_json
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import campaign_file
from tests.benchmarks.framework import benchmark, compare_times
from tests.exchange.importing.saves import journal_campaign, logged, saved

SIZES = 10_000, 1_000
ROLL = logged("actionroll", "Weak Hit: 4 + 2 + 1 = 7 vs 3 | 9")


def chapter(number):
    """Ten entries: a heading, five passages and four rolls."""
    passages = (
        f"<div>Day {number}, hour {hour}. We <i>rowed</i> on through the reeds.</div>" for hour in range(5)
    )
    return {"title": f"Day {number}", "content": ROLL.join(passages)}


def import_anew(source):
    (path := source.with_suffix(".ironsworn")).unlink(missing_ok=True)
    campaign_file.create(path, import_campaign([source]).records)


def export(folder, size):
    with Game(folder / f"theirs-{size}.ironsworn", read_only=True) as game:
        assert len(game.file.journal) == size
        write_json(folder / f"ours-{size}.json", game.state, game.file.journal)


def ten_times(work, size):
    for _ in range(10):
        work(size)


@benchmark
def exchange(folder):
    for size in SIZES:
        saved(
            folder / f"theirs-{size}.json", [journal_campaign(journal=list(map(chapter, range(size // 10))))]
        )
    for title, work in (
        ("Iron Journal import", lambda size: import_anew(folder / f"theirs-{size}.json")),
        ("JSON export", partial(export, folder)),
        ("JSON import", lambda size: import_anew(folder / f"ours-{size}.json")),
    ):
        # Ten short runs last as long as one long one, so that a busy machine slows both alike.
        long, short = partial(work, SIZES[0]), partial(ten_times, work, SIZES[1])
        times = compare_times(f"{title}, 10,000 entries to 1,000", long, short, target=12, runs=5)
        yield times._replace(baseline=times.baseline / 10)
