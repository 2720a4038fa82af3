"""The ways to roll the open move, each with its odds."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from ironsworn_desktop.engine.play import preview, rolling
from ironsworn_desktop.engine.play.preview import Prospect
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import in_sentence, signed, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import GAP, Colours, Type
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import column, discard, label, set_tip, show_text
from ironsworn_desktop.ui.widgets.odds import BAR_HEIGHT, describe_odds, paint_odds_bar, to_hit
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.tile import wrapped_height

_LEFT, _RIGHT = 26, 9
_LINE, _PAD = 17, 4
_BAR, _FIGURE = 40, 62
_ODDS = GAP + _BAR + _FIGURE
_LEAST_HINT = 190  # With less width than this beside the title, a hint stands under it.
_WRAPPED = Qt.TextFlag.TextWordWrap


def _title(prospect: Prospect) -> str:
    if prospect.is_progress:
        return tr("Roll against {n} full boxes", n=prospect.value)
    title = tr("Roll +{stat} {value}", stat=in_sentence(prospect.label), value=f"({prospect.value})")
    return f"{title} {signed(prospect.adds)}" if prospect.adds else title


def _all_odds(prospect: Prospect) -> list[str]:
    burning = prospect.odds_burning
    with_a_burn = [tr("With a burn: {odds}", odds=describe_odds(burning))] if burning else []
    return [describe_odds(prospect.odds), *with_a_burn]


class _RollButton(PaintedButton):
    """The only way to roll is filled, as the button that Enter presses is everywhere else."""

    def __init__(self, prospect: Prospect, key: str, *, is_only: bool) -> None:
        super().__init__("")
        self.key, self._is_only = key, is_only
        self._prospect, self._shows_odds, self._title_width = prospect, True, 0
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_prospect(self, prospect: Prospect, title_width: int, *, odds: bool) -> None:
        """`title_width` is that of the widest title on the card, so that the hints line up."""
        self._prospect, self._shows_odds, self._title_width = prospect, odds, title_width
        chances = _all_odds(prospect) if odds else []
        set_tip(self, "\n".join(chances), spoken=". ".join(filter(None, (prospect.hint, *chances))))
        self.setAccessibleName(_title(prospect))
        self.updateGeometry()
        self.update()

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(100, _LINE + 2 * _PAD)

    @guarded(int)
    def heightForWidth(self, width: int) -> int:
        return max(int(self._hint_place(width).bottom()), _PAD + _LINE + 2) + _PAD + 7 * self._is_only

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_plate(painter, rect, colours.raised, colours.line if self.isEnabled() else colours.hairline)
        strong, faint = colours.accent if self.isEnabled() else colours.muted, colours.muted
        if self._is_only and self.isEnabled():
            self._paint_fill(painter, rect, colours)
            strong = faint = colours.page
        hint = self._hint_place(self.width())
        hint.translate(0, (rect.height() - _PAD - max(hint.bottom(), _PAD + _LINE)) / 2)
        is_beneath = hint.left() == _LEFT and self._prospect.hint
        top = hint.top() - _LINE if is_beneath else (rect.height() - _LINE) / 2
        line = QRectF(0, top, rect.width(), _LINE)
        paint_text(painter, QRectF(2, line.top(), _LEFT - 4, _LINE), self.key, Type.LABEL.font(), faint)
        title = line.adjusted(_LEFT, 0, -self._odds_width, 0)
        paint_line(painter, title, _title(self._prospect), Type.BUTTON.font(), strong)
        painter.setFont(Type.SMALL.font())
        painter.setPen(faint)
        painter.drawText(hint.adjusted(0, 0, 0, 1), _WRAPPED, self._prospect.hint)
        if self._shows_odds:
            self._paint_odds(painter, rect if self._is_only else line, colours)

    def _paint_fill(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        """The fill stops short of the odds, whose colours need the plain ground."""
        filled = rect.adjusted(0, 0, -self._odds_width if self._shows_odds else 0, 0)
        paint_plate(painter, rect, None, colours.accent)
        fill = colours.accent_hover if self.is_hovered else colours.accent
        paint_plate(painter, filled, fill, colours.accent)
        if self.hasFocus():
            paint_plate(painter, filled.adjusted(2, 2, -2, -2), None, colours.page)

    def _paint_odds(self, painter: QPainter, line: QRectF, colours: Colours) -> None:
        odds, left = self._prospect.odds, line.right() - _RIGHT - _FIGURE
        bar = QRectF(left - _BAR, round(line.center().y() - BAR_HEIGHT / 2), _BAR, BAR_HEIGHT)
        paint_odds_bar(painter, bar, odds, colours)
        painter.setFont(Type.SMALL.font())
        painter.setPen(colours.ink if self.isEnabled() else colours.muted)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(QRectF(left, line.top(), _FIGURE, line.height()), right, to_hit(odds))

    @property
    def _odds_width(self) -> int:
        return _RIGHT + (_ODDS if self._shows_odds else 0)

    def _hint_place(self, width: int) -> QRectF:
        left, top, right = _LEFT + self._title_width + 10, _PAD + 2, width - self._odds_width
        if right - left < _LEAST_HINT:
            left, top, right = _LEFT, _PAD + _LINE - 1, right if self._is_only else width - _RIGHT
        return QRectF(left, top, right - left, wrapped_height(self._prospect.hint, Type.SMALL, right - left))


class RollButtons(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._keys: list[str] = []
        self.buttons: list[_RollButton] = []
        self._costs = label("", Type.BUTTON, wrap=True)
        self._column = column(self._costs, gap=3)
        self.setLayout(self._column)

    def show_turn(self, turn: Turn) -> None:
        prospects = [preview.prospect(turn.scene, turn.move, approach) for approach in turn.approaches]
        odds = not self._controller.preferences[Switch.HIDE_ODDS]
        if [prospect.key for prospect in prospects] != self._keys:
            self._rebuild_buttons(prospects)
        metrics = QFontMetrics(Type.BUTTON.font())
        widest = max((metrics.horizontalAdvance(_title(each)) for each in prospects), default=0)
        for button, prospect in zip(self.buttons, prospects, strict=True):
            button.show_prospect(prospect, widest, odds=odds)
            button.setEnabled(turn.refusal is None)
            explain(self._controller, button, "odds" if odds else "challenge_die")
        costs = dict.fromkeys(cost for prospect in prospects for cost in prospect.costs)
        show_text(self._costs, tr("Before the roll: {costs}", costs=" · ".join(costs)) if costs else "")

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
