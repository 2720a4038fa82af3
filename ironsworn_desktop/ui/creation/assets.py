"""The form on which the first assets are chosen."""

from functools import partial

from ironsworn_desktop.engine.assets.held import Held, held_assets
from ironsworn_desktop.engine.edits.creation import unfinished
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.assets.browser import AssetBrowser
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.form import StageForm, prose
from ironsworn_desktop.ui.look.theme import TIGHT
from ironsworn_desktop.ui.widgets.basic import column, row, shortened
from ironsworn_desktop.ui.widgets.tile import Tile


class AssetsForm(StageForm):
    def __init__(self, controller: Controller, story: str) -> None:
        super().__init__(controller)
        self._browser = AssetBrowser(controller, buying=False)
        self._browser.added.connect(self._go_on_choosing)
        self._slots = [Tile("", "") for _ in range(self.creation.assets)]
        for place, slot in enumerate(self._slots):
            slot.setAccessibleName(tr("Asset {n}", n=place + 1))
            slot.clicked.connect(partial(self._show_slot, place))
        self.setLayout(column(prose(story), row(*self._slots, gap=TIGHT), self._browser, grow=self._browser))

    def refresh(self) -> None:
        cards = self._held()
        for place, slot in enumerate(self._slots):
            if place >= len(cards):
                slot.title, slot.detail = tr("Asset {n}", n=place + 1), tr("Not chosen yet")
            else:
                held = cards[place]
                wants = ", ".join(unfinished(held))
                slot.title = shortened(held.card.name, 20)
                slot.detail = tr("Needs: {what}", what=wants) if wants else held.card.category
            slot.setAccessibleDescription(f"{slot.title}. {slot.detail}")
            slot.updateGeometry()
            slot.update()

    def _held(self) -> list[Held]:
        return held_assets(self.controller.state.character, self.controller.game.ruleset.library)

    def _show_slot(self, place: int, _checked: bool = False) -> None:
        cards = self._held()
        if place < len(cards) and cards[place].id in self.controller.game.ruleset.library.assets:
            self._browser.show_card(cards[place].id)
        else:
            self._back_to_the_list()

    def _go_on_choosing(self) -> None:
        """A card that still asks for something stays in view."""
        cards = self._held()
        if len(cards) < self.creation.assets and not unfinished(cards[-1]):
            self._back_to_the_list()

    def _back_to_the_list(self) -> None:
        self._browser.search.clear()
        self._browser.show_list()
