"""Iron Journal's maps come across with their places as pins."""

from base64 import b64encode

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from ironsworn_desktop.campaign.map import Map, Pin
from ironsworn_desktop.engine.maps.contents import pins_on
from ironsworn_desktop.ui.look.picture_intake import take_picture
from tests.exchange.importing.saves import Arrival, journal_campaign, journal_lists, saved

TOWN = {"id": "h-2-3", "name": "Reedmouth", **journal_lists()}


@pytest.fixture
def arrive(tmp_path):
    def arrive(*cells, **more):
        sizes = {"width": 200, "height": 100, "hexSize": 10}
        chart = {"name": "The coast", "cells": {cell["id"]: cell for cell in cells}, **sizes, **more}
        path = saved(tmp_path / "save.json", [journal_campaign(maps=[chart])])
        return Arrival(path, take_picture=take_picture)

    return arrive


def the_map(came):
    (chart,) = came.state.all(Map).values()
    return chart


def pins(came):
    return {page.name: pin for pin, page in pins_on(came.state, the_map(came).id)}


def embedded(width, height):
    image, buffer = QImage(width, height, QImage.Format.Format_RGB32), QBuffer()
    image.fill(0x336699)
    image.save(buffer, "PNG")
    return f"data:image/png;base64,{b64encode(buffer.data().data()).decode()}"


@pytest.mark.parametrize(("is_flat", "spot"), [(False, (0.25981, 0.55)), (True, (0.2, 0.60622))])
def test_a_place_and_the_party_stand_at_the_centre_of_their_hex(arrive, is_flat, spot):
    came = arrive(TOWN, hexFlat=is_flat, player="h-2-3")
    assert {name: pin.spot for name, pin in pins(came).items()} == {"Reedmouth": spot}
    assert the_map(came).party == spot
    assert came.pages["Sefa"].home == came.pages["Reedmouth"].id
    assert {(1, "map"), (1, "pin")} <= set(came.report.counts)


def test_an_unnamed_cell_is_pinned_by_what_it_holds(arrive):
    came = arrive(*({"id": f"h-{n}-0", key: held} for n, (key, held) in enumerate(journal_lists().items())))
    assert {name: pin.track for name, pin in pins(came).items()} == {
        "Sefa": None,
        "Reedmouth": None,
        "Salt Deep": came.tracks["Salt Deep"].id,
    }


def test_a_picture_in_the_save_is_the_ground_and_gives_the_scale(arrive):
    came = arrive(TOWN, image=embedded(400, 200))
    assert QImage.fromData(came.state.blob(the_map(came).picture.blob)).width() == 400
    assert pins(came)["Reedmouth"].spot == (0.1299, 0.275)


@pytest.mark.parametrize("image", ["data:image/png;base64,AAAA", "data:,é", "data:"])
def test_a_damaged_picture_is_reported_and_its_pins_are_kept(arrive, image):
    came = arrive(TOWN, image=image)
    assert (the_map(came).picture, list(pins(came))) == (None, ["Reedmouth"])
    assert any(line.startswith("The picture of the map The coast: ") for line in came.report.left)


def test_a_picture_outside_the_save_is_never_loaded(arrive, tmp_path):
    QImage(8, 8, QImage.Format.Format_RGB32).save(str(tmp_path / "map.png"))
    came = arrive(TOWN, image=str(tmp_path / "map.png"))
    assert the_map(came).picture is None
    assert any("blank sheet" in line for line in came.report.changed)


def test_what_cannot_be_placed_is_reported(arrive):
    came = arrive(TOWN | {"id": "somewhere"}, {"id": "h-1-1", "stat": "route"}, width=0, hexSize=-3)
    assert not came.state.all(Pin)
    assert "Where Reedmouth lies on the map The coast." in came.report.left
    assert "The map The coast: the hexes that are marked as routes." in came.report.left


def test_an_untouched_map_is_passed_over(arrive):
    assert not arrive(image="img/default-map.jpg").state.all(Map)
