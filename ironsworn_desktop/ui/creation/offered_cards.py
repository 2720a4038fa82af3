"""A short list of asset cards, each of which unfolds to be read and is taken in one click."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy

from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.assets.held import Held, fresh
from ironsworn_desktop.engine.edits import assets as edits
from ironsworn_desktop.engine.edits.creation import chosen_cards, unfinished
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.assets.card_view import CardView
from ironsworn_desktop.ui.assets.held_card import HeldCard, HeldCardState, held_cards
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.asset_card import head_colours
from ironsworn_desktop.ui.look.paint.emblems import asset_emblem, paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_plate
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type
from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import Button, column, discard, holding, row, rule, set_tip
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.rows import Row, RowsView
from ironsworn_desktop.ui.widgets.scroll import Scroll

_HEIGHT, _BADGE, _TITLE = 62, 48, 25
_BUTTON_WIDTH = 76


class _Offer(NamedTuple):
    card: AssetCard
    held: HeldCardState | None
    has_room: bool  # in the character's hand


def _gist(card: AssetCard) -> str:
    """The card's requirement and the ability that it starts with; or the names of those to choose from."""
    first = next((each.text for each in card.abilities if each.starts_marked), None)
    about = first or " · ".join(filter(None, (each.name for each in card.abilities)))
    return "\n".join(" ".join(plain_words(part).split()) for part in (card.requirement, about) if part)


class _Summary(PaintedButton):
    """A card's emblem and name over the start of its text."""

    def __init__(self, card: AssetCard) -> None:
        super().__init__(tr("Read {name}", name=card.name))
        self._card, self._gist = card, _gist(card)
        self.is_held = False
        self.setAccessibleDescription(f"{card.category}\n{self._gist}")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(0, _HEIGHT)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        card, head = self._card, head_colours(colours, is_lit=self.is_held)
        if self.is_hovered:
            paint_plate(painter, rect, colours.hover, colours.hover)
        badge = QRectF(2, 3, _BADGE, _HEIGHT - 6)
        paint_plate(painter, badge, head.fill, head.fill)
        paint_emblem(painter, badge.adjusted(8, 0, -8, 0), asset_emblem(card), head.lettering)
        words = rect.adjusted(badge.right() + GAP + 2, 0, -TIGHT, 0)
        title = QRectF(words.left(), 0, words.width(), _TITLE)
        paint_line(painter, title, card.name, Type.HEADING.font(), colours.ink)
        beside = title.adjusted(painter.fontMetrics().horizontalAdvance(card.name) + GAP, 2, 0, 0)
        paint_line(painter, beside, card.category, Type.LABEL.font(12), colours.muted)
        painter.setFont(Type.SMALL.font())
        lines = "\n".join(_two_lines(self._gist, painter.fontMetrics(), int(words.width())))
        painter.drawText(words.adjusted(0, _TITLE, 0, 0), Qt.AlignmentFlag.AlignTop, lines)


def _two_lines(text: str, metrics: QFontMetrics, width: int) -> tuple[str, str]:
    def cut(line: str) -> str:
        return metrics.elidedText(line, Qt.TextElideMode.ElideRight, width)

    first, _, second = text.partition("\n")
    if not second and cut(first) != first:
        first = cut(first).rpartition(" ")[0]
        second = text.removeprefix(first).strip()
    return cut(first), cut(second)


class _OfferRow(Row[_Offer]):
    """Unfolded, the whole card takes the summary's place. A card that is held can be filled in there."""

    def __init__(self, controller: Controller, scroll: Scroll, offer: _Offer) -> None:
        super().__init__()
        self._controller, self._scroll, self.offer = controller, scroll, offer
        self._view: CardView | None = None
        self._is_unfolded = False
        self._summary = _Summary(offer.card)
        self._summary.clicked.connect(lambda: self.unfold())
        self._page = holding(column(margins=(2, 3, 0, 3)))
        self._page.hide()
        self._take = Button("", self._take_or_put_back, "compact")
        self._take.setMinimumWidth(_BUTTON_WIDTH)
        name = tr("Fold up {name}", name=offer.card.name)
        self._fold = Button(
            tr("Fold up"), partial(self.unfold, unfolded=False), "link", Type.SMALL, name=name
        )
        self._fold.hide()
        buttons = column(16, self._take, self._fold, "stretch", gap=TIGHT)
        card = column(self._summary, self._page, gap=0)
        self.setLayout(column(row(card, buttons, grow=card), rule(), gap=2))
        self._page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_item(self, item: _Offer) -> None:
        self.offer, name = item, item.card.name
        self._summary.is_held = bool(item.held)
        self._summary.update()
        self._take.set_text(tr("Put back") if item.held else tr("Take"))
        self._take.setAccessibleName(
            tr("Put back {name}", name=name) if item.held else tr("Take {name}", name=name)
        )
        self._take.setEnabled(bool(item.held) or item.has_room)
        set_tip(self._take, "" if self._take.isEnabled() else tr("Put another card back first."))
        if self._is_unfolded:
            self._show_card()

    def unfold(self, *, unfolded: bool = True) -> None:
        had_focus = self._summary.hasFocus() or self._fold.hasFocus()
        self._is_unfolded = unfolded
        if unfolded:
            self._show_card()
        self._page.setVisible(unfolded)
        self._fold.setVisible(unfolded)
        self._summary.setVisible(not unfolded)
        if had_focus:
            (self._fold if unfolded else self._summary).setFocus()
        self._scroll.reveal(self)

    def _show_card(self) -> None:
        card, held, _ = self.offer
        if held and isinstance(self._view, HeldCard):
            self._view.show_item(held)
            return
        if self._view:
            discard(self._view)
        if held:
            self._view = HeldCard(self._controller, held, in_play=False)
        else:
            self._view = CardView(self._controller, Held(fresh(card), card))
        if layout := self._page.layout():
            layout.addWidget(self._view)

    def _take_or_put_back(self) -> None:
        """A card that still asks for something unfolds as it is taken."""
        card = self.offer.card
        if self.offer.held:
            self._controller.delete(edits.discard_asset, card.id)
        elif self._controller.perform(edits.add_asset, card.id):
            self.unfold(unfolded=bool(unfinished(Held(fresh(card), card))))


class OfferedCards(RowsView[_Offer]):
    def __init__(self, controller: Controller, scroll: Scroll) -> None:
        offers: ItemList[_Offer] = ItemList(scroll, lambda each: each.card.id, lambda each: each.card.name)
        super().__init__(offers, partial(_OfferRow, controller, scroll), gap=2)
        self._controller, self._offers = controller, offers

    def offer(self, card_ids: Iterable[str]) -> None:
        """A card that the campaign's rules no longer have is left out."""
        scene = self._controller.game.scene()
        cards, held = scene.ruleset.library.assets, {each.held.id: each for each in held_cards(scene)}
        has_room = len(chosen_cards(scene)) < scene.ruleset.creation().assets
        offered = (cards[each] for each in dict.fromkeys(card_ids) if each in cards)
        self._offers.show([_Offer(card, held.get(card.id), has_room) for card in offered])

    def unfold(self, card_id: str) -> bool:
        """Whether the card is among those on offer."""
        for each in self.rows:
            if isinstance(each, _OfferRow) and each.offer.card.id == card_id:
                each.unfold()
                return True
        return False
