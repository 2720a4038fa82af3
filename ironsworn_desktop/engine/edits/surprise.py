"""The choices that Surprise me leaves to the dice in any game."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.world import Truth
from ironsworn_desktop.content.assets import AssetCard, Blank
from ironsworn_desktop.engine.assets.held import Held, fresh
from ironsworn_desktop.engine.edits.creation import STANDARD, blanks_called_for
from ironsworn_desktop.engine.edits.world import roll_truth
from ironsworn_desktop.engine.scene import Scene

T = TypeVar("T")


def pick(scene: Scene, choices: Sequence[T]) -> T:
    return choices[scene.dice.roll(len(choices))[0] - 1]


def some_stats(scene: Scene) -> dict[str, int]:
    keys = list(scene.ruleset.library.sheet.stats)
    return scene.character.stats | {keys.pop(pick(scene, range(len(keys)))): value for value in STANDARD}


def filled_in(scene: Scene, card: AssetCard, filling: Callable[[Scene, Blank], str]) -> Asset:
    """The card with a first ability, and with words in its blanks. `filling` gives those that are written."""
    asset, places = fresh(card), range(len(card.abilities))
    if places and not any(asset.abilities):
        first = pick(scene, places)
        asset = asset.replace(abilities=[place == first for place in places])
    options = {
        blank.key: pick(scene, tuple(blank.choices)) if blank.choices else filling(scene, blank)
        for blank in blanks_called_for(Held(asset, card))
    }
    return asset.replace(options=options)


def roll_open_truths(scene: Scene) -> None:
    for truth_id in scene.ruleset.library.truths:
        if truth_id not in scene.all(Truth):
            roll_truth(scene, truth_id)
