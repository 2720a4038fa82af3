"""The rails down the first page's edges: momentum at the left, the meters at the right."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.engine.limits import Limits
from ironsworn_desktop.game import Game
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


def momentum_rail(character: Character, limits: Limits, height: float) -> Strip:
    maximum, reset = limits.maximum("momentum"), limits.momentum_reset
    values = range(momentum.LOWEST, momentum.HIGHEST + 1)
    rail = Rail(values=values, value=character.momentum, maximum=maximum, reset=reset)
    foot = stacked([Strip(12), _limit(tr("Max"), maximum), Strip(6), _limit(tr("Reset"), reset)])
    return stacked([_rail(tr("Momentum"), rail, height - foot.height), foot])


def meter_rails(game: Game, character: Character, height: float) -> Strip:
    meters, limits = game.ruleset.library.sheet.meters, game.ruleset.limits(character)
    each = (height + SECTION_GAP) / len(meters) - SECTION_GAP
    strips = []
    for key, meter in meters.items():
        value = game.state.meter(character, key)
        rail = Rail(values=range(max(meter.maximum, value) + 1), value=value, maximum=limits.maximum(key))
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


def _limit(label: str, value: int) -> Strip:
    def draw(painter: QPainter) -> None:
        paint_plate(painter, QRectF(0, 0, RAIL_WIDTH, _LIMIT_HEIGHT), None, PAPER.line, TILE_ZOOM)
        paint_text(painter, QRectF(0, 3, RAIL_WIDTH, 14), label, Type.LABEL.font(11), PAPER.muted)
        paint_text(painter, QRectF(0, 15, RAIL_WIDTH, 22), signed(value), Type.NUMBER.font(), PAPER.ink)

    return Strip(_LIMIT_HEIGHT, draw)
