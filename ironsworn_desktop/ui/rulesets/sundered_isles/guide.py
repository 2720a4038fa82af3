"""The creation guide of Sundered Isles: its words, and the forms for the realm and the factions."""

from functools import partial

from ironsworn_desktop.campaign.guide import Stage
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.world import Article
from ironsworn_desktop.engine.edits.characters import set_option
from ironsworn_desktop.engine.edits.pages import delete_page
from ironsworn_desktop.engine.rulesets.sundered_isles import creation, ids
from ironsworn_desktop.engine.rulesets.sundered_isles.creation import ISLES
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.form import Contents, GuidePage, StageForm, aside, prose, summary_of
from ironsworn_desktop.ui.creation.identity import NameForm, WorldForm
from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.rulesets.starforged.guide import common_pages
from ironsworn_desktop.ui.rulesets.starforged.guide.first_map import MapForm
from ironsworn_desktop.ui.rulesets.starforged.guide.stories import ShipForm
from ironsworn_desktop.ui.widgets.basic import Button, CloseButton, column, label, row, rule, section_heading
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.painted_button import CheckMark
from ironsworn_desktop.ui.widgets.rows import Row, RowsView
from ironsworn_desktop.ui.widgets.tile import Tile

_SWITCHES = {
    ids.CURSED_DIE: tr("The cursed die: oracles can turn uncanny"),
    ids.TREASURE: tr("A ledger of treasure, and upkeep to pay"),
}


def contents() -> Contents:
    world = partial(
        WorldForm,
        story=tr(
            "No two crews tell of the isles alike. Pick what stirs you, or let the dice decide. Each truth "
            "comes with a quest."
        ),
    )
    ship = partial(
        ShipForm,
        setting=ISLES,
        story=tr("You have a ship, and a crew to sail her. A larger one takes more punishment."),
        prompt=tr("How you came by her"),
    )
    name = partial(
        NameForm,
        story=tr(
            "There are ten thousand isles, and law on few of them. You are one of those who put a hand to "
            "iron, make a promise, and weigh anchor."
        ),
        example=tr("Salt in her braids, and a debt in every port"),
        ideas={tr("Roll a moniker"): ISLES.roll_nickname, tr("Roll a look"): ISLES.roll_look},
    )
    chart = partial(
        MapForm,
        story=tr("Choose your home waters, and they are charted."),
        regions={
            "myriads": tr("Crowded seas, and four islands"),
            "margins": tr("Lonelier seas, and three islands"),
            "reaches": tr("The edge of the chart, and two islands"),
        },
    )
    pages = common_pages(ISLES) | {
        Stage.REALM: GuidePage(tr("Realm"), tr("What do you sail on?"), "shield/wave", RealmForm),
        Stage.TRUTHS: GuidePage(tr("World"), tr("What is true of the isles?"), "world/truth", world),
        Stage.FACTIONS: GuidePage(
            tr("Powers"), tr("Whose flags fly here?"), "asset/banner_sworn", FactionsForm
        ),
        Stage.SHIP: GuidePage(tr("Ship"), tr("What do you command?"), "asset/flagship", ship, "assets"),
        Stage.NAME: GuidePage(tr("Name"), tr("Who are you?"), "sheet/notes", name),
        Stage.MAP: GuidePage(tr("Chart"), tr("Where do you begin?"), "asset/map_room", chart),
    }
    return Contents(
        pages,
        tr(
            "The dice choose a new character, ship and vows, and any truths, factions or chart that you lack."
        ),
    )


class RealmForm(StageForm):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        realms = creation.realms(controller.game.scene())
        self._tiles = {each: Tile(each.name, plain_words(each.summary)) for each in realms}
        for realm, tile in self._tiles.items():
            tile.setCheckable(True)
            tile.clicked.connect(partial(self._choose, realm))
        story = tr(
            "The isles may lie in an ocean, in the sky or among the stars. The rules are the same in each."
        )
        advice = tr("Your sheet fills in as you answer. Skip what you like: all of it can be changed later.")
        self._switches = {key: CheckMark(text, wrap=True) for key, text in _SWITCHES.items()}
        for key, box in self._switches.items():
            box.clicked.connect(partial(self._switch, key))
        rules = column(section_heading(tr("Optional rules")), *self._switches.values(), gap=2)
        self.lay_out(prose(story), *self._tiles.values(), rules, aside(advice))

    def refresh(self) -> None:
        page = creation.realm_page(self.controller.game.scene())
        for realm, tile in self._tiles.items():
            tile.setChecked(page is not None and page.name == realm.name)
        for key, box in self._switches.items():
            box.setChecked(key in self.controller.state.campaign.options)

    def _switch(self, key: str, _checked: bool = False) -> None:
        self.controller.perform(set_option, key, on=key not in self.controller.state.campaign.options)

    def _choose(self, realm: Article, _checked: bool = False) -> None:
        self.controller.perform(creation.choose_realm, realm)
        self.refresh()  # A click that changes nothing has still unchecked its tile.


class _Faction(Row[Page]):
    def __init__(self, controller: Controller, page: Page) -> None:
        super().__init__()
        self._name, self._about = (
            label("", Type.HEADING, wrap=True),
            label("", Type.SMALL, "muted", wrap=True),
        )
        self._strike = CloseButton("", partial(controller.delete, delete_page, page.id))
        self.setLayout(column(row(self._name, self._strike), self._about, GAP, rule(), gap=0))

    def show_item(self, item: Page) -> None:
        self._name.setText(item.title)
        self._about.setText(summary_of(item))
        self._strike.setAccessibleName(tr("Strike out {name}", name=item.title))


class FactionsForm(StageForm):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._factions: ItemList[Page] = ItemList(self, lambda page: page.id, lambda page: page.title)
        each = (
            Button(text, partial(self.roll, partial(creation.roll_faction, kind=kind)))
            for kind, text in creation.FACTION_KINDS.items()
        )
        buttons = Flow(Button(tr("Roll one of each"), partial(self.roll, creation.roll_factions)), *each)
        story = tr(
            "A few powers give you someone to serve and someone to cross. Each has a page in the World tab, "
            "where you can rewrite it."
        )
        self.lay_out(prose(story), buttons, RowsView(self._factions, partial(_Faction, controller), gap=GAP))
        self.is_short = False  # The list may fill the page.

    def refresh(self) -> None:
        self._factions.show(creation.factions(self.controller.game.scene()))


EXTENSION = contents
