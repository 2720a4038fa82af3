"""The Assets section: the character's cards, and the way to more."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.campaign.asset import OwnAbility, OwnCard
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.content.assets import Ability
from ironsworn_desktop.engine.assets.held import Held, fresh, written_out
from ironsworn_desktop.engine.edits import assets as edits
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.assets.held_card import HeldCard, HeldCardState, held_cards
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    add_item,
    column,
    discard,
    empty_state,
    holding,
    row,
    section_heading,
)
from ironsworn_desktop.ui.widgets.rows import Row, RowDragger, RowsView
from ironsworn_desktop.ui.widgets.scroll import SheetScroll
from ironsworn_desktop.ui.widgets.section import Section, SectionButtons

if TYPE_CHECKING:
    from ironsworn_desktop.ui.assets.browser import AssetBrowser
    from ironsworn_desktop.ui.assets.editor import CardEditor

_MODULE_INDENT = 14
_RULES_LINK = re.compile(r"\[([^\]]*)\]\(datasworn:[^)]*\)")


def _blank_card() -> OwnCard:
    return OwnCard(name=tr("New card"), category="Path", abilities=(OwnAbility(),))


def _copy_of(held: Held) -> OwnCard:
    return held.asset.own or written_out(held, partial(_RULES_LINK.sub, r"*\1*"), _linked_moves)


def _linked_moves(ability: Ability) -> Iterator[str]:
    return (move for move in dict.fromkeys(ability.names_moves) if f"{move})" in ability.text)


class _CardRow(Row[HeldCardState]):
    """A card or, while it is being written, its editor."""

    toggled = Signal()

    def __init__(self, controller: Controller, item: HeldCardState) -> None:
        super().__init__()
        self._controller = controller
        self.card = HeldCard(controller, item)
        self._editor: CardEditor | None = None
        self._column = column(self.card)
        self.setLayout(self._column)

    def show_item(self, item: HeldCardState) -> None:
        self.card.show_item(item)
        card = item.held.card
        is_module = self._controller.game.ruleset.card_group(card) and not card.is_vehicle
        self._column.setContentsMargins(_MODULE_INDENT if is_module else 0, 0, 0, 0)
        if self._editor and item.held.asset.own:
            self._editor.show_own(item.held.asset.own)

    @property
    def is_editing(self) -> bool:
        return self._editor is not None

    def edit(self) -> None:
        if (own := self.card.held.asset.own) and not self._editor:
            from ironsworn_desktop.ui.assets.editor import CardEditor

            self._editor = CardEditor(self._controller, self.card.held.id, own)
            self._editor.done.connect(self.finish_editing)
            self._column.addWidget(self._editor)
            self._editor.show()
            self._editor.name.setFocus()
            self._editor.name.selectAll()
            self.card.hide()
            self.toggled.emit()

    def finish_editing(self) -> None:
        if self._editor and self._controller.flush():
            self.card.show()
            self.card.menu.setFocus()
            discard(self._editor)
            self._editor = None
            self.toggled.emit()


class AssetsPage(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._model: ItemList[HeldCardState] = ItemList(
            self, key=lambda item: (item.owner, item.held.id), text=lambda item: item.held.title
        )
        self._view = RowsView(self._model, self._make_row, gap=GAP)
        self._empty = empty_state(
            tr("No assets yet"), controller.game.ruleset.words.no_assets, "category/other"
        )
        self._cards = SheetScroll(column(self._empty, self._view, "stretch", gap=0))
        self._dragger = RowDragger(self._view, self._cards, self._move)
        self._more = Button(tr("+ Asset"), self.browse, "link", name=tr("Add an asset"))
        own = Button(tr("+ Your own"), lambda: self.write(_blank_card()), "link")
        own.setAccessibleName(tr("Make a card of your own"))
        self._buttons = buttons = SectionButtons(tr("Assets"), holding(row(self._more, own, gap=0)))
        self._held_page = holding(column(buttons.heading, self._cards, buttons.footer, gap=TIGHT))
        self._parts = column(self._held_page)
        self.setLayout(self._parts)
        self._browser: AssetBrowser | None = None
        self._browser_page: QWidget | None = None  # the browser, with its buttons
        controller.changed.connect(self._on_change)

    @property
    def needs_whole_sheet(self) -> bool:
        return self._held_page.isHidden() or any(each.is_editing for each in self._rows)

    def fit_the_form(self) -> None:
        """A card that is being written has a wide sheet to itself."""
        self._buttons.place(is_wide=self.is_wide)
        is_writing = self.is_wide and any(each.is_editing for each in self._rows)
        for each in self._rows:
            each.setHidden(is_writing and not each.is_editing)

    def make_way(self) -> None:
        self._show_browser(False)
        for each in self._rows:
            each.finish_editing()

    def browse(self) -> AssetBrowser:
        if self._browser is None:
            from ironsworn_desktop.ui.assets.browser import AssetBrowser

            self._browser = browser = AssetBrowser(self._controller)
            back = Button(tr("‹ Your cards"), self._leave_the_browser, "link")
            copy = Button(tr("Copy as your own"), self._copy_browsed, "quiet", Type.SMALL)
            browser.card_shown.connect(copy.setVisible)
            heading = section_heading(tr("All assets"), copy, back)
            self._browser_page = holding(column(heading, browser, gap=TIGHT, grow=browser))
            self._parts.addWidget(self._browser_page)
        self._show_browser(True)
        self._browser.show_list()
        self._browser.setFocus()
        self._browser.search.selectAll()  # Typing replaces the last search.
        return self._browser

    def reveal(self, card_id: str) -> None:
        """Unfold a card among those held or, if it is not held, show it in the browser."""
        self._refresh()
        if found := self._row(card_id):
            self._show_browser(False)
            found.card.fold(False)
            self._cards.reveal(found)
        elif card_id in self._controller.game.ruleset.library.assets:
            self.browse().show_card(card_id)

    def focus_card(self, card_id: str) -> None:
        if found := self._row(card_id):
            found.card.head.setFocus(Qt.FocusReason.TabFocusReason)

    def write(self, own: OwnCard) -> None:
        if self._controller.perform(edits.add_own_card, own):
            card_id = self._controller.state.character.assets[-1].id
            self.reveal(card_id)
            if found := self._row(card_id):
                found.edit()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    @property
    def _rows(self) -> list[_CardRow]:
        return cast("list[_CardRow]", self._view.rows)

    def _follow_the_editor(self) -> None:
        self.fit_the_form()
        self.room_changed.emit()

    def _show_browser(self, browsing: bool) -> None:
        if self._browser_page and browsing != self._held_page.isHidden():
            self._held_page.setHidden(browsing)
            self._browser_page.setVisible(browsing)
            self.room_changed.emit()

    def _row(self, card_id: str) -> _CardRow | None:
        return next((each for each in self._rows if each.card.held.id == card_id), None)

    def _make_row(self, item: HeldCardState) -> _CardRow:
        made = _CardRow(self._controller, item)
        made.card.menu_opening.connect(partial(self._fill_menu, item.held.id))
        made.card.unfolded.connect(partial(self._cards.reveal, made))
        made.toggled.connect(self._follow_the_editor)
        made.toggled.connect(partial(self._scroll_to_top_of, made))
        self._dragger.watch(made.card.head)
        return made

    def _scroll_to_top_of(self, found: _CardRow) -> None:
        self._cards.reveal(found)
        bar = self._cards.verticalScrollBar()
        QTimer.singleShot(0, found, lambda: bar.setValue(self._view.y() + found.y()))

    def _fill_menu(self, card_id: str, menu: QMenu) -> None:
        if found := self._row(card_id):
            held, place = found.card.held, self._view.rows.index(found)
            if held.asset.own:
                add_item(menu, tr("Edit"), found.edit)
            add_item(menu, tr("Copy as your own"), partial(self.write, _copy_of(held)))
            for text, to in ((tr("Move up"), place - 1), (tr("Move down"), place + 1)):
                add_item(menu, text, partial(self._move, place, to)).setEnabled(self._can_move(place, to))

    def _can_move(self, source: int, place: int) -> bool:
        """A card stays within its group."""
        items, group = self._model.items, self._controller.game.ruleset.card_group
        is_elsewhere = place != source and 0 <= place < len(items)
        return is_elsewhere and group(items[source].held.card) == group(items[place].held.card)

    def _move(self, source: int, place: int) -> None:
        if self._can_move(source, place):
            moved, displaced = (self._model.items[each].held.id for each in (source, place))
            order = [asset.id for asset in self._controller.state.character.assets]
            self._controller.perform(edits.move_asset, moved, order.index(displaced))
            self._cards.reveal(self._rows[place])

    def _leave_the_browser(self) -> None:
        self._show_browser(False)
        self._more.setFocus()

    def _copy_browsed(self) -> None:
        if self._browser and (card := self._browser.card):
            self.write(_copy_of(Held(fresh(card), card)))

    def _on_change(self, step: Step) -> None:
        """A card that has just been taken comes into view."""
        if not self.isVisible():
            return
        self._refresh()
        for change in step.of(Character):
            if change.before and change.after and len(change.after.assets) > len(change.before.assets):
                known = {asset.id for asset in change.before.assets}
                self.reveal(next(asset.id for asset in change.after.assets if asset.id not in known))

    def _refresh(self) -> None:
        needed_it, was_lit = self.needs_whole_sheet, any(item.lit for item in self._model.items)
        self._model.show(held_cards(self._controller.game.scene()))
        self._empty.setVisible(not self._model.items)
        if needed_it != self.needs_whole_sheet:  # The card that was being written has gone.
            self._follow_the_editor()
        lit = [each for each, item in zip(self._rows, self._model.items, strict=True) if item.lit]
        heads = (each.card.head for each in lit)
        if lit and not was_lit and all(each.visibleRegion().boundingRect() != each.rect() for each in heads):
            self._cards.reveal(lit[0])
