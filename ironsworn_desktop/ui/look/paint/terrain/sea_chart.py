"""What a sea chart has beyond a map of the land: a web of rhumb lines, shoals, reefs and soundings."""

from cmath import rect, tau
from collections.abc import Iterator
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from ironsworn_desktop.campaign.terrain import SeaChart
from ironsworn_desktop.ui.look.paint.terrain.art import TerrainArt
from ironsworn_desktop.ui.look.paint.terrain.ornaments import centred_text, rhumb_lines, scroll
from ironsworn_desktop.ui.look.paint.terrain.paths import Layer, area, points_of, straight


class SeaChartArt(TerrainArt):
    def __init__(self, chart: SeaChart, title: str) -> None:
        self._chart, self._title = chart, title
        super().__init__(chart)

    def _sea(self) -> Iterator[Layer]:
        chart, random = self._chart, Random(0)
        yield Layer(area(chart.shoals), "shoal")
        yield from super()._sea()
        middle = complex(chart.width, chart.height) / 2
        for third in (1, 2):
            node = middle + (complex(*chart.compass[:2]) - middle) * rect(0.72, tau * third / 3)
            yield from rhumb_lines(node, 0, chart.width + chart.height)
        for ring in chart.shoals:
            yield Layer(_stipple(points_of(ring), 5, random), "ripple")
        yield Layer(area(chart.reefs), "reef")
        for ring in chart.reefs:
            yield Layer(_teeth(points_of(ring), random), pen="reef_ink", weight=1)
        for x, y, fathoms in chart.soundings:
            yield Layer(centred_text(str(fathoms), complex(x, y), 21), "ripple")

    def _cartouche(self) -> Iterator[Layer]:
        return scroll(self._title, QRectF(*self._chart.cartouche))


def _stipple(ring: list[complex], spread: float, random: Random) -> QPainterPath:
    path = QPainterPath()
    for point in ring:
        for dot in (point, point + rect(random.uniform(2, 2 * spread), random.uniform(0, tau))):
            path.addEllipse(QPointF(dot.real, dot.imag), size := 1.2 if dot == point else 0.8, size)
    return path


def _teeth(ring: list[complex], random: Random) -> QPainterPath:
    """A reef's edge, in the jagged line that charts use for coral."""
    edge: list[complex] = []
    for start, end in zip(ring, [*ring[1:], ring[0]], strict=True):
        edge += start, start + (end - start) * complex(0.5, -random.uniform(0.15, 0.6))
    return straight([*edge, edge[0]])
