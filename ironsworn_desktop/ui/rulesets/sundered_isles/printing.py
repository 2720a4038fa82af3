"""The ledger on the printed sheet."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.ledger import MOST_VALUE
from ironsworn_desktop.engine.rulesets.sundered_isles import ids
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.theme import GAP, PAPER, Type
from ironsworn_desktop.ui.printing.extension import PrintExtension
from ironsworn_desktop.ui.printing.flow import Section, Strip, beside, stacked
from ironsworn_desktop.ui.printing.text import LINE, caption, prose, rule, section

_PITCH = 16
_SPARE_LINES = 2


class PrintedLedger(PrintExtension):
    def after_experience(self) -> list[Section]:
        if ids.TREASURE not in self.state.campaign.options or not self.style.with_shared:
            return []
        ledger, width = self.state.campaign.ledger, self.style.width
        written = [line for each in ledger.treasures for line in self._entry(each.title, each.value)]
        upkeep = beside(
            (0, caption(tr("Upkeep"), Type.LABEL.font(12), pitch=LINE)),
            (width - MOST_VALUE * _PITCH, _coins(0 if self.style.is_blank else ledger.upkeep)),
        )
        return [section(tr("Treasure"), [*written, *self._entry("", 0) * _SPARE_LINES, upkeep], width)]

    def _entry(self, name: str, value: int) -> list[Strip]:
        left = self.style.width - MOST_VALUE * _PITCH
        *above, last = prose(name, left - GAP) or [Strip(LINE)]
        return [*above, stacked([beside((0, last), (left, _coins(value))), rule(self.style.width)])]


def _coins(value: int) -> Strip:
    """A ring for each point. Those that are held have a dot, which a pencil can strike out."""

    def draw(painter: QPainter) -> None:
        for place in range(MOST_VALUE):
            centre = QPointF((place + 0.5) * _PITCH, LINE / 2)
            painter.setPen(stroke(PAPER.line))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(centre, 6, 6)
            if place < value:
                painter.setBrush(PAPER.muted)
                painter.drawEllipse(centre, 3, 3)

    return Strip(LINE, draw)


EXTENSION = PrintedLedger
