"""Progress on paper: tracks in play, spare ones for a pencil, finished ones, and clocks."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter

from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.exchange.text.particulars import clock_text
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import BOXES, Rank
from ironsworn_desktop.ui.look.paint.clock import paint_clock, paint_countdown
from ironsworn_desktop.ui.look.paint.marks import paint_check
from ironsworn_desktop.ui.look.paint.progress import paint_progress
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, PAPER, TIGHT, Type
from ironsworn_desktop.ui.printing.flow import Grid, Strip, beside, stacked
from ironsworn_desktop.ui.printing.text import LINE, caption, lines, rule, width_of

TRACK_HEIGHT = 56
_CLOCK_SIDE = 52
_NAME_LINES = 3  # at most, beside the boxes


def boxes(ticks: int, width: float) -> Strip:
    # The painter snaps to whole pixels. These sizes are whole already, so that the gaps come out even.
    pitch, side = 34, 30
    zoom = width / (BOXES * pitch - (pitch - side))

    def draw(painter: QPainter) -> None:
        painter.scale(zoom, zoom)
        paint_progress(painter, QRectF((side - pitch) / 2, 7, BOXES * pitch, side), ticks, PAPER)

    return Strip(44, draw)


def check(text: str, font: QFont, side: float, pitch: float, *, marked: bool = False) -> Strip:
    def draw(painter: QPainter) -> None:
        paint_check(painter, QRectF(0, (pitch - side) / 2, side, side), PAPER.ink if marked else None, PAPER)

    words = caption(text, font, PAPER.ink if marked else PAPER.muted, pitch=pitch)
    return beside((0, Strip(pitch, draw)), (side * 1.35, words))


def active_track(ruleset: Ruleset, track: Track, grid: Grid) -> list[Strip]:
    rules, size = ruleset.track(track.kind), track.rank.mark_label
    harm = tr("{size} per harm · inflicts {harm}", size=size, harm=track.rank.number)
    facts = rules.label, track.rank.label, harm if rules.takes_harm else tr("mark {progress}", progress=size)
    strips = named_boxes(track.title, " · ".join(facts), track.ticks, grid)
    if rules.has_countdown:
        strips[-1] = stacked([strips[-1], grid.pair(Strip(0), _countdown(track.countdown)), Strip(12)])
    return strips


def _countdown(filled: int) -> Strip:
    title, font = tr("Countdown"), Type.LABEL.font(12)
    arrows = Strip(16, lambda painter: paint_countdown(painter, QRectF(0, 1, 124, 14), filled, PAPER))
    return beside((0, caption(title, font, pitch=16)), (width_of(title, font) + 8, arrows))


def named_boxes(title: str, facts: str, ticks: int, grid: Grid) -> list[Strip]:
    about = stacked(lines(facts, Type.LABEL.font(12), grid.half, PAPER.muted, pitch=16))
    font, progress = Type.HEADING.font(19), boxes(ticks, grid.half)
    name = lines(title, font, grid.half, pitch=26)
    if len(name) <= _NAME_LINES:
        return [stacked([grid.pair(stacked([*name, about]), progress), Strip(12)])]
    # A long name runs across the page above its boxes, and its last lines stay with them.
    name = lines(title, font, grid.width, pitch=26)
    kept = 2 * _NAME_LINES
    return [*name[:-kept], stacked([*name[-kept:], grid.pair(about, progress), Strip(12)])]


def spare_track(grid: Grid) -> Strip:
    font, side = Type.LABEL.font(11), 11
    widths = [side * 1.35 + width_of(rank.label, font) for rank in Rank]
    gap = (grid.half - sum(widths)) / (len(widths) - 1)
    lefts = (sum(widths[:place]) + gap * place for place in range(len(widths)))
    ranks = beside(*zip(lefts, (check(rank.label, font, side, 16) for rank in Rank), strict=True))
    blank = stacked([Strip(24), rule(grid.half), Strip(TIGHT), ranks])
    return Strip(TRACK_HEIGHT, grid.pair(blank, boxes(0, grid.half)).draw)


def finished_track(ruleset: Ruleset, track: Track, grid: Grid) -> list[Strip]:
    kind = ruleset.track(track.kind).label
    font, facts = Type.LABEL.font(12), f"{kind} · {track.rank.label} · {track.status.label}"
    left = grid.width - width_of(facts, font)
    first, *rest = lines(track.title, Type.ASIDE.font(), left - 16, pitch=22)
    start = width_of(track.title, Type.ASIDE.font()) + 8
    leader = rule(left - 8 - start, drop=15) if start < left - 16 and not rest else Strip(0)
    return [beside((0, first), (start, leader), (left, caption(facts, font, pitch=22))), *rest]


def clocks(records: Sequence[Clock], grid: Grid) -> list[Strip]:
    """Two to a row, unless a name is long."""
    halves = [_clock(clock, grid.half) for clock in records]
    if any(len(half) > 1 for half in halves):
        return [strip for clock in records for strip in _clock(clock, grid.width)]
    cells = [*(half[0] for half in halves), Strip(0)]
    return [grid.pair(*cells[start : start + 2]) for start in range(0, len(halves), 2)]


def _clock(clock: Clock, width: float) -> list[Strip]:
    rect, left = QRectF(0, 0, _CLOCK_SIDE, _CLOCK_SIDE), _CLOCK_SIDE + MARGIN
    face = Strip(_CLOCK_SIDE + GAP, lambda painter: paint_clock(painter, rect, clock, PAPER))
    words = lines(clock.title, Type.HEADING.font(19), width - left, pitch=LINE)
    words.append(caption(clock_text(clock), Type.LABEL.font(12), pitch=16))
    return [beside((0, face), (left, stacked(words[:4]))), *(beside((left, line)) for line in words[4:])]
