from fractions import Fraction

import pytest

from ironsworn_desktop.rules.odds import Odds, progress_odds
from ironsworn_desktop.ui.look.theme import colours
from ironsworn_desktop.ui.widgets.odds import OddsBar, to_hit


@pytest.mark.parametrize(
    ("miss", "figure"),
    [("1", "0%"), ("599/600", "1%"), ("36/100", "64%"), ("1/600", "99%"), ("0", "100%")],
)
def test_only_a_certainty_reads_as_one(miss, figure):
    misses, throws = Fraction(miss).as_integer_ratio()
    assert to_hit(Odds(0, throws - misses, misses)) == f"{figure} to hit"


def test_the_bar_shows_even_a_slim_chance_and_tells_the_rest_on_hover(qtbot):
    bar = OddsBar()
    qtbot.addWidget(bar)
    bar.show_odds(progress_odds(2))
    picture = bar.grab().toImage()
    line = [picture.pixelColor(x, picture.height() // 2) for x in range(64)]
    strong, weak, miss = map(line.count, (colours().strong_hit, colours().weak_hit, colours().miss))
    assert 0 < strong < weak < miss
    assert bar.figure.text() == "19% to hit"
    assert bar.accessibleDescription() == "Strong 1% · weak 18% · miss 81%"
    assert bar.accessibleDescription() in bar.toolTip()
