"""The parts that the guide's forms share."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLabel, QWidget

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.widgets.basic import Part, column, label
from ironsworn_desktop.ui.widgets.scroll import Scroll
from ironsworn_desktop.ui.widgets.text import InlineField, TextField


class StageForm(QWidget):
    needs_room = False  # in a low window, the whole guide scrolls rather than squeeze it
    is_short = False  # it leaves the foot of its page empty

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.creation = controller.game.ruleset.creation()

    def refresh(self) -> None:
        """Show the campaign as it is now."""

    def leave(self) -> None:
        """Keep what was begun on the form."""

    def lay_out(self, *parts: Part) -> None:
        self.is_short = True
        self.setLayout(column(Scroll(column(*parts, "stretch", gap=GAP + 2, margins=(0, 0, 2, 0)))))

    def rolled(self, idea: Callable[[Scene], str]) -> str:
        """An idea rolled with the app's dice, whichever the player uses in play."""
        return idea(self.controller.game.scene())

    def roll(self, action: Callable[[Scene], str]) -> None:
        """Perform an action with the app's dice, whichever the player uses in play."""

        def with_our_dice(scene: Scene) -> str:
            scene.dice = self.controller.game.dice
            return action(scene)

        self.controller.perform(with_our_dice)

    def show_saved(self, field: TextField, text: str) -> None:
        """Words that wait to be saved are newer than the campaign's."""
        if self.controller.is_saved and text != field.text():
            field.set_text(text)
            if field.hasFocus():
                field.moveCursor(QTextCursor.MoveOperation.End)


class GuidePage(NamedTuple):
    """One stage of the guide."""

    word: str  # on its button
    question: str
    emblem: str
    form: Callable[[Controller], StageForm]
    sheet_tab: str = "progress"  # where its answers appear


class Contents(NamedTuple):
    """A game's guide."""

    pages: Mapping[Stage, GuidePage]
    surprise_tip: str


def prose(text: str) -> QLabel:
    return label(text, Type.PROSE, wrap=True)


def aside(text: str = "") -> QLabel:
    return label(text, Type.ASIDE, "muted", wrap=True)


def summary_of(page: Page, *, without: str = "") -> str:
    """What the oracles have said of a person or a faction, on one line. `without` is a fact's key."""
    return " · ".join(f"{fact.label}: {fact.text}" for fact in page.facts if fact.key != without)


def answer_field(name: str, example: str, face: Type = Type.TITLE) -> InlineField:
    field = InlineField(name, example, face, lines=3)
    field.setProperty("role", "")  # Boxed, so that a newcomer sees where to write.
    return field
