from threading import Event

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QContextMenuEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QImage
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.map import Ink, Label, Map, Pin, Route, Stroke
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.edits import pages, tracks
from ironsworn_desktop.engine.maps import pins, sheets
from ironsworn_desktop.engine.rulesets.classic.ironlands import drawing
from ironsworn_desktop.ui.look.paint.map_overlay import point_in
from ironsworn_desktop.ui.map.canvas import MapCanvas
from ironsworn_desktop.ui.map.sources import Sources
from ironsworn_desktop.ui.qt.background import Background
from ironsworn_desktop.ui.targets import PageTarget
from tests.maps import island
from tests.ui.driving import settle

JOURNEY = "Across the Tempest Hills"


@pytest.fixture
def canvas(player):
    player.window.controller.perform(sheets.add_map, sheets.Drawn(7, island()))
    player.open_tab("Map")
    return player.find("Map: The Isle", MapCanvas)


def only(player, kind):
    (record,) = player.state.all(kind).values()
    return record


def at(canvas, spot):
    point = point_in(canvas.sheet_on_screen, spot)
    return point.x() / canvas.width(), point.y() / canvas.height()


def right_click(canvas, spot):
    point = point_in(canvas.sheet_on_screen, spot).toPoint()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, canvas.mapToGlobal(point))
    QApplication.sendEvent(canvas.viewport(), event)
    settle()


def add_greyfen(player, canvas, spot=(0.4, 0.6)):
    player.click("+ Place")
    player.click(canvas, at=at(canvas, spot))
    player.type("Greyfen")
    player.press("Esc")


def tab(player):
    return player.window.campaign_view.play.tabs.current


def test_play_goes_on_while_a_map_is_drawn_and_another_takes_its_place(player, qtbot, monkeypatch):
    may_finish = Event()
    monkeypatch.setattr(drawing, "draw_ironlands", lambda _: may_finish.wait(20) and island())
    player.open_tab("Map")
    player.click("Draw my map")
    player.click("Wounded")
    assert player.sees("Drawing the map…")
    assert "wounded" in player.state.character.debilities
    may_finish.set()
    qtbot.waitUntil(lambda: bool(player.state.all(Map)))
    first = only(player, Map)
    player.click("Another")
    qtbot.waitUntil(lambda: only(player, Map) != first)
    assert only(player, Map).id == first.id


def test_a_place_is_named_beside_the_map_and_dragged_and_undone(player, canvas):
    add_greyfen(player, canvas)
    pin = only(player, Pin)
    assert (only(player, Page).name, pin.spot) == ("Greyfen", pytest.approx((0.4, 0.6), abs=0.01))
    player.drag(canvas, (40, 0), at=at(canvas, pin.spot))
    assert only(player, Pin).x == pytest.approx(pin.x + 40 / canvas.sheet_on_screen.width(), abs=0.002)
    player.press("Ctrl+Z")
    assert only(player, Pin) == pin
    player.click(canvas, at=at(canvas, pin.spot))
    assert player.find("Name of the page").text() == "Greyfen"
    player.click("Delete this page")
    assert not player.state.all(Pin)
    assert not player.sees("Name of the page")


def test_what_is_here_makes_the_place_and_opens_it(player, canvas):
    player.roll_next(1, 1)
    right_click(canvas, (0.6, 0.6))
    player.choose("What is here?")
    assert player.find("Name of the page").text() == only(player, Page).name == "High Hideout"


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans_without_a_step(player, canvas):
    zoom, spot, undo = canvas.zoom, canvas.spot_at(canvas.sight), player.window.controller.game.undo_label
    player.scroll(canvas, 4)
    assert canvas.zoom > zoom
    assert canvas.spot_at(canvas.sight) == pytest.approx(spot, abs=0.005)
    player.drag(canvas, (-60, 0), at=(0.7, 0.8))
    assert canvas.spot_at(canvas.sight)[0] > spot[0] + 0.02
    assert player.window.controller.game.undo_label == undo


def test_a_region_s_name_leads_to_its_article(player, canvas):
    player.click(canvas, at=at(canvas, (0.5, 0.32)))
    assert tab(player) == "world"
    assert player.sees("Veiled Mountains")


