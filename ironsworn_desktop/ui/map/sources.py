"""Where a map's ground comes from: the generator, or the player's picture. Neither holds the window."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from random import randrange
from typing import TypeVar

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.picture import MAP_SIDE, NewPicture
from ironsworn_desktop.engine.maps import sheets
from ironsworn_desktop.engine.maps.sheets import Drawn
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import RandomDice
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.picture_intake import read_picture
from ironsworn_desktop.ui.qt.background import Background
from ironsworn_desktop.ui.qt.file_drops import files_in
from ironsworn_desktop.ui.widgets.picture_input import choose_picture_file, picture_from

_SEEDS = 1_000_000
G = TypeVar("G", Drawn, NewPicture)


class Sources(QObject):
    """Each method makes a new map or, given `map_id`, a new ground for that one."""

    working = Signal(str)  # what is under way, or "" once it is over
    launched = Signal()

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller, self._parent = controller, parent
        self._draw = controller.game.ruleset.draw_map
        self._work = Background(self)

    @property
    def can_generate(self) -> bool:
        return self._draw is not None

    def generate(self, map_id: str | None = None) -> None:
        self._start_drawing(partial(self._lay, map_id))

    def launch(self, replacing: str = "") -> None:
        """Draw a map with its first places. They are too many rolls to ask of the player's own dice."""

        def settle(drawn: Drawn) -> None:
            launch = self._controller.game.ruleset.charting().launch
            if launch and self._controller.perform(
                partial(launch, replacing=replacing, drawn=drawn), RandomDice()
            ):
                self.launched.emit()

        self._start_drawing(settle)

    def choose_picture(self, map_id: str | None = None) -> None:
        if path := choose_picture_file(self._parent, tr("Choose a map")):
            self._start(
                tr("Reading the picture…"), partial(read_picture, path, MAP_SIDE), partial(self._lay, map_id)
            )

    def receive(self, mime: QMimeData, map_id: str | None = None) -> None:
        """The data is copied, since a drop's does not outlive it."""
        copy = QMimeData()
        if files_in(mime):
            copy.setUrls(mime.urls())
        elif mime.hasImage():
            copy.setImageData(mime.imageData())
        self._start(
            tr("Reading the picture…"), partial(picture_from, copy, MAP_SIDE), partial(self._lay, map_id)
        )

    def _start_drawing(self, use: Callable[[Drawn], None]) -> None:
        if draw := self._draw:
            seed = randrange(_SEEDS)
            self._start(tr("Drawing the map…"), lambda: Drawn(seed, draw(seed)), use)

    def _start(self, words: str, work: Callable[[], G], use: Callable[[G], None]) -> None:
        self._work.run(work, partial(self._finish, use))
        self.working.emit(words)

    def _finish(self, use: Callable[[G], None], outcome: Future[G]) -> None:
        if not self._parent.window().isVisible():  # It was closed meanwhile, and its campaign with it.
            return
        self.working.emit("")
        try:
            ground = outcome.result()
        except PlainError as error:
            self._controller.failed.emit(error)
            return
        use(ground)

    def _lay(self, map_id: str | None, ground: Drawn | NewPicture) -> None:
        if map_id:
            self._controller.perform(sheets.set_ground, map_id, ground)
        else:
            self._controller.perform(sheets.add_map, ground)
