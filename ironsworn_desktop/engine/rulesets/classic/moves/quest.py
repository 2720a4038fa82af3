"""The quest moves."""

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.assets.advance import Advance
from ironsworn_desktop.engine.play.allies import BURDEN, SWORN_TOGETHER
from ironsworn_desktop.engine.play.costs import choose_a_cost
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.offers import (
    abandon,
    change_track,
    choose_one,
    clear,
    complete,
    earn,
    end_story,
    follow_with,
    for_all_sharing,
    furthest_track,
    mark,
    mark_progress,
    may_choose,
    needs_a_track,
    planned_rank,
    suffer,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import BOND, endure_stress, recommit
from ironsworn_desktop.engine.rulesets.classic.moves.suffer import FATES
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts({ids.ADVANCE: Advance().script(ids.ADVANCE)})

_VOW = (TrackKind.VOW,)


def _give_up(turn: Turn) -> Option:
    return Option(tr("Give up"), follow_with(ids.FORSAKE_YOUR_VOW, track=turn.move.track))


def _needs_a_fitting_rank(turn: Situation) -> Refusal | None:
    if turn.fact(BURDEN) and planned_rank(turn) not in (Rank.FORMIDABLE, Rank.EXTREME):
        return Refusal("wrong_rank", tr("This quest must be formidable or extreme."))
    return None


@scripts(
    ids.SWEAR_AN_IRON_VOW,
    tracks=_VOW,
    usual_track=lambda _: None,
    conditions=(BOND, SWORN_TOGETHER),
    refusal=_needs_a_fitting_rank,
)
def swear_an_iron_vow(turn: Turn) -> Offer:
    burden = turn.fact(BURDEN)
    if turn.outcome.is_hit:
        bound = together(mark(burden), change_track(burden=burden)) if burden in FATES else nothing
        return together(bound, take(momentum=turn.outcome.dice_beaten))
    if burden in FATES:
        return together(abandon, end_story(FATES[burden]))
    return choose_a_cost(
        tr("Choose one"), press_on=Option(tr("Press on"), suffer(momentum=2)), give_up=_give_up(turn)
    )


@scripts(ids.REACH_A_MILESTONE, tracks=_VOW, refusal=needs_a_track)
def reach_a_milestone(_turn: Turn) -> Offer:
    return mark_progress()


@scripts(ids.FULFILL_YOUR_VOW, tracks=_VOW, usual_track=furthest_track, refusal=needs_a_track)
def fulfill_your_vow(turn: Turn) -> Offer:
    if (vow := turn.track) is None:
        return nothing
    fulfilled = together(
        complete, for_all_sharing(vow, clear(vow.burden)) if vow.burden in FATES else nothing
    )
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return together(fulfilled, for_all_sharing(vow, earn(vow.rank.number)))
        case Outcome.WEAK_HIT:
            sequel = Option(tr("Set things right"), follow_with(ids.SWEAR_AN_IRON_VOW, adds=1))
            return together(
                fulfilled,
                for_all_sharing(vow, earn(vow.rank.number - 1)),
                may_choose(tr("You may go on"), swear=sequel),
            )
        case Outcome.MISS:
            return choose_one(recommit=Option(tr("Recommit"), recommit), give_up=_give_up(turn))


_SWORN_TO_A_BOND = Modifier(
    key=BOND.key,
    label=tr("You share a bond with them: Test Your Bond when you next meet"),
    after=follow_with(ids.TEST_YOUR_BOND),
)


@scripts(ids.FORSAKE_YOUR_VOW, tracks=_VOW, refusal=needs_a_track, conditions=(_SWORN_TO_A_BOND,))
def forsake_your_vow(turn: Turn) -> Offer:
    if (vow := turn.track) is None:
        return nothing
    return together(abandon, for_all_sharing(vow, endure_stress(vow.rank.number)))