def test_a_page_is_put_on_the_map_and_then_says_where_it_is(player, canvas):
    controller = player.window.controller
    controller.perform(pages.add_page, PageKind.PLACE, "Stonetower")
    controller.go_to(PageTarget(only(player, Page).id))
    settle()
    player.click("Put it on the map")
    player.click(canvas, at=at(canvas, (0.6, 0.7)))
    player.open_tab("World")
    player.click("On the map: Veiled Mountains, The Isle")
    assert (tab(player), canvas.selected.id) == ("map", only(player, Pin).id)


def test_a_pin_leads_to_another_map(player, canvas):
    add_greyfen(player, canvas)
    player.click("Maps")
    player.choose("New map", "Blank sheet")
    player.click("Maps")
    player.choose("The Isle")
    player.click(canvas, at=at(canvas, only(player, Pin).spot))
    player.click("Change the pin")
    player.choose("Leads to", "Map")
    player.click("Open Map")
    assert canvas.accessibleName() == "Map: Map"
    assert not player.sees("Name of the page")


def test_the_keyboard_alone_adds_moves_opens_and_removes_a_pin(player, canvas):
    player.tab_to(canvas)
    player.press("Down", "Down", "Return")
    player.choose("New place")
    player.type("Greyfen")
    player.press("Esc")
    before = only(player, Pin)
    player.tab_to("List of pins")
    player.press("Return", "Home", "Down")
    assert (
        player.find("On this map")
        .currentIndex()
        .data(Qt.ItemDataRole.AccessibleTextRole)
        .startswith("Greyfen")
    )
    player.press("Shift+Right")
    assert only(player, Pin).x > before.x
    player.press("Return")
    assert player.sees("Name of the page")
    player.press("Esc", "Del")
    assert (player.state.all(Pin), only(player, Page).name) == ({}, "Greyfen")


def test_lines_labels_and_hexes(player, canvas):
    player.click("Draw")
    player.click("Ink: Blue")
    player.drag(canvas, (80, 0), at=at(canvas, (0.4, 0.7)))
    player.click("Done")
    line = only(player, Stroke)
    assert line.ink is Ink.BLUE
    right_click(canvas, line.points[1])
    player.choose("Delete")
    assert not player.state.all(Stroke)
    right_click(canvas, (0.6, 0.7))
    player.choose("Label")
    player.type("<b>Trolls")
    player.press("Return")
    assert only(player, Label).text == "<b>Trolls"
    player.click("Maps")
    player.choose("Hexes")
    player.click(canvas, at=at(canvas, (0.4, 0.4)))
    player.click("More hexes")
    grid = only(player, Map).grid
    assert (grid.across, grid.origin) == (24.5, pytest.approx((0.4, 0.4), abs=0.01))


def test_a_journey_draws_itself_and_a_waypoint_leads_to_the_journal(player, canvas):
    add_greyfen(player, canvas, (0.7, 0.8))
    player.click("Set destination")
    player.click(canvas, at=at(canvas, only(player, Pin).spot))
    assert only(player, Route).destination_pin == only(player, Pin).id
    player.click(f"Mark {JOURNEY}")
    player.click(canvas, at=at(canvas, (0.35, 0.7)))
    assert only(player, Map).party == pytest.approx((0.35, 0.7), abs=0.01)
    player.click(f"Mark {JOURNEY}")
    reached = only(player, Map).party
    player.click(canvas, at=at(canvas, only(player, Pin).spot))
    player.press("Esc")
    player.click(canvas, at=at(canvas, (0.6, 0.45)))
    assert (tab(player), only(player, Map).party) == ("map", reached)
    player.click(canvas, at=at(canvas, only(player, Route).waypoints[-2].spot))
    assert tab(player) == "journal"
    player.open_tab("Map")
    player.click(canvas, at=at(canvas, reached))
    assert tab(player) == "journal"


def test_a_foe_is_pinned_and_leads_to_its_track(player, canvas):
    player.window.controller.perform(tracks.add_track, "foe", "Raider")
    right_click(canvas, (0.6, 0.7))
    player.choose("Pin a foe", "Raider")
    assert player.state.all(Track)[only(player, Pin).track].name == only(player, Page).name == "Raider"
    player.click("Go to its track")
    assert player.focus == "Raider"


