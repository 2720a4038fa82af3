"""What every game's moves have for allies: aiding one, and swearing a vow together."""

from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.offers import change_track
from ironsworn_desktop.engine.play.script import Fact, Refusal
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.i18n import tr

BURDEN = "burden"  # a fact of Swear an Iron Vow: the debility that the vow is to lift

SWORN_TOGETHER = Modifier(
    key="shared",
    label=tr("Your allies share this vow"),
    when=lambda turn: (
        turn.sheet.allies and not turn.fact(BURDEN) and (not turn.track or turn.track.character)
    ),
    after=change_track(character=None),
)

WHICH_ALLY = Fact("ally", tr("Which ally?"), lambda turn: {ally.id: ally.title for ally in turn.sheet.allies})


def aided(turn: Situation) -> str:
    return turn.fact(WHICH_ALLY.key) or turn.move.character


def needs_an_ally(turn: Situation) -> Refusal | None:
    return None if turn.sheet.allies else Refusal("needs_ally", tr("There is no ally to aid."))
