from itertools import pairwise
from random import Random

from ironsworn_desktop.engine.cartography.drainage import drain
from ironsworn_desktop.engine.cartography.grid import POINTS, noise


def test_streams_never_climb_and_end_in_the_sea_or_in_another():
    """The land is a bumpy slope, full of hollows, with the sea to its south."""
    is_sea = [point.imag > 600 for point in POINTS]
    relief = [
        80 - point.imag / 10 + 15 * bump for point, bump in zip(POINTS, noise(Random(1), 60), strict=True)
    ]
    drainage = drain(relief, is_sea, [1] * len(POINTS))
    courses, wet = list(drainage.courses(100)), set()
    assert len(courses) > 10
    for course in courses:
        assert all(drainage.heights[low] <= drainage.heights[high] for high, low in pairwise(course))
        assert is_sea[course[-1]] or course[-1] in wet
        wet.update(course)
