"""Starts the app again where the player was, for a new size of text."""

import atexit
import json
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.look.style import PLACE_VARIABLE
from ironsworn_desktop.ui.options.dialog import PreferencesDialog
from ironsworn_desktop.ui.qt.screen import room_for
from ironsworn_desktop.ui.shell.campaign_view import CampaignView


@dataclass(frozen=True)
class Place:
    """The player's place in the window, to be restored after the restart."""

    campaign: str
    tabs: list[str]
    is_folded: bool
    size: list[int]  # that the window should have, in the new pixels
    in_preferences: bool


def restart(window: QWidget, view: CampaignView | None, growth: float) -> bool:
    """Say whether the window agreed to close. It grows with its text, but does not shrink with it."""
    size = window.size() * max(growth, 1)
    place = Place(
        campaign=str(view.controller.game.file.path.absolute()) if view else "",
        tabs=view.open_tabs if view else [],
        is_folded=bool(view and view.is_folded),
        size=[size.width(), size.height()],
        in_preferences=any(each.isVisible() for each in window.findChildren(PreferencesDialog)),
    )
    if is_closed := window.close():
        atexit.register(start_again, place)  # By then, a backup that is being made is whole.
        QCoreApplication.exit()
    return is_closed


def start_again(place: Place) -> None:
    """The campaign must be closed by now, and its lock free."""
    environment = os.environ | {PLACE_VARIABLE: json.dumps(asdict(place))}
    command = [sys.executable, *sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]]  # less arguments
    if getattr(sys, "frozen", False):
        command = [sys.executable]
        environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    command += [place.campaign] if place.campaign else []
    if sys.platform == "linux":  # As the same process, it stays with the terminal that started it.
        os.execve(sys.executable, command, environment)
    else:
        subprocess.Popen(command, env=environment)


def resume(
    window: QWidget, view: CampaignView | None, written: str, show_preferences: Callable[[], object]
) -> None:
    place = Place(**json.loads(written))
    size, room = QSize(*place.size), window.screen().availableSize()
    if not window.isMaximized():
        window.resize(size.boundedTo(room_for(window)))
        if size.width() >= room.width() or size.height() >= room.height():
            window.showMaximized()
    if view:
        if place.tabs:
            view.reopen_tabs(place.tabs)
        if view.splitter.is_single:
            view.fold(place.is_folded)
    if place.in_preferences:
        show_preferences()
