"""The forms that ask for a few lines of story: the character's past, and the ship."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.engine.oracles.generators import roll_name
from ironsworn_desktop.engine.rulesets.starforged.creation import ship
from ironsworn_desktop.engine.rulesets.starforged.creation.setting import Setting
from ironsworn_desktop.engine.rulesets.starforged.vehicles import is_incidental
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.form import StageForm, answer_field, aside, prose
from ironsworn_desktop.ui.creation.vows import BackgroundForm
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, column, row, show_text
from ironsworn_desktop.ui.widgets.segments import Segments
from ironsworn_desktop.ui.widgets.text import TextField


class _Story(QWidget):
    """A field and a button that rolls for it. A roll replaces the last one, never the player's words."""

    def __init__(
        self,
        controller: Controller,
        field: TextField,
        write: Callable[[Scene, str], str],
        idea: Callable[[Scene], str],
    ) -> None:
        super().__init__()
        self._controller, self.field, self._write, self._idea = controller, field, write, idea
        self._rolled = ""
        field.edited.connect(lambda text: controller.type(field.accessibleName(), write, text))
        roll = Button(tr("Roll an idea"), self._roll, name=tr("Roll: {what}", what=field.accessibleName()))
        self.setLayout(row(field, column(roll, "stretch"), grow=field))

    def _roll(self) -> None:
        own = self.field.text().removesuffix(self._rolled).rstrip()
        self._rolled = self._idea(self._controller.game.scene())
        self._controller.perform(self._write, f"{own}\n{self._rolled}".lstrip())


def _write_backstory(scene: Scene, text: str) -> str:
    return sheet.set_text(scene, "notes", text)


class PastForm(BackgroundForm):
    def __init__(self, controller: Controller, setting: Setting) -> None:
        field = TextField(tr("Your backstory"), tr("A line or two is enough"), lines=5)
        backstory = _Story(controller, field, _write_backstory, setting.a_backstory)
        super().__init__(
            controller, prose(tr("What happened, that you have no home to stay in?")), backstory, TIGHT
        )
        self._backstory = field

    def refresh(self) -> None:
        super().refresh()
        self.show_saved(self._backstory, self.controller.state.character.notes)


class ShipForm(StageForm):
    def __init__(self, controller: Controller, setting: Setting, story: str, prompt: str) -> None:
        super().__init__(controller)
        cards = controller.game.ruleset.library.assets
        self._kinds = {each: cards[each].name for each in setting.ships}
        self._kind, self._figures = Segments(tr("Kind of ship"), titled=False), aside()
        self._kind.chosen.connect(lambda card_id: controller.perform(ship.take_ship, card_id))
        self._name = answer_field(tr("Your ship's name"), tr("Your ship's name"), Type.NAME)
        self._name.edited.connect(lambda name: controller.type("ship", ship.name_ship, name))
        roll = Button(
            tr("Roll a name"),
            lambda: self.roll(lambda scene: ship.name_ship(scene, roll_name(scene, "ship"))),
        )
        self._story = TextField(tr("Your ship's story"), prompt, lines=6)
        told = _Story(controller, self._story, ship.write_ship_story, setting.a_ship_story)
        self.lay_out(prose(story), row(self._name, roll), told, self._kind, self._figures)
        self.setFocusProxy(self._name)

    def refresh(self) -> None:
        scene = self.controller.game.scene()
        held = ship.ship_of(scene)
        self._kind.show_options(self._kinds, held.id if held else "")
        self._kind.setVisible(len(self._kinds) > 1 or not held)
        self.show_saved(self._name, ship.ship_name(scene))
        self.show_saved(self._story, ship.ship_story(scene))
        show_text(self._figures, self._terms(held.card) if held else "")

    def _terms(self, card: AssetCard) -> str:
        if is_incidental(card):
            return tr("This ship costs you no asset, but has no abilities and takes no modules.")
        return "" if self.creation.is_free(card) else tr("This ship takes modules, and is your third asset.")
