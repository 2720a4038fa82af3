"""How a character stands with asset cards: what they lack for one, and what those they hold are doing."""

from dataclasses import replace

from ironsworn_desktop.campaign.character import Boon, Character
from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.engine.assets.held import Held, held_assets
from ironsworn_desktop.engine.play.abilities import asset_moves
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import in_sentence, joined, tr


def debilitating(ruleset: Ruleset, character: Character) -> list[Held]:
    """The cards that count as a debility just now."""

    def debilities(*cards: Held) -> int:
        return ruleset.limits(character.replace(assets=[held.asset for held in cards])).debilities

    bare = debilities()
    return [held for held in held_assets(character, ruleset.library) if debilities(held) > bare]


def debility_text(ruleset: Ruleset, held: Held, name: str) -> str:
    """Why one of the `debilitating` cards counts."""
    if not (troubles := held.troubles):
        return ruleset.words.card_counts_as_debility(name)
    boxes = joined(", ", (in_sentence(box.label) for box in troubles))
    return tr("{name} is {boxes}: max momentum −{n}", name=name, boxes=boxes, n=len(troubles))


def boon_text(ruleset: Ruleset, boon: Boon) -> str:
    """A lasting effect in a line. One from an expansion that is off waits for it to come back."""
    lasting = ruleset.lasting.get(boon.key)
    effect = lasting.modifier.label if lasting else tr("no effect while its rules are off")
    line = joined(": ", (boon.source, effect))
    return f"{line} (×{boon.count})" if boon.count > 1 else line


def held_moves(scene: Scene) -> list[MoveCard]:
    """The moves that the showing character's cards give them, as one category."""
    return [
        replace(move, category=tr("Your assets")) for _, move in asset_moves(scene.ruleset, scene.character)
    ]


def on_offer(scene: Scene) -> dict[str, frozenset[int]]:
    """The showing character's abilities that can apply to the open move, by their card's id."""
    if not scene.play.moves or not scene.character.assets:
        return {}
    turn = open_turn(scene)
    suffix = "" if turn.character.id == scene.character.id else f"@{scene.character.id}"
    groups = {modifier.group for modifier in turn.offered if turn.suits_the_stat(modifier)}
    offered = {
        held.id: frozenset(index for index in held.marked if f"{held.card.key}.{index}{suffix}" in groups)
        for held in held_assets(scene.character, scene.ruleset.library)
    }
    return {card: abilities for card, abilities in offered.items() if abilities}
