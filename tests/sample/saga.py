"""Plays the sample campaigns through the engine, and writes them: `python -m tests.sample.saga`."""

import json
import re
import tempfile
from pathlib import Path

from ironsworn_desktop.engine.rulesets.registry import EDITIONS
from ironsworn_desktop.exchange.own_format.document import document_of
from ironsworn_desktop.game import Game
from ironsworn_desktop.paths import RESOURCES
from ironsworn_desktop.ui.extension import game_extension
from tests.sample import lantern, salt_debt, story
from tests.sample.seat import Seat

SAMPLE = RESOURCES / "greyfen.json"
STORIES = {"classic": story, "starforged": lantern, "sundered_isles": salt_debt}
_RANDOM_ID = re.compile(r'(?<=["-])[0-9a-f]{12}(?=")')


def played(folder, key):
    """The campaign as JSON. Its entries have no dates, since whoever opens it has no last day of play."""
    edition, told = EDITIONS[key], STORIES[key]
    with Game.new(folder / f"{key}.ironsworn", told.NAME, edition.ruleset, edition.options) as game:
        told.play(Seat(game, told.ids))
        document = document_of(game.state, (entry.replace(day=None) for entry in game.file.journal))
    for chart in document["maps"]:  # Its seed draws it again.
        del document["blobs"][chart.pop("terrain")]
        pins = [pin["id"] for pin in chart["pins"]]
        chart.get("passages", []).sort(
            key=lambda passage: pins.index(passage["start"])
        )  # not by their random ids
    return _with_counted_ids(json.dumps(document, indent=1, ensure_ascii=False)) + "\n"


def _with_counted_ids(text):
    counted = {}
    return _RANDOM_ID.sub(lambda found: counted.setdefault(found[0], f"g{len(counted) + 1}"), text)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for key in STORIES:
            game_extension(key).sample.write_bytes(played(Path(scratch), key).encode())
