"""The forms on which the first assets are chosen."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.edits.creation import chosen_cards, unfinished
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.assets.browser import AssetBrowser
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.form import StageForm, prose
from ironsworn_desktop.ui.creation.suggestions import Draw, Suggestions
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, column, row
from ironsworn_desktop.ui.widgets.tile import Tile


class CardsForm(StageForm):
    """A slot for each card that is to be chosen, over the ways to choose. The last way is to browse."""

    needs_room = True

    def __init__(
        self, controller: Controller, story: str, slots: Sequence[str], ways: Mapping[str, QWidget]
    ) -> None:
        super().__init__(controller)
        self._browser = AssetBrowser(controller, buying=False)
        self._browser.added.connect(self._go_on_choosing)
        self._slots = [Tile(name, "") for name in slots]
        for place, slot in enumerate(self._slots):
            slot.clicked.connect(partial(self._show_slot, place))
        self._stack = QStackedWidget()
        self._ways: dict[QWidget, Button] = {}
        for name, way in {**ways, tr("All"): self._browser}.items():
            self._stack.addWidget(way)
            self._ways[way] = Button(name, partial(self.choose, way), "chip", Type.SMALL)
            self._ways[way].setCheckable(True)
        self._ways[self._browser].setAccessibleName(tr("All cards"))
        search = self._browser.search  # It leaves the browser, to be at hand whichever way is chosen.
        search.textEdited.connect(self._search)
        choice = row(*self._ways.values(), search, gap=TIGHT, grow=search)
        self.setLayout(
            column(prose(story), row(*self._slots, gap=TIGHT), choice, self._stack, grow=self._stack)
        )
        self._show(next(iter(self._ways)))

    def held(self) -> list[Held]:
        """The cards in the slots."""
        return chosen_cards(self.controller.game.scene())

    def refresh(self) -> None:
        cards = self.held()
        for place, slot in enumerate(self._slots):
            if place >= len(cards):
                slot.title, slot.detail = slot.accessibleName(), tr("Not chosen yet")
            else:
                held = cards[place]
                wants = ", ".join(unfinished(held))
                slot.title = shortened(held.card.name, 20)
                slot.detail = tr("Needs: {what}", what=wants) if wants else held.card.category
            slot.setAccessibleDescription(f"{slot.title}. {slot.detail}")
            slot.updateGeometry()
            slot.update()

    def choose(self, way: QWidget) -> None:
        self._show(way)

    def _show(self, way: QWidget) -> None:
        self._stack.setCurrentWidget(way)
        for each, button in self._ways.items():
            button.setChecked(each is way)

    def _search(self) -> None:
        self._show(self._browser)
        self._browser.show_list(focus=False)

    def _show_slot(self, place: int, _checked: bool = False) -> None:
        """A card opens where the player is choosing, if it is there, and otherwise among all the cards."""
        cards, way = self.held(), self._stack.currentWidget()
        if place >= len(cards) or cards[place].id not in self.controller.game.ruleset.library.assets:
            self._show(self._browser)
            self._back_to_the_list()
        elif not (isinstance(way, Suggestions | Draw) and way.cards.unfold(cards[place].id)):
            self._show(self._browser)
            self._browser.show_card(cards[place].id)

    def _go_on_choosing(self) -> None:
        """A card that still asks for something stays in view."""
        cards = self.held()
        if len(cards) < len(self._slots) and not any(map(unfinished, cards[-1:])):
            self._back_to_the_list()

    def _back_to_the_list(self) -> None:
        self._browser.search.clear()
        self._browser.show_list()


class AssetsForm(CardsForm):
    def __init__(self, controller: Controller, story: str) -> None:
        suggestions, draw = Suggestions(controller), Draw(controller)
        slots = [tr("Asset {n}", n=n + 1) for n in range(controller.game.ruleset.creation().assets)]
        super().__init__(
            controller, story, slots, {tr("Suggested"): suggestions, tr("Leave it to fate"): draw}
        )
        self._suggestions, self._draw = suggestions, draw
        self._drawn: tuple[str, ...] = ()

    def refresh(self) -> None:
        """A draw that is made, undone or redone comes into view."""
        if self._draw.drawn != self._drawn:
            self._drawn = self._draw.drawn
            self._show(self._draw if self._drawn else self._suggestions)
        self._suggestions.refresh()
        self._draw.refresh()
        super().refresh()

    def choose(self, way: QWidget) -> None:
        super().choose(way)
        if way is self._draw and not self._draw.drawn:
            self._draw.draw()
