"""How the rails look: their fill, their alarm, their hatching and their drain."""

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QImage, QPainter

from ironsworn_desktop.engine.edits import characters, sheet
from ironsworn_desktop.ui.look import theme
from ironsworn_desktop.ui.look.paint.rail import Rail, cell_rect, paint_rail, value_at
from ironsworn_desktop.ui.widgets.motion import Motion


def beside_the_number(slider, value):
    """The colours down the right of a cell."""
    cell, picture = cell_rect(QRectF(slider.rect()), slider.rail, value).toRect(), slider.grab().toImage()
    return {picture.pixelColor(cell.right() - 8, cell.center().y() + y).name() for y in range(-4, 5)}


def test_a_rail_is_filled_up_to_its_value_in_its_own_colour(player):
    colours, health = theme.colours(), player.find("Health")
    assert beside_the_number(health, 5) == beside_the_number(health, 0) == {colours.page.name()}
    assert beside_the_number(health, 4) == {colours.miss.name()}
    assert beside_the_number(health, 1) == beside_the_number(health, 3) != {colours.page.name()}
    assert beside_the_number(player.find("Supply"), 3) == {colours.supply.name()}


def test_a_spent_meter_is_outlined_and_hatched_while_it_is_blocked(player):
    def edge(slider):
        return slider.grab().toImage().pixelColor(QPoint(1, slider.height() // 4))

    spirit, momentum = player.find("Spirit"), player.find("Momentum")
    assert edge(spirit) == theme.colours().miss != edge(player.find("Supply"))
    assert [len(beside_the_number(*each)) > 1 for each in ((spirit, 3), (momentum, 10), (momentum, 9))] == [
        True,
        True,
        False,
    ]
    player.click("Shaken")
    assert len(beside_the_number(spirit, 3)) == len(beside_the_number(momentum, 10)) == 1


def test_a_loss_drains_the_rail_but_a_turn_to_another_sheet_does_not(player):
    momentum, perform = player.find("Momentum"), player.window.controller.perform
    perform(characters.add_character)
    assert (momentum.value(), momentum.rail.draining) == (2, None)
    perform(sheet.set_meter, "momentum", -4)
    drain = momentum.findChild(Motion)
    drain.setCurrentTime(drain.duration() // 3)
    assert momentum.value() == -4 < momentum.rail.draining < 2
    drain.setCurrentTime(drain.duration())
    assert (drain.is_running, momentum.rail.draining) == (False, None)


def test_every_cell_is_found_where_it_is_drawn():
    for across, rect in ((False, QRectF(3, 9, 54, 431)), (True, QRectF(3, 9, 431, 26))):
        rail = Rail(values=range(-6, 11), value=0, maximum=10, across=across)
        assert [value_at(rect, rail, cell_rect(rect, rail, n).center()) for n in rail.values] == [
            *rail.values
        ]


def test_on_paper_every_cell_is_left_white_for_a_pencil(qapp):
    rect, rail = QRectF(0, 0, 60, 240), Rail(values=range(6), value=3, maximum=5, meter="health")
    page = QImage(60, 240, QImage.Format.Format_RGB32)
    with QPainter(page) as painter:
        paint_rail(painter, rect, rail, theme.PAPER)
    assert {page.pixelColor(42, 20 + 40 * n).name() for n in range(6)} == {"#ffffff"}