def test_a_pasted_picture_becomes_a_map_and_deleting_the_last_map_offers_another(player, qtbot):
    image = QImage(600, 400, QImage.Format.Format_RGB32)
    image.fill(QColor("magenta"))
    QGuiApplication.clipboard().setImage(image)
    player.open_tab("Map")
    player.tab_to("Blank sheet")
    player.press("Ctrl+V")
    qtbot.waitUntil(lambda: bool(player.state.all(Map)))
    QGuiApplication.clipboard().clear()
    canvas = player.find("Map: Map", MapCanvas)
    qtbot.waitUntil(lambda: canvas.grab().toImage().pixelColor(50, 50).green() < 10)
    player.click("Maps")
    player.choose("Delete this map")
    assert player.sees("No map yet")


@pytest.mark.parametrize("is_whole", [True, False])
def test_a_dropped_picture_makes_a_new_map_unless_it_is_damaged(player, canvas, qtbot, tmp_path, is_whole):
    path, mime = tmp_path / "keep.png", QMimeData()
    image = QImage(60, 40, QImage.Format.Format_RGB32)
    image.fill(0)
    image.save(str(path)) if is_whole else path.write_bytes(b"no picture")
    mime.setUrls([QUrl.fromLocalFile(path)])
    point = canvas.mapTo(player.window, QPointF(50, 50))
    details = Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for event in (QDragEnterEvent(point, *details), QDropEvent(point, *details)):
        QApplication.sendEvent(player.window.windowHandle(), event)
    if is_whole:
        qtbot.waitUntil(lambda: len(player.state.all(Map)) == 2)
        assert player.state.in_order(Map)[-1].picture.width == 60
    else:
        qtbot.waitUntil(lambda: player.sees("keep.png"))
        assert only(player, Map).picture is None


def test_a_pin_that_was_far_from_view_has_its_name_once_it_is_panned_to(player, canvas, qtbot):
    add_greyfen(player, canvas, (0.6, 0.7))
    pin = only(player, Pin)

    def is_named():
        return canvas.mark_at(point_in(canvas.sheet_on_screen, pin.spot) + QPoint(22, 26)) is not None

    canvas.zoom_by(10)
    canvas.centre_on_spot((0.1, 0.1))
    qtbot.waitUntil(lambda: canvas.is_at_rest)
    canvas.centre_on_spot(pin.spot)
    assert not is_named()
    qtbot.waitUntil(is_named)


def test_a_damaged_map_says_so_and_keeps_its_pins(player, canvas):
    def damage(scene):
        scene.put(only(player, Map).replace(terrain=scene.add_blob(b"not a map")))
        return "Damage"

    player.window.controller.perform(damage)
    player.window.controller.perform(pins.add_place, only(player, Map).id, (0.4, 0.4))
    assert "damaged" in canvas.ground.fault
    assert canvas.selected.id == only(player, Pin).id


def test_a_map_that_is_finished_after_the_window_closes_is_dropped(player, qtbot, monkeypatch):
    may_finish = Event()
    monkeypatch.setattr(drawing, "draw_ironlands", lambda _: may_finish.wait(20) and island())
    player.open_tab("Map")
    player.click("Draw my map")
    work = player.window.findChild(Sources).findChild(Background)
    assert player.window.close()
    with qtbot.captureExceptions() as errors:
        may_finish.set()
        qtbot.waitUntil(lambda: not work.is_busy)
    assert not errors


@pytest.mark.parametrize("turns_to", ["a pin", "a tool"])
def test_a_label_left_without_words_is_not_kept(player, canvas, turns_to):
    add_greyfen(player, canvas)
    right_click(canvas, (0.6, 0.6))
    player.choose("Label")
    assert only(player, Label)
    if turns_to == "a pin":
        player.click(canvas, at=at(canvas, only(player, Pin).spot))
    else:
        player.click("Draw")
    assert not player.state.all(Label)
    assert player.sees("Name of the page" if turns_to == "a pin" else "Drag to draw")
