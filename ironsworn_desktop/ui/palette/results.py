"""The palette's results, and the order in which they are listed."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, Any

from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.typed_dice import MisreadDiceError, read_throw
from ironsworn_desktop.ui.palette.query import Query, readings
from ironsworn_desktop.ui.targets import Target

if TYPE_CHECKING:  # Searching needs no Qt.
    from ironsworn_desktop.ui.controller import Controller

Command = Callable[["Controller"], object]

_MOST = 40
_NEAR_THE_BEST = 0.7  # A good match makes poor ones mere noise.


class View(Enum):
    """The part of the play pane that must be in view for a command's outcome to be seen."""

    MOVE_CARD = auto()
    ANSWERS = auto()


@dataclass(frozen=True, slots=True)
class Result:
    title: str
    does: str  # what Enter will do or, without a command, why it can do nothing
    tag: str  # its kind, or its shortcut
    score: float  # 0 leaves it out
    command: Command | None
    view: View | None = None
    subject: object = None  # the move, asset, track, page or article that it is about, whose emblem it shows
    emblem: str = "category/path"  # for a result with no subject

    def barred(self, reason: str) -> Result:
        return replace(self, does=reason, command=None, score=self.score * 0.95)

    def with_dice(self, throw: str, sides: tuple[int, ...]) -> Result:
        """Say how the typed dice are read, or why they cannot be."""
        if not throw:
            return self
        try:
            faces = read_throw(throw, sides)
        except MisreadDiceError as error:
            return self.barred(str(error))
        return self.showing(faces)

    def showing(self, faces: Iterable[int]) -> Result:
        dice = ", ".join(map(str, faces))
        return replace(self, does=tr("{does}, with your dice: {dice}", does=self.does, dice=dice))


# A source may try things on `scene.fork()`, but leaves the scene and its dice alone.
Source = Callable[[Query, Scene], Iterable[Result]]


def search(text: str, scene: Scene, sources: Iterable[Source]) -> list[Result]:
    """The results, best first. Between equals, the earlier source wins."""
    queries = readings(text)
    found = [each for source in sources for query in queries for each in source(query, scene) if each.score]
    found.sort(key=lambda result: -result.score)
    distinct: dict[tuple[str, str], Result] = {}
    for result in found:
        if result.score >= found[0].score * _NEAR_THE_BEST:
            distinct.setdefault((result.title, result.does), result)
    return list(distinct.values())[:_MOST]


def with_emblem(emblem: str, *sources: Source) -> tuple[Source, ...]:
    """The sources, giving this emblem to their results."""

    def results(source: Source, query: Query, scene: Scene) -> Iterable[Result]:
        found = (each for each in source(query, scene) if each.score)
        return (replace(each, emblem=emblem) for each in found)

    return tuple(partial(results, source) for source in sources)


def performing(action: Callable[..., str], *args: Any, throw: str = "", **kwargs: Any) -> Command:
    return lambda controller: controller.perform_with(throw, action, *args, **kwargs)


def going_to(target: Target) -> Command:
    return lambda controller: controller.go_to(target)
