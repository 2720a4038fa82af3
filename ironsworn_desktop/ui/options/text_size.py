"""Changes the size of text. Qt scales an app only as it starts, so the app starts again where it was."""

from __future__ import annotations

import atexit
import json
import os
import subprocess
import sys
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, QSize, QTimer, Signal

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.style import PLACE_VARIABLE
from ironsworn_desktop.ui.options.dialog import PreferencesDialog
from ironsworn_desktop.ui.preferences import TEXT_SIZES, USUAL_TEXT_SIZE, Look, chosen_text_size

if TYPE_CHECKING:
    from ironsworn_desktop.ui.shell.window import MainWindow

_PAUSE_MS = 450  # so that several presses of the key make one start


@dataclass(frozen=True)
class Place:
    """Where the player was."""

    campaign: str
    tabs: list[str]
    is_folded: bool
    size: list[int]  # that the window should have, in the new pixels
    in_preferences: bool


class TextSize(QObject):
    changed = Signal()

    def __init__(self, window: MainWindow, in_use: int) -> None:
        super().__init__(window)
        self._window, self._in_use = window, in_use
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._apply)

    @property
    def chosen(self) -> int:
        return chosen_text_size(self._window.settings)

    def step(self, by: int) -> None:
        """By no steps at all, it goes back to the usual size."""
        place = min(max(TEXT_SIZES.index(self.chosen) + by, 0), len(TEXT_SIZES) - 1)
        self.choose(TEXT_SIZES[place] if by else USUAL_TEXT_SIZE)
        self._window.notice.hint(tr("Text size: {size}%", size=self.chosen))

    def choose(self, size: int) -> None:
        self._window.settings.put(Look.TEXT_SIZE, str(size))
        self._pause.start()
        self.changed.emit()

    def _apply(self) -> None:
        window = self._window
        if self.chosen == self._in_use:
            return
        # Typing that cannot be saved would be lost, and the window has just said why it cannot.
        if window.desk is None or window.controller.flush():
            window.campaigns.name_the_file()
            place = self._place()
            if window.close():
                atexit.register(start_again, place)  # By then, a backup that is being made is whole.
                QCoreApplication.exit()
                return
        window.settings.put(Look.TEXT_SIZE, str(self._in_use))
        self.changed.emit()

    def _place(self) -> Place:
        """The window grows with its text, but does not shrink with it."""
        window, desk = self._window, self._window.desk
        size = window.size() * max(self._in_use / self.chosen, 1)
        return Place(
            campaign=str(desk.controller.game.file.path.absolute()) if desk else "",
            tabs=[desk.sheet.tabs.current, desk.play.tabs.current] if desk else [],
            is_folded=bool(desk and desk.is_folded),
            size=[size.width(), size.height()],
            in_preferences=any(each.isVisible() for each in window.findChildren(PreferencesDialog)),
        )


def start_again(place: Place) -> None:
    """Call it once the campaign is closed and its lock is free."""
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


def resume(window: MainWindow, written: str) -> None:
    place = Place(**json.loads(written))
    size, room = QSize(*place.size), window.screen().availableSize()
    if not window.isMaximized():
        window.resize(size.boundedTo(room))
        if size.width() >= room.width() or size.height() >= room.height():
            window.showMaximized()
    if desk := window.desk:
        for tabs, key in zip((desk.sheet.tabs, desk.play.tabs), place.tabs, strict=False):
            if key in tabs and key != tabs.current:
                tabs.open(key)
        if desk.splitter.is_single:
            desk.fold(place.is_folded)
    if place.in_preferences:
        window.show_preferences()
