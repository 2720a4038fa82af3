"""The offer to burn momentum."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetrics, QPainter

from ironsworn_desktop.engine.play import rolling
from ironsworn_desktop.engine.play.preview import Burn
from ironsworn_desktop.i18n import signed, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.emblems import meter_emblem, paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type, mix
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import set_tip
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton

_HEIGHT, _FLAME = 32, 18


class BurnButton(PaintedButton):
    def __init__(self, controller: Controller) -> None:
        super().__init__("")
        self.setFixedHeight(_HEIGHT)
        explain(controller, self, "burn")
        self.clicked.connect(lambda: controller.perform(rolling.burn))

    def show_offer(self, burn: Burn | None) -> None:
        self.setVisible(burn is not None)
        if burn:
            terms = {"now": signed(burn.momentum), "outcome": burn.outcome.in_sentence}
            self.setText(tr("Burn {now} for a {outcome}", **terms))
            self.setAccessibleName(
                tr("Burn momentum {now}: {outcome}, then reset to {reset}", reset=signed(burn.reset), **terms)
            )
            set_tip(self, self.accessibleName(), spoken="")

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(self._content_width() + 2 * GAP + TIGHT, _HEIGHT)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        fill = colours.ember if self.is_hovered else mix(colours.raised, colours.ember, 0.1)
        ink = colours.page if self.is_hovered else colours.ember
        paint_plate(painter, rect, fill, colours.ember)
        margin = (rect.width() - self._content_width()) / 2
        paint_emblem(painter, QRectF(margin, 0, _FLAME, rect.height()), meter_emblem("momentum"), ink)
        words = rect.adjusted(margin + _FLAME + TIGHT, 0, -margin, 0)
        paint_text(painter, words, self.text(), Type.BUTTON.font(), ink)

    def _content_width(self) -> int:
        return _FLAME + TIGHT + QFontMetrics(Type.BUTTON.font()).horizontalAdvance(self.text())
