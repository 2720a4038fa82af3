"""The rails down the first page's edges: momentum at the left, the meters at the right."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.content.sheet_rules import Meter
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.i18n import signed, tr
from ironsworn_desktop.ui.look.paint.emblems import meter_emblem
from ironsworn_desktop.ui.look.paint.rail import Rail, paint_rail
from ironsworn_desktop.ui.look.paint.shapes import paint_plate, paint_text
from ironsworn_desktop.ui.look.theme import PAPER, TIGHT, Type
from ironsworn_desktop.ui.printing.flow import SECTION_GAP, TILE_ZOOM, Strip, kept_together, stacked
from ironsworn_desktop.ui.printing.text import emblem, lines

RAIL_WIDTH = 60
_EMBLEM_HEIGHT = 26
_LIMIT_HEIGHT = 40
_CELLS_HEIGHT = 24


class Rails(NamedTuple):
    state: State
    character: Character
    is_blank: bool
    with_art: bool

    def momentum(self, height: float) -> Strip:
        limits = ruleset_for(self.state).limits(self.character)
        maximum, reset = limits.maximum("momentum"), limits.momentum_reset
        rail = Rail(values=limits.momentum_track, value=None, maximum=maximum, meter="momentum")
        if not self.is_blank:
            rail = replace(rail, value=self.character.momentum, reset=reset)
        most, back = ("", "") if self.is_blank else (signed(maximum), signed(reset))
        foot = stacked([Strip(12), _limit(tr("Max"), most), Strip(6), _limit(tr("Reset"), back)])
        return stacked([self._upright(tr("Momentum"), rail, height - foot.height), foot])

    def meters(self, height: float) -> Strip:
        meters = ruleset_for(self.state).library.sheet.built_in_meters
        each = (height + SECTION_GAP) / len(meters) - SECTION_GAP
        rails = (self._upright(meter.label, self._rail(meter), each) for meter in meters)
        return stacked(strip for rail in rails for strip in (rail, Strip(SECTION_GAP)))

    def pack_meters(self, width: float) -> list[Strip]:
        meters = ruleset_for(self.state).library.sheet.homebrew_meters
        return [strip for meter in meters for strip in self._across(meter, width)]

    def _rail(self, meter: Meter) -> Rail:
        value = None if self.is_blank else self.state.meter(self.character, meter.key)
        maximum = ruleset_for(self.state).limits(self.character).maximum(meter.key)
        return Rail(
            values=range(max(meter.maximum, value or 0) + 1), value=value, maximum=maximum, meter=meter.key
        )

    def _upright(self, label: str, rail: Rail, height: float) -> Strip:
        place = QRectF(0, 0, RAIL_WIDTH, _EMBLEM_HEIGHT)
        above = [emblem(meter_emblem(rail.meter), place), Strip(_EMBLEM_HEIGHT + 2)] if self.with_art else []
        words = QRectF(0, 0, RAIL_WIDTH, 16)
        name = Strip(20, lambda painter: paint_text(painter, words, label, Type.LABEL.font(), PAPER.ink))
        top = stacked([*above, name])
        return stacked([top, _cells(rail, RAIL_WIDTH, height - top.height)])

    def _across(self, meter: Meter, width: float) -> list[Strip]:
        name = lines(meter.label, Type.LABEL.font(12), width, PAPER.muted, pitch=18)
        cells = _cells(replace(self._rail(meter), across=True), width, _CELLS_HEIGHT * TILE_ZOOM)
        return kept_together([*name, cells, Strip(TIGHT)])


def _cells(rail: Rail, width: float, height: float) -> Strip:
    def draw(painter: QPainter) -> None:
        painter.scale(TILE_ZOOM, TILE_ZOOM)
        paint_rail(painter, QRectF(0, 0, width / TILE_ZOOM, height / TILE_ZOOM), rail, PAPER)

    return Strip(height, draw)


def _limit(label: str, value: str) -> Strip:
    def draw(painter: QPainter) -> None:
        paint_plate(painter, QRectF(0, 0, RAIL_WIDTH, _LIMIT_HEIGHT), None, PAPER.line, TILE_ZOOM)
        paint_text(painter, QRectF(0, 3, RAIL_WIDTH, 14), label, Type.LABEL.font(11), PAPER.muted)
        paint_text(painter, QRectF(0, 15, RAIL_WIDTH, 22), value, Type.NUMBER.font(), PAPER.ink)

    return Strip(_LIMIT_HEIGHT, draw)
