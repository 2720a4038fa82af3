"""Repair: points by the situation, spent on what is damaged."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from ironsworn_desktop.engine.assets.ability_words import adjust, set_control
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.play.offers import answer, suffer, together, unless
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Fact, Offer, Script, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    REPAIR_POINTS,
    pay_the_price,
    sacrifice_hold,
)
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.rules.rolls import Outcome

FACILITY, UNDER_FIRE = "facility", "under_fire"
_MOST_BOUGHT = 3
_MACHINES = ("combat_bot", "protocol_bot", "survey_bot", "utility_bot")


class Conditions(NamedTuple):
    """Where repairs are made, and the points that a hit gives there."""

    label: str
    strong: int
    weak: int


class RepairRules(Frozen):
    situations: Mapping[str, Conditions]  # the usual one first
    draws_on_hold: bool = False  # extra points come from the ship's hold, and only for one's own work

    @property
    def script(self) -> Script:
        labels = {key: each.label for key, each in self.situations.items()}
        where = Fact("situation", tr("Where?"), lambda _: labels, default=self._usual_situation)
        return Script(move=ids.REPAIR, outcome=self._outcome, facts=(where,))

    def at_a_facility(self, turn: Turn) -> None:
        """With no roll, as within a Sojourn."""
        self._spend(turn, self.situations[FACILITY].strong, is_own_work=False)(turn)

    def _usual_situation(self, turn: Situation) -> str:
        return UNDER_FIRE if turn.scene.fight else next(iter(self.situations))

    def _outcome(self, turn: Turn) -> Offer:
        if not turn.outcome.is_hit:
            return pay_the_price
        is_own_work = turn.move.using != "heart"  # Only the isles roll it, for a facility's services.
        where = turn.fact("situation") if is_own_work else FACILITY
        conditions = self.situations.get(where) or self.situations[FACILITY]
        points = conditions.strong if turn.outcome is Outcome.STRONG_HIT else conditions.weak
        return self._spend(turn, points, is_own_work=is_own_work)

    def _spend(self, turn: Turn, points: int, *, is_own_work: bool) -> Offer:
        points += turn.raised(REPAIR_POINTS)
        others = {
            "device": Option(tr("Some other device"), nothing, price=3, repeats=3, about=_price(3)),
            "flawed_device": Option(
                tr("A device, with a flaw"), nothing, price=2, repeats=3, about=_price(2)
            ),
            **self._purchase(turn, is_own_work=is_own_work),
        }
        prompt = trn("Spend {n} repair point", "Spend {n} repair points", points)
        repairs = dict(repair for held in turn.sheet.assets.cards for repair in _repairs_of(held))
        # Abilities add repairs and change prices, which the click for everything must go by.
        amended = turn.amended(Question(prompt=prompt, options=repairs | others, budget=points))
        wanted = replace(amended, options={k: each for k, each in amended.options.items() if k not in others})
        options = _all_at_once(wanted) | repairs | others
        most = sum(option.repeats for option in options.values())
        return answer(Question(prompt=prompt, options=options, least=0, most=most, budget=points))

    def _purchase(self, turn: Situation, *, is_own_work: bool) -> dict[str, Option]:
        ship = vehicles.ship_with_hold(turn.sheet) if self.draws_on_hold else None
        stock = ship.meter(vehicles.HOLD) if ship else turn.sheet.meter("supply")
        if not stock or (self.draws_on_hold and not is_own_work):
            return {}
        loss = sacrifice_hold(1) if ship else suffer(supply=1)
        return {"buy": Option(tr("One more point"), loss, price=-1, repeats=min(stock, _MOST_BOUGHT))}


STARFORGED_REPAIRS = RepairRules(
    {
        "field": Conditions(tr("In the field"), 3, 1),
        FACILITY: Conditions(tr("At a facility"), 5, 3),
        UNDER_FIRE: Conditions(tr("Under fire"), 2, 0),
    }
)


def _all_at_once(repairs: Question) -> dict[str, Option]:
    """One click for as much as the points can buy, in the order of the cards."""
    picked: list[str] = []
    for key, option in repairs.options.items():
        for _ in range(option.repeats):
            if not (repairs.refusal_of(key, picked) or repairs.unaffordable(key, picked)):
                picked.append(key)
    is_all = len(picked) == sum(option.repeats for option in repairs.options.values())
    label = tr("Repair everything") if is_all else tr("Repair what you can")
    offer = together(*(repairs.options[key].offer for key in picked))
    price = repairs.budget - repairs.left(picked)
    return {"everything": Option(label, offer, price=price, is_whole_answer=True)} if len(picked) > 1 else {}


def _price(points: int) -> str:
    return trn("{n} point", "{n} points", points)


def _repairs_of(held: Held) -> Iterator[tuple[str, Option]]:
    """Battered comes before integrity, which cannot rise until it is cleared."""
    key, name = held.card.key, held.title
    lacks_a_part = unless(vehicles.NEEDS_A_PART in held.asset.flags, tr("Not until you Resupply for a part"))
    for box, label in (
        (vehicles.BATTERED, tr("{name}: clear battered", name=name)),
        (vehicles.BROKEN, tr("{name}: mend it", name=name)),
    ):
        if held.control(box):
            mend = set_control(held.id, box, False)
            yield f"{key}.{box}", Option(label, mend, lacks_a_part, price=2, promise=_price(2))
    is_machine = key in _MACHINES or (held.card.is_companion and held.card.pack)
    meter = vehicles.INTEGRITY if held.card.is_vehicle else "health" if is_machine else ""
    if lost := held.maximum(meter) - held.meter(meter):
        battered = unless(held.control(vehicles.BATTERED), tr("Not while battered"))
        yield (
            f"{key}.{meter}",
            Option(
                name,
                adjust(held.id, meter, 1),
                lacks_a_part or battered,
                allowed_with=f"{key}.{vehicles.BATTERED}" if battered and not lacks_a_part else "",
                repeats=lost,
                price=1,
                promise=tr(
                    "+1 {meter} for each point",
                    meter=tr("integrity") if held.card.is_vehicle else tr("health"),
                ),
            ),
        )
