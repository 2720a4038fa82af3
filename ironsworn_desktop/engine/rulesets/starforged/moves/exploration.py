"""The exploration moves."""

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.play.offers import (
    abandon,
    choose_one,
    complete,
    follow_with,
    for_party,
    furthest_track,
    mark_progress,
    needs_a_track,
    roll_on,
    take,
    together,
    unless,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Amount, Offer, Scripts, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    WITH_THE_HOLD,
    cost_en_route,
    mark_legacy,
    own_table,
    pay_the_price,
    pick_from_own_table,
    recommit,
    reward,
)
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

_EXPEDITION = (TrackKind.JOURNEY,)
_MOST_ASPECTS = 3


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


def _uncover(turn: Turn, results: int, ticks: int) -> Offer:
    rolled = together(*[roll_on(own_table(turn), lambda _: nothing)] * results)
    reminder = trn(
        "When you engage with it, each of you marks {n} tick of discoveries.",
        "When you engage with it, each of you marks {n} ticks of discoveries.",
        ticks,
    )
    return together(
        choose_one(
            table=Option(tr("Roll on the table"), rolled),
            pick=Option(tr("Choose from the table"), pick_from_own_table(results)),
        ),
        choose_one(
            tr("Do you engage with it?"),
            engage=Option(tr("Now"), for_party(lambda _: mark_legacy(ids.DISCOVERIES, ticks))),
            later=Option(tr("Later"), lambda turn: turn.remark(reminder)),
        ),
    )


@scripts(ids.MAKE_A_DISCOVERY)
def make_a_discovery(turn: Turn) -> Offer:
    return _uncover(turn, results=1, ticks=2)


@scripts(ids.CONFRONT_CHAOS, amount=Amount(tr("Aspects")))
def confront_chaos(turn: Turn) -> Offer:
    aspects = max(1, min(turn.amount, _MOST_ASPECTS))
    return _uncover(turn, results=aspects, ticks=aspects)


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
