"""Scene challenges: progress against a tension clock."""

from ironsworn_desktop.campaign.track import COUNTDOWN, TrackKind
from ironsworn_desktop.engine.play.offers import (
    abandon,
    change_track,
    complete,
    follow_with,
    mark_progress,
    needs_a_track,
    planned_rank,
    together,
)
from ironsworn_desktop.engine.play.script import Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.moves.adventure import secure_an_advantage
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import pay_the_price
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import MAX_TICKS, Rank
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

_SCENE = (TrackKind.CHALLENGE,)


def _needs_a_fitting_rank(turn: Situation) -> Refusal | None:
    if planned_rank(turn).number > Rank.FORMIDABLE.number:
        return Refusal("wrong_rank", tr("A scene challenge is formidable at most."))
    return None


@scripts(
    ids.BEGIN_THE_SCENE,
    tracks=_SCENE,
    usual_track=lambda _: None,
    begins_a_track=True,
    go_ahead=tr("Begin"),
    refusal=_needs_a_fitting_rank,
)
def begin_the_scene(_turn: Turn) -> Offer:
    """Its track is made as it is accepted."""
    return nothing


def _fill(segments: int) -> Offer:
    def fill(turn: Turn) -> None:
        if turn.track:
            change_track(countdown=min(turn.track.countdown + segments, COUNTDOWN))(turn)

    return fill


def finish_if_full(turn: Turn) -> None:
    """A closing rule, since an ability's mark can be the one that fills the track."""
    scene = turn.track if turn.script.counts_as and turn.script.tracks == _SCENE else None
    if scene and (scene.countdown == COUNTDOWN or scene.ticks == MAX_TICKS):
        owed = ((move.move, move.track) for move in turn.scene.play.moves)
        if (ids.FINISH_THE_SCENE, scene.id) not in owed:
            turn.sheet.owe(ids.FINISH_THE_SCENE, track=scene.id)


def _setback(turn: Turn) -> Offer:
    return together(_fill(1 + turn.is_match), pay_the_price)


@scripts(ids.FACE_DANGER_IN_A_SCENE, counts_as=(ids.FACE_DANGER,), tracks=_SCENE)
def face_danger(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return mark_progress(1 + turn.is_match)
        case Outcome.WEAK_HIT:
            return together(mark_progress(), _fill(1))
        case Outcome.MISS:
            return _setback(turn)


@scripts(ids.SECURE_AN_ADVANTAGE_IN_A_SCENE, counts_as=(ids.SECURE_AN_ADVANTAGE,), tracks=_SCENE)
def secure_an_advantage_in_a_scene(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT if turn.is_match:
            return together(secure_an_advantage(turn), mark_progress())
        case Outcome.MISS:
            return _setback(turn)
        case _:
            return secure_an_advantage(turn)


@scripts(ids.FINISH_THE_SCENE, tracks=_SCENE, refusal=needs_a_track)
def finish_the_scene(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return complete
        case Outcome.WEAK_HIT:
            return together(complete, follow_with(ids.PAY_THE_PRICE, amount=1))
        case Outcome.MISS:
            return together(abandon, pay_the_price)
