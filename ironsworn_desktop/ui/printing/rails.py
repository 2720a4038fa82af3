"""The rails down the first page's edges: momentum at the left, the meters at the right."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.i18n import signed, tr
from ironsworn_desktop.rules import momentum
from ironsworn_desktop.ui.paint.rail import GUTTER, Rail, paint_rail
from ironsworn_desktop.ui.paint.shapes import paint_plate, paint_text
from ironsworn_desktop.ui.printing.flow import SECTION_GAP, Strip, stacked
from ironsworn_desktop.ui.printing.grid import TILE_ZOOM
from ironsworn_desktop.ui.theme import PAPER, Type

RAIL_WIDTH = 60
_LABEL_HEIGHT = 24
_LIMIT_HEIGHT = 40


def momentum_rail(state: State, character: Character, height: float, *, is_blank: bool) -> Strip:
    limits = ruleset_for(state).limits(character)
    maximum, reset = limits.maximum("momentum"), limits.momentum_reset
    values = range(momentum.LOWEST, momentum.HIGHEST + 1)
    rail = Rail(values=values, value=character.momentum, maximum=maximum, reset=reset)
    if is_blank:
        rail = Rail(values=values, value=None, maximum=maximum)
    most, back = ("", "") if is_blank else (signed(maximum), signed(reset))
    foot = stacked([Strip(12), _limit(tr("Max"), most), Strip(6), _limit(tr("Reset"), back)])
    return stacked([_rail(tr("Momentum"), rail, height - foot.height), foot])


def meter_rails(state: State, character: Character, height: float, *, is_blank: bool) -> Strip:
    ruleset = ruleset_for(state)
    meters, limits = ruleset.library.sheet.meters, ruleset.limits(character)
    each = (height + SECTION_GAP) / len(meters) - SECTION_GAP
    strips = []
    for key, meter in meters.items():
        value = None if is_blank else state.meter(character, key)
        rail = Rail(
            values=range(max(meter.maximum, value or 0) + 1), value=value, maximum=limits.maximum(key)
        )
        strips += [_rail(meter.label, rail, each), Strip(SECTION_GAP)]
    return stacked(strips[:-1])


def _rail(label: str, rail: Rail, height: float) -> Strip:
    def draw(painter: QPainter) -> None:
        paint_text(painter, QRectF(0, 0, RAIL_WIDTH, 18), label, Type.LABEL.font(), PAPER.ink)
        painter.translate(0, _LABEL_HEIGHT)
        painter.scale(TILE_ZOOM, TILE_ZOOM)
        cells = QRectF(-GUTTER, 0, RAIL_WIDTH / TILE_ZOOM + 2 * GUTTER, (height - _LABEL_HEIGHT) / TILE_ZOOM)
        paint_rail(painter, cells, rail, PAPER)

    return Strip(height, draw)


def _limit(label: str, value: str) -> Strip:
    def draw(painter: QPainter) -> None:
        paint_plate(painter, QRectF(0, 0, RAIL_WIDTH, _LIMIT_HEIGHT), None, PAPER.line, TILE_ZOOM)
        paint_text(painter, QRectF(0, 3, RAIL_WIDTH, 14), label, Type.LABEL.font(11), PAPER.muted)
        paint_text(painter, QRectF(0, 15, RAIL_WIDTH, 22), value, Type.NUMBER.font(), PAPER.ink)

    return Strip(_LIMIT_HEIGHT, draw)
