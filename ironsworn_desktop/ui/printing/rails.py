"""The rails down the first page's edges: momentum at the left, the meters at the right."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.content.sheet_rules import Meter
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.i18n import signed, tr
from ironsworn_desktop.ui.look.paint.asset_marks import paint_meter
from ironsworn_desktop.ui.look.paint.rail import Rail, paint_rail
from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import PAPER, TIGHT, Type
from ironsworn_desktop.ui.printing.flow import SECTION_GAP, TILE_ZOOM, Grid, Strip, stacked
from ironsworn_desktop.ui.printing.text import lines

RAIL_WIDTH = 60
_LABEL_HEIGHT = 24
_LIMIT_HEIGHT = 40
_CELLS_HEIGHT = 24
_MOST_CELLS = 10


def momentum_rail(state: State, character: Character, height: float, *, is_blank: bool) -> Strip:
    limits = ruleset_for(state).limits(character)
    maximum, reset = limits.maximum("momentum"), limits.momentum_reset
    values = limits.momentum_track
    rail = Rail(values=values, value=character.momentum, maximum=maximum, reset=reset)
    if is_blank:
        rail = Rail(values=values, value=None, maximum=maximum)
    most, back = ("", "") if is_blank else (signed(maximum), signed(reset))
    foot = stacked([Strip(12), _limit(tr("Max"), most), Strip(6), _limit(tr("Reset"), back)])
    return stacked([_rail(tr("Momentum"), rail, height - foot.height), foot])


def meter_rails(state: State, character: Character, height: float, *, is_blank: bool) -> Strip:
    ruleset = ruleset_for(state)
    meters, limits = ruleset.library.sheet.built_in_meters, ruleset.limits(character)
    each = (height + SECTION_GAP) / len(meters) - SECTION_GAP
    strips = []
    for meter in meters:
        value = None if is_blank else state.meter(character, meter.key)
        rail = Rail(
            values=range(max(meter.maximum, value or 0) + 1), value=value, maximum=limits.maximum(meter.key)
        )
        strips += [_rail(meter.label, rail, each), Strip(SECTION_GAP)]
    return stacked(strips[:-1])


def pack_meters(state: State, character: Character, grid: Grid, *, is_blank: bool) -> list[Strip]:
    """The meters that packs add, two to a line."""
    meters = [
        _pack_meter(meter, None if is_blank else state.meter(character, meter.key), grid.half)
        for meter in ruleset_for(state).library.sheet.homebrew_meters
    ]
    return [
        grid.pair(left, right) for left, right in zip(meters[::2], [*meters[1::2], Strip(0)], strict=False)
    ]


def _pack_meter(meter: Meter, value: int | None, width: float) -> Strip:
    """A meter with too many cells for the line is a box to write its value in."""

    def draw(painter: QPainter) -> None:
        painter.scale(TILE_ZOOM, TILE_ZOOM)
        rect = QRectF(0, 0, width / TILE_ZOOM, _CELLS_HEIGHT)
        if meter.maximum <= _MOST_CELLS:
            paint_meter(painter, rect, (-1 if value is None else value, meter.maximum), PAPER)
        else:
            paint_plate(painter, rect, None, PAPER.line)
            words = f"{'' if value is None else value} / {meter.maximum}"
            paint_text(painter, rect, words, Type.NUMBER.font(16), PAPER.ink)

    name = lines(meter.label, Type.LABEL.font(12), width, PAPER.muted, pitch=20)
    return stacked([*name, Strip(_CELLS_HEIGHT * TILE_ZOOM, draw), Strip(TIGHT)])


def _rail(label: str, rail: Rail, height: float) -> Strip:
    def draw(painter: QPainter) -> None:
        paint_text(painter, QRectF(0, 0, RAIL_WIDTH, 18), label, Type.LABEL.font(), PAPER.ink)
        painter.translate(0, _LABEL_HEIGHT)
        painter.scale(TILE_ZOOM, TILE_ZOOM)
        cells = QRectF(0, 0, RAIL_WIDTH / TILE_ZOOM, (height - _LABEL_HEIGHT) / TILE_ZOOM)
        paint_rail(painter, cells, rail, PAPER)

    return Strip(height, draw)


def _limit(label: str, value: str) -> Strip:
    def draw(painter: QPainter) -> None:
        paint_plate(painter, QRectF(0, 0, RAIL_WIDTH, _LIMIT_HEIGHT), None, PAPER.line, TILE_ZOOM)
        paint_text(painter, QRectF(0, 3, RAIL_WIDTH, 14), label, Type.LABEL.font(11), PAPER.muted)
        paint_text(painter, QRectF(0, 15, RAIL_WIDTH, 22), value, Type.NUMBER.font(), PAPER.ink)

    return Strip(_LIMIT_HEIGHT, draw)
