"""Every asset card, to be searched, read and taken."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.play import Play
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.text.search import has_words
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.assets.held import Held, fresh
from ironsworn_desktop.engine.edits import assets as edits
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.assets.card_view import CardView
from ironsworn_desktop.ui.assets.held_card import HeldCard, HeldCardState, held_cards
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.emblems import asset_emblem
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, TIGHT, Type
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    column,
    discard,
    holding,
    label,
    row,
    set_role,
    set_tip,
    show_text,
)
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.item_list import Line, LineList
from ironsworn_desktop.ui.widgets.painted_button import CheckMark
from ironsworn_desktop.ui.widgets.scroll import Scroll
from ironsworn_desktop.ui.widgets.search import SearchField
from ironsworn_desktop.ui.widgets.segments import Segments

_SIDE_BY_SIDE = 680  # from this width; under it, the list and the card take turns


class _Listed(NamedTuple):
    card: AssetCard
    is_held: bool
    unmet: str


def _is_free(card: AssetCard) -> bool:
    """An incidental vehicle is no asset, and costs no experience."""
    return card.is_vehicle and not card.abilities


def _line(listed: _Listed) -> Line:
    card = listed.card
    gist = plain_words(card.requirement or next((ability.text for ability in card.abilities), ""))
    gist = gist or (tr("Costs no experience, and has no abilities") if _is_free(card) else "")
    state = tr("In your hand") if listed.is_held else listed.unmet.rstrip(".")
    tag = " · ".join(filter(None, (state, card.category)))
    return Line(card.name, " ".join(gist.split()), tag, asset_emblem(card))


def _hint(listed: _Listed, item: HeldCardState | None) -> str:
    held = item.held if item else Held(fresh(listed.card), listed.card)
    is_bare = held.card.abilities and not held.marked
    if item:
        return tr("Mark one ability to begin with.") if is_bare else ""
    return listed.unmet or (tr("Take the card first, then fill it in.") if is_bare else "")


def _matching(cards: Iterable[AssetCard], typed: str) -> list[AssetCard]:
    """The cards that hold the typed words, sorted by name. A match in the name comes first."""

    def holds(*texts: str) -> bool:
        return has_words(plain_words(" ".join(texts)), typed)

    found = (
        card
        for card in cards
        if holds(card.name, card.category, card.requirement, *(f"{a.name} {a.text}" for a in card.abilities))
    )
    return sorted(found, key=lambda card: (not holds(card.name), card.name))


class AssetBrowser(QWidget):
    """A card that is held can be filled in right here. Without `buying`, cards are only added for free."""

    added = Signal(str)  # a card's id
    card_shown = Signal(bool)  # whether one is in view

    def __init__(self, controller: Controller, *, buying: bool = True) -> None:
        super().__init__()
        self._controller, self._is_buying = controller, buying
        self._cards = controller.game.ruleset.library.assets
        self._found: list[AssetCard] = []
        self._category = ""
        self._is_reading = self._is_refilling = False
        self._view: CardView | None = None
        self._showing: tuple[AssetCard, HeldCardState | None] | None = None

        self.search = SearchField(tr("Search the assets"), tr("Search names and text"), Type.SMALL)
        self._categories = Segments(tr("Category"), titled=False)
        self.list: LineList[_Listed] = LineList(tr("Asset cards"), lambda listed: listed.card.id, _line)
        self._nothing = label("", Type.ASIDE, "muted", wrap=True)
        self._filters = {
            CheckMark(text): keeps for text, keeps in controller.game.ruleset.card_filters.items()
        }
        for place, box in enumerate(self._filters):
            box.setChecked(place == 0)
            box.toggled.connect(self._filter)
        filters = [holding(Flow(*self._filters, gap=GAP))] if self._filters else []
        catalogue = column(
            self.search, self._categories, *filters, self._nothing, self.list, gap=TIGHT, grow=self.list
        )
        self._catalogue = holding(catalogue)

        self._back = Button(tr("‹ All cards"), self.show_list, "link", Type.SMALL)
        self._add = Button(tr("Add for free") if buying else tr("Take this card"), self._take, "primary")
        self._buy = Button(tr("Buy with XP"), self._advance, "compact")
        set_tip(self._buy, tr("Make the Advance move, and pay in experience."))
        self._put_back = Button(tr("Put it back"), self._discard, "compact")
        self._hint = label("", Type.SMALL, "weak_hit", wrap=True)
        self._card_column = column("stretch")
        self._scroll = Scroll(self._card_column)
        self._scroll.setAccessibleName(tr("Text of the card"))
        self._scroll.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        actions = row(self._back, "stretch", self._buy, self._add, self._put_back, gap=TIGHT)
        self._reader = holding(column(actions, self._hint, self._scroll, gap=GAP))

        for half in (self._catalogue, self._reader):
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(row(self._catalogue, self._reader, gap=MARGIN))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._filter)
        self.search.entered.connect(self._leave_search)
        self.search.escaped.connect(self.search.clear)
        self._categories.chosen.connect(self._choose_category)
        self.list.chosen.connect(self._read)
        self.list.selectionModel().currentChanged.connect(self._show_current)
        controller.changed.connect(self._on_change)
        self._choose_category("")

    @property
    def card(self) -> AssetCard | None:
        return self._showing[0] if self._showing else None

    def show_card(self, card_id: str) -> None:
        self.search.setText("")
        for box, keeps in self._filters.items():
            box.setChecked(box.isChecked() and keeps(self._cards[card_id]))
        self._choose_category("")
        self.list.select([card.id for card in self._found].index(card_id))
        self._read()

    def show_list(self, *, focus: bool = True) -> None:
        self._is_reading = False
        self._arrange()
        if focus:
            self.list.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._catalogue.isHidden():
            self.show_list()
        else:
            super().keyPressEvent(event)

    def _leave_search(self) -> None:
        self.list.setFocus()
        if len(self._found) == 1:
            self._read()

    def _read(self) -> None:
        self._is_reading = True
        self._arrange()
        if self._catalogue.isHidden():
            self._scroll.setFocus()

    def _arrange(self) -> None:
        is_wide = self.width() >= _SIDE_BY_SIDE
        self._catalogue.setVisible(is_wide or not self._is_reading)
        self._reader.setVisible(is_wide or self._is_reading)
        self._back.setVisible(not is_wide)
        self.card_shown.emit(not self._reader.isHidden())

    def _choose_category(self, category: str) -> None:
        self._category = category
        names = {card.category: card.category for card in self._cards.values()}
        self._categories.show_options({"": tr("All"), **names}, category)
        self._filter()

    def _filter(self) -> None:
        cards = (card for card in self._cards.values() if self._category in ("", card.category))
        ticked = [keeps for box, keeps in self._filters.items() if box.isChecked()]
        cards = (card for card in cards if all(keeps(card) for keeps in ticked))
        self._found = _matching(cards, self.search.text())
        filtered = tr("No card has those words and passes the ticked filters.")
        self._nothing.setText(filtered if ticked else tr("No card has those words."))
        self._nothing.setVisible(not self._found)
        self._refresh()
        self.list.select(0)

    def _on_change(self, step: Step) -> None:
        if step.touches(Campaign, Character):
            self._refresh()
        elif step.touches(Play):
            self._show_current()

    def _refresh(self) -> None:
        character, ruleset = self._controller.state.character, self._controller.game.ruleset
        unmet = ruleset.unmet_requirement
        held = {asset.id for asset in character.assets}
        self._is_refilling = True  # Each row that goes would otherwise lay out the next one's card.
        self.list.show_items(
            [_Listed(c, c.id in held, unmet(c, character, ruleset.library)) for c in self._found]
        )
        self._is_refilling = False
        self._show_current()

    def _show_current(self) -> None:
        if self._is_refilling:
            return
        listed = self.list.current
        cards = held_cards(self._controller.game.scene()) if listed and listed.is_held else []
        item = next((each for each in cards if listed and each.held.id == listed.card.id), None)
        self._show_card_view(listed.card if listed else None, item)
        self._add.setVisible(bool(listed) and not item)
        self._buy.setVisible(bool(listed and not _is_free(listed.card)) and not item and self._is_buying)
        is_paid_for = self._is_advancing() and not self._buy.isHidden()
        set_role(self._buy, "primary" if is_paid_for else "compact")
        set_role(self._add, "compact" if is_paid_for else "primary")
        self._put_back.setVisible(bool(item))
        show_text(self._hint, _hint(listed, item) if listed else "")

    def _is_advancing(self) -> bool:
        moves = self._controller.state.play.moves
        return bool(moves) and moves[0].move == self._controller.game.ruleset.advance_move

    def _show_card_view(self, card: AssetCard | None, item: HeldCardState | None) -> None:
        old, self._showing = self._showing, (card, item) if card else None
        if old == self._showing:
            return
        if item and isinstance(self._view, HeldCard) and self._view.held.id == item.held.id:
            self._view.show_item(item)
            return
        if self._view:
            discard(self._view)
        self._view = None
        if item:
            self._view = HeldCard(self._controller, item, in_play=False)
        elif card:
            self._view = CardView(self._controller, Held(fresh(card), card))
        if self._view:
            self._card_column.insertWidget(0, self._view)
        self._scroll.verticalScrollBar().setValue(0)

    def _take(self) -> None:
        self._scroll.setFocus()  # The button is about to go.
        if (listed := self.list.current) and self._controller.perform(edits.add_asset, listed.card.id):
            self.added.emit(listed.card.id)

    def _discard(self) -> None:
        self._scroll.setFocus()
        if listed := self.list.current:
            self._controller.delete(edits.discard_asset, listed.card.id)

    def _advance(self) -> None:
        if listed := self.list.current:
            advance = self._controller.game.ruleset.advance_move
            begin_move(self._controller, advance, facts={"asset": listed.card.id})
