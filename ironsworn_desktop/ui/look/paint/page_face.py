"""The face of a page: its picture or, without one, a shield for a person and an emblem for the rest."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.character import Shield
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.content.art import is_painting
from ironsworn_desktop.engine.rulesets.registry import edition_of
from ironsworn_desktop.ui.look.paint.art import paint_art
from ironsworn_desktop.ui.look.paint.emblems import emblem_of, paint_emblem
from ironsworn_desktop.ui.look.paint.face import Face, paint_face, shield_of
from ironsworn_desktop.ui.look.paint.picture import paint_picture
from ironsworn_desktop.ui.look.paint.shapes import paint_pill, paint_plate
from ironsworn_desktop.ui.look.theme import Colours


def paint_page_face(painter: QPainter, square: QRectF, state: State, page: Page, colours: Colours) -> None:
    """People are round, and places and notes are square."""
    tile = _inset(square, 0.06)
    if page.profile and not page.picture:
        paint_subject(painter, square, page, colours)
    elif page.kind is PageKind.PERSON:
        portrait = state.lazy_blob(page.picture.blob) if page.picture else None
        shield = shield_of(Shield.unchecked(), page.id, edition_of(state.campaign).shield_emblems)
        paint_face(painter, square, Face(shield, portrait), colours)
    elif page.picture:
        paint_picture(painter, tile, state, page.picture, colours)
    else:
        is_place = page.kind is PageKind.PLACE
        fill, ink = (colours.band, colours.on_band) if is_place else (colours.sheet, colours.muted)
        paint_plate(painter, tile, fill, colours.line if is_place else colours.hairline)
        paint_emblem(painter, _inset(square, 0.2), emblem_of(page), ink)


def paint_subject(painter: QPainter, square: QRectF, page: Page, colours: Colours) -> None:
    """A generated page's painting, icon or emblem, on a dark ground."""
    art, ground = page.profile.art if page.profile else "", _inset(square, 0.03)
    (paint_pill if page.kind is PageKind.PERSON else paint_plate)(painter, ground, colours.band, colours.line)
    if not paint_art(painter, _inset(square, 0.04 if is_painting(art) else 0.14), art):
        paint_emblem(painter, _inset(square, 0.22), emblem_of(page), colours.on_band)


def paint_bond_badge(painter: QPainter, face: QRectF, colours: Colours) -> None:
    """The mark of a bond, on the lower right of a face."""
    side = max(16, face.width() * 0.4)
    badge = QRectF(face.right() - side + 3, face.bottom() - side + 1, side, side)
    paint_pill(painter, badge, colours.accent, colours.page, 1.5)
    paint_emblem(painter, _inset(badge, 0.2), "sheet/bond", colours.page)


def _inset(square: QRectF, share: float) -> QRectF:
    margin = square.width() * share
    return square.adjusted(margin, margin, -margin, -margin)
