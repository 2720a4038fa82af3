"""Facing death and desolation."""

from ironsworn_desktop.campaign.character import Fate
from ironsworn_desktop.campaign.play import TrackPlan
from ironsworn_desktop.engine.play.allies import BURDEN
from ironsworn_desktop.engine.play.offers import choose_one, end_story, follow_with, mark, together
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Scripts, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()


def bound_by(burden: str) -> Offer:
    """Mark the burden, and swear the extreme quest that will lift it."""
    vow = follow_with(ids.SWEAR_AN_IRON_VOW, facts={BURDEN: burden}, plan=TrackPlan(rank=Rank.EXTREME))
    return together(mark(burden), vow)


def _face_the_end(turn: Turn, burden: str, fate: Fate) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return nothing
        case Outcome.WEAK_HIT:
            return choose_one(
                quest=Option(tr("Take on a quest"), bound_by(burden)),
                sacrifice=Option(tr("Make a noble sacrifice"), end_story(fate)),
            )
        case Outcome.MISS:
            return end_story(fate)


@scripts(ids.FACE_DEATH)
def face_death(turn: Turn) -> Offer:
    return _face_the_end(turn, "doomed", Fate.DEAD)


@scripts(ids.FACE_DESOLATION)
def face_desolation(turn: Turn) -> Offer:
    return _face_the_end(turn, "tormented", Fate.LOST)
