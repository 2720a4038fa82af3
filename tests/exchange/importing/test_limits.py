"""Input past a limit is refused before the work that it asks for is begun."""

import subprocess
import sys

import pytest

from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.map import Map
from ironsworn_desktop.campaign.pack import in_base64
from ironsworn_desktop.campaign.terrain import Starfield
from ironsworn_desktop.content.packs import compressed
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.importing.games import STARSHIP
from tests.exchange.importing.saves import (
    Arrival,
    document,
    foundry_spacer,
    journal_campaign,
    saved,
    stargazer_campaign,
    zipped,
)

OURS = {"format": "ironsworn-desktop", "version": 2, "name": "Drift", "ruleset": "starforged"}
PIN = {"name": "Floe", "x": 0.4, "y": 0.7}
SHIPS = [{"name": "Ves", "assets": [{"id": STARSHIP, "options": {"name": str(n)}}]} for n in range(100)]
CROWDED_HEX = {"h-1-1": {"planets": [{"name": "Floe"}] * 2001}}
CROWDED_MAP = {str(n): {"id": "h-1-1", "name": "Reedmouth"} for n in range(2001)}
MARKS = "2,000 pins, labels, lines and passages on one map"

UNDER_A_CAP = """
import resource, sys
from ironsworn_desktop.cli import main
resource.setrlimit(resource.RLIMIT_AS, (400 * 2**20,) * 2)
for source in sys.argv[1:]:
    main(["import", source, source + ".ironsworn"])
"""


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (OURS | {"maps": [{"name": "A", "seed": 1}] * 201}, "200 maps or sectors"),
        (OURS | {"maps": [{"name": "A", "pins": [PIN] * 2000, "passages": [{"start": "a"}]}]}, MARKS),
        (OURS | {"characters": SHIPS}, "2,000 copies of shared cards"),
        (OURS | {"flags": ["Spiders"] * 1001}, "1,000 flags"),
        (OURS | {"ledger": {"treasures": [{}] * 1001}}, "1,000 treasures"),
        (OURS | {"tracks": [{"name": "Tam", "connection": {"roles": ["Healer"] * 101}}]}, "100 roles"),
        (stargazer_campaign() | {"sectors": [{}] * 201}, "200 maps or sectors"),
        (stargazer_campaign() | {"sectors": [{"cells": CROWDED_HEX}]}, MARKS),
        (journal_campaign(maps=[{}] * 201), "200 maps or sectors"),
        (journal_campaign(maps=[{"cells": CROWDED_MAP}]), MARKS),
        (foundry_spacer("Juno", *[document("Pearls", "ledgerentry", {})] * 1001), "1,000 treasures"),
    ],
    ids=lambda each: each[:14] if isinstance(each, str) else "",
)
def test_too_much_of_a_thing_is_refused_by_name(tmp_path, data, limit):
    with pytest.raises(FileError, match=f"big.json: it holds over {limit}"):
        Arrival(saved(tmp_path / "big.json", data))


def test_maps_of_one_seed_are_packed_once(tmp_path, monkeypatch):
    packed, pack = [], Starfield.to_bytes
    monkeypatch.setattr(Starfield, "to_bytes", lambda field: packed.append(field) or pack(field))
    state = Arrival(saved(tmp_path / "big.json", OURS | {"maps": [{"name": "A", "seed": 1}] * 200})).state
    assert (len(state.all(Map)), len(packed)) == (200, 1)
    assert {chart.terrain for chart in state.all(Map).values()} == set(state.all(Blob))


@pytest.mark.linux
def test_a_small_file_that_unpacks_to_countless_values_is_refused_in_little_memory(tmp_path):
    countless = f"[{'[],' * 8_000_000}[]]"
    sources = (
        zipped(tmp_path / "save.zip", {"save.json": countless}),
        saved(tmp_path / "saga.json", OURS | {"packs": [{"content": in_base64(compressed([countless]))}]}),
    )
    run = subprocess.run(
        [sys.executable, "-c", UNDER_A_CAP, *sources], capture_output=True, text=True, check=True
    )
    assert run.stderr.count("its JSON holds over 10 million values.") == 2
