"""Rules that several moves share: suffering a cost, legacy rewards, and recommitting."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.moves import Approach
from ironsworn_desktop.engine.play.costs import Cost, choose_a_cost
from ironsworn_desktop.engine.play.offers import (
    NEXT_MOVE,
    answer,
    change_track,
    choose_one,
    follow_with,
    for_all_sharing,
    hold,
    later,
    suffer,
    take,
    together,
    unless,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Fact, Offer, Refusal, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, legacies, vehicles
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import CHALLENGE_DIE
from ironsworn_desktop.rules.progress import TICKS_PER_BOX, Rank

# The numbers that an ability can raise, through `Modifier.raises`.
REWARD_RANKS = "reward_ranks"
REPAIR_POINTS = "repair_points"
ABSORBED = "absorbed"  # of a suffer move's amount

_ON_THE_HOLD = {"store": "hold"}  # the facts of a Sacrifice Resources that falls on the ship

pay_the_price = follow_with(ids.PAY_THE_PRICE)

add_next = hold(NEXT_MOVE)


def advantages(next_move: Offer = add_next) -> dict[str, Option]:
    return {
        "momentum": Option(tr("Build momentum"), take(momentum=2)),
        "next": Option(tr("Set up your next move"), next_move),
    }


def endure_harm(amount: int) -> Offer:
    return follow_with(ids.ENDURE_HARM, amount=amount)


def endure_stress(amount: int) -> Offer:
    return follow_with(ids.ENDURE_STRESS, amount=amount)


def _approaches_with_hold(turn: Situation) -> tuple[Approach, ...]:
    """A card that offers to roll the hold names no ship, so it is the party's."""
    has_hold = vehicles.ship_with_hold(turn.sheet) is not None
    return tuple(
        replace(each, values=("hold",)) if each.key in turn.card.operands else each
        for each in turn.card.approaches
        if has_hold or each.key not in turn.card.operands
    )


def _hold_value(turn: Situation) -> dict[str, tuple[str, int]]:
    ship = vehicles.ship_with_hold(turn.sheet)
    return {"hold": (tr("Hold"), ship.meter(vehicles.HOLD) if ship else 0)}


WITH_THE_HOLD = {"approaches": _approaches_with_hold, "values": _hold_value}  # for a script


def sacrifice_hold(amount: int) -> Offer:
    def draw(turn: Turn) -> None:
        if unpaid := vehicles.draw_on_hold(turn.sheet, amount):
            turn.sheet.owe(ids.SACRIFICE_RESOURCES, at_once=True, amount=unpaid, facts=_ON_THE_HOLD)

    return draw


def suffer_moves(turn: Situation, amount: int, repeats: int = 1) -> dict[str, Option]:
    """The suffer moves that this character can make. Momentum and supply are paid at once."""
    sheet = turn.sheet
    moves = {
        "momentum": (tr("A delay"), suffer(momentum=amount)),
        "harm": (tr("An injury"), endure_harm(amount)),
        "stress": (tr("A shock"), endure_stress(amount)),
        "supply": (tr("Lost supplies"), suffer(supply=amount)),
    }
    if vehicles.ship_with_hold(sheet):
        moves["hold"] = tr("Lost cargo"), sacrifice_hold(amount)
    if sheet.assets.companions:
        moves["companion"] = tr("Your companion"), follow_with(ids.COMPANION_TAKES_A_HIT, amount=amount)
    if vehicles.vehicles(sheet):
        moves["vehicle"] = tr("Your vehicle"), follow_with(ids.WITHSTAND_DAMAGE, amount=amount)
    return {key: Option(label, offer, repeats=repeats) for key, (label, offer) in moves.items()}


def make_a_suffer_move(amount: int) -> Offer:
    return later(lambda turn: choose_a_cost(**suffer_moves(turn, amount)))


def cost_en_route(story: str) -> Offer:
    """`story` is the label of the option that costs nothing on the sheet."""

    def two_small(turn: Turn) -> Offer:
        options = suffer_moves(turn, 1, repeats=2)
        return answer(Cost(prompt=tr("Choose two costs"), options=options, least=2, most=2))

    return choose_one(
        suffer_one=Option(tr("One serious cost"), make_a_suffer_move(2), promise=tr("A suffer move (−2)")),
        suffer_two=Option(tr("Two minor costs"), later(two_small), promise=tr("Two suffer moves (−1)")),
        story=Option(story, nothing),
    )


def mark_legacy(legacy: str, ticks: int) -> Offer:
    return lambda turn: legacies.mark(turn.sheet, legacy, ticks)


def reward(legacy: str, ranks: int = 0) -> Offer:
    """For the move's track, to all who share it. Only the one who moves gains by their own abilities."""

    def earned(turn: Turn) -> None:
        if turn.track:
            raised = turn.raised(REWARD_RANKS) if turn.sheet.id == turn.move.character else 0
            legacies.mark(turn.sheet, legacy, legacies.reward_for(turn.track.rank, ranks + raised))

    return later(lambda turn: for_all_sharing(turn.track, earned) if turn.track else nothing)


def recommit(turn: Turn) -> None:
    """Clear as many boxes as the lower of two fresh dice shows, and raise the rank."""
    faces = turn.throw_together(2, CHALLENGE_DIE, tr("Boxes to clear"))
    if track := turn.track:
        if faces:
            turn.remark(tr("The dice show {first} and {second}.", first=faces[0], second=faces[1]))
        ticks = track.ticks - min(min(faces, default=0), track.score) * TICKS_PER_BOX
        change_track(ticks=ticks, rank=track.rank.raised())(turn)


def rank_fact(default: Callable[[Situation], Rank]) -> Fact:
    """For a track that only the outcome makes."""
    ranks = {rank.value: rank.label for rank in Rank}
    return Fact("rank", tr("Rank"), lambda _: ranks, default=lambda turn: default(turn).value)


def own_table(turn: Situation) -> str:
    """The id of the table on the move's card, which an expansion may have replaced."""
    return turn.card.tables[0]


def pick_from_own_table(count: int) -> Offer:
    """The player picks different rows in place of rolling."""

    def pick(turn: Turn) -> Offer:
        rows = turn.scene.ruleset.library.tables[own_table(turn)].rows
        options = {
            f"row_{row.faces[0]}": Option(plain_words(row.text), nothing)
            for row in rows
            if row.faces and not row.rolls
        }
        picks = min(count, len(options))
        return answer(Question(prompt=tr("Choose {n}", n=picks), options=options, least=picks, most=picks))

    return later(pick)


def option_among(label: str, prompt: str, options: Mapping[str, Option], lacking: str) -> Option:
    """An option that acts on one of several things. With only one, nothing more is asked."""
    if len(options) > 1:
        return Option(label, choose_one(prompt, **options))
    only = together(*(each.offer for each in options.values()))
    return Option(label, only, unless(not options, lacking))


def unless_holding(turn: Situation, kind: TrackKind, reason: str) -> Refusal | None:
    """For an option that needs a track of this kind."""
    return unless(all(track.kind is not kind for track in turn.scene.tracks_of(turn.character)), reason)
