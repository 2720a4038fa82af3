"""Any dice: `2d6`, `roll d20 - 1`, `3d6+1 4 2 5`, `d6 wolves at the ford`."""

import re
from collections.abc import Iterator

from ironsworn_desktop.engine.oracles.actions import roll_dice
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice_notation import NOTATION, NotationError, parse_notation
from ironsworn_desktop.rules.dice_terms import Notation
from ironsworn_desktop.ui.palette.query import Query
from ironsworn_desktop.ui.palette.results import Result, View, performing

_ROLL = re.compile(
    rf"(?:(?:{re.escape(tr('roll'))}|/r|/roll) (?:an? )?)?"
    rf"(?P<dice>{NOTATION.pattern}(?:[^\s:]+| ?[-+−–*×/]$)?):?"
    r"(?P<throw>(?: \d+(?:,\d+)*,?(?= |$))*)(?: (?P<purpose>.*))?",
    re.IGNORECASE,
)
_MORE_ARITHMETIC = re.compile(r"[-+−–*×x/] ?\d")
_ALONE = 0.97  # Only a table with that very name comes first.
_WITH_WORDS = 0.4  # Whatever else the words mean comes first.


def any_dice(query: Query, _scene: Scene) -> Iterator[Result]:
    """The player's own dice may follow the notation, and then what the roll is for."""
    if not (typed := _ROLL.fullmatch(query.text)):
        return
    throw, purpose = typed["throw"].strip(" ,"), typed["purpose"] or ""
    score = _WITH_WORDS if purpose or not NOTATION.fullmatch(typed["dice"]) else _ALONE
    try:
        notation = parse_notation(query.text if _MORE_ARITHMETIC.match(purpose) else typed["dice"])
    except NotationError as error:
        yield Result(tr("Roll dice"), "", tr("Dice"), score, None).barred(str(error))
        return
    title = tr("Roll {dice}", dice=notation)
    title += f" · {purpose}" if purpose else ""
    command = performing(roll_dice, notation, purpose, throw=throw)
    result = Result(title, _description(notation), tr("Dice"), score, command, View.ANSWERS)
    yield result.with_dice(throw, notation.sides)


def _description(notation: Notation) -> str:
    if any(term.as_digits for term in notation.terms):
        return tr("Read one die for each digit, into the journal")
    return tr("Add them up, into the journal") if len(notation.sides) > 1 else tr("Roll it into the journal")
