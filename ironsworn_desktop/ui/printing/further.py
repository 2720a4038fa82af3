"""What follows a sheet's first page: assets, lasting effects, Delve's records and clocks."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from ironsworn_desktop.campaign.delve import Site, Threat
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.exchange.text.manuscript import Item
from ironsworn_desktop.exchange.text.particulars import Particulars, about_threat, clock_told, threat_title
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.clock import paint_clock
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, PAPER, Type
from ironsworn_desktop.ui.printing.assets import asset
from ironsworn_desktop.ui.printing.character import prose
from ironsworn_desktop.ui.printing.flow import Section, Strip, beside, kept_together, stacked
from ironsworn_desktop.ui.printing.grid import GUTTER, Grid
from ironsworn_desktop.ui.printing.text import LINE, caption, lines, rule, section
from ironsworn_desktop.ui.printing.tracks import active_track, named_boxes

_LABELS_WIDTH = 76
_DENIZENS_ACROSS = 4
_CLOCK_SIDE = 52


def further_sections(more: Particulars, grid: Grid) -> list[Section]:
    width = grid.width
    failure = (
        []
        if more.failure is None
        else named_boxes(tr("Failure track"), tr("mark on a miss"), more.failure, grid)
    )
    parts = {
        tr("Assets"): [strip for held in more.assets for strip in asset(held, width)],
        tr("Lasting effects"): prose("\n".join(more.effects), width),
        tr("Sites"): [strip for track, site in more.sites for strip in _site(more, track, site, grid)],
        tr("Threats"): [strip for vow, threat in more.threats for strip in _threat(vow, threat, grid)],
        tr("Failure"): failure,
        tr("Rarities"): prose("\n".join(", ".join(item) for item in more.rarities), width),
        tr("Clocks"): _clocks(more.clocks, grid),
    }
    return [section(title, strips, width) for title, strips in parts.items() if strips]


def _site(more: Particulars, track: Track, site: Site, grid: Grid) -> list[Strip]:
    strips = [*active_track(track, grid), *_labelled(more.about(site), grid.width), Strip(GAP)]
    slots, pitch = more.denizens(site), (grid.width + GUTTER) / _DENIZENS_ACROSS
    for start in range(0, len(slots), _DENIZENS_ACROSS):
        row = slots[start : start + _DENIZENS_ACROSS]
        names = [prose(slot.detail, pitch - GUTTER) or [Strip(LINE)] for slot in row]
        labels = [caption(slot.name, Type.LABEL.font(11), pitch=16) for slot in row]
        depth = max(map(len, names))
        columns = [
            [label, *name, *[Strip(0)] * (depth - len(name)), rule(pitch - GUTTER), Strip(6)]
            for label, name in zip(labels, names, strict=True)
        ]
        strips += (
            beside(*((pitch * place, cell) for place, cell in enumerate(cells)))
            for cells in zip(*columns, strict=True)
        )
    return kept_together([*strips, Strip(MARGIN)])


def _threat(vow: Track, threat: Threat, grid: Grid) -> list[Strip]:
    menace = named_boxes(threat_title(threat), tr("Menace"), threat.menace, grid)
    return kept_together([*menace, *_labelled(about_threat(vow, threat), grid.width), Strip(GAP)])


def _labelled(items: Sequence[Item], width: float) -> list[Strip]:
    strips = []
    for label, text in items:
        name = caption(label, Type.LABEL.font(12), pitch=LINE + 2)
        for place, line in enumerate(prose(text, width - _LABELS_WIDTH)):
            strips.append(beside((0, Strip(0) if place else Strip(0, name.draw)), (_LABELS_WIDTH, line)))
    return strips


def _clocks(clocks: Sequence[Clock], grid: Grid) -> list[Strip]:
    """Two to a row, unless a name is long."""
    halves = [_clock(clock, grid.half) for clock in clocks]
    if any(len(half) > 1 for half in halves):
        return [strip for clock in clocks for strip in _clock(clock, grid.width)]
    cells = [*(half[0] for half in halves), Strip(0)]
    return [grid.pair(*cells[start : start + 2]) for start in range(0, len(halves), 2)]


def _clock(clock: Clock, width: float) -> list[Strip]:
    rect, left = QRectF(0, 0, _CLOCK_SIDE, _CLOCK_SIDE), _CLOCK_SIDE + MARGIN
    face = Strip(_CLOCK_SIDE + GAP, lambda painter: paint_clock(painter, rect, clock, PAPER))
    words = lines(clock.title, Type.HEADING.font(19), width - left, pitch=LINE)
    words.append(caption(clock_told(clock), Type.LABEL.font(12), pitch=16))
    return [beside((0, face), (left, stacked(words[:4]))), *(beside((left, line)) for line in words[4:])]
