"""The campaign that a window has open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.storage.faults import DamagedError, MissingError, ReadOnlyError, is_slow_to_upgrade
from ironsworn_desktop.ui.controller import Controller, TakeStep
from ironsworn_desktop.ui.files.folders import free_path
from ironsworn_desktop.ui.files.locks import CampaignLocks, ask_to_raise
from ironsworn_desktop.ui.settings import Settings
from ironsworn_desktop.ui.widgets.notice import Notice


class CurrentCampaign(QObject):
    """Opens and closes campaigns, one at a time. Its controller is another after each change of rules."""

    about_to_close = Signal()  # Unsaved typing may yet stop it.
    closing = Signal()  # The file is still open.
    file_changed = Signal()  # Play may have moved to another file, or ended.
    failed = Signal(object, str)  # a PlainError, and a postscript
    unreadable = Signal(object)  # the FileError of a campaign that is damaged or missing
    left_empty = Signal()  # The campaign was closed, and no other has taken its place.

    def __init__(self, parent: QObject, notice: Notice, show: Callable[[Game], Controller]) -> None:
        """`show` builds the panes for a game."""
        super().__init__(parent)
        self._notice, self._show = notice, show
        self._controller: Controller | None = None
        self._has_warned_of_loss = False
        self.last_failure = PlainError()
        self.locks = CampaignLocks()

    @property
    def controller(self) -> Controller:
        if self._controller is None:
            raise LookupError("no campaign is open")
        return self._controller

    @property
    def path(self) -> Path | None:
        """The open campaign's file, if one is open."""
        return self._controller.game.file.path if self._controller else None

    def flush(self) -> bool:
        """Save typed text, and say whether none is left waiting."""
        return self._controller is None or self._controller.flush()

    def hand_over(self, path: Path) -> bool:
        """If another window has this campaign, raise that one. If not, it is now this window's to open."""
        is_taken = not self.locks.take(path)
        if is_taken:
            ask_to_raise(path)
        return is_taken

    def open(self, path: Path) -> None:
        self.flush()  # It may be this very campaign, which is about to be read.
        if self.hand_over(path):
            self._notice.hint(tr("{name} is open in another window.", name=path.name))
            return
        with self._notice.reporting():
            try:
                self._play_file(path.absolute())
            except ReadOnlyError as error:
                self._notice.alert(str(error), (tr("Open a copy"), partial(self._open_copy, path)))
            except (DamagedError, MissingError) as error:
                self.unreadable.emit(error)
        self.follow_file()

    def reopen(self, path: Path) -> bool:
        self.open(path)
        if self.path is None:
            self.left_empty.emit()
        return self.path == path

    def play(self, game: Game) -> bool:
        """Put `game` in place of the open campaign. If that one will not close, `game` is closed instead."""
        if not self.close():
            game.close()
            return False
        self._notice.clear()
        self.build_panes(game)
        return True

    def build_panes(self, game: Game) -> None:
        self._controller = controller = self._show(game)
        controller.take_slow_step = self._take_slow_step
        controller.failed.connect(self.report)
        controller.changed.connect(self._forget_warning)
        controller.typing.connect(self._forget_warning)
        self._forget_warning()
        self.locks.keep_only(game.file.path)
        Settings().remember(game.file.path)

    def close(self) -> bool:
        """Typed text that cannot be saved stops this once, so that the player can copy it out."""
        if self._controller is None:
            return True
        if self._controller.game.file.is_lent:
            return False
        self.about_to_close.emit()
        if not self.flush() and not self._has_warned_of_loss:
            self._has_warned_of_loss = True
            self.report(self.last_failure, tr("Your last typing is not saved. Copy it before you leave."))
            return False
        self.closing.emit()
        self._controller.close()
        self._controller = None
        self.follow_file()
        return True

    def follow_file(self) -> None:
        """Move the lock to the file that is in play, and tell whatever watches that file."""
        self.locks.keep_only(self.path)
        self.file_changed.emit()

    def report(self, error: PlainError, postscript: str = "") -> None:
        self.last_failure = error
        self.failed.emit(error, postscript)

    def _play_file(self, path: Path) -> None:
        window = self._notice.window()
        if is_slow_to_upgrade(path):
            from ironsworn_desktop.ui.files.slow_reading import upgrade

            if not upgrade(window, path):
                return
        game = Game(path)
        if game.ruleset.library.has_large_pack:
            from ironsworn_desktop.ui.files.slow_reading import prepare_packs

            prepare_packs(window, game.state)
        self.play(game)

    def _take_slow_step(self, take_step: TakeStep) -> Step | None:
        from ironsworn_desktop.ui.files.slow_reading import change_rules

        return change_rules(self._notice.window(), self.controller.game, take_step)

    def _forget_warning(self) -> None:
        self._has_warned_of_loss = False

    def _open_copy(self, source: Path) -> None:
        with self._notice.reporting(), Game(source, read_only=True) as original:
            path = free_path(source.stem)
            original.file.copy_to(path)
            self.play(Game(path))
