"""What differs between beginning in the Forge and beginning in the isles, and the ideas rolled from it."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import islice

from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.engine.edits.characters import rename_character
from ironsworn_desktop.engine.edits.first_assets import Archetype
from ironsworn_desktop.engine.edits.surprise import pick
from ironsworn_desktop.engine.oracles.actions import resolve
from ironsworn_desktop.engine.oracles.generators import roll_name
from ironsworn_desktop.engine.rulesets.starforged.creation import paths, ship
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import in_sentence, tr

_NICKNAME = re.compile(r"“[^”]*”")
_MOST_ROLLS = 10


def rolled(scene: Scene, table_id: str) -> str:
    return resolve(scene, table_id, scene.dice.roll).text


def a_name(scene: Scene) -> str:
    return roll_name(scene, "person")


class Setting(Frozen, kw_only=True):
    # The ids of tables.
    backgrounds: str
    backstories: str
    looks: str
    nicknames: str
    ship_stories: Sequence[str]

    ships: Sequence[str]  # the ids of the cards that a first ship can be; the first is the usual one
    is_free: Callable[[AssetCard], bool]
    is_open_to_anyone: Callable[[AssetCard], bool]
    archetypes: Sequence[Archetype]
    fillings: Mapping[str, Sequence[str]]  # words for the blanks of cards, by key; any other takes a name
    background_vows: Callable[[Scene], Sequence[str]]
    a_first_vow: Callable[[Scene], str]

    def a_background_vow(self, scene: Scene) -> str:
        return pick(scene, self.background_vows(scene))

    def a_backstory(self, scene: Scene) -> str:
        return ship.told([rolled(scene, self.backstories)])

    def a_ship_story(self, scene: Scene) -> str:
        return ship.told([rolled(scene, table) for table in self.ship_stories])

    def roll_background(self, scene: Scene) -> str:
        return paths.take_background(scene, pick(scene, paths.backgrounds(scene, self.backgrounds)))

    def roll_nickname(self, scene: Scene) -> str:
        """It stands in quotes after the first word of the name."""
        words = _NICKNAME.sub("", scene.character.name).split()
        rename_character(scene, " ".join([*words[:1], f"“{rolled(scene, self.nicknames)}”", *words[1:]]))
        scene.field = None
        return tr("Roll a name")

    def roll_look(self, scene: Scene) -> str:
        """A look that is also an impact, such as "Wounded", would read as marked, and is rolled again."""
        impacts = scene.ruleset.library.sheet.debilities
        rolls = (rolled(scene, self.looks) for _ in range(_MOST_ROLLS))
        looks = list(dict.fromkeys(islice((each for each in rolls if each.casefold() not in impacts), 2)))
        sheet.set_text(scene, "description", ", ".join([*looks[:1], *map(in_sentence, looks[1:])]))
        scene.field = None
        return tr("Roll a look")
