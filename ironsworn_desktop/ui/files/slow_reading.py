"""Work that takes seconds, done behind a progress bar: a long migration, and very large packs."""

import gc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.edits.packs import overlaps
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.campaign_file import CampaignFile
from ironsworn_desktop.ui.controller import TakeStep
from ironsworn_desktop.ui.look.style import end_postponement
from ironsworn_desktop.ui.qt.collector import collector_paused
from ironsworn_desktop.ui.qt.jobs import Progress
from ironsworn_desktop.ui.widgets.job import see_through, wait_for


def upgrade(parent: QWidget, path: Path) -> bool:
    """False if the player cancels, which leaves the file as it was."""
    return _wait_for(
        parent,
        tr("Bringing the campaign up to date"),
        lambda progress: CampaignFile(path, progress=progress).close(),
    )


def prepare_packs(parent: QWidget, state: State) -> None:
    """If this is cancelled or fails, each pack is read, and its fault reported, when it is first used."""
    with suppress(PlainError), collector_paused():
        _wait_for(parent, tr("Preparing the packs"), lambda _: _read_ahead(state))


def change_rules(window: QWidget, game: Game, take_step: TakeStep) -> Step | None:
    """Take a step on another thread, and read the packs afresh for the rules that it leaves."""

    def take_and_read(twin: Game) -> Step | None:
        step = take_step(twin)
        with suppress(PlainError):  # The step stands, and a pack's fault is reported when it is first used.
            _read_ahead(twin.state)
        return step

    wait = partial(see_through, QApplication.activeModalWidget() or window, tr("Changing the rules"))
    with collector_paused():  # A collection would stop every thread while it walked a large pack.
        return game.on_another_thread(take_and_read, wait)


def _read_ahead(state: State) -> None:
    """Read all of the packs that the panes would otherwise read on the window's thread."""
    ruleset = ruleset_for(state)
    ruleset.library.read_everything()
    ruleset.oracles()
    list(overlaps(state))
    gc.freeze()  # No later collection walks them either.


def _wait_for(parent: QWidget, title: str, work: Callable[[Progress], object]) -> bool:
    """At start-up, the progress bar comes before the window and its style sheet."""
    if isinstance(app := QApplication.instance(), QApplication):
        end_postponement(app)
    return wait_for(parent, title, work)
