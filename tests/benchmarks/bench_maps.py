"""A frame of panning or zooming a map, against a bare repaint of the window with its journal showing."""

from itertools import cycle
from random import Random
from time import sleep

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.map import Map, Pin
from ironsworn_desktop.campaign.picture import MAP_SIDE
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.maps import sheets
from ironsworn_desktop.ui.look import theme
from ironsworn_desktop.ui.look.paint.terrain import TerrainArt
from ironsworn_desktop.ui.look.picture_intake import read_picture
from ironsworn_desktop.ui.qt.background import Background
from tests.benchmarks.framework import benchmark, compare_times
from tests.stage import sample_campaign, window_on
from tests.terrains import ironlands

PINS = 500
RUNS = 120


def scatter_pins(scene):
    chart, random = scene.in_order(Map)[-1], Random(1)
    for number in range(PINS):
        page = scene.put(Page(name=f"Steading {number}", kind=PageKind.PLACE, order=number))
        scene.put(Pin(map=chart.id, page=page.id, x=random.random(), y=random.random()))
    return "Scatter pins"


def large_picture(folder):
    art, image = TerrainArt(ironlands(7)), QImage(MAP_SIDE, MAP_SIDE * 3 // 4, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(MAP_SIDE / art.rect.width(), image.height() / art.rect.height())
        art.paint(painter, art.rect, theme.LIGHT)
    image.save(str(folder / "map.jpg"))
    return read_picture(folder / "map.jpg", MAP_SIDE)


def let_it_sharpen(window):
    for _ in range(2):
        QTest.qWait(200)
        while any(each.is_busy for each in window.findChildren(Background)):
            sleep(0.02)
            QApplication.processEvents()


def frames(window, bare, title):
    canvas = window.campaign_view.play.open("map").workspace.canvas
    steps = cycle([QPointF(9, 5)] * 20 + [QPointF(-9, -5)] * 20)
    factors = cycle([1.07] * 30 + [1 / 1.07] * 30)  # from the whole map to a close view, and back

    def pan():
        canvas.pan(next(steps))
        canvas.viewport().repaint()

    def zoom():
        canvas.zoom_by(next(factors))
        canvas.viewport().repaint()

    for verb, frame, closer in (("Panning", pan, 2), ("Zooming", zoom, 1)):
        let_it_sharpen(window)
        canvas.show_whole()
        canvas.zoom_by(closer)
        let_it_sharpen(window)
        yield compare_times(f"{verb} {title}, against a repaint", frame, bare.repaint, target=3, runs=RUNS)

    def rest():
        canvas.zoom_by(next(factors) ** 4)
        canvas.show_map(window.controller.state, window.controller.state.in_order(Map)[-1])
        canvas.viewport().repaint()

    canvas.show_whole()
    yield compare_times(
        f"Fitting the names of {title} to a new zoom", rest, bare.repaint, target=None, runs=14
    )


@benchmark
def maps(folder):
    (other := folder / "bare").mkdir()
    with window_on(sample_campaign(other)) as bare, window_on(sample_campaign(folder)) as window:
        grounds = {
            "a drawn map": sheets.Drawn(7, ironlands(7)),
            "an 8,000-pixel picture": large_picture(folder),
        }
        for name, ground in grounds.items():
            window.controller.perform(sheets.add_map, ground)
            window.controller.perform(scatter_pins)
            yield from frames(window, bare, f"{PINS} pins on {name}")
