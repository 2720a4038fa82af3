"""A page's ties to bonds, beside its ties to vows."""

from collections.abc import Iterator, Sequence
from functools import partial

from ironsworn_desktop.campaign.text.links import directory, keys_of, name_key
from ironsworn_desktop.engine.edits.pages import add_alias
from ironsworn_desktop.engine.rulesets.classic.bonds import add_as_bond, forge_bond
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.widgets.basic import Button
from ironsworn_desktop.ui.widgets.long_menu import Item
from ironsworn_desktop.ui.world.pieces import open_move
from ironsworn_desktop.ui.world.ties import Ties


class BondTies(Ties):
    heading, nothing_to_tie = tr("Bonds and vows"), tr("No vow or bond to tie it to")

    def __init__(self, controller: Controller, page_id: str) -> None:
        buttons = (
            Button(tr("Forge a Bond"), partial(open_move, controller, forge_bond, page_id), "link"),
            Button(tr("Add as a bond"), partial(controller.perform, add_as_bond, page_id), "link"),
        )
        super().__init__(controller, page_id, buttons)

    def refresh(self, notes: Sequence[str] = ()) -> None:
        state = self._controller.state
        keys = keys_of(state, self._page)
        bonded = [each for each in state.characters if any(name_key(b.name) in keys for b in each.bonds)]
        for button in self._buttons:
            button.setVisible(state.character not in bonded)
        super().refresh([*notes, *(tr("{name} has this bond.", name=each.title) for each in bonded)])

    def _menu_items(self) -> Iterator[Item]:
        yield from super()._menu_items()
        state = self._controller.state
        known = directory(state)
        for bond in state.character.bonds:
            if bond.name.strip() and name_key(bond.name) not in known:
                tie = partial(self._controller.perform, add_alias, self._id, bond.name)
                yield Item(tr("Bond: {name}", name=bond.name), tie)
