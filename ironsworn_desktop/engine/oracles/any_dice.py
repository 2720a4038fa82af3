"""Rolling dice that belong to no move and no table. An open move is left as it stands."""

from itertools import islice

from ironsworn_desktop.campaign.dice_roll import DiceGroup, DiceRoll
from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import thrown_for
from ironsworn_desktop.rules.dice_notation import Notation


def roll_dice(scene: Scene, notation: Notation, purpose: str = "") -> str:
    label = tr("Roll {dice}", dice=notation)
    with thrown_for(label):
        faces = iter(scene.dice.roll(*notation.sides))
    groups = tuple(
        DiceGroup(
            sides=term.sides,
            faces=tuple(islice(faces, term.count)),
            as_digits=term.as_digits,
            is_subtracted=term.is_subtracted,
        )
        for term in notation.terms
    )
    scene.log(
        Entry(kind=EntryKind.DICE, text=purpose, dice=DiceRoll(groups=groups, modifier=notation.modifier))
    )
    return label
