"""A character's assets and lasting effects on paper, in brief."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.content.assets import ControlKind
from ironsworn_desktop.content.oracles import plain_words
from ironsworn_desktop.engine.held import Held, hand
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.standing import boon_told, weighing
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.paint.asset_card import ability_markdown, condition
from ironsworn_desktop.ui.paint.asset_marks import paint_mark
from ironsworn_desktop.ui.printing.flow import Section, Strip, beside, stacked
from ironsworn_desktop.ui.printing.text import lines, section
from ironsworn_desktop.ui.theme import GAP, PAPER, TIGHT, Type

_SIZE = 13
_PITCH = 16
_MOST_KEPT_TOGETHER = 14  # lines; a card of the player's own could be longer than a page
_INDENT = 16
_NAMES_WIDTH = 104
_BULLET = re.compile(r"\s*\n\s*\* ")


def assets_and_effects(character: Character, ruleset: Ruleset, width: float) -> list[Section]:
    cards = hand(character, ruleset.library)
    strips = [strip for held in cards for strip in _card(held, width)]
    for source in dict.fromkeys(held.card.source for held in cards if held.card.source):
        credit = tr(
            "Text from {title} by {authors}: {licence}",
            title=source.title,
            authors=", ".join(source.authors),
            licence=source.licence,
        )
        strips[-1] = stacked([strips[-1], Strip(2), *lines(credit, Type.SMALL.font(11), width, PAPER.muted)])
    effects = [boon_told(ruleset, boon) for boon in character.boons]
    effects += (tr("{name} counts as a debility", name=held.title) for held in weighing(ruleset, character))
    return [
        section(tr("Assets"), strips, width),
        section(tr("Lasting effects"), lines("\n".join(effects), Type.ASIDE.font(15), width), width),
    ]


def _card(held: Held, width: float) -> list[Strip]:
    """Its name and entries at the left, and its marked abilities beside them, line by line."""
    column = _NAMES_WIDTH - GAP
    left = lines(held.card.name, Type.HEADING.font(15), column)
    left += lines("\n".join(_details(held)), Type.SMALL.font(12), column, PAPER.muted)
    right = [strip for index in held.marked for strip in _ability(held, index, width - _NAMES_WIDTH)]
    right = right or lines(
        tr("No ability is marked."), Type.ASIDE.font(_SIZE), width - _NAMES_WIDTH, PAPER.muted
    )
    pairs = zip_longest(left, right, fillvalue=Strip(0))
    first, *rest = (Strip(_PITCH, beside((0, name), (_NAMES_WIDTH, text)).draw) for name, text in pairs)
    rows = [stacked([Strip(TIGHT), first]), *rest]
    return [stacked(rows)] if len(rows) <= _MOST_KEPT_TOGETHER else rows


def _details(held: Held) -> Iterator[str]:
    card = held.card
    for blank in card.blanks:
        if value := held.asset.options.get(blank.key):
            yield f"{blank.label}: {blank.choices.get(value, value)}"
    for control in card.controls:
        if control.kind is ControlKind.METER:
            value, most = str(held.meter(control.key)), held.maximum(control.key)
            yield tr("{meter} {value} of {most}", meter=control.label, value=value, most=most)
        elif state := held.control(control.key):
            yield control.label if state is True else control.choices.get(str(state), str(state))
    yield condition(held)


def _ability(held: Held, index: int, width: float) -> list[Strip]:
    """The card's requirement leads into its first marked ability."""
    lead = held.card.requirement if index == held.marked[0] and not held.card.is_companion else ""
    paragraphs = _BULLET.sub(" • ", f"{lead} {ability_markdown(held, index)}").split("\n\n")
    rows = lines("\n".join(map(plain_words, paragraphs)), Type.ASIDE.font(_SIZE), width - _INDENT)
    return [
        beside((0, Strip(0) if place else Strip(0, _draw_mark)), (_INDENT, each))
        for place, each in enumerate(rows)
    ]


def _draw_mark(painter: QPainter) -> None:
    painter.scale(0.7, 0.7)
    paint_mark(painter, QRectF(0, 5, 16, 16), PAPER, marked=True)
