"""The pages for a name, a face and bonds."""

from functools import partial

from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.engine.edits.characters import rename_character
from ironsworn_desktop.engine.rulesets.classic import surprise
from ironsworn_desktop.engine.rulesets.classic.creation import STARTING_BONDS
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.page import StagePage, answer_field, aside, prose
from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.sheet.bonds import Numbered
from ironsworn_desktop.ui.sheet.portrait import PortraitFrame
from ironsworn_desktop.ui.widgets.basic import Button, close_button, label, row
from ironsworn_desktop.ui.widgets.rows import Row, RowsView
from ironsworn_desktop.ui.widgets.text import LineField


class NamePage(StagePage):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._name = answer_field(tr("Your name"), tr("Your name"), Type.NAME)
        self._name.edited.connect(lambda name: controller.type("name", rename_character, name))
        self._line = answer_field(
            tr("You, in a line"), tr("A ferryman's daughter, slow to forgive"), Type.PROSE
        )
        self._line.edited.connect(
            lambda line: controller.type("description", sheet.set_text, "description", line)
        )
        roll = Button(
            tr("Roll a name"), lambda: controller.perform(rename_character, self.rolled(surprise.a_name))
        )
        self.lay_out(
            prose(
                tr(
                    "The Ironlands are cold, wide and thinly settled. Most people keep close to the hearth. "
                    "You are one of the few who put a hand to iron, make a promise, and go."
                )
            ),
            row(self._name, roll),
            self._line,
            GAP,
            aside(
                tr("Your sheet fills in as you answer. Skip what you like: all of it can be changed later.")
            ),
        )
        self.setFocusProxy(self._name)

    def refresh(self) -> None:
        character = self.controller.state.character
        self.show_saved(self._name, character.name)
        self.show_saved(self._line, character.description)


class PortraitPage(StagePage):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        frame = PortraitFrame(controller, tr("Your portrait"), 220)
        self._remove = Button(tr("Remove the portrait"), frame.remove, "quiet")
        self.lay_out(
            prose(tr("If you have a picture in mind, drop it on the frame. It is printed with your sheet.")),
            row("stretch", frame, "stretch"),
            row("stretch", Button(tr("Choose a picture…"), frame.choose), self._remove, "stretch"),
        )

    def refresh(self) -> None:
        state = self.controller.state
        self._remove.setVisible(state.portrait_of(state.character) is not None)


class _NamedBond(Row[Numbered]):
    def __init__(self, controller: Controller, bond: Numbered) -> None:
        super().__init__()
        self._name = label("", Type.TITLE, wrap=True)
        self._strike = close_button("", partial(controller.delete, sheet.remove_bond, bond[0]))
        self.setLayout(row(self._name, self._strike))

    def show_item(self, item: Numbered) -> None:
        self._name.setText(item[1].name)
        self._strike.setAccessibleName(tr("Strike out {name}", name=item[1].name))


class BondsPage(StagePage):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._bonds: ItemList[Numbered] = ItemList(self, lambda bond: bond[0], lambda bond: bond[1].name)
        self._new = LineField(tr("Someone you care for"), tr("A person or a community"), Type.PROSE)
        self._new.returnPressed.connect(self._add)
        roll = Button(
            tr("Roll one"), lambda: controller.perform(sheet.add_bond, self.rolled(surprise.a_bond))
        )
        self._adding = (self._new, Button(tr("Add"), self._add), roll)
        self._left = aside()
        self.lay_out(
            prose(
                tr(
                    "Name up to three people or communities: the village that raised you, a sister, an old "
                    "teacher. A bond helps when you ask them for aid, and gives you something to lose."
                )
            ),
            RowsView(self._bonds, partial(_NamedBond, controller), gap=0),
            row(*self._adding),
            self._left,
        )
        self.setFocusProxy(self._new)

    def refresh(self) -> None:
        bonds = self.controller.state.character.bonds
        left = STARTING_BONDS - len(bonds)
        self._bonds.show(list(enumerate(bonds)))
        for control in self._adding:
            control.setVisible(left > 0)
        self._left.setText(
            tr("Room for {n} more, now or later.", n=left)
            if left > 0
            else tr("More bonds are forged in play.")
        )

    def leave(self) -> None:
        if not self._new.isHidden():
            self._add()

    def _add(self) -> None:
        if (name := self._new.text().strip()) and self.controller.perform(sheet.add_bond, name):
            self._new.setText("")
