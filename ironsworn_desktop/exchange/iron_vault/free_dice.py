"""A roll of any dice as the plugin's `dice-expr` node, in both directions."""

from ironsworn_desktop.campaign.dice_roll import DiceGroup, DiceRoll
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.iron_vault.nodes import Node
from ironsworn_desktop.rules.dice_notation import parse_notation


def node_for(dice: DiceRoll) -> Node:
    rolls = (
        Node("rolls", {str(n): face for n, face in enumerate(each.faces)} | {"dice": _written(each)})
        for each in dice.groups
    )
    expression = str(dice.notation).replace("−", "-")
    return Node("dice-expr", {"expr": expression, "result": dice.total}, tuple(rolls))


def dice_of(node: Node) -> DiceRoll | None:
    """None for another kind of node, for dice that we cannot write, and for faces that miss the result."""
    if node.kind != "dice-expr":
        return None
    try:
        notation, total = parse_notation(node.text("expr")), node.number("result")
        thrown = [[each.number(key) for key in each.fields if key.isdigit()] for each in node.children]
        groups = (
            DiceGroup(sides=t.sides, faces=tuple(faces), as_digits=t.as_digits, is_subtracted=t.is_subtracted)
            # Inline mechanics give only the result, which tells the face of a single die.
            for t, faces in zip(notation.terms, thrown or [[total - notation.modifier]], strict=True)
        )
        dice = DiceRoll(groups=tuple(groups), modifier=notation.modifier)
    except (PlainError, ValueError):
        return None
    return dice if (dice.notation, dice.total) == (notation, total) else None


def _written(group: DiceGroup) -> str:
    return f"{len(group.faces)}d{group.sides}"
