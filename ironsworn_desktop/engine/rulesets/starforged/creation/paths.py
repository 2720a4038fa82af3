"""A new character's two paths, and the backgrounds that suggest a pair."""

import re
from typing import NamedTuple

from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.engine.assets.held import Held, fresh
from ironsworn_desktop.engine.edits.creation import chosen_cards
from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr

PATHS = 2


class Background(NamedTuple):
    name: str
    paths: tuple[AssetCard, ...]


def backgrounds(scene: Scene, table_id: str) -> list[Background]:
    """The table's second column names the paths. A pack may have changed it, or them."""
    cards = {card.name: card for card in scene.ruleset.library.assets.values() if card.is_path}
    found = []
    for row in scene.ruleset.oracles().tables[table_id].rows:
        names = (each.strip() for each in re.split(r"[,;(]", row.cells[-1]))
        if paths := tuple(cards[name] for name in names if name in cards):
            found.append(Background(row.cells[0], paths))
    return found


def chosen_paths(scene: Scene) -> list[Held]:
    return [held for held in chosen_cards(scene) if held.card.is_path]


@logged
def take_background(scene: Scene, background: Background) -> str:
    """Its paths take the place of the first two. One that is held already keeps what was written on it."""
    sheet, wanted = Sheet.showing(scene), [card.id for card in background.paths]
    for held in chosen_paths(scene)[:PATHS]:
        if held.id not in wanted:
            sheet.assets.discard(held.id)
    for card in background.paths:
        sheet.assets.add(fresh(card))
    sheet.update(assets=sorted(sheet.character.assets, key=lambda asset: asset.id not in wanted))
    return tr("Take the paths of the {background}", background=background.name)
