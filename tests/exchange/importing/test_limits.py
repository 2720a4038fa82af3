"""Input past a limit is refused before the work that it asks for is begun."""

import struct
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
from tests.exchange.iron_vault.read.test_vault_import import LAUGHS
from tests.exchange.iron_vault.vaults import note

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


TOO_MUCH = [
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
]


@pytest.mark.parametrize(
    ("data", "limit"), TOO_MUCH, ids=lambda each: each[:14] if isinstance(each, str) else ""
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


def crowded_zip(path, count):
    """One entry, which the zip's index lists again and again."""
    whole = zipped(path, {"a": ""}).read_bytes()
    index, end = whole.index(b"PK\1\2"), whole.index(b"PK\5\6")
    size = struct.pack("<I", (end - index) * count)
    path.write_bytes(
        whole[:index] + whole[index:end] * count + whole[end : end + 12] + size + whole[end + 16 :]
    )
    return path


@pytest.mark.linux
def test_each_limit_is_refused_in_little_memory(tmp_path):
    countless = f"[{'[],' * 8_000_000}[]]"
    with (tmp_path / "film").open("wb") as film:
        film.truncate(2**30)
    causes = {
        zipped(tmp_path / "save.zip", {"save.json": countless}): "over 10 million values",
        saved(
            tmp_path / "saga.json", OURS | {"packs": [{"content": in_base64(compressed([countless]))}]}
        ): "over 10 million values",
        tmp_path / "film": "over 200 MB",
        crowded_zip(tmp_path / "files.zip", 20_001): "over 20,000 files",
        crowded_zip(tmp_path / "entries.zip", 1_000_000): "over 200,000 entries",
        zipped(tmp_path / "deep.zip", {"a.json": "[" * 1_000_000}): "more than 100 levels deep",
        zipped(tmp_path / "folders.zip", {"a/" * 101 + "b": ""}): "nested more than 100 deep",
        zipped(tmp_path / "aliases.zip", {"Kira.md": note("character", LAUGHS)}): "expand too far",
        zipped(
            tmp_path / "lists.zip", {"Kira.md": note("character", "a: " + "[" * 10**6)}
        ): "more than 100 deep",
        **{saved(tmp_path / f"{n}.json", data): limit for n, (data, limit) in enumerate(TOO_MUCH)},
    }
    run = subprocess.run(
        [sys.executable, "-c", UNDER_A_CAP, *causes], capture_output=True, text=True, check=True
    )
    for (path, cause), line in zip(causes.items(), run.stderr.splitlines(), strict=True):
        assert path.name in line
        assert cause in line
