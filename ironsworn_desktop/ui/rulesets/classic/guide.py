"""Classic's creation guide: its stages, their words, and the form for bonds."""

from functools import partial

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.engine.rulesets.classic.bonds import STARTING_BONDS, add_bond, remove_bond
from ironsworn_desktop.engine.rulesets.classic.surprise import a_bond
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.assets import AssetsForm
from ironsworn_desktop.ui.creation.form import Contents, GuidePage, StageForm, aside, prose
from ironsworn_desktop.ui.creation.identity import NameForm, PortraitForm, WorldForm
from ironsworn_desktop.ui.creation.stats import StatsForm
from ironsworn_desktop.ui.creation.vows import BackgroundForm, FirstVowForm
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.rulesets.classic.bond_fields import Numbered
from ironsworn_desktop.ui.widgets.basic import Button, CloseButton, label, row
from ironsworn_desktop.ui.widgets.rows import Row, RowsView
from ironsworn_desktop.ui.widgets.text import LineField


def contents() -> Contents:
    ironlands = tr(
        "The Ironlands are cold, wide and thinly settled. Most people keep close to the hearth. "
        "You are one of the few who put a hand to iron, make a promise, and go."
    )
    cards = tr("Take three cards: paths, talents, companions or rituals.")
    truths = tr(
        "No two Ironlands are alike. Pick what stirs you, or let the dice decide. "
        "Each truth comes with a quest that you could make your first."
    )
    name = partial(NameForm, story=ironlands, example=tr("A ferryman's daughter, slow to forgive"))
    assets, world = partial(AssetsForm, story=cards), partial(WorldForm, story=truths)
    pages = {
        Stage.NAME: GuidePage(tr("Name"), tr("Who are you?"), "sheet/notes", name),
        Stage.PORTRAIT: GuidePage(
            tr("Face"), tr("What do you look like?"), "asset/shield_bearer", PortraitForm
        ),
        Stage.STATS: GuidePage(tr("Stats"), tr("What are you good at?"), "asset/brawler", StatsForm),
        Stage.ASSETS: GuidePage(tr("Assets"), tr("What sets you apart?"), "category/path", assets, "assets"),
        Stage.BONDS: GuidePage(tr("Bonds"), tr("Who would miss you?"), "sheet/bond", BondsForm, "bonds"),
        Stage.BACKGROUND: GuidePage(tr("Past"), tr("What drives you?"), "sheet/momentum", BackgroundForm),
        Stage.TRUTHS: GuidePage(tr("World"), tr("What is true here?"), "world/truth", world),
        Stage.VOW: GuidePage(tr("Vow"), tr("What calls you out?"), "track/vow", FirstVowForm),
    }
    return Contents(pages, tr("The dice choose a new name, stats, assets, bonds and vows."))


class _NamedBond(Row[Numbered]):
    def __init__(self, controller: Controller, bond: Numbered) -> None:
        super().__init__()
        self._name = label("", Type.TITLE, wrap=True)
        self._strike = CloseButton("", partial(controller.delete, remove_bond, bond[0]))
        self.setLayout(row(self._name, self._strike))

    def show_item(self, item: Numbered) -> None:
        self._name.setText(item[1].name)
        self._strike.setAccessibleName(tr("Strike out {name}", name=item[1].name))


class BondsForm(StageForm):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._bonds: ItemList[Numbered] = ItemList(self, lambda bond: bond[0], lambda bond: bond[1].name)
        self._new = LineField(tr("Someone you care for"), tr("A person or a community"), Type.PROSE)
        self._new.returnPressed.connect(self._add)
        roll = Button(tr("Roll one"), lambda: controller.perform(add_bond, self.rolled(a_bond)))
        self._adding = (self._new, Button(tr("Add"), self._add), roll)
        self._left = aside()
        story = tr(
            "Name up to three people or communities: the village that raised you, a sister, an old "
            "teacher. A bond helps when you ask them for aid, and gives you something to lose."
        )
        named = RowsView(self._bonds, partial(_NamedBond, controller), gap=0)
        self.lay_out(prose(story), named, row(*self._adding), self._left)
        self.setFocusProxy(self._new)

    def refresh(self) -> None:
        bonds = self.controller.state.character.bonds
        left = STARTING_BONDS - len(bonds)
        self._bonds.show(list(enumerate(bonds)))
        for control in self._adding:
            control.setVisible(left > 0)
        room = tr("Room for {n} more, now or later.", n=left)
        self._left.setText(room if left > 0 else tr("More bonds are forged in play."))

    def leave(self) -> None:
        if not self._new.isHidden():
            self._add()

    def _add(self) -> None:
        if (name := self._new.text().strip()) and self.controller.perform(add_bond, name):
            self._new.setText("")


EXTENSION = contents
