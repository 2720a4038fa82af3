"""The ways to roll the open move, each with its odds."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from ironsworn_desktop.engine.play import preview, rolling
from ironsworn_desktop.engine.play.preview import Prospect
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import in_sentence, signed, tr
from ironsworn_desktop.rules.odds import Odds
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import Colours, Type
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import column, discard, label, row, show_text
from ironsworn_desktop.ui.widgets.odds import BEST_FIRST, describe_odds, paint_odds_bar, percent
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.tile import wrapped_height

_CELL = 46  # one outcome's chance
_LEFT, _RIGHT = 24, 6
_LINE = 17
_WRAPPED = Qt.TextFlag.TextWordWrap


def _title(prospect: Prospect) -> str:
    if prospect.is_progress:
        return tr("Roll against {n} full boxes", n=prospect.value)
    title = tr("Roll +{stat} {value}", stat=in_sentence(prospect.label), value=f"({prospect.value})")
    return f"{title} {signed(prospect.adds)}" if prospect.adds else title


class _RollButton(PaintedButton):
    """The only way to roll is filled, as the button that Enter presses is everywhere else."""

    def __init__(self, prospect: Prospect, key: str, *, is_only: bool) -> None:
        super().__init__("")
        self.key, self._is_only = key, is_only
        self._prospect, self._shows_odds = prospect, True
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_prospect(self, prospect: Prospect, *, odds: bool) -> None:
        self._prospect, self._shows_odds = prospect, odds
        description = [prospect.hint, describe_odds(prospect.odds) if odds else ""]
        if odds and prospect.odds_burning:
            description.append(tr("With a burn: {odds}", odds=describe_odds(prospect.odds_burning)))
        self.setAccessibleName(_title(prospect))
        self.setAccessibleDescription(". ".join(filter(None, description)))
        self.updateGeometry()
        self.update()

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(100, 30)

    @guarded(int)
    def heightForWidth(self, width: int) -> int:
        hint_height = wrapped_height(self._prospect.hint, Type.SMALL, self._text_width(width))
        is_tall = self._shows_odds and self._prospect.odds_burning
        return max(_LINE + hint_height + 7, 2 * _LINE + 6 if is_tall else 32)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        prospect = self._prospect
        paint_plate(painter, rect, colours.raised, colours.line if self.isEnabled() else colours.hairline)
        strong, faint = colours.accent if self.isEnabled() else colours.muted, colours.muted
        if self._is_only and self.isEnabled():
            self._paint_fill(painter, rect, colours)
            strong = faint = colours.sheet
        paint_text(painter, QRectF(2, 0, _LEFT - 4, rect.height()), self.key, Type.LABEL.font(), faint)
        top = 3 if prospect.hint else (rect.height() - _LINE) / 2
        text = QRectF(_LEFT, top, self._text_width(self.width()), rect.height())
        painter.setFont(Type.BUTTON.font())
        painter.setPen(strong)
        painter.drawText(text, Qt.TextFlag.TextDontClip, _title(prospect))
        painter.setFont(Type.SMALL.font())
        painter.setPen(faint)
        painter.drawText(text.translated(0, _LINE), _WRAPPED, prospect.hint)
        if self._shows_odds:
            self._paint_odds(painter, rect, colours)

    def _paint_fill(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        """The fill stops short of the odds, whose colours need the plain ground."""
        filled = rect.adjusted(0, 0, -3 * _CELL - 2 * _RIGHT if self._shows_odds else 0, 0)
        paint_plate(painter, rect, None, colours.accent)
        fill = colours.accent_hover if self.is_hovered else colours.accent
        paint_plate(painter, filled, fill, colours.accent)
        if self.hasFocus():
            paint_plate(painter, filled.adjusted(2, 2, -2, -2), None, colours.sheet)

    def _paint_odds(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        odds, burning = self._prospect.odds, self._prospect.odds_burning
        height = 2 * _LINE + 2 if burning else _LINE + 4
        line = QRectF(rect.right() - _RIGHT - 3 * _CELL, (rect.height() - height) / 2, 3 * _CELL, _LINE)

        def chances(odds: Odds, line: QRectF, colour: QColor | None) -> None:
            for place, outcome in enumerate(BEST_FIRST):
                cell = QRectF(line.left() + place * _CELL, line.top(), _CELL, _LINE)
                face = Type.SMALL if colour else Type.BUTTON
                paint_text(
                    painter, cell, percent(odds.of(outcome)), face.font(13), colour or colours.of(outcome)
                )

        chances(odds, line, None)
        paint_odds_bar(painter, QRectF(line.left() + 4, line.bottom(), line.width() - 8, 2), odds, colours)
        if burning:
            chances(burning, line.translated(0, _LINE + 2), colours.ember)

    def _text_width(self, width: int) -> int:
        return width - _LEFT - _RIGHT - (3 * _CELL + 2 * _RIGHT if self._shows_odds else 0)


class RollButtons(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._keys: list[str] = []
        self.buttons: list[_RollButton] = []
        self._costs = label("", Type.BUTTON, wrap=True)
        self._burning = label("", Type.SMALL, "ember")
        self._headings = [label(text, Type.LABEL, "muted") for text in (tr("Strong"), tr("Weak"), tr("Miss"))]
        for heading in self._headings:
            heading.setFixedWidth(_CELL)
            heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column = column(
            self._costs, row(self._burning, "stretch", *self._headings, _RIGHT, gap=0), gap=3
        )
        self.setLayout(self._column)

    def show_turn(self, turn: Turn) -> None:
        prospects = [preview.prospect(turn.scene, turn.move, approach) for approach in turn.approaches]
        odds = not self._controller.preferences[Switch.HIDE_ODDS]
        if [prospect.key for prospect in prospects] != self._keys:
            self._rebuild_buttons(prospects)
        for button, prospect in zip(self.buttons, prospects, strict=True):
            button.show_prospect(prospect, odds=odds)
            button.setEnabled(turn.refusal is None)
        costs = dict.fromkeys(cost for prospect in prospects for cost in prospect.costs)
        show_text(self._costs, tr("Before the roll: {costs}", costs=" · ".join(costs)) if costs else "")
        could_burn = odds and any(prospect.odds_burning for prospect in prospects)
        show_text(self._burning, tr("Lower figures: with a burn") if could_burn else "")
        for heading in self._headings:
            heading.setVisible(odds)

    def _rebuild_buttons(self, prospects: list[Prospect]) -> None:
        for button in self.buttons:
            discard(button)
        self._keys = [prospect.key for prospect in prospects]
        self.buttons = [
            _RollButton(prospect, str(place), is_only=len(prospects) == 1)
            for place, prospect in enumerate(prospects, start=1)
        ]
        for button, key in zip(self.buttons, self._keys, strict=True):
            button.clicked.connect(partial(self._roll, key))
            self._column.addWidget(button)
            button.show()

    def _roll(self, key: str) -> None:
        self._controller.perform(rolling.roll, key)
