"""The 234 classic abilities, each with its model-labelled class.

S only adds, or gives momentum on a hit. R does more, within one roll. M has a move of its own.
H needs memory, or changes the sheet. N is all story. `classes.json` has a letter for each ability of a card.
"""

import json
from dataclasses import dataclass
from pathlib import Path

from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.rulesets.classic.ruleset import classic

CLASSES = json.loads(Path(__file__).with_name("classes.json").read_text(encoding="utf-8"))
CARDS = {card.key: card for card in classic().library.assets.values()}


@dataclass(frozen=True)
class Listed:
    card: AssetCard
    index: int

    def __str__(self):
        return f"{self.card.key}.{self.index}"

    @property
    def kind(self):
        return CLASSES[self.card.key][self.index]

    @property
    def text(self):
        return plain_words(self.card.abilities[self.index].text)

    @property
    def boxes(self):
        return classic().playbook.abilities.modifiers[f"{self.card.id}.{self.index}"]

    @property
    def is_scripted(self):
        return not any(box.is_reminder for box in self.boxes)


ABILITIES = [Listed(card, index) for card in CARDS.values() for index in range(len(card.abilities))]
