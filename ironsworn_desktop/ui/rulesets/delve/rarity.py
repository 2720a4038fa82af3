"""The popup in which an asset's rarity is bought, read, wielded or given up."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ironsworn_desktop.campaign.delve import Rarity
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.assets.held import Held, held_assets
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.engine.rulesets.delve.edits import rarities
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, TIGHT, Type
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, set_role, show_text
from ironsworn_desktop.ui.widgets.segments import Picker, Segments
from ironsworn_desktop.ui.widgets.text import LineField

_WIDTH = 400
_OWN = ""


def open_rarity(controller: Controller, asset_id: str, over: QWidget) -> None:
    cards = held_assets(controller.state.character, controller.game.ruleset.library)
    popup = RarityPopup(controller, next(held for held in cards if held.id == asset_id), over.window())
    popup.move(over.mapToGlobal(over.visibleRegion().boundingRect().center()) - popup.rect().center())
    popup.keep_in_the_window()
    popup.show()


class RarityPopup(QFrame):
    def __init__(self, controller: Controller, held: Held, window: QWidget) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        set_role(self, "card")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(tr("Rarity for {name}", name=held.card.name))
        self._controller, self._held = controller, held
        self._window = window
        self._listed = controller.game.ruleset.library.rarities
        self._usual_cost = controller.game.ruleset.library.rarity_cost(held.id)
        self._about = label("", Type.ASIDE, wrap=True)
        self._parts = column(
            label(self.accessibleName(), Type.LABEL, "muted"), margins=(MARGIN, 12, MARGIN, 12)
        )
        self.setLayout(self._parts)
        if held.asset.rarity:
            self._lay_out_held(held.asset.rarity)
        else:
            self._lay_out_purchase()

    def keep_in_the_window(self) -> None:
        room = self._window.geometry()
        across = max(room.left(), min(self.x(), room.right() - self.width()))
        self.move(across, max(room.top(), min(self.y(), room.bottom() - self.height())))

    def _lay_out_held(self, rarity: Rarity) -> None:
        controller = self._controller
        give_up = partial(controller.delete, rarities.lose_rarity, self._held.id)
        lose = self._closing(tr("Give it up"), give_up, "link")
        wield = self._closing(tr("Wield a Rarity"), partial(begin_move, controller, ids.WIELD_A_RARITY))
        advice = label(tr("It is also a tick box on every action roll."), Type.SMALL, "muted", wrap=True)
        self._parts.addLayout(column(label(rarity.name, Type.TITLE, wrap=True), self._about, advice))
        self._finish(row("stretch", lose, wield, gap=TIGHT), wield)
        self._describe(rarity.id)

    def _lay_out_purchase(self) -> None:
        self._which = Picker(tr("Rarity"), titled=False)
        self._which.chosen.connect(self._choose)
        self._name = LineField(tr("Name your rarity"), face=Type.ASIDE)
        self._costs = Segments(tr("Experience"))
        self._costs.chosen.connect(lambda cost: self._show_cost(int(cost)))
        self._buy = self._closing("", lambda: self._gain(self._cost))
        self._free = self._closing(tr("Add without paying"), partial(self._gain, 0), "link")
        self._name.textChanged.connect(lambda: self._show_cost(self._cost))
        self._name.returnPressed.connect(self._buy.click)
        unspent = self._controller.state.character.experience.unspent
        balance = label(tr("You have {n}.", n=unspent), Type.SMALL, "muted")
        self._parts.addLayout(column(self._which, self._name, self._about, self._costs, gap=GAP))
        self._finish(row(balance, "stretch", self._free, self._buy, gap=TIGHT), self._buy)
        self._choose(next((each.id for each in self._listed.values() if each.asset == self._held.id), _OWN))

    def _finish(self, buttons: QLayout, main: Button) -> None:
        set_role(main, "primary")
        self._parts.addLayout(buttons)
        main.setFocus()

    def _choose(self, rarity_id: str) -> None:
        """The asset's own rarity is listed first, and the others by their assets."""
        self._chosen, assets = self._listed.get(rarity_id), self._controller.game.ruleset.library.assets
        listed = sorted(self._listed.values(), key=lambda each: each.asset != self._held.id)
        options = {}
        for each in listed:
            asset = assets[each.asset].name if each.asset in assets else ""
            options[each.id] = " · ".join(filter(None, (each.name, asset, tr("{n} XP", n=each.cost))))
        self._which.show_options({_OWN: tr("One of your own")} | options, rarity_id)
        self._name.setHidden(bool(self._chosen))
        self._costs.setHidden(bool(self._chosen))
        self._show_cost(self._chosen.cost if self._chosen else self._usual_cost or rarities.COSTS[0])
        self._describe(rarity_id)
        if not self._chosen:
            self._name.setFocus()

    def _show_cost(self, cost: int) -> None:
        self._cost = cost
        self._costs.show_options({str(each): str(each) for each in rarities.COSTS}, str(cost))
        self._buy.set_text(tr("Spend {n} experience", n=cost))
        is_named = bool(self._chosen or self._name.text().strip())
        self._free.setEnabled(is_named)
        self._buy.setEnabled(is_named and cost <= self._controller.state.character.experience.unspent)

    def _describe(self, rarity_id: str) -> None:
        listed = self._listed.get(rarity_id)
        words = plain_words(listed.description) if listed else ""
        if not listed and not self._held.asset.rarity and self._usual_cost:
            words = tr(
                "A rarity for {name} costs {n} experience.", name=self._held.card.name, n=self._usual_cost
            )
        show_text(self._about, words)
        self._parts.activate()
        self.setFixedSize(_WIDTH, self._parts.totalHeightForWidth(_WIDTH))
        self.keep_in_the_window()

    def _gain(self, cost: int) -> None:
        listed = self._chosen
        rarity = Rarity(name=listed.name, id=listed.id) if listed else Rarity(name=self._name.text().strip())
        self._controller.perform(rarities.buy_rarity, self._held.id, rarity, cost)

    def _closing(self, text: str, action: Callable[[], object], role: str = "") -> Button:
        def close_and_act() -> None:
            self.close()
            action()

        return Button(text, close_and_act, role)
