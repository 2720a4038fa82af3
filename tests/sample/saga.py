"""Plays the sample campaign through the engine, and writes it: `python -m tests.sample.saga`."""

import json
import re
import tempfile
from pathlib import Path

from ironsworn_desktop.exchange.own_format.document import document_of
from ironsworn_desktop.game import Game
from ironsworn_desktop.paths import RESOURCES
from tests.sample import story
from tests.sample.seat import Seat

SAMPLE = RESOURCES / "greyfen.json"
_RANDOM_ID = re.compile(r'(?<=["-])[0-9a-f]{12}(?=")')


def played(folder):
    """The campaign as JSON. Its entries have no dates, since whoever opens it has no last day of play."""
    with Game.new(folder / "Sample.ironsworn", story.NAME) as game:
        story.play(Seat(game))
        document = document_of(game.state, (entry.replace(day=None) for entry in game.file.journal))
    for chart in document["maps"]:  # Its seed draws it again.
        del document["blobs"][chart.pop("terrain")]
    return _with_counted_ids(json.dumps(document, indent=1, ensure_ascii=False)) + "\n"


def _with_counted_ids(text):
    counted = {}
    return _RANDOM_ID.sub(lambda found: counted.setdefault(found[0], f"g{len(counted) + 1}"), text)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        SAMPLE.write_bytes(played(Path(scratch)).encode())
