"""A character's assets and lasting effects on paper, in brief."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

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
from ironsworn_desktop.ui.printing.text import lines, section, width_of
from ironsworn_desktop.ui.theme import GAP, PAPER, TIGHT, Type

_PITCH = 18
_INDENT = 22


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
    """Its name stays on a page with the line after it."""
    name_font, small = Type.HEADING.font(), Type.SMALL.font()
    name, details = held.card.name, " · ".join(filter(None, _details(held)))
    start = width_of(name, name_font) + GAP
    head = lines(name, name_font, width)
    if head and start + width_of(details, small) < width:
        head = [
            beside((0, head[0]), (start, stacked([Strip(6), *lines(details, small, width, PAPER.muted)])))
        ]
    else:
        head += lines(details, small, width, PAPER.muted)
    strips = head + [strip for index in held.marked for strip in _ability(held, index, width)]
    return [stacked([Strip(TIGHT), *strips[:2]]), *strips[2:]]


def _details(held: Held) -> Iterator[str]:
    card = held.card
    yield card.category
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
    yield "" if card.is_companion else plain_words(card.requirement)


def _ability(held: Held, index: int, width: float) -> list[Strip]:
    text = plain_words(ability_markdown(held, index).replace("\n  * ", " • ").replace("\n* ", " • "))
    mark = Strip(0, lambda painter: paint_mark(painter, QRectF(0, 2, 16, _PITCH), PAPER, marked=True))
    rows = lines(text, Type.ASIDE.font(14), width - _INDENT, pitch=_PITCH)
    return [beside((0, Strip(0) if place else mark), (_INDENT, each)) for place, each in enumerate(rows)]
