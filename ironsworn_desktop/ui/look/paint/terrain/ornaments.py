"""A map's lettering, compass rose, cartouche and frame, as layers in map units."""

from cmath import phase, rect
from collections.abc import Iterator, Sequence
from math import degrees, tau

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontMetricsF, QPainterPath, QTransform

from ironsworn_desktop.ui.look.paint.terrain.paths import Layer, curved, straight
from ironsworn_desktop.ui.look.theme import Type

_MARGIN, _BAND = 22, 12  # of the frame
_EM = 100  # Letters are shaped at this size, and then scaled.


def _font() -> QFont:
    font = Type.NAME.font(_EM)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def centred_text(text: str, centre: complex, size: float, angle: float = 0) -> QPainterPath:
    path, metrics = QPainterPath(), QFontMetricsF(_font())
    path.addText(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2, _font(), text)
    return (
        QTransform().translate(centre.real, centre.imag).rotate(angle).scale(size / _EM, size / _EM).map(path)
    )


def lettering(name: str, midline: Sequence[complex], size: float, halo: str) -> list[Layer]:
    """Capitals, spread evenly from one end of a line to the other."""
    letters, metrics = name.upper(), QFontMetricsF(_font())
    widths = [metrics.horizontalAdvance(letter) * size / _EM for letter in letters]
    line, path = straight(midline), QPainterPath()
    path.setFillRule(path.fillRule().WindingFill)
    gap = (line.length() + (widths[0] + widths[-1]) / 2 - sum(widths)) / max(len(letters) - 1, 1)
    along = -widths[0] / 2
    for letter, width in zip(letters, widths, strict=True):
        middle = along + width / 2
        before, at, after = (
            complex(*line.pointAtPercent(line.percentAtLength(max(middle + step, 0))).toTuple())
            for step in (-size, 0, size)
        )
        path.addPath(centred_text(letter, at, size, degrees(phase(after - before))))
        along += width + gap
    return [Layer(path, pen=halo, weight=size / 5), Layer(path, "lettering")]


def _circle(centre: complex, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(centre.real, centre.imag), radius, radius)
    return path


def rhumb_lines(centre: complex, radius: float, reach: float) -> Iterator[Layer]:
    for point in range(16):
        ends = (centre + rect(far, tau * point / 16) for far in (radius * 0.62, reach))
        yield Layer(straight(ends), pen="rhumb", weight=0.8)


def compass_rose(centre: complex, radius: float) -> Iterator[Layer]:
    ring = radius * 0.62
    yield Layer(_circle(centre, ring), "land", "ink", 1.6)
    yield Layer(_circle(centre, ring * 0.86), "shallows", "ink", 0.8)
    ticks = ([centre + rect(ring * share, tau * tick / 64) for share in (0.86, 1)] for tick in range(64))
    yield Layer(straight(*ticks), pen="ink", weight=0.7)
    for count, turn, length, dark in (
        (8, 1 / 16, 0.44, "river"),
        (4, 1 / 8, 0.6, "rubric"),
        (4, 0, 0.8, "ink"),
    ):
        for point in range(count):
            out = rect(radius * length, tau * (point / count + turn))
            for side, fill in ((1, dark), (-1, "land")):
                barb = centre + out * complex(0.15, 0.15 * side)
                yield Layer(straight([centre, barb, centre + out, centre]), fill, "ink", 0.9)
    yield Layer(_circle(centre, radius * 0.045), "land", "ink")
    yield Layer(centred_text("N", centre - radius * 0.93j, radius * 0.24), "rubric")


