"""What the benchmarks and the bundle's tests play on: a small campaign, and the real window."""

import json
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.exchange.own_format.native import read_json, records_in
from ironsworn_desktop.storage import campaign_file, inspection
from ironsworn_desktop.ui import appearance
from ironsworn_desktop.ui.extension import game_extension
from ironsworn_desktop.ui.files.folders import backups_folder
from ironsworn_desktop.ui.look import style
from ironsworn_desktop.ui.shell.app import launch
from ironsworn_desktop.ui.shell.window import MainWindow
from ironsworn_desktop.ui.widgets.progress_boxes import ProgressBoxes
from tests.fixtures import GREYFEN

TRACK = "Find who burned the longhall"


def sample_campaign(folder):
    path = folder / "Greyfen.ironsworn"
    campaign_file.create(path, read_json(GREYFEN))
    return path


def small_campaign_of(game, folder):
    """The small campaign's tracks and journal in another game, with three assets from that game's sample."""
    small, sample = (json.loads(each.read_bytes()) for each in (GREYFEN, game_extension(game).sample))
    (character,), (theirs, *_) = small["characters"], sample["characters"]
    del character["bonds"], character["special_tracks"]
    character |= {"assets": theirs["assets"][:3], "aboard": theirs["aboard"]}
    small |= {key: sample[key] for key in ("version", "ruleset", "options")}
    campaign_file.create(path := folder / f"{game}.ironsworn", records_in(small, GREYFEN))
    return path


@cache
def application():
    app = QApplication(["stage", *style.ARGUMENTS])
    appearance.follow_system(app)
    return app


@contextmanager
def window_on(campaign):
    app, window = application(), MainWindow()
    launch(app, window, campaign)
    assert QTest.qWaitForWindowExposed(window)
    QTest.qWait(100)  # The play pane, and the watch on the file, follow the first frame.
    settle()
    try:
        yield window
    finally:
        window.close()
        finish_backups()  # Or the last would be written into a folder that is being removed.


def finish_backups():
    """An inspection waits for those before it, and one of no file makes no backup."""
    inspection.begin(backups_folder() / "no file", backups_folder()).result()


def settle():
    """A change posts a layout request, which posts a repaint: it takes more than one pass."""
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as the event loop would


def boxes_of(window, track):
    return next(each for each in window.findChildren(ProgressBoxes) if each.accessibleName() == track)
