import json
from contextlib import ExitStack

import pytest

from ironsworn_desktop.campaign.record import new_id
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import campaign_file
from tests.fixtures import GREYFEN


@pytest.fixture
def greyfen(tmp_path_factory, qapp):
    """Opens the sample campaign with some of Ysolde's fields changed, and more in the campaign."""
    folder = tmp_path_factory.mktemp("campaigns")
    with ExitStack() as games:

        def open_changed(*, campaign=None, tracks=(), allies=(), more=None, **fields):
            data = json.loads((GREYFEN).read_bytes())
            data["name"] = campaign or data["name"]
            data["characters"][0] |= fields
            data["characters"] += allies
            data["tracks"] += tracks
            data |= more or {}
            source = folder / f"{new_id()}.json"
            source.write_text(json.dumps(data))
            campaign_file.create(source.with_suffix(".ironsworn"), read_json(source))
            return games.enter_context(Game(source.with_suffix(".ironsworn")))

        yield open_changed
