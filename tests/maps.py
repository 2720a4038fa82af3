"""A small generated map for tests: an island in the middle of the sheet, all of it in one region."""

from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.terrain import Region, Terrain
from ironsworn_desktop.engine.maps import sheets

MOUNTAINS = "atlas_entry:classic/ironlands/veiled_mountains"


def island(left=200, right=1800):
    region = Region(
        article=MOUNTAINS,
        name="Veiled Mountains",
        label=(0.4, 0.3, 0.2, 0.04),
        midline=((800, 480), (1000, 480), (1200, 480)),
        letter_size=24,
    )
    return Terrain(
        title="The Isle",
        width=2000,
        height=1500,
        shores=(((left, 150), (right, 150), (right, 1350), (left, 1350)),),
        ripples=(),
        washes=(),
        rivers=(),
        glyphs=(),
        regions=(region,),
        region_rows=("0",),
        compass=(100, 1400, 50),
        cartouche=(1600, 1380, 300, 80),
        start=(0.5, 0.5),
    )


def add_island(game):
    game.perform(sheets.add_map, sheets.Drawn(7, island()))
    return game.state.in_order(Map)[-1].id
