"""A character's assets on the sheet: each card as it is in play, and the abilities still to earn."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from ironsworn_desktop.engine.assets.held import Held, momentum_changes
from ironsworn_desktop.engine.ruleset import Words
from ironsworn_desktop.exchange.text.particulars import ability_words, card_details, card_sources, card_words
from ironsworn_desktop.ui.look.paint.asset_card import CardFace, CardStyle
from ironsworn_desktop.ui.look.paint.asset_marks import paint_mark
from ironsworn_desktop.ui.look.paint.shapes import paint_plate
from ironsworn_desktop.ui.look.theme import GAP, PAPER, TIGHT, Type
from ironsworn_desktop.ui.printing.flow import (
    TALLEST_KEPT,
    ColumnStyle,
    Strip,
    beside,
    kept_together,
    stacked,
)
from ironsworn_desktop.ui.printing.text import LINE, lines, rule, spare_line

_SIZE = 14
_INDENT = 20
_LONGEST_FOLDED = 30  # characters in a blank; a folded card would shorten more
_SPARE_ABILITIES = 3


def asset(held: Held, words: Words, style: ColumnStyle) -> list[Strip]:
    """The card or, if that is too tall to keep in one piece, its words."""
    face = _face(held, words, style)
    if face.height <= TALLEST_KEPT:
        return _credited(held, [Strip(face.height + GAP, face.paint)])
    details = lines("\n".join(card_details(held)), Type.CONTROL.font(), style.width)
    return _in_words(held, details, held.marked if _is_folded(held) else _every_ability(held), style.width)


def abilities_to_earn(held: Held, width: float) -> list[Strip]:
    """What a folded card leaves out."""
    unmarked = [index for index in _every_ability(held) if not held.is_marked(index)]
    return _in_words(held, [], unmarked, width) if _is_folded(held) else []


def spare_asset(width: float) -> Strip:
    """An empty card, for a pencil."""
    line = beside(
        (GAP + 2, Strip(LINE, partial(_draw_mark, top=9, marked=False))), (30, spare_line(width - 42))
    )
    inside = stacked([Strip(36), rule(width, PAPER.line), *[line] * _SPARE_ABILITIES, Strip(GAP)])
    frame = QRectF(0, 0, width, inside.height)
    return stacked(
        [Strip(0, lambda painter: paint_plate(painter, frame, None, PAPER.line)), inside, Strip(GAP)]
    )


def _face(held: Held, words: Words, style: ColumnStyle) -> CardFace:
    card_style = CardStyle(PAPER, words, _SIZE, is_folded=_is_folded(held), has_emblem=style.with_art)
    return CardFace(held, QSizeF(style.width, 0), card_style)


def _is_folded(held: Held) -> bool:
    """A card is folded only if `abilities_to_earn` can give all that it then hides."""
    is_brief = all(len(written) <= _LONGEST_FOLDED for written in held.asset.options.values())
    return is_brief and len(held.marked) < len(held.card.abilities) and not momentum_changes(held.card)


def _every_ability(held: Held) -> range:
    return range(len(held.card.abilities))


def _in_words(held: Held, details: list[Strip], abilities: Iterable[int], width: float) -> list[Strip]:
    strips = [*lines(held.card.name, Type.HEADING.font(19), width), *details]
    strips += lines(card_words(held, held.card.requirement), Type.ASIDE.italic(_SIZE), width)
    for index in abilities:
        mark = Strip(0, partial(_draw_mark, top=2, marked=held.is_marked(index)))
        rows = lines(ability_words(held, index), Type.ASIDE.font(_SIZE), width - _INDENT)
        strips += [beside((0, Strip(0) if n else mark), (_INDENT, row)) for n, row in enumerate(rows)]
        strips.append(Strip(TIGHT))
    return _credited(held, kept_together([*strips, Strip(GAP)]))


def _credited(held: Held, strips: list[Strip]) -> list[Strip]:
    return [replace(strip, sources=frozenset(card_sources(held))) for strip in strips]


def _draw_mark(painter: QPainter, *, top: float, marked: bool) -> None:
    paint_mark(painter, QRectF(0, top, 15, 15), PAPER, marked=marked)
