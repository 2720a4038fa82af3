"""The menu of characters, which the sheet and the menu bar both offer."""

from functools import partial

from PySide6.QtWidgets import QMenu

from ironsworn_desktop.campaign.character import Fate
from ironsworn_desktop.engine.edits import characters
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.targets import GuideTarget
from ironsworn_desktop.ui.widgets.basic import CommandWords, add_item


def fill_party_menu(controller: Controller, menu: QMenu) -> None:
    controller.flush()
    showing, perform = controller.state.character, controller.perform
    for character in controller.state.characters:
        fate = "" if character.fate is Fate.ACTIVE else f" ({character.fate.in_sentence})"
        switch = partial(perform, characters.switch_character, character.id)
        item = add_item(menu, shortened(character.title) + fate, switch, checked=character is showing)
        item.setData(CommandWords(in_palette=character.fate is not Fate.ACTIVE))
    menu.addSeparator()
    add_item(menu, tr("Add a character with the guide"), partial(perform, characters.add_guided_character))
    add_item(menu, tr("Add a blank sheet"), partial(perform, characters.add_character))
    menu.addSeparator()
    add_item(menu, tr("Open the guide"), partial(_open_the_guide, controller))
    name = shortened(showing.title)
    if showing.fate is Fate.ACTIVE:
        retire = partial(perform, characters.set_fate, Fate.RETIRED)
        add_item(menu, tr("Retire {name}", name=name), retire).setData(CommandWords(must_type=tr("retire")))
    else:
        add_item(menu, tr("Bring back {name}", name=name), partial(perform, characters.set_fate, Fate.ACTIVE))
    delete = partial(controller.delete, characters.delete_character)
    add_item(menu, tr("Delete {name}", name=name), delete).setData(CommandWords(must_type=tr("delete")))


def _open_the_guide(controller: Controller) -> None:
    if not controller.state.character.guide:
        controller.perform(characters.open_guide)
    controller.go_to(GuideTarget())