def cartouche(title: str, box: QRectF) -> Iterator[Layer]:
    """The title on a plate with pointed ends, over a plait."""
    centre, half = complex(*box.center().toTuple()), complex(box.width(), box.height()) / 2

    def plate(inset: float) -> QPainterPath:
        x, y, point = half.real - inset * 1.2, half.imag - inset, (half.imag - inset) * 0.45
        corners = (
            -x,
            complex(point - x, -y),
            complex(x - point, -y),
            x,
            complex(x - point, y),
            complex(point - x, y),
            -x,
        )
        return straight(centre + corner for corner in corners)

    yield Layer(plate(0), "land", "ink", 2.4)
    yield Layer(plate(8), pen="ink", weight=0.8)
    fitting = box.width() * 0.78 * _EM / max(QFontMetricsF(_font()).horizontalAdvance(title), 1)
    yield Layer(centred_text(title, centre - half.imag * 0.16j, min(fitting, half.imag)), "ink")
    plait = centre + half.imag * 0.52j
    strands = (
        [plait + complex(step * 9, side * 6 * (-1) ** step) for step in range(-12, 13)] for side in (1, -1)
    )
    yield Layer(straight(*strands), pen="rubric", weight=1.3)


def scroll(title: str, box: QRectF) -> Iterator[Layer]:
    """The title on a ribbon with forked tails, over a scale of leagues."""
    centre, half = complex(*box.center().toTuple()) - box.height() * 0.16j, box.width() * 0.4
    rise = box.height() * 0.29j
    for side in (1, -1):
        fold, tip = centre + side * half * 0.86 + rise * 0.5, centre + side * half * 1.25 + rise * 0.7
        tail = [fold - rise, tip - rise, tip - side * half * 0.12, tip + rise, fold + rise, fold - rise]
        yield Layer(straight(tail), "land", "ink", 2)
        yield Layer(straight(tail), "shadow")
        yield Layer(
            straight([fold + rise, centre + side * half + rise * 1.1, fold, fold + rise]),
            "rubric",
            "ink",
            1.4,
        )

    def edge(share: float) -> list[complex]:
        return [centre + rise * (share + sag) + half * at for at, sag in ((-1, 0.1), (0, -0.3), (1, 0.1))]

    ribbon = curved(edge(-1))
    ribbon.connectPath(curved(edge(1)[::-1]))
    ribbon.closeSubpath()
    yield Layer(ribbon, "land", "ink", 2.4)
    yield Layer(curved(edge(-0.83), edge(0.83)), pen="rubric", weight=1)
    fitting = half * 1.8 * _EM / max(QFontMetricsF(_font()).horizontalAdvance(title), 1)
    yield Layer(centred_text(title, centre - rise * 0.1, min(fitting, rise.imag * 1.3)), "ink")
    for bar in range(8):
        left = centre + rise * 1.85 + half * (bar - 4) / 7
        corners = (left + each for each in (0, half / 7, half / 7 + 9j, 9j, 0))
        yield Layer(straight(corners), "land" if bar % 2 else "ink", "ink", 1.2)


def frame(sheet: QRectF) -> Iterator[Layer]:
    """A margin, and a band of alternating bars."""

    def boxes(*insets: float) -> QPainterPath:
        path = QPainterPath()
        for inset in insets:
            path.addRect(sheet.adjusted(inset, inset, -inset, -inset))
        return path

    inner, bars = _MARGIN + _BAND, QPainterPath()
    across, down = (
        (length - 2 * inner) / count for length, count in ((sheet.width(), 39), (sheet.height(), 29))
    )
    for edge in (_MARGIN + 3.5, -inner + 3.5):
        for bar in range(1, 39, 2):
            bars.addRect(inner + bar * across, edge % sheet.height(), across, _BAND - 7)
        for bar in range(1, 29, 2):
            bars.addRect(edge % sheet.width(), inner + bar * down, _BAND - 7, down)
    yield Layer(boxes(-2, inner), "land")
    yield Layer(bars, "ink")
    yield Layer(boxes(_MARGIN), pen="ink", weight=2.4)
    yield Layer(boxes(inner), pen="ink", weight=1.2)
    for x in (_MARGIN + _BAND / 2, sheet.width() - _MARGIN - _BAND / 2):
        for y in (_MARGIN + _BAND / 2, sheet.height() - _MARGIN - _BAND / 2):
            for size, fill in ((21, "land"), (11, "rubric")):
                yield Layer(straight(complex(x, y) + size * 1j**turn for turn in range(5)), fill, "ink", 1.4)
