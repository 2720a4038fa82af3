"""The head of a sheet's first page: a face and a name, before the game's scenery."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from ironsworn_desktop.campaign.character import Character, Fate, Shield
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.ui.extension import edition_extension
from ironsworn_desktop.ui.look.paint.face import Face, face_of, paint_face
from ironsworn_desktop.ui.look.theme import MARGIN, PAPER, Type
from ironsworn_desktop.ui.printing.flow import Strip, beside, stacked
from ironsworn_desktop.ui.printing.text import caption, lines, rule

_FACE = 108
_SCENERY = 480  # its width
_CLEAR = 150  # of the scenery, which a name keeps clear of
_PINES = 110  # more of it, where small type or a pencil would be lost
_TALLEST = 230  # A taller head would leave the columns too little.
_NAME_SIZES = (
    (46, 1),
    (40, 1),
    (34, 1),
    (30, 2),
    (25, 3),
    (20, 4),
)  # each with the most lines that it may take


class Head(NamedTuple):
    """What the head has no room for is printed in the columns."""

    strip: Strip
    has_name: bool
    has_description: bool


def head(state: State, character: Character, width: float, *, with_art: bool, is_blank: bool) -> Head:
    left = _FACE + MARGIN if with_art else 0
    room = width - left - (_CLEAR if with_art else 0)
    fate = "" if character.fate is Fate.ACTIVE else f" · {character.fate.label}"
    words = [caption(ruleset_for(state).words.title + fate, Type.LABEL.font(), pitch=16)]
    plain = room - (_PINES if with_art else 0)
    name = _name(character, room) or [Strip(56), rule(plain, PAPER.line), Strip(12)]
    has_name = stacked(name).height <= _TALLEST
    words += name if has_name else []
    description = lines(character.description, Type.ASIDE.italic(17), plain)
    has_description = stacked(words + description).height <= max(_TALLEST * 2 / 3, stacked(words).height)
    text = stacked(words + description if has_description else words)
    if not with_art:
        return Head(text, has_name, has_description)
    height = max(_FACE, text.height)
    face = Face(Shield(pattern="plain")) if is_blank else face_of(state, character)
    seed = "" if is_blank else character.id
    view = QRectF(width - _SCENERY, height - _FACE, _SCENERY, _FACE)
    paint_scenery = edition_extension(state.campaign).paint_scenery
    strip = beside(
        (0, Strip(height, lambda painter: paint_scenery(painter, view, seed, PAPER))),
        (0, Strip(0, lambda painter: paint_face(painter, QRectF(0, 0, _FACE, _FACE), face, PAPER))),
        (left, stacked([Strip((height - text.height) / 2), text])),
    )
    return Head(strip, has_name, has_description)


def _name(character: Character, width: float) -> list[Strip]:
    """The longer the name, the smaller the type."""
    for size, most_lines in _NAME_SIZES:
        strips = lines(" ".join(character.name.split()), Type.NAME.font(size), width)
        if len(strips) <= most_lines:
            break
    return strips
