import json
import zlib

import pytest

from ironsworn_desktop.campaign.terrain import MOST_BYTES, DamagedTerrainError, Terrain

# A square island with a square lake.
ISLAND = {
    "title": "Holm",
    "width": 1000,
    "height": 1000,
    "shores": [
        [[100, 100], [900, 100], [900, 900], [100, 900]],
        [[400, 400], [600, 400], [600, 600], [400, 600]],
    ],
    "ripples": [],
    "washes": [],
    "rivers": [],
    "glyphs": [["pine", 200, 200, 14, 0]],
    "regions": [
        {"article": "a", "name": "Moor", "label": [0, 0, 1, 1], "midline": [[0, 0], [9, 0]], "letter_size": 9}
    ],
    "region_rows": ["0.", ".."],
    "compass": [50, 50, 40],
    "cartouche": [0, 900, 200, 80],
    "start": [0.2, 0.2],
}


def packed(**changes):
    return zlib.compress(json.dumps(ISLAND | changes).encode())


def test_a_map_reads_back_as_it_was_written():
    island = Terrain.from_bytes(packed())
    assert Terrain.from_bytes(island.to_bytes()) == island


def test_the_sea_and_a_lake_are_not_land():
    island = Terrain.from_bytes(packed())
    assert [island.is_land(x, 0.5) for x in (0.05, 0.2, 0.5, 0.8, 0.95)] == [False, True, False, True, False]


def test_the_nearest_land_is_the_spot_itself_or_just_up_the_beach():
    island = Terrain.from_bytes(packed())
    assert island.nearest_land(0.3, 0.3) == (0.3, 0.3)
    assert island.nearest_land(1, 1) == pytest.approx((0.896, 0.896), abs=0.001)


def test_a_spot_is_in_a_region_or_in_none():
    island = Terrain.from_bytes(packed())
    assert island.region_at(0.4, 0).name == "Moor"
    assert island.region_at(1, 1) is None


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(b"", id="missing"),
        pytest.param(b"a picture", id="not a map"),
        pytest.param(packed()[:-30], id="cut short"),
        pytest.param(packed(version=2), id="newer"),
        pytest.param(packed(start=[float("nan"), 0]), id="not a number"),
        pytest.param(packed(shores=[[[0, 0], [1e30, 0]]]), id="far off the sheet"),
        pytest.param(packed(glyphs=[["dragon", 1, 1, 1, 0]]), id="unknown symbol"),
        pytest.param(packed(region_rows=["7"]), id="unknown region"),
        pytest.param(packed(region_rows=["." * MOST_BYTES]), id="too large"),
        pytest.param(packed(shores=[[[0, 0], [999, 999]] * 1000]), id="endless shore"),
        pytest.param(packed(glyphs=[["peak", 1, 1, 1000, 0]] * 1000), id="heaps of peaks"),
    ],
)
def test_a_damaged_map_is_refused(data):
    with pytest.raises(DamagedTerrainError):
        Terrain.from_bytes(data)
