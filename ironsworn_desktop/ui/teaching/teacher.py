"""Decides what the teaching card says: a first-time hint, or the first adventure's next step."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.teaching.lessons import (
    AskOracle,
    Deed,
    Hint,
    Lesson,
    MakeMove,
    Playthrough,
    Progress,
    Prompt,
    UseCard,
    Write,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller, StepKind
from ironsworn_desktop.ui.taught import Taught
from ironsworn_desktop.ui.teaching.card import Command, TeachingCard, Telling


class Teacher(QObject):
    pointed = Signal()  # `deed` may have changed
    deed_wanted = Signal(object)  # the player has pressed the button for a Deed
    released = Signal()  # the button that had the keys has gone

    def __init__(self, controller: Controller, card: TeachingCard) -> None:
        super().__init__(card)
        self._controller, self._card, self._taught = controller, card, Taught()
        self._hint: Hint | None = None
        self._last_step = Step("", ())
        self.deed: Deed | None = None
        controller.changed.connect(self._follow_adventure)
        controller.done.connect(self.follow_step)
        self._refresh()

    def begin(self) -> None:
        """Start the adventure, or go on with one that is under way or was left unfinished."""
        who = self._controller.state.character.id
        play = self._playthrough() or self._read(self._taught.progress_put_aside(who))
        is_unfinished = play and play.progress.is_begun and play.lesson
        self._keep(play.progress if play and is_unfinished else Progress(is_begun=True))

    def follow_step(self, step: Step, kind: StepKind) -> None:
        if kind is StepKind.ACT and _leaves_the_guide(step) and not self._taught.knows_adventure:
            self._keep(play.progress if (play := self._playthrough()) else Progress())
        self._last_step = step
        if self._hint and not self._hint.applies(self._controller.game.scene(), step):
            self._hint = None
            self._refresh()
        if kind is StepKind.ACT and not self._hint:
            self._find_hint()

    def _find_hint(self) -> None:
        """A hint is not used up while the card's pane is out of sight."""
        game, seen, place = self._controller.game, self._taught.hints_seen, self._card.parentWidget()
        unseen = [hint for hint in game.ruleset.hints() if hint.key not in seen]
        if unseen and place and place.isVisible() and not place.visibleRegion().isEmpty():
            scene = game.scene()
            if hint := next((each for each in unseen if each.applies(scene, self._last_step)), None):
                self._hint = hint
                self._taught.see_hint(hint.key)
                self._refresh()

    def _dismiss_hint(self) -> None:
        self._hint = None
        self._find_hint()
        self._refresh()

    def _playthrough(self) -> Playthrough | None:
        return self._read(self._taught.progress_of(self._controller.state.character.id))

    def _read(self, stored: str) -> Playthrough | None:
        game = self._controller.game
        adventure = game.ruleset.adventure() if stored else None
        return Playthrough(adventure, Progress.from_text(stored), game.scene()) if adventure else None

    def _keep(self, progress: Progress) -> None:
        self._taught.keep_progress(self._controller.state.character.id, progress.as_text())
        self._refresh()

    def _follow_adventure(self, step: Step) -> None:
        if (play := self._playthrough()) and play.progress.is_begun:
            play.notice(step)
            self._keep(play.progress)
        elif play or self._card.telling:
            self._refresh()

    def _move_past(self, lesson: Lesson) -> None:
        if self._controller.flush() and (play := self._playthrough()):
            play.move_past(lesson)
            self._keep(play.progress)

    def _leave(self) -> None:
        self._taught.put_aside(self._controller.state.character.id)
        self._refresh()

    def _refresh(self) -> None:
        self.deed, telling = None, None
        if hint := self._hint:
            close = tr("Dismiss hint"), self._dismiss_hint
            telling = Telling(title=hint.title, emblem=hint.emblem, task=hint.words, close=close)
        elif play := self._playthrough():
            telling = self._tell(play)
            if play.open_move:  # The move card needs the room.
                telling = replace(telling, story="")
        if self._card.has_keys and not (telling and telling.main):
            self.released.emit()
        self._card.tell(telling)
        self.pointed.emit()

    def _tell(self, play: Playthrough) -> Telling:
        adventure, leave = play.adventure, (tr("Leave the adventure"), self._leave)
        whole = partial(Telling, title=adventure.title, emblem=adventure.emblem, close=leave)
        if not play.progress.is_begun:
            prompt = adventure.invitation(play.scene)
            return whole(story=prompt.story, task=prompt.task, main=(tr("Play it"), self.begin))
        steps = tuple(map(play.is_over, adventure.lessons))
        if (lesson := play.lesson) is None:
            prompt = adventure.ending(play.scene)
            return whole(story=prompt.story, task=prompt.task, steps=steps, main=(tr("Play on"), self._leave))
        prompt, onward = self._prompt(play, lesson), partial(self._move_past, lesson)
        self.deed = prompt.deed
        return Telling(
            title=lesson.title,
            emblem=lesson.emblem,
            story=prompt.story,
            task=prompt.task,
            steps=steps,
            main=self._command(prompt.deed) if prompt.deed else (tr("Next"), onward),
            skip=(tr("Skip"), onward) if prompt.deed else None,
            close=leave,
        )

    def _prompt(self, play: Playthrough, lesson: Lesson) -> Prompt:
        prompt = lesson.prompt(play)
        if (move := play.open_move) and move.move not in lesson.moves:
            name = play.scene.ruleset.card(move.move).name
            return Prompt("", tr("First, {move} is open. Settle it on the card.", move=name), UseCard())
        if lesson.is_writing and play.entry(lesson.key):
            return Prompt(
                prompt.story, tr("Good. There is no wrong way to tell it. Go on when you are ready.")
            )
        return prompt

    def _command(self, deed: Deed) -> Command | None:
        do = partial(self.deed_wanted.emit, deed)
        match deed:
            case Write():
                return tr("Write it"), do
            case MakeMove(move_id):
                return self._controller.game.ruleset.card(move_id).name, do
            case AskOracle():
                return tr("Ask it"), do
            case UseCard():
                return None


def _leaves_the_guide(step: Step) -> bool:
    sheets = ((change.before, change.after) for change in step.of(Character))
    return any(old and new and old.guide and not new.guide for old, new in sheets)
