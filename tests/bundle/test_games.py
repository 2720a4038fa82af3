"""Each game's sample, from the bundle's own rules and art."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.engine.maps.contents import art_credits
from ironsworn_desktop.engine.rulesets.registry import EDITIONS
from ironsworn_desktop.game import Game
from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.ui.extension import game_extension
from tests.bundle.packages import BUNDLE, EXECUTABLE
from tests.bundle.screen import PATIENCE, focus_window, isolated, running, saved_momentum, wait_until, xdotool

SHIPPED = BUNDLE / "_internal/ironsworn_desktop/resources"
PAINTING = "images/planet/desert-01.webp"


def map_of(campaign, *program):
    out = campaign.with_name(f"{Path(program[0]).name}.png")
    subprocess.run([*program, "export", campaign, out, "--what", "map"], check=True, timeout=PATIENCE)
    return QImage(str(out))


def with_a_painting(sample, folder):
    """A copy of the sample, in which the first pin shows a planet."""
    written = json.loads(sample.read_bytes())
    pin = next(pin for pin in written["maps"][0]["pins"] if pin["page"])
    page = next(page for page in written["pages"] if page["id"] == pin["page"])
    pin["emblem"] = ""
    page["profile"] = {"generator": "starforged/planet", "label": "Planet", "art": PAINTING}
    (copy := folder / sample.name).write_text(json.dumps(written), encoding="utf-8")
    return copy


@pytest.mark.parametrize("game", EDITIONS)
def test_a_sample_is_played_and_its_map_is_drawn_as_from_source(game, tmp_path):
    sample = with_a_painting(SHIPPED / game_extension(game).sample.name, tmp_path)
    campaign = tmp_path / "Sample.ironsworn"
    subprocess.run(isolated(EXECUTABLE, "import", sample, campaign), check=True, timeout=PATIENCE)
    drawn = map_of(campaign, *isolated(EXECUTABLE))
    assert not drawn.isNull()
    assert drawn == map_of(campaign, sys.executable, "-m", "ironsworn_desktop")
    with Game(campaign) as opened:
        name = opened.state.campaign.name
        assert art_credits(opened.state, next(iter(opened.state.all(Map)))), "the map shows no painting"
    with running(EXECUTABLE, campaign):
        focus_window(f"^{name}")
        xdotool("key", "ctrl+k", "type", "momentum 1")
        xdotool("key", "Return")
        wait_until(lambda: saved_momentum(campaign) == 1, "the keys to be heard")


def test_every_painting_and_icon_is_shipped():
    def art_in(resources):
        return {file.relative_to(resources): file.read_bytes() for file in (resources / "art").rglob("*.*")}

    assert {".webp", ".svg"} <= {name.suffix for name in art_in(RESOURCES)}
    assert art_in(SHIPPED) == art_in(RESOURCES)
