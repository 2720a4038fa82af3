"""Asset cards at poker size, nine to a page, with marks to cut by."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count

from PySide6.QtCore import QLineF, QSizeF
from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.text.manuscript import credits_for
from ironsworn_desktop.exchange.text.particulars import card_sources, cards_to_print, sharing_once
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.asset_card import CardFace, CardStyle
from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.theme import PAPER, Type
from ironsworn_desktop.ui.printing.flow import Strip, stacked
from ironsworn_desktop.ui.printing.paper import UNITS_PER_INCH, Drawing, Paper
from ironsworn_desktop.ui.printing.text import lines

WIDTH, HEIGHT = 2.5 * UNITS_PER_INCH, 3.5 * UNITS_PER_INCH
_ACROSS = 3
_BORDER = 9  # 2 mm, so that a cut may wander
_MARK_LENGTH = 24
_TEXT_SIZES = (15, 14, 13)


def asset_cards(
    state: State, characters: Sequence[Character], paper: Paper, *, with_art: bool = True
) -> list[Drawing]:
    ruleset = ruleset_for(state)
    style = CardStyle(PAPER, ruleset.words, has_emblem=with_art, pictures=state if with_art else None)
    cards = [
        _card(held, style)
        for each, with_shared in sharing_once(characters)
        for held in cards_to_print(ruleset, each, with_shared=with_shared)
    ]
    if not cards:
        names = ", ".join(character.title for character in characters)
        raise PlainError(tr("There are no cards to print: no asset is held by {names}.", names=names))
    return [partial(_draw_page, cards[n : n + _ACROSS**2], paper) for n in range(0, len(cards), _ACROSS**2)]


def _fitted(held: Held, style: CardStyle, room: QSizeF) -> tuple[CardFace, float]:
    """The face with the largest text that fits, and the scale to draw it at."""
    for size, zoom in _sizes_and_zooms():
        larger = QSizeF((room / zoom).toSize())
        face = CardFace(held, larger, style._replace(text_size=size))
        if face.height <= larger.height():
            break
    return face, zoom


def _sizes_and_zooms() -> Iterator[tuple[int, float]]:
    yield from ((size, 1) for size in _TEXT_SIZES)
    yield from ((_TEXT_SIZES[-1], 0.95**step) for step in count(1))


def _card(held: Held, style: CardStyle) -> Strip:
    """The credit is on the card, so that it outlasts the scissors."""
    width = WIDTH - 2 * _BORDER
    text = lines(" ".join(credits_for(card_sources(held))), Type.SMALL.font(8), width - 4, PAPER.muted)
    credit = stacked(text)
    shrink = min(1, 30 / max(credit.height, 1))  # A pack may name a crowd of authors.
    height = HEIGHT - 2 * _BORDER - credit.height * shrink
    face, zoom = _fitted(held, style, QSizeF(width, height))

    def draw(painter: QPainter) -> None:
        painter.translate(_BORDER, _BORDER)
        painter.save()
        painter.scale(zoom, zoom)
        face.paint(painter)
        painter.restore()
        painter.translate(2, height + 2)
        painter.scale(shrink, shrink)
        credit.draw(painter)

    return Strip(HEIGHT, draw)


def _draw_page(cards: Sequence[Strip], paper: Paper, painter: QPainter) -> None:
    spare = (paper.size - QSizeF(WIDTH, HEIGHT) * _ACROSS) / 2
    painter.translate(spare.width(), spare.height())
    for place, card in enumerate(cards):
        card.draw_at(painter, place % _ACROSS * WIDTH, place // _ACROSS * HEIGHT)
    # A cross at each corner, since a printer may not reach the marks at the paper's edge.
    columns, rows = min(len(cards), _ACROSS), -(-len(cards) // _ACROSS)
    painter.setPen(stroke(PAPER.ink, 0.6))
    for column in range(columns + 1):
        for row in range(rows + 1):
            left, right, up, down = (
                _MARK_LENGTH if is_outer else _BORDER - 2
                for is_outer in (column == 0, column == columns, row == 0, row == rows)
            )
            x, y = column * WIDTH, row * HEIGHT
            painter.drawLines([QLineF(x - left, y, x + right, y), QLineF(x, y - up, x, y + down)])
