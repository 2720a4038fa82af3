"""An open campaign: perform an action, undo it, redo it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from datetime import datetime
from pathlib import Path
from typing import Concatenate, ParamSpec, Self

from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.play import Play
from ironsworn_desktop.campaign.record import adapter
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.days import date_entries, day_of_play
from ironsworn_desktop.engine.edits.characters import blank_character
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.rulesets.registry import DEFAULT, ruleset_for, ruleset_named
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.rules.dice import Dice, RandomDice
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.storage.atomic import replace_keeping_old
from ironsworn_desktop.storage.campaign_file import CampaignFile
from ironsworn_desktop.storage.database import FILE_LOCK
from ironsworn_desktop.storage.faults import os_errors

P = ParamSpec("P")

# An action changes the scene it is given, and returns the name by which it is undone.
Action = Callable[Concatenate[Scene, P], str]

# Runs a function on another thread, and gives its result, or raises its error, once it has ended.
Wait = Callable[[Callable[[], Step | None]], Step | None]


class Game:
    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.file = CampaignFile(path, read_only=read_only)
        self.dice: Dice = RandomDice()
        self.clock: Callable[[], datetime] = datetime.now
        self.place: str | None = None  # see `Draft.place`
        try:
            self.state = self.file.load(self._blob)
            ruleset_for(self.state)
        except PlainError as error:
            self.file.close()
            if isinstance(error, FileError):
                raise
            raise FileError(path, str(error)) from error

    @classmethod
    def new(cls, path: Path, name: str, ruleset: str = DEFAULT, options: Sequence[str] = ()) -> Self:
        """Make and open a campaign with one blank character."""
        campaign = Campaign(name=name, ruleset=ruleset, options=tuple(options))
        sheet = ruleset_named(campaign.ruleset).library.sheet
        shared = {key: meter.start for key, meter in sheet.meters.items() if meter.shared}
        campaign_file.create(path, [campaign.replace(meters=shared), blank_character(sheet), Play()])
        return cls(path)

    def prepare_to_act(self) -> None:
        """Load pydantic and the assets' scripts, so that the first action does not wait for them."""
        adapter(Entry)
        _ = self.ruleset.playbook.abilities

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.file.close()

    def move_to(self, path: Path, *, aside: Path | None = None) -> None:
        """Give the campaign's file another name. A file that has that name is kept as `aside`."""
        old = now = self.file.path
        self.file.check_writable()  # Or it would be closed, and refuse to open again.
        self.file.close()  # Windows renames no file that is open.
        try:
            with FILE_LOCK, os_errors(path):
                replace_keeping_old(path, old, aside) if aside else old.rename(path)
            now = path  # If only the case has changed, the old name may still lead to it.
        finally:
            self.file = CampaignFile(now if now.exists() else path)
            self.state = self.file.load(self._blob)

    def continue_in(self, path: Path, *, overwrite: bool = False) -> None:
        """Save the campaign as it is here to another file, whatever became of its own, and play on there."""
        self.file.refuse_as_target(path)
        if self.file.is_overwritten:
            packs = (Blob.of(pack.read_content(self._blob).data) for pack in self.state.packs)
            contents = [*self.state, *packs]  # The rules hold those in memory.
            with suppress(FileError):  # What lies there now is most often this campaign, with the same blobs.
                contents += self.state.blobs_of(self.state)
            campaign_file.create(path, contents, overwrite=overwrite)
        else:
            self.file.copy_to(path, overwrite=overwrite)
        moved = Game(path)
        self.file.close()
        self.file, self.state = moved.file, State(moved.state, self._blob)

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_for(self.state)

    @property
    def today(self) -> str:
        return day_of_play(self.clock())

    @property
    def is_a_new_day(self) -> bool:
        """Whether the journal ends on an earlier day of play than this."""
        last = self.file.journal.entry_before(None)
        return bool(last and last.day and last.day < self.today)

    def scene(self) -> Scene:
        """A scratch copy of the campaign, to look at or to try things on. Only `perform` saves one."""
        scene = Scene(self.state, self.file.journal, self.ruleset, self.dice)
        scene.place = self.place
        return scene

    def perform(self, action: Action[P], /, *args: P.args, **kwargs: P.kwargs) -> Step | None:
        """Run `action` and save what it changed as one step. If anything raises, nothing has changed."""
        scene = self.scene()
        label = action(scene, *args, **kwargs)
        if not scene.changes:
            return None
        date_entries(scene, self.today)
        step = Step(label, scene.changes, scene.field, scene.is_typing)
        self.file.write(step, scene.all(Blob))
        return self._advance_state(step)

    def undo(self) -> Step | None:
        return self._advance_state(self.file.undo())

    def redo(self) -> Step | None:
        return self._advance_state(self.file.redo())

    def ruleset_after_reversing(self, *, undone: bool) -> Ruleset:
        """The rules that the next undo, or redo, would leave."""
        step = self.file.next_step(undone=undone)
        return ruleset_for(self.state.after(step) if step else self.state)

    def on_another_thread(self, take_step: Callable[["Game"], Step | None], wait: Wait) -> Step | None:
        """A copy of the game takes the step. This one keeps its state until `wait` returns."""
        twin = copy(self)

        def work(file: CampaignFile) -> Step | None:
            twin.file = file
            return take_step(twin)

        try:
            return self.file.lend(work, wait)
        finally:
            self.state = twin.state

    @property
    def undo_label(self) -> str | None:
        return self.file.next_label(undone=False)

    @property
    def redo_label(self) -> str | None:
        return self.file.next_label(undone=True)

    def _blob(self, name: str) -> bytes:
        """A state that a view has kept reads from the campaign's present file, wherever that has moved."""
        return self.file.blob(name)

    def _advance_state(self, step: Step | None) -> Step | None:
        if step:
            self.state = self.state.after(step)
        return step
