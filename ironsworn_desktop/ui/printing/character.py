"""A character on paper: stats, debilities and experience."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from ironsworn_desktop.campaign.character import Character, Experience
from ironsworn_desktop.content.sheet_rules import SheetRules
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.debility_columns import ACROSS, debility_bands
from ironsworn_desktop.ui.look.paint.marks import paint_stat
from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.theme import GAP, PAPER, Type
from ironsworn_desktop.ui.printing.flow import GUTTER, TILE_ZOOM, Strip, beside, stacked
from ironsworn_desktop.ui.printing.text import lines, spare_line
from ironsworn_desktop.ui.printing.tracks import check

_PIPS_IN_A_ROW = 15
_MOST_PIPS = 90
_CHECK_SIDE = 17
_ROW = 23


def stats(character: Character, rules: SheetRules, width: float) -> Strip:
    height = 64
    pitch = (width / TILE_ZOOM + GAP) / len(rules.stats)

    def draw(painter: QPainter) -> None:
        painter.scale(TILE_ZOOM, TILE_ZOOM)
        for place, stat in enumerate(rules.stats.values()):
            tile = QRectF(pitch * place, 0, pitch - GAP, height)
            paint_stat(painter, tile, stat.label, character.stats.get(stat.key), PAPER)

    return stacked([Strip(6), Strip(height * TILE_ZOOM, draw)])


def debilities(
    character: Character,
    rules: SheetRules,
    width: float,
    added: Sequence[tuple[str, Mapping[str, bool]]] = (),
) -> Strip:
    """The `added` columns stand beside the built-in ones."""
    pitch = (width + GUTTER) / ACROSS
    bands = [
        [
            _check_column(
                heading, ((each.label, each.key in character.debilities) for each in members), pitch - GUTTER
            )
            for heading, members in band
        ]
        for band in debility_bands(rules)
    ]
    bands[0] += (_check_column(heading, boxes.items(), pitch - GUTTER) for heading, boxes in added)
    return stacked(
        beside(*((place * pitch, column) for place, column in enumerate(band))) for band in bands if band
    )


def _check_column(heading: str, boxes: Iterable[tuple[str, bool]], width: float) -> Strip:
    strips = lines(heading, Type.LABEL.font(12), width, PAPER.muted, pitch=20) or [Strip(20)]
    indent = _CHECK_SIDE * 1.35
    for label, marked in boxes:
        font, colour = (Type.BUTTON.font(15), PAPER.ink) if marked else (Type.CONTROL.font(15), PAPER.muted)
        words = stacked(lines(label, font, width - indent + GAP, colour, pitch=_ROW))
        strips.append(beside((0, check("", font, _CHECK_SIDE, _ROW, marked=marked)), (indent, words)))
    return stacked(strips)


def experience(points: Experience, width: float) -> list[Strip]:
    """A ring for each point: struck once when it is earned, and crossed when it is spent."""
    sums = tr(
        "{earned} earned · {spent} spent · {unspent} unspent",
        earned=points.earned,
        spent=points.spent,
        unspent=str(points.unspent).replace("-", "−"),
    )
    most = max(points.earned, points.spent)
    words = lines(sums, Type.CONTROL.font(), width, PAPER.muted, pitch=20) if most else []
    if most >= _MOST_PIPS:
        return [*words, spare_line(width)]
    rows = max(2, most // _PIPS_IN_A_ROW + 1)
    return [stacked([*(_pips(points, row * _PIPS_IN_A_ROW, width) for row in range(rows)), *words])]


def _pips(points: Experience, first: int, width: float) -> Strip:
    radius, cluster_gap = 7.5, 8
    pitch = (width - 2 * radius - 2 * cluster_gap) / (_PIPS_IN_A_ROW - 1)

    def draw(painter: QPainter) -> None:
        for place in range(_PIPS_IN_A_ROW):
            centre = QPointF(radius + pitch * place + cluster_gap * (place // 5), 11)
            earned, spent = first + place < points.earned, first + place < points.spent
            painter.setPen(stroke(PAPER.line))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(centre, radius, radius)
            painter.setPen(stroke(PAPER.ink, 1.4))
            if earned or spent:
                painter.drawLine(QLineF(-3.6, 3.6, 3.6, -3.6).translated(centre))
            if spent:
                painter.drawLine(QLineF(-3.6, -3.6, 3.6, 3.6).translated(centre))

    return Strip(22, draw)
