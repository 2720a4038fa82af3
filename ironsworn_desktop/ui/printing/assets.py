"""A character's assets on the sheet: each card's name and entries, with its abilities beside them."""

from dataclasses import replace
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.exchange.text.particulars import ability_words, card_details, card_sources, card_words
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.asset_marks import paint_mark
from ironsworn_desktop.ui.look.theme import GAP, PAPER, TIGHT, Type
from ironsworn_desktop.ui.printing.flow import Strip, beside, kept_together, stacked
from ironsworn_desktop.ui.printing.text import lines

_SIZE = 15
_PITCH = 20
_INDENT = 22
_NAMES_WIDTH = 150


def asset(held: Held, width: float) -> list[Strip]:
    """Abilities that are not marked are there too, for a pencil."""
    column, text_width = _NAMES_WIDTH - GAP, width - _NAMES_WIDTH
    left = lines(held.card.name, Type.HEADING.font(19), column)
    left += lines(held.card.category or tr("Asset"), Type.LABEL.font(12), column, PAPER.muted, pitch=_PITCH)
    left += lines("\n".join(card_details(held)), Type.CONTROL.font(), column, pitch=_PITCH)
    italic = Type.ASIDE.font(_SIZE)
    italic.setItalic(True)
    right = lines(card_words(held, held.card.requirement), italic, text_width, pitch=_PITCH)
    for index in range(len(held.card.abilities)):
        right += _ability(held, index, text_width)
    rows = [
        Strip(max(text.height, _PITCH), beside((0, name), (_NAMES_WIDTH, text)).draw)
        for name, text in zip_longest(_raised(left), right, fillvalue=Strip(0))
    ]
    sources = frozenset(card_sources(held))
    return [replace(strip, sources=sources) for strip in kept_together([Strip(TIGHT), *rows, Strip(GAP)])]


def _raised(names: list[Strip]) -> list[Strip]:
    """The name is larger than the text beside it, and shares its baseline."""
    return [stacked([Strip(-TIGHT), strip]) for strip in names]


def _ability(held: Held, index: int, width: float) -> list[Strip]:
    marked = held.is_marked(index)
    colour = PAPER.ink if marked else PAPER.muted
    rows = lines(ability_words(held, index), Type.ASIDE.font(_SIZE), width - _INDENT, colour, pitch=_PITCH)
    mark = Strip(0, partial(_draw_mark, marked=marked))
    rows = [beside((0, Strip(0) if place else mark), (_INDENT, each)) for place, each in enumerate(rows)]
    return [*rows[:-1], stacked([*rows[-1:], Strip(TIGHT)])]


def _draw_mark(painter: QPainter, *, marked: bool) -> None:
    painter.scale(0.85, 0.85)
    paint_mark(painter, QRectF(0, 5, 16, 16), PAPER, marked=marked)
