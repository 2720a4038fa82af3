"""Rolls that belong to no move: a stat clicked on the sheet, or any track's progress."""

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.moves import Approach, MoveCard, RollKind
from ironsworn_desktop.engine.play.script import Offer, Scripts, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import tr

ACTION_ROLL = "roll:action"
PROGRESS_ROLL = "roll:progress"

scripts = Scripts()


def _action_card(library: Library) -> MoveCard:
    meters = (meter.key for meter in library.sheet.meters.values() if meter.is_rollable)
    approaches = tuple(Approach((key,)) for key in (*library.sheet.stats, *meters))
    return MoveCard(id=ACTION_ROLL, name=tr("Action roll"), roll=RollKind.ACTION, approaches=approaches)


def _progress_card(_library: Library) -> MoveCard:
    approaches = (Approach(("progress",)),)
    return MoveCard(id=PROGRESS_ROLL, name=tr("Progress roll"), roll=RollKind.PROGRESS, approaches=approaches)


@scripts(ACTION_ROLL, card=_action_card)
@scripts(PROGRESS_ROLL, card=_progress_card, tracks=tuple(TrackKind))
def bare_roll(_turn: Turn) -> Offer:
    return nothing
