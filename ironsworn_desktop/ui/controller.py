"""Performs the player's actions on the game, and signals what changed."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import ParamSpec

from PySide6.QtCore import QObject, QTimer, Signal

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.game import Action, Game
from ironsworn_desktop.rules.dice import OutOfDiceError
from ironsworn_desktop.rules.typed_dice import TypedDice
from ironsworn_desktop.storage.faults import BusyError
from ironsworn_desktop.ui.preferences import Preferences, Switch
from ironsworn_desktop.ui.targets import Target, parse_link

P = ParamSpec("P")

TYPING_PAUSE_MS = 500

TakeStep = Callable[[Game], Step | None]


class StepKind(Enum):
    ACT = auto()
    DELETE = auto()
    UNDO = auto()
    REDO = auto()


class Controller(QObject):
    changed = Signal(object)  # a Step that is on disk: performed, undone or redone
    rules_changed = Signal(object)  # in place of `changed`: the window starts afresh, with a new controller
    acting = Signal()  # typing is saved, and an action, an undo or a redo comes next
    acted = Signal()  # follows `changed`, unless the step was typing
    done = Signal(object, object)  # last of all: any Step but typing, and its StepKind
    navigated = Signal(object)  # a Target, which the pane that has it brings into view
    deleted = Signal()
    dice_wanted = Signal(object)  # the sides of the dice that an action waits for; () once it waits no more
    typing = Signal()  # text is waiting to be saved
    failed = Signal(object)  # a PlainError; nothing has changed
    hinted = Signal(str)  # something worth knowing that is no error

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        self._ruleset = game.ruleset
        self.preferences = Preferences(self)
        # How a step that writes or rereads a large pack is taken. A window shows a progress bar meanwhile.
        self.take_slow_step: Callable[[TakeStep], Step | None] = lambda take_step: take_step(game)
        self._waiting: tuple[Callable[[], Step | None], tuple[str, ...]] | None = None
        self.throw_purpose = ""  # what the dice that were last wanted are for
        self._typed: dict[str, Callable[[], Step | None]] = {}
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.save_at_a_pause)
        self._has_failed = self._has_reported_lock = False

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def is_saved(self) -> bool:
        return not self._typed

    @property
    def is_outdated(self) -> bool:
        """Whether the rules have changed, so that the window has new panes and a new controller."""
        return self.game.ruleset is not self._ruleset

    def go_to(self, target: Target) -> None:
        self.navigated.emit(target)

    def follow_link(self, href: str) -> None:
        self.go_to(parse_link(href))

    def perform(self, action: Action[P], /, *args: P.args, **kwargs: P.kwargs) -> bool:
        """Say whether the action went through. If not, it waits for dice, or `failed` has said why."""
        return self._act(partial(self.game.perform, action, *args, **kwargs))

    def perform_with(self, throw: str, action: Action[P], /, *args: P.args, **kwargs: P.kwargs) -> bool:
        """Like `perform`, with the first throw typed in, unless `throw` is empty."""
        return self._act(partial(self.game.perform, action, *args, **kwargs), (throw,) if throw else ())

    def change_rules(self, action: Action[[]], *, is_slow: bool = False) -> bool:
        """Like `perform`, for a change of packs or options. That is always slow beside a large pack."""
        if is_slow or self.game.ruleset.library.has_large_pack:
            return self._act(partial(self.take_slow_step, lambda game: game.perform(action)))
        return self.perform(action)

    def give_dice(self, throw: str | None) -> None:
        """Run the action that waits for dice again, with one more throw; or, with None, roll the rest."""
        if self._waiting:
            act, throws = self._waiting
            self._act(act, throws if throw is None else (*throws, throw), rolls_the_rest=throw is None)

    def cancel_throw(self) -> None:
        if self._waiting:
            self._waiting = None
            self.dice_wanted.emit(())

    def delete(self, action: Action[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Perform a deletion. Nothing asks "are you sure?" first; the way back is offered afterwards."""
        if self._act(partial(self.game.perform, action, *args, **kwargs), kind=StepKind.DELETE):
            self.deleted.emit()

    def undo(self) -> None:
        self._act(partial(self._reverse, undone=False), kind=StepKind.UNDO)

    def redo(self) -> None:
        self._act(partial(self._reverse, undone=True), kind=StepKind.REDO)

    def type(self, field: str, action: Action[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Perform `action` when the typing in `field` pauses, or before anything else is done."""
        is_news = self.is_saved or self._has_failed
        self._typed[field] = partial(self.game.perform, action, *args, **kwargs)
        self._has_failed = False
        self._pause.start()
        if is_news:
            self.typing.emit()

    def flush(self) -> bool:
        """Save typed text now. Text that cannot be saved goes on waiting."""
        if error := self._save_typed():
            self.failed.emit(error)
        return error is None

    def close(self) -> None:
        self._pause.stop()
        self._typed.clear()
        self.game.close()

    def save_at_a_pause(self) -> None:
        """Typing must not stall on a file that another program has locked, nor be told of it twice."""
        has_reported = self._has_reported_lock
        with self.game.file.short_timeout():
            error = self._save_typed()
        if error and not (has_reported and isinstance(error, BusyError)):
            self.failed.emit(error)

    def _reverse(self, *, undone: bool) -> Step | None:
        take_step = Game.redo if undone else Game.undo
        rules = self.game.ruleset_after_reversing(undone=undone)
        is_slow = rules is not self.game.ruleset and rules.library.has_large_pack
        return self.take_slow_step(take_step) if is_slow else take_step(self.game)

    def _save_typed(self) -> PlainError | None:
        """Return the error that stopped the saving, if any. A locked file is tried again until it is free."""
        self._pause.stop()
        self._has_reported_lock = False
        while self._typed:
            field, save = next(iter(self._typed.items()))
            del self._typed[field]
            try:
                step = save()
            except PlainError as error:
                self._typed, self._has_failed = {field: save} | self._typed, True  # It keeps its turn.
                if isinstance(error, BusyError):
                    self._has_reported_lock = True
                    self._pause.start()
                return error
            self.changed.emit(step or Step("", ()))
        return None

    def _act(
        self,
        act: Callable[[], Step | None],
        throws: tuple[str, ...] = (),
        *,
        rolls_the_rest: bool = False,
        kind: StepKind = StepKind.ACT,
    ) -> bool:
        self.cancel_throw()
        if not self.flush():
            return False
        self.acting.emit()
        dice = self.game.dice
        self.game.dice = TypedDice(
            throws, then=dice if rolls_the_rest or not self.preferences[Switch.OWN_DICE] else None
        )
        try:
            step = act()
        except OutOfDiceError as wanted:
            self._waiting, self.throw_purpose = (act, throws), wanted.purpose
            self.dice_wanted.emit(wanted.sides)
            return False
        except PlainError as error:
            self.failed.emit(error)
            return False
        finally:
            self.game.dice = dice
        if step and self.is_outdated:
            self.rules_changed.emit(step)
        elif step:
            self.changed.emit(step)
            self.acted.emit()
        if step:
            self.done.emit(step, kind)
        return True
