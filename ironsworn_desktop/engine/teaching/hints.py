"""The hints for the first burn, match, setback and debility, for each game to word."""

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.play.open_move import open_turn
from ironsworn_desktop.engine.play.preview import burn_offer
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.teaching.lessons import Hint
from ironsworn_desktop.i18n import tr

MATCH = Hint(
    key="match",
    title=tr("Your first match"),
    emblem="play/match",
    words=tr(
        "The challenge dice agree, so invent a surprise: lucky on a hit, nasty on a miss. "
        "Stuck? Ask the oracle."
    ),
    applies=lambda scene, _: any(move.roll and move.roll.is_match for move in scene.play.moves[:1]),
)


def first_burn(key: str, words: str) -> Hint:
    return Hint(
        key=key,
        title=tr("You can burn momentum"),
        emblem="sheet/momentum",
        words=words,
        applies=lambda scene, _: scene.play.moves and burn_offer(open_turn(scene)),
    )


def first_debility(key: str, title: str) -> Hint:
    words = tr(
        "While it is marked, your momentum's max and reset are lower. Point at its box to learn what "
        "else it does, and whether it will pass."
    )
    return Hint(key=key, title=title, emblem="sheet/health", words=words, applies=_marks_a_debility)


def is_on_the_card(scene: Scene, *move_ids: str) -> bool:
    return any(move.move in move_ids for move in scene.play.moves[:1])


def changed_sheets(step: Step) -> list[tuple[Character, Character]]:
    """Each as it was before the step, and after."""
    return [(change.before, change.after) for change in step.of(Character) if change.before and change.after]


def _marks_a_debility(_scene: Scene, step: Step) -> bool:
    return any(set(new.debilities) - set(old.debilities) for old, new in changed_sheets(step))
