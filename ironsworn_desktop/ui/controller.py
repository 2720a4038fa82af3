"""The one door between the window and the game."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec

from PySide6.QtCore import QObject, QTimer, Signal

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.game import Action, Game

P = ParamSpec("P")

TYPING_PAUSE_MS = 500


class Controller(QObject):
    changed = Signal(object)  # a Step that is on disk: performed, undone or redone
    acted = Signal()  # follows `changed`, unless the step was typing
    deleted = Signal()
    typing = Signal()  # text is waiting to be saved
    failed = Signal(object)  # a PlainError; nothing has changed
    hinted = Signal(str)  # something worth knowing that is no error

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        self._typed: dict[str, Callable[[], Step | None]] = {}
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.flush)

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def is_saved(self) -> bool:
        return not self._typed

    def perform(self, action: Action[P], /, *args: P.args, **kwargs: P.kwargs) -> bool:
        """Says whether it went through. If not, `failed` has told the player why."""
        return self._act(partial(self.game.perform, action, *args, **kwargs))

    def delete(self, action: Action[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Perform a deletion. Nothing asks "are you sure?" first; the way back is offered afterwards."""
        if self.perform(action, *args, **kwargs):
            self.deleted.emit()

    def undo(self) -> None:
        self._act(self.game.undo)

    def redo(self) -> None:
        self._act(self.game.redo)

    def type(self, field: str, action: Action[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Perform `action` when the typing in `field` pauses, or before anything else is done."""
        self._typed[field] = partial(self.game.perform, action, *args, **kwargs)
        self._pause.start()
        self.typing.emit()

    def flush(self) -> bool:
        """Save typed text now. Text that cannot be saved goes on waiting."""
        self._pause.stop()
        while self._typed:
            field, save = next(iter(self._typed.items()))
            del self._typed[field]
            try:
                step = save()
            except PlainError as error:
                self._typed.setdefault(field, save)
                self.failed.emit(error)
                return False
            self.changed.emit(step or Step("", ()))
        return True

    def close(self) -> None:
        self._pause.stop()
        self._typed.clear()
        self.game.close()

    def _act(self, act: Callable[[], Step | None]) -> bool:
        if not self.flush():
            return False
        try:
            step = act()
        except PlainError as error:
            self.failed.emit(error)
            return False
        if step:
            self.changed.emit(step)
            self.acted.emit()
        return True
