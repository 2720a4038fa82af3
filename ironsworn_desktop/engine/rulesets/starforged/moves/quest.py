"""The quest moves."""

from ironsworn_desktop.campaign.track import Track, TrackKind, TrackStatus
from ironsworn_desktop.engine.assets.ability_words import discard, tag_vow
from ironsworn_desktop.engine.play.allies import BURDEN, SWORN_TOGETHER
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.offers import (
    abandon,
    answer,
    change_track,
    choose_one,
    clear,
    complete,
    follow_with,
    for_all_sharing,
    furthest_track,
    mark_progress,
    needs_a_track,
    planned_rank,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.moves.connection import PROVES, SWORN_TO
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    option_among,
    recommit,
    reward,
    unless_holding,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

_VOW = (TrackKind.VOW,)
INHERITED = "inherited"  # a fact of Swear an Iron Vow: the vow is a former character's, seen through

_SEEN_THROUGH = Modifier(
    key=INHERITED,
    label=tr("Taken up from a former life: an automatic strong hit"),
    when=lambda turn: INHERITED in turn.move.facts,
    is_default=True,
    automatic=Outcome.STRONG_HIT,
)


def _needs_a_fitting_rank(turn: Situation) -> Refusal | None:
    if turn.fact(BURDEN) and planned_rank(turn) is not Rank.EXTREME:
        return Refusal("wrong_rank", tr("This quest must be extreme."))
    if turn.fact(PROVES) and planned_rank(turn).number < Rank.FORMIDABLE.number:
        return Refusal("wrong_rank", tr("This quest must be formidable or greater."))
    return None


def _end_trial(*, is_proved: bool) -> Offer:
    """Of the connection, if any, to whom the move's vow was to prove loyalty."""

    def end(turn: Turn) -> None:
        named = (
            turn.fact(PROVES),
            *(tag.removeprefix(PROVES) for tag in (turn.track.tags if turn.track else ())),
        )
        for track in filter(None, map(turn.scene.all(Track).get, named)):
            status = track.status if is_proved else TrackStatus.FAILED
            turn.scene.put(
                track.replace(status=status, connection=track.connection.replace(is_on_trial=False))
            )

    return end


@scripts(
    ids.SWEAR_AN_IRON_VOW,
    tracks=_VOW,
    usual_track=lambda _: None,
    conditions=(SWORN_TO, SWORN_TOGETHER, _SEEN_THROUGH),
    refusal=_needs_a_fitting_rank,
    if_dismissed=_end_trial(is_proved=False),
)
def swear_an_iron_vow(turn: Turn) -> Offer:
    return together(
        change_track(burden=burden) if (burden := turn.fact(BURDEN)) else nothing,
        tag_vow(PROVES + proved) if (proved := turn.fact(PROVES)) else nothing,
        take(momentum=turn.outcome.dice_beaten),
    )


@scripts(ids.REACH_A_MILESTONE, tracks=_VOW, refusal=needs_a_track)
def reach_a_milestone(_turn: Turn) -> Offer:
    return mark_progress()


@scripts(ids.FULFILL_YOUR_VOW, tracks=_VOW, usual_track=furthest_track, refusal=needs_a_track)
def fulfill_your_vow(turn: Turn) -> Offer:
    if (vow := turn.track) is None:
        return nothing
    is_burdened = vow.burden in turn.scene.ruleset.library.sheet.debilities
    lifted = for_all_sharing(vow, clear(vow.burden)) if is_burdened else nothing
    fulfilled = together(complete, lifted, _end_trial(is_proved=True))
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return together(fulfilled, reward(ids.QUESTS))
        case Outcome.WEAK_HIT:
            sequel = together(reward(ids.QUESTS), follow_with(ids.SWEAR_AN_IRON_VOW))
            choice = choose_one(
                swear=Option(tr("Set things right"), sequel),
                settle=Option(tr("Settle for less"), reward(ids.QUESTS, -1)),
            )
            return together(fulfilled, choice)
        case Outcome.MISS:
            return choose_one(
                give_up=Option(tr("Give up"), follow_with(ids.FORSAKE_YOUR_VOW, track=vow.id)),
                recommit=Option(tr("Recommit"), recommit),
            )


@scripts(ids.FORSAKE_YOUR_VOW, tracks=_VOW, refusal=needs_a_track)
def forsake_your_vow(turn: Turn) -> Offer:
    cards = {held.card.key: Option(held.title, discard(held.id)) for held in turn.sheet.assets.cards}
    costs = {
        "stress": Option(tr("You are dispirited"), follow_with(ids.ENDURE_STRESS)),
        "test": Option(
            tr("A connection loses faith"),
            follow_with(ids.TEST_YOUR_RELATIONSHIP),
            unless_holding(turn, TrackKind.CONNECTION, tr("You have no connection")),
        ),
        "discard": option_among(
            tr("You give up an asset"), tr("Which asset?"), cards, tr("You have no asset")
        ),
        "others_pay": Option(tr("Someone else pays"), nothing),
        "enemy_gains": Option(tr("An enemy gains"), nothing),
        "reputation": Option(tr("Your reputation suffers"), nothing),
    }
    cost = Question(prompt=tr("Choose one or more"), options=costs, most=len(costs))
    return together(abandon, _end_trial(is_proved=False), answer(cost))
