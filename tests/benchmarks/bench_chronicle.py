"""The chronicle of a long campaign, from the file to the file: against a short one, and against the JSON."""

import subprocess
import sys
from functools import partial
from itertools import cycle, islice
from resource import RUSAGE_CHILDREN, getrusage

from ironsworn_desktop.campaign.journal import Delta, Entry, EntryKind
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.exchange.print_request import PrintKind, PrintRequest
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.ui.printing.export import export
from tests.benchmarks.framework import Comparison, benchmark, compare_times
from tests.fixtures import GREYFEN
from tests.sample.saga import SAMPLE
from tests.stage import application


def entry(number):
    if number % 100 == 0:
        return Entry(text=f"# Winter {number}")
    if number % 3 == 0:
        lost = Delta(what="momentum", before=3, after=2)
        return Entry(kind=EntryKind.MOVE, text="Face Danger", changes=[lost])
    return Entry(text=f"On day {number}, [[Kira]] and I went *on* by the line of the ridge. " * 3)


def campaign(folder, size):
    sample = (each for each in read_json(GREYFEN) if not isinstance(each, Entry))
    campaign_file.create(folder / f"{size}.ironsworn", [*sample, *map(entry, range(size))])
    return folder / f"{size}.ironsworn"


def write(path, suffix):
    with Game(path, read_only=True) as game:
        export(
            PrintRequest(what=PrintKind.CHRONICLE, paper="a4"),
            game.state,
            game.file.journal,
            path.with_suffix(suffix),
        )


@benchmark
def chronicle(folder):
    application()
    long, short = campaign(folder, 10_000), campaign(folder, 1_000)
    for suffix in (".pdf", ".html", ".md"):
        title = f"Chronicle as {suffix}: 10,000 entries to 1,000"
        yield compare_times(
            title, partial(write, long, suffix), partial(write, short, suffix), target=12, runs=3
        )


def played_at_length(path, size):
    """The sample's prose, rolls and answers, again and again."""
    records = read_json(SAMPLE)
    played = cycle(each for each in records if isinstance(each, Entry))
    entries = (each.replace(id=str(number)) for number, each in enumerate(islice(played, size)))
    campaign_file.create(path, [*(each for each in records if not isinstance(each, Entry)), *entries])
    return path


def export_by_command(path, suffix, *options):
    """The milliseconds of CPU time that it takes."""
    command = sys.executable, "-m", "ironsworn_desktop", "export", path, path.with_suffix(suffix), *options
    before = sum(getrusage(RUSAGE_CHILDREN)[:2])
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return (sum(getrusage(RUSAGE_CHILDREN)[:2]) - before) * 1000


@benchmark
def text_chronicle(folder):
    path = played_at_length(folder / "Long.ironsworn", 20_000)
    baseline = export_by_command(path, ".json")
    for suffix in (".md", ".html"):
        ours = export_by_command(path, suffix, "--what", "chronicle")
        yield Comparison(f"Chronicle of 20,000 entries as {suffix}, to the JSON", ours, baseline, 3)
