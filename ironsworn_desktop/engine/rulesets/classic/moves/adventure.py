"""The adventure moves."""

from dataclasses import replace

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.moves import Approach
from ironsworn_desktop.engine.assets.ability_words import always
from ironsworn_desktop.engine.play.costs import at_a_cost, choose_a_cost
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts
from ironsworn_desktop.engine.play.offers import (
    abandon,
    answer,
    change_track,
    choose_one,
    clear,
    complete,
    for_character,
    for_party,
    hold,
    mark_progress,
    needs_a_track,
    picks_for,
    suffer,
    take,
    together,
    unless_blocked,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import (
    BOND,
    TAKE_CONTROL,
    endure_harm,
    endure_stress,
    pay_the_price,
    recommit,
    rest,
    unless_rest_is_blocked,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

PREPARED = Lasting(
    always(
        ids.UNDERTAKE_A_JOURNEY, key="prepared", label=tr("add +1 when you next Undertake a Journey"), add=1
    ),
    Lasts.ONE_USE,
)


@scripts(ids.FACE_DANGER)
def face_danger(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(momentum=1)
        case Outcome.WEAK_HIT:
            return choose_a_cost(
                momentum=Option(tr("Lose ground"), suffer(momentum=1)),
                harm=Option(tr("Be hurt"), endure_harm(1)),
                stress=Option(tr("Be afraid"), endure_stress(1)),
                supply=Option(tr("Spend resources"), suffer(supply=1)),
            )
        case Outcome.MISS:
            return pay_the_price


@scripts(ids.SECURE_AN_ADVANTAGE)
def secure_an_advantage(turn: Turn) -> Offer:
    return advantage(turn.outcome, TAKE_CONTROL)


def advantage(outcome: Outcome, control: Option) -> Offer:
    match outcome:
        case Outcome.STRONG_HIT:
            return choose_one(control=control, prepare=Option(tr("Prepare to act"), take(momentum=2)))
        case Outcome.WEAK_HIT:
            return take(momentum=1)
        case Outcome.MISS:
            return pay_the_price


@scripts(ids.GATHER_INFORMATION, conditions=(BOND,))
def gather_information(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(momentum=2)
        case Outcome.WEAK_HIT:
            return take(momentum=1)
        case Outcome.MISS:
            return pay_the_price


def _patients(turn: Situation) -> dict[str, str]:
    allies = {ally.id: ally.title for ally in turn.sheet.allies}
    companions = {held.id: held.title for held in turn.sheet.assets.companions}
    return {turn.move.character: tr("Yourself"), **allies, **companions, "other": tr("Someone else")}


def _for_the_patient(turn: Turn, offer: Offer) -> Offer:
    patient = turn.fact("patient")
    return for_character(patient, offer) if patient in turn.scene.all(Character) else nothing


def give_health(health: int) -> Offer:
    """To whoever is being healed."""

    def give(turn: Turn) -> None:
        _for_the_patient(turn, take(health=health))(turn)
        turn.sheet.assets.adjust(turn.fact("patient"), "health", health)

    return give


def _healing_approach(turn: Situation) -> tuple[Approach, ...]:
    treating_others, mending_yourself = turn.card.approaches
    return (mending_yourself if turn.fact("patient") == turn.move.character else treating_others,)


@scripts(ids.HEAL, facts=(Fact("patient", tr("Who is hurt?"), _patients),), approaches=_healing_approach)
def heal(turn: Turn) -> Offer:
    care = together(_for_the_patient(turn, clear("wounded")), give_health(2))
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return care
        case Outcome.WEAK_HIT:
            cost = choose_a_cost(
                supply=Option(tr("It takes supplies"), suffer(supply=1)),
                momentum=Option(tr("It takes time"), suffer(momentum=1)),
            )
            return together(care, cost)
        case Outcome.MISS:
            return pay_the_price


def _needs_to_be_prepared(turn: Situation) -> Refusal | None:
    if turn.sheet.has("unprepared"):
        return Refusal("unprepared", tr("Supply cannot rise while you are unprepared: Sojourn first."))
    return None


@scripts(ids.RESUPPLY, refusal=_needs_to_be_prepared)
def resupply(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return take(supply=2)
        case Outcome.WEAK_HIT:
            labels = {2: tr("Take all you find"), 1: tr("Take a little"), 0: tr("Take nothing")}
            hauls = {
                str(n): Option(text, together(take(supply=n), suffer(momentum=n)))
                for n, text in labels.items()
            }
            return choose_one(**hauls)
        case Outcome.MISS:
            return pay_the_price


@scripts(ids.MAKE_CAMP)
def make_camp(turn: Turn) -> Offer:
    return pay_the_price if turn.outcome is Outcome.MISS else for_party(_comforts)


def _comforts(turn: Turn) -> Offer:
    restless = unless_rest_is_blocked(turn)
    comforts = {
        "recuperate": Option(tr("Recuperate"), rest(1), restless),
        "partake": Option(tr("Partake"), together(suffer(supply=1), rest(1)), restless),
        "relax": Option(tr("Relax"), take(spirit=1), unless_blocked(turn, "spirit")),
        "focus": Option(tr("Focus"), take(momentum=1)),
        "prepare": Option(tr("Prepare"), hold(PREPARED)),
    }
    return answer(picks_for(turn, turn.outcome.dice_beaten, comforts))


_UNDER_WAY = "under_way"  # the tag of a journey that has been rolled for

_SETTING_OFF = replace(
    BOND,
    label=tr("You set off from a community you share a bond with: add +1"),
    when=lambda turn: not (turn.track and (turn.track.ticks or _UNDER_WAY in turn.track.tags)),
)


def _set_off(turn: Turn) -> None:
    if turn.track and _UNDER_WAY not in turn.track.tags:
        change_track(tags=(*turn.track.tags, _UNDER_WAY))(turn)


@scripts(ids.UNDERTAKE_A_JOURNEY, tracks=(TrackKind.JOURNEY,), conditions=(_SETTING_OFF,))
def undertake_a_journey(turn: Turn) -> Offer:
    return together(_set_off, _travel(turn.outcome))


def _travel(outcome: Outcome) -> Offer:
    match outcome:
        case Outcome.STRONG_HIT:
            pace = choose_one(
                resources=Option(tr("Spare your resources"), nothing),
                speed=Option(tr("Move at speed"), together(take(momentum=1), suffer(supply=1))),
            )
            return together(mark_progress(), pace)
        case Outcome.WEAK_HIT:
            return together(mark_progress(), at_a_cost(suffer(supply=1)))
        case Outcome.MISS:
            return pay_the_price


@scripts(ids.REACH_YOUR_DESTINATION, tracks=(TrackKind.JOURNEY,), refusal=needs_a_track)
def reach_your_destination(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            favour = choose_one(
                control=TAKE_CONTROL, momentum=Option(tr("Gather yourself"), take(momentum=1))
            )
            return together(complete, favour)
        case Outcome.WEAK_HIT:
            return complete
        case Outcome.MISS:
            return choose_one(
                recommit=Option(tr("Go on"), recommit), abandon=Option(tr("Give it up"), abandon)
            )
