"""The exploration moves."""

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.play.offers import (
    abandon,
    choose_one,
    complete,
    follow_with,
    furthest_track,
    mark_progress,
    needs_a_track,
    take,
    together,
    unless,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Scripts
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    WITH_THE_HOLD,
    cost_en_route,
    pay_the_price,
    recommit,
    reward,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

_EXPEDITION = (TrackKind.JOURNEY,)


@scripts(ids.UNDERTAKE_AN_EXPEDITION, tracks=_EXPEDITION)
def undertake_an_expedition(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return mark_progress()
        case Outcome.WEAK_HIT:
            return together(mark_progress(), cost_en_route(tr("A peril at the waypoint")))
        case Outcome.MISS:
            return pay_the_price


@scripts(ids.EXPLORE_A_WAYPOINT, tracks=_EXPEDITION, may_lack_a_track=True)
def explore_a_waypoint(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            options = {
                "opportunity": Option(tr("Find an opportunity"), take(momentum=2)),
                "progress": Option(
                    tr("Gain progress"),
                    mark_progress(),
                    unless(not turn.track, tr("You are on no expedition")),
                ),
            }
            if turn.is_match:
                options["discovery"] = Option(
                    tr("Find something wondrous"), follow_with(ids.MAKE_A_DISCOVERY)
                )
            return choose_one(**options)
        case Outcome.WEAK_HIT:
            return take(momentum=1)
        case Outcome.MISS if turn.is_match:
            return choose_one(
                pay=Option(tr("Meet a hardship"), pay_the_price),
                chaos=Option(tr("Find something dreadful"), follow_with(ids.CONFRONT_CHAOS)),
            )
        case Outcome.MISS:
            return pay_the_price


@scripts(ids.FINISH_AN_EXPEDITION, tracks=_EXPEDITION, usual_track=furthest_track, refusal=needs_a_track)
def finish_an_expedition(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return together(complete, reward(ids.DISCOVERIES))
        case Outcome.WEAK_HIT:
            return together(complete, reward(ids.DISCOVERIES, -1))
        case Outcome.MISS:
            return choose_one(
                abandon=Option(tr("Abandon the expedition"), together(abandon, pay_the_price)),
                recommit=Option(tr("Return to the expedition"), recommit),
            )


@scripts(ids.SET_A_COURSE, **WITH_THE_HOLD)
def set_a_course(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(momentum=1)
        case Outcome.WEAK_HIT:
            return cost_en_route(tr("A complication at the destination"))
        case Outcome.MISS:
            return pay_the_price
