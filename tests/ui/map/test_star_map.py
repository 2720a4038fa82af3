"""Star maps and sea charts, in the window and on paper."""

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRectF

from ironsworn_desktop.campaign.map import Map, Passage, Pin
from ironsworn_desktop.cli import main
from ironsworn_desktop.engine.maps.contents import passages_on, pins_on
from ironsworn_desktop.engine.maps.spots import hexes_of
from ironsworn_desktop.game import Game
from ironsworn_desktop.ui.look.paint.map_marks import Detail
from ironsworn_desktop.ui.look.paint.map_overlay import placing_of, point_in
from ironsworn_desktop.ui.map.beside import MarkList
from ironsworn_desktop.ui.map.canvas import MapCanvas
from ironsworn_desktop.ui.map.marks import Kind, Mark
from tests import charts
from tests.ui.driving import Player
from tests.ui.map.test_map_tab import at, only, right_click


def new_game(tmp_path, *options):
    return Game.new(tmp_path / "Saga.ironsworn", "Saga", "starforged", options)


def test_a_sector_is_charted_and_its_passages_are_changed_by_mouse_and_by_keys(launch, qtbot, tmp_path):
    with new_game(tmp_path) as game:
        path = game.file.path
    player = Player(launch(path))
    player.open_tab("Map")
    player.click("Chart a sector")
    qtbot.waitUntil(lambda: bool(player.state.all(Map)))
    first = only(player, Map)
    player.click("Another")
    qtbot.waitUntil(lambda: only(player, Map).id != first.id)
    chart = only(player, Map)
    canvas = player.find(f"Map: {chart.name}", MapCanvas)
    canvas.show_whole()
    joined = {key for each in player.state.all(Passage).values() for key in (each.start, each.end)}
    (home, home_page), *others = pins_on(player.state, chart.id)
    ((lonely, lonely_page),) = ((pin, page) for pin, page in others if pin.id not in joined)

    def ends():
        return {(each.start, each.end) for each in player.state.all(Passage).values()}

    player.click("+ Passage")
    player.click(canvas, at=at(canvas, lonely.spot))
    player.click(canvas, at=at(canvas, home.spot))
    assert (lonely.id, home.id) in ends()
    assert not player.sees("Another")
    right_click(canvas, lonely.spot)
    player.choose("Passage to", home_page.name)
    assert (lonely.id, home.id) not in ends()
    player.press("Ctrl+Z")
    assert (lonely.id, home.id) in ends()

    right_click(canvas, lonely.spot)
    player.choose("Passage to", "The western edge")
    assert (0, lonely.y) in [end for *_, end in passages_on(player.state, chart.id)]
    assert canvas.mark_at(point_in(canvas.sheet_on_screen, (0.06, lonely.y))).kind is Kind.PASSAGE

    player.click("List of pins")
    marks = player.find("On this map", MarkList)
    player.press(
        "Home",
        *["Down"]
        * (
            1
            + sorted(pins_on(player.state, chart.id), key=lambda pair: pair[1].name.casefold()).index(
                (lonely, lonely_page)
            )
        ),
    )
    assert marks.current == Mark(Kind.PIN, lonely.id)
    player.press("Shift+Right")
    hexes = hexes_of(player.state, chart)
    column, row = hexes.hex_at(lonely.spot)
    assert player.state.all(Pin)[lonely.id].spot == hexes.centre((column + 1, row))
    player.press("End", "Del")
    assert len(player.state.all(Passage)) == 4


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("options", [(), ("sundered_isles",)])
def test_every_first_place_has_room_for_its_name_and_is_printed(tmp_path, options):
    with new_game(tmp_path, *options) as game:
        for seed in range(1, 5 if options else 12):
            chart = charts.launch(game, seed, charts.waters(seed) if options else charts.sky())
            placing = placing_of(QRectF(0, 0, 780, 585), game.state, chart)
            assert {detail for *_, detail in placing.pins} == {Detail.NAME}
            game.undo()
        game.redo()
        assert main(["export", str(game.file.path), str(tmp_path / "map.pdf"), "--what", "map"]) == 0
        (page,) = PdfReader(tmp_path / "map.pdf").pages
        words = " ".join(page.extract_text().split())
        assert chart.name in words
        assert "Starforged" in words or "Sundered Isles" in words
        assert ("Joshua Meehan" in words) == bool(page.images) == (not options)
        assert b"/Shading" not in (tmp_path / "map.pdf").read_bytes()  # It would print opaque.
