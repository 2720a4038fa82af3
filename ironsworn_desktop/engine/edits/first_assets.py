"""Two ways to a new character's assets: by the kind of person that they are, or by a draw."""

from typing import NamedTuple

from ironsworn_desktop.campaign.guide import Bookmark
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import Dice


class Archetype(NamedTuple):
    """A kind of character, and the cards that suit it."""

    name: str
    about: str
    emblem: str
    stats: tuple[str, ...]  # those that its cards roll, the most used first; perhaps none
    assets: tuple[str, ...]


def archetypes_for(scene: Scene) -> list[Archetype]:
    """The game's archetypes, from the one that best suits the character's stats."""
    stats = scene.character.stats
    return sorted(
        scene.ruleset.creation().archetypes, key=lambda each: [-stats.get(key, 0) for key in each.stats]
    )


def deck(scene: Scene) -> list[AssetCard]:
    """The cards that can be drawn: those that are not held, and that ask nothing of a newcomer."""
    is_open = scene.ruleset.creation().is_open_to_anyone
    held = {asset.id for asset in scene.character.assets}
    return [card for card in scene.ruleset.library.assets.values() if is_open(card) and card.id not in held]


def draw_assets(scene: Scene, dice: Dice) -> str:
    """Lay out cards to choose from, in place of the last draw. None is taken, and none put back."""
    cards = deck(scene)
    count = min(scene.ruleset.creation().drawn_assets, len(cards))
    drawn = [cards.pop(dice.roll(len(cards))[0] - 1).id for _ in range(count)]
    scene.put(scene.character.replace(guide=(scene.character.guide or Bookmark()).replace(drawn=drawn)))
    return tr("Draw assets")
