"""The forms for a name, a face and the world's truths."""

from collections.abc import Callable, Mapping
from functools import partial

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.engine.edits.characters import rename_character
from ironsworn_desktop.engine.edits.creation import take_up_starter
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.form import StageForm, answer_field, aside, prose
from ironsworn_desktop.ui.look.theme import MARGIN, Type
from ironsworn_desktop.ui.sheet.portrait import PortraitFrame
from ironsworn_desktop.ui.widgets.basic import Button, column, row
from ironsworn_desktop.ui.world.truths import TruthsPage


class NameForm(StageForm):
    def __init__(
        self,
        controller: Controller,
        story: str,
        example: str,
        ideas: Mapping[str, Callable[[Scene], str]] | None = None,
    ) -> None:
        """`ideas` are further actions that roll a part of the answer, by the text of their buttons."""
        super().__init__(controller)
        self._name = answer_field(tr("Your name"), tr("Your name"), Type.NAME)
        self._name.edited.connect(lambda name: controller.type("name", rename_character, name))
        self._line = answer_field(tr("You, in a line"), example, Type.PROSE)
        self._line.edited.connect(
            lambda line: controller.type("description", sheet.set_text, "description", line)
        )
        roll = Button(tr("Roll a name"), self._roll_name)
        advice = tr("Your sheet fills in as you answer. Skip what you like: all of it can be changed later.")
        more = [Button(text, partial(self.roll, idea), "link") for text, idea in (ideas or {}).items()]
        welcome = [aside(advice)] if next(iter(self.creation.stages)) is Stage.NAME else []
        self.lay_out(
            prose(story), row(self._name, roll), self._line, row(*more, "stretch", gap=MARGIN), *welcome
        )
        self.setFocusProxy(self._name)

    def _roll_name(self) -> None:
        self.controller.perform(rename_character, self.rolled(self.creation.roll_name))

    def refresh(self) -> None:
        character = self.controller.state.character
        self.show_saved(self._name, character.name)
        self.show_saved(self._line, character.description)


class PortraitForm(StageForm):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        frame = PortraitFrame(controller, tr("Your portrait"), 220)
        self._remove = Button(tr("Remove the portrait"), frame.remove, "quiet")
        self.lay_out(
            prose(
                tr("Click the shield to paint it, or drop a picture on it. It is printed with your sheet.")
            ),
            row("stretch", frame, "stretch"),
            row("stretch", Button(tr("Choose a picture…"), frame.choose), self._remove, "stretch"),
        )

    def refresh(self) -> None:
        state = self.controller.state
        self._remove.setVisible(state.portrait_of(state.character) is not None)


class WorldForm(StageForm):
    def __init__(self, controller: Controller, story: str) -> None:
        super().__init__(controller)
        truths = TruthsPage(controller)
        truths.starter_chosen.connect(lambda _subject, starter: controller.perform(take_up_starter, starter))
        self.setLayout(column(prose(story), truths, grow=truths))
