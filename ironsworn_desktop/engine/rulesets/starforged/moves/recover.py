"""Sojourn, Heal, Hearten and Resupply."""

from functools import partial

from ironsworn_desktop.content.moves import Approach
from ironsworn_desktop.engine.play.costs import at_a_cost, choose_a_cost
from ironsworn_desktop.engine.play.offers import (
    answer,
    choose_one,
    clear,
    follow_with,
    for_character,
    for_party,
    later,
    suffer,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Fact, Offer, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.engine.rulesets.starforged.moves.repair import FACILITY, RepairRules
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import WITH_THE_HOLD, pay_the_price
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

RECOVERY = "recovery"  # a number that an ability can raise: the health, spirit or supply that a hit gives
SOJOURN_MOVES = "sojourn_moves"  # another: the recover moves that each of the party takes
_MOST_ON_A_WEAK_HIT = 3


def recovery(meter: str, impact: str, amount: int) -> Offer:
    """Clearing the impact takes the place of one point."""

    def recover(turn: Turn) -> Offer:
        is_marked = turn.sheet.has(impact)
        return together(clear(impact), take(**{meter: amount + turn.raised(RECOVERY) - is_marked}))

    return later(recover)


# Heal

_HEALED = 3


def _patients(turn: Situation) -> dict[str, str]:
    return {
        "self": tr("Yourself"),
        "received": tr("Yourself, in another's care"),
        **{ally.id: ally.title for ally in turn.sheet.allies},
        **{held.id: held.title for held in turn.sheet.assets.companions},
        "other": tr("Someone else"),
    }


def _way_to_heal(turn: Situation) -> tuple[Approach, ...]:
    patient = turn.fact("patient")
    if patient == "self":
        return (Approach(("iron", "wits"), lowest=True),)
    if turn.sheet.assets.get(patient):
        return Approach(("heart",), tr("Find them treatment")), Approach(("wits",), tr("Treat them yourself"))
    return (Approach(("iron" if patient == "received" else "wits",)),)


def _care(turn: Turn) -> Offer:
    patient, mend = turn.fact("patient"), recovery("health", "wounded", _HEALED)
    if turn.sheet.assets.get(patient):
        return _heal_companion(patient)
    if any(ally.id == patient for ally in turn.sheet.allies):
        return for_character(patient, mend)
    return mend if patient in ("self", "received") else nothing


@scripts(ids.HEAL, facts=(Fact("patient", tr("Who is treated?"), _patients),), approaches=_way_to_heal)
def heal(turn: Turn) -> Offer:
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return _care(turn)
        case Outcome.WEAK_HIT:
            cost = choose_a_cost(
                momentum=Option(tr("It takes time"), suffer(momentum=2)),
                supply=Option(tr("It takes resources"), suffer(supply=2)),
            )
            return together(_care(turn), cost)
        case Outcome.MISS:
            return pay_the_price


@scripts(ids.HEARTEN)
def hearten(turn: Turn) -> Offer:
    comfort = recovery("spirit", "shaken", 2)
    match turn.outcome:
        case Outcome.STRONG_HIT:
            return comfort
        case Outcome.WEAK_HIT:
            return together(comfort, at_a_cost(suffer(momentum=1)))
        case Outcome.MISS:
            return pay_the_price


# Resupply


def _restock_hold(turn: Turn) -> None:
    if ship := vehicles.ship_with_hold(turn.sheet):
        was_empty = bool(ship.control(vehicles.UNEQUIPPED))
        turn.sheet.assets.set_control(ship.id, vehicles.UNEQUIPPED, False)
        turn.sheet.assets.adjust(ship.id, vehicles.HOLD, 2 + turn.raised(RECOVERY) - was_empty)


def _find_parts(turn: Turn) -> None:
    for vehicle in vehicles.vehicles(turn.sheet):
        turn.sheet.assets.flag(vehicle.id, vehicles.NEEDS_A_PART, raised=False)


def _resupplied(turn: Turn) -> Offer:
    options = {
        "restock": Option(tr("Restock"), recovery("supply", "unprepared", 2)),
        "item": Option(tr("Acquire what you need"), together(take(momentum=1), _find_parts)),
    }
    if vehicles.ship_with_hold(turn.sheet):
        options["restock_hold"] = Option(tr("Restock the hold"), _restock_hold)
    return choose_one(**options)


@scripts(ids.RESUPPLY, **WITH_THE_HOLD)
def resupply(turn: Turn) -> Offer:
    return _resupplied(turn) if turn.outcome.is_hit else pay_the_price


# Sojourn


def _heal_in_port(turn: Turn) -> Offer:
    """Only a hurt companion gives anything to choose."""
    own = recovery("health", "wounded", _HEALED)
    hurt = {
        held.card.key: Option(held.title, _heal_companion(held.id))
        for held in turn.sheet.assets.companions
        if held.meter("health") < held.maximum("health")
    }
    return choose_one(tr("Who is treated?"), self=Option(turn.character.title, own), **hurt) if hurt else own


def _heal_companion(card_id: str) -> Offer:
    return lambda turn: turn.sheet.assets.adjust(card_id, "health", _HEALED + turn.raised(RECOVERY))


class Sojourn:
    """`repairs` gives the points that a facility offers."""

    def __init__(self, repairs: RepairRules) -> None:
        self._repairs = repairs

    def __call__(self, turn: Turn) -> Offer:
        match turn.outcome:
            case Outcome.STRONG_HIT:
                return self._refuge(2)
            case Outcome.WEAK_HIT:
                return self._refuge(1, _MOST_ON_A_WEAK_HIT)
            case Outcome.MISS:
                sworn = together(self._refuge(2), follow_with(ids.SWEAR_AN_IRON_VOW))
                return choose_one(
                    tr("They ask something of you"),
                    comply=Option(tr("Do it"), self._refuge(2), promise=tr("As a strong hit")),
                    swear=Option(tr("Swear to do it"), sworn, promise=tr("As a strong hit, and a new vow")),
                    refuse=Option(tr("Find no relief"), pay_the_price),
                )

    def _refuge(self, each: int, most_people: int | None = None) -> Offer:
        def recover(turn: Turn) -> Offer:
            count, is_ally = each + turn.raised(SOJOURN_MOVES), turn.sheet.id != turn.move.character
            options = self._recover_moves(count)
            served = sum(any(turn.has_chosen(key, sheet.id) for key in options) for sheet in turn.sheet.party)
            if most_people and served >= most_people:
                return nothing
            name = turn.character.title
            prompt = tr("{name} may choose {n}", name=name, n=count) if is_ally else tr("Choose {n}", n=count)
            return answer(Question(prompt=prompt, options=options, least=0 if is_ally else count, most=count))

        return for_party(recover)

    def _recover_moves(self, repeats: int) -> dict[str, Option]:
        option = partial(Option, repeats=repeats)
        points = trn("{n} repair point", "{n} repair points", self._repairs.situations[FACILITY].strong)
        return {
            "heal": option(tr("Heal"), later(_heal_in_port)),
            "hearten": option(tr("Hearten"), recovery("spirit", "shaken", 3)),
            "repair": option(tr("Repair"), self._repairs.at_a_facility, promise=points),
            "resupply": option(tr("Resupply"), later(_resupplied), promise=tr("Supplies, or an item")),
        }
