"""The head of a generated page: its painting, icon or emblem before the game's scenery."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.content.art import credits_for, is_painting
from ironsworn_desktop.engine.oracles.book import REGION
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import edition_extension
from ironsworn_desktop.ui.look.paint.art import paint_art
from ironsworn_desktop.ui.look.paint.emblems import emblem_of, paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_line, translucent
from ironsworn_desktop.ui.look.theme import CARD_RADIUS, GAP, Type
from ironsworn_desktop.ui.widgets.basic import set_tip
from ironsworn_desktop.ui.widgets.scenery import Scenery

_HEIGHT, _PAINTING_HEIGHT = 92, 148


def _headline(page: Page) -> str:
    """The first fact or, where that is a single word such as "Large", the first two. With none, the name."""
    facts = [fact.text for fact in page.facts if fact.key != REGION][:2]
    return facts[0] if facts and " " in facts[0] else DOT.join(facts) or page.title


class Vista(QWidget):
    """It is night here in any theme, since the art is made for a dark ground."""

    def __init__(self, controller: Controller, page: Page) -> None:
        super().__init__()
        edition = edition_extension(controller.state.campaign)
        self._page, self._night = page, edition.theme.dark

        def paint_night(painter: QPainter, rect: QRectF, seed: str, _colours: object) -> None:
            painter.fillRect(rect, self._night.sheet)
            edition.paint_scenery(painter, rect, seed, self._night)
            veil = QLinearGradient(rect.topLeft(), rect.topRight())
            for share, opacity in ((0, 0.8), (0.5, 0.75), (0.85, 0)):
                veil.setColorAt(share, translucent(self._night.sheet, opacity))
            painter.fillRect(rect, veil)

        self._scenery = Scenery(self, paint_night)

    def show_page(self, page: Page) -> None:
        self._page = page
        self.setFixedHeight(_PAINTING_HEIGHT if is_painting(self._art) else _HEIGHT)
        set_tip(self, "\n".join(credits_for([self._art])))
        self.setAccessibleName(page.label)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        page, night, rect = self._page, self._night, QRectF(self.rect())
        outline = QPainterPath()
        outline.addRoundedRect(rect, CARD_RADIUS, CARD_RADIUS)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            self._scenery.paint(painter, self.rect(), page.id)
            square, margin = QRectF(GAP, 0, rect.height(), rect.height()), 0 if is_painting(self._art) else 14
            inside = square.adjusted(margin, margin, -margin, -margin)
            if not paint_art(painter, inside, self._art):
                paint_emblem(painter, inside, emblem_of(page), night.ink)
            left = square.right() + GAP
            line = QRectF(left, rect.center().y() - 25, rect.right() - GAP - left, 18)
            kind = DOT.join(filter(None, (page.label, page.fact(REGION))))
            paint_line(painter, line, kind, Type.SECTION.font(), night.accent)
            paint_line(painter, line.adjusted(0, 18, 0, 32), _headline(page), Type.TITLE.font(), night.ink)

    @property
    def _art(self) -> str:
        return self._page.profile.art if self._page.profile else ""
