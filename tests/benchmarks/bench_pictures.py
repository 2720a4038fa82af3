"""The small campaign with 200 pictures, against itself without them."""

from functools import partial
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.picture import Picture
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.ui.look.picture_intake import take_image
from tests.benchmarks.bench_clicks import click_on_a_box, click_on_a_stat
from tests.benchmarks.framework import Comparison, benchmark, compare_times
from tests.benchmarks.outside import APP, compare_starts
from tests.fixtures import GREYFEN
from tests.stage import sample_campaign, window_on


def illustrated(path):
    """Half are on pages and half in the journal. Enlarged noise weighs about what a photograph does."""
    for number in range(200):
        pixels = Random(number).randbytes(160 * 120 * 3)
        noise = QImage(pixels, 160, 120, QImage.Format.Format_RGB888)
        new = take_image(noise.scaledToWidth(1600, Qt.TransformationMode.SmoothTransformation), path)
        yield (blob := Blob.of(new.data))
        picture = Picture(blob=blob.id, width=new.width, height=new.height)
        if number % 2:
            yield Page(name=f"Stranger {number}", kind=PageKind.PERSON, picture=picture, order=number)
        else:
            yield Entry(kind=EntryKind.PICTURE, text=f"View {number}", picture=picture)


@benchmark
def pictures(folder):
    heavy, small = folder / "Pictures.ironsworn", sample_campaign(folder)
    campaign_file.create(heavy, [*illustrated(heavy), *read_json(GREYFEN)])

    ours, theirs = compare_starts((*APP, heavy), (*APP, small), runs=7)
    yield Comparison("200 pictures: spawn to the painted sheet", ours.sheet, theirs.sheet, 1.2)
    yield Comparison("200 pictures: spawn to the whole window", ours.whole, theirs.whole, 1.2)

    with window_on(heavy) as first, window_on(small) as second:
        for title, act in (("a click on a box", click_on_a_box), ("a click on a stat", click_on_a_stat)):
            acts = partial(act, first), partial(act, second)
            yield compare_times(f"200 pictures: {title}", *acts, target=1.2, runs=60)
