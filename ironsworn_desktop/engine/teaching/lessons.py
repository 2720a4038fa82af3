"""Learning by playing: first-time hints, and a first adventure that follows what reaches the journal."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.play import Move, Play
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.scene import Scene


@dataclass(frozen=True, kw_only=True)
class Hint:
    """A few words on a rule, for the first time that play meets it."""

    key: str
    title: str
    emblem: str
    words: str
    applies: Callable[[Scene, Step], object]  # given the campaign after the step


@dataclass(frozen=True)
class Write:
    """Write in the journal."""


@dataclass(frozen=True)
class MakeMove:
    move_id: str
    track_id: str | None = None


@dataclass(frozen=True)
class UseCard:
    """Go on with the move that is open."""


@dataclass(frozen=True)
class AskOracle:
    question: str


Deed = Write | MakeMove | UseCard | AskOracle


@dataclass(frozen=True)
class Prompt:
    """What a lesson says just now: the story so far, the next thing to do, and how that is done."""

    story: str
    task: str
    deed: Deed | None = None


@dataclass(frozen=True, kw_only=True)
class Lesson:
    key: str
    title: str
    emblem: str
    prompt: Callable[["Playthrough"], Prompt]
    moves: Container[str] = ()  # while one of these is open, this lesson comes first
    is_writing: bool = False  # any prose does it, and the player says when that is finished
    is_done_by: Callable[[Scene, Entry], object] = lambda *_: False
    is_needless: Callable[["Playthrough"], object] = lambda _: False


@dataclass(frozen=True, kw_only=True)
class Adventure:
    title: str
    emblem: str
    invitation: Callable[[Scene], Prompt]
    lessons: Sequence[Lesson]
    ending: Callable[[Scene], Prompt]


@dataclass
class Progress:
    """How far one character has come. It is no part of the campaign, so Undo does not see it."""

    is_begun: bool = False
    entries: dict[str, str] = field(default_factory=dict)  # lesson -> the id of the entry that did it
    passed: set[str] = field(default_factory=set)  # skipped; or, for writing, finished

    @classmethod
    def from_text(cls, text: str) -> "Progress":
        pairs = parse_qsl(text)
        return cls(
            is_begun=("stage", "begun") in pairs,
            entries={key: value for key, value in pairs if key not in ("stage", "passed")},
            passed={value for key, value in pairs if key == "passed"},
        )

    def as_text(self) -> str:
        stage = "stage", "begun" if self.is_begun else "offered"
        return urlencode([stage, *self.entries.items(), *(("passed", key) for key in sorted(self.passed))])


@dataclass(frozen=True)
class Playthrough:
    """An adventure as it stands. A lesson is done while its entry is in the journal, so it follows Undo."""

    adventure: Adventure
    progress: Progress
    scene: Scene

    @property
    def open_move(self) -> Move | None:
        return next(iter(self.scene.play.moves), None)

    @property
    def lesson(self) -> Lesson | None:
        """The lesson to show, or None once all are over."""
        pending, move = self._pending(), self.open_move
        at_hand = (lesson for lesson in pending if move and move.move in lesson.moves)
        return next(at_hand, next(iter(pending), None))

    def entry(self, key: str) -> Entry | None:
        """The entry that did a lesson, once its move has been settled."""
        entry_id = self.progress.entries.get(key)
        is_open = any(move.id == entry_id for move in self.scene.play.moves)
        return self.scene.entry(entry_id) if entry_id and not is_open else None

    def is_over(self, lesson: Lesson) -> bool:
        is_passed = lesson.key in self.progress.passed
        if lesson.key in self.progress.entries:
            is_passed = self.entry(lesson.key) is not None and (is_passed or not lesson.is_writing)
        return is_passed or bool(lesson.is_needless(self))

    def move_past(self, lesson: Lesson) -> None:
        """Skip a lesson, or finish its writing."""
        if self.entry(lesson.key) is None:
            self.progress.entries.pop(lesson.key, None)
        self.progress.passed.add(lesson.key)

    def notice(self, step: Step) -> None:
        """Credit the step's entries to the lessons that they do, in whatever order."""
        entries = [change.after for change in step.of(Entry) if change.after]
        prose = [entry for entry in entries if entry.kind is EntryKind.PROSE]
        has_played_on = len(prose) < len(entries) or (step.touches(Play) and self.open_move)
        for lesson in self._pending():
            if lesson.is_writing and has_played_on and self.entry(lesson.key):
                self.move_past(lesson)
            elif entry := next((each for each in entries if lesson.is_done_by(self.scene, each)), None):
                self.progress.entries[lesson.key] = entry.id
        if prose and (shown := self.lesson) and shown.is_writing and not self.entry(shown.key):
            self.progress.entries[shown.key] = prose[0].id
            self.progress.passed.discard(shown.key)

    def _pending(self) -> list[Lesson]:
        return [lesson for lesson in self.adventure.lessons if not self.is_over(lesson)]
