"""The four suffer moves that lower a meter and may then be rolled."""

from abc import ABC, abstractmethod
from typing import Any

from ironsworn_desktop.content.moves import Approach
from ironsworn_desktop.engine.assets.held import OUT_OF_ACTION, Held
from ironsworn_desktop.engine.play.modifier import Modifier
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    later,
    marking,
    may_choose,
    roll_on,
    suffer,
    take,
    together,
    unless,
    unless_blocked,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Amount, Fact, Offer, Refusal, Script, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import ABSORBED, own_table
from ironsworn_desktop.engine.rulesets.starforged.moves.wrecks import cost_of_no_integrity
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

UNRESISTED = "unresisted"  # the key of the tick box that takes the loss with no roll
_LOST, _MOMENTUM_LOST = "lost", "momentum_lost"  # facts: what the move has cost before its roll


def loss(turn: Situation) -> int:
    return max(turn.amount - turn.raised(ABSORBED), 0)


def ignore_the_loss(turn: Turn) -> None:
    """For `instead`, on Endure Harm or Withstand Damage: give back what was lost before the roll."""
    sheet, facts = turn.sheet, turn.move.facts
    lost, momentum = (
        int(n) if (n := facts.get(key, "")).isdecimal() else 0 for key in (_LOST, _MOMENTUM_LOST)
    )
    if turn.is_a(ids.WITHSTAND_DAMAGE):
        sheet.assets.adjust(turn.fact("vehicle"), vehicles.INTEGRITY, lost)
    else:
        sheet.set_meter("health", min(sheet.meter("health") + lost, sheet.limits.maximum("health")))
    sheet.take("momentum", momentum)


class _Suffering(ABC):
    """The shape that the four moves share."""

    recovery = tr("Shake it off")
    embrace = ""

    @abstractmethod
    def level(self, turn: Situation) -> int: ...

    @abstractmethod
    def change(self, by: int) -> Offer: ...

    @abstractmethod
    def barred(self, turn: Situation) -> Refusal | None:
        """Why the meter cannot rise."""

    @abstractmethod
    def at_zero(self, turn: Turn) -> Offer:
        """What a miss costs with nothing left."""

    def script(self, move_id: str, amount: str, **details: Any) -> Script:
        unresisted = Modifier(
            key=UNRESISTED,
            label=tr("Take it and press on, with no roll"),
            when=lambda turn: turn.move.roll is None,
            alongside=lambda turn: self.level(turn) > loss(turn),
            skips_the_roll=True,
        )
        return Script(
            move=move_id,
            outcome=self._outcome,
            amount=Amount(amount),
            cost=self._cost,
            conditions=(unresisted,),
            **details,
        )

    def strong_hit(self, turn: Turn) -> Offer:
        return choose_one(
            shake_it_off=Option(self.recovery, self.change(+1), self.barred(turn)),
            embrace=Option(self.embrace, take(momentum=1)),
        )

    def _cost(self, turn: Turn) -> None:
        lost, momentum = min(loss(turn), self.level(turn)), turn.character.momentum
        excess = loss(turn) - lost
        self.change(-lost)(turn)
        turn.sheet.suffer("momentum", excess)
        turn.keep(_LOST, str(lost))
        turn.keep(_MOMENTUM_LOST, str(momentum - turn.character.momentum))

    def _outcome(self, turn: Turn) -> Offer:
        return self._result(turn) if turn.has_outcome else nothing

    def _result(self, turn: Turn) -> Offer:
        match turn.outcome:
            case Outcome.STRONG_HIT:
                return self.strong_hit(turn)
            case Outcome.WEAK_HIT:
                trade = together(suffer(momentum=1), self.change(+1))
                return may_choose(
                    tr("You may recover"), trade=Option(tr("Take a moment"), trade, self.barred(turn))
                )
            case Outcome.MISS:
                worse = choose_one(
                    tr("It is worse than you thought"),
                    more=Option(
                        tr("It goes deeper"),
                        self.change(-1),
                        unless(not self.level(turn), tr("Nothing is left")),
                    ),
                    momentum=Option(tr("It sets you back"), suffer(momentum=2)),
                )
                return together(
                    worse, later(lambda turn: nothing if self.level(turn) else self.at_zero(turn))
                )


class _Enduring(_Suffering):
    """Of one of the character's own meters."""

    meter = ""
    impacts: tuple[str, ...] = ()

    @abstractmethod
    def grave(self, face: int) -> Offer:
        """What a row of the move's table leads to."""

    def level(self, turn: Situation) -> int:
        return turn.sheet.meter(self.meter)

    def change(self, by: int) -> Offer:
        return take(**{self.meter: by}) if by > 0 else suffer(**{self.meter: -by})

    def barred(self, turn: Situation) -> Refusal | None:
        return unless_blocked(turn, self.meter)

    def at_zero(self, turn: Turn) -> Offer:
        marks = {key: marking(turn, key) for key in self.impacts}
        return choose_one(**marks, table=Option(tr("Roll on the table"), self._roll))

    def _roll(self, turn: Turn) -> None:
        roll_on(own_table(turn), self.grave)(turn)


class _Harm(_Enduring):
    meter, impacts, embrace = "health", ("wounded", "permanently_harmed"), tr("Embrace the pain")

    def grave(self, face: int) -> Offer:
        death, prompt = follow_with(ids.FACE_DEATH), tr("What happens next?")
        if face <= 10:
            return death
        if face <= 20:
            heal = Option(tr("Help comes in time"), follow_with(ids.HEAL))
            return may_choose(prompt, heal=heal, death=Option(tr("No help comes"), death))
        if face <= 35:
            return may_choose(prompt, death=Option(tr("The danger reaches you"), death))
        return (
            may_choose(prompt, exert=Option(tr("You run or fight on"), self._roll)) if face <= 50 else nothing
        )


class _Stress(_Enduring):
    meter, impacts, embrace = "spirit", ("shaken", "traumatized"), tr("Embrace the darkness")

    def grave(self, face: int) -> Offer:
        if face <= 10:
            return follow_with(ids.FACE_DESOLATION)
        return follow_with(ids.FORSAKE_YOUR_VOW) if face <= 25 else nothing


class _OfACard(_Suffering):
    """Of a meter on the card that the move's fact names."""

    fact = meter = ""

    def card(self, turn: Situation) -> Held | None:
        return turn.sheet.assets.get(turn.fact(self.fact))

    def level(self, turn: Situation) -> int:
        return turn.sheet.assets.meter(turn.fact(self.fact), self.meter)

    def change(self, by: int) -> Offer:
        return lambda turn: turn.sheet.assets.adjust(turn.fact(self.fact), self.meter, by)

    def approaches(self, turn: Situation) -> tuple[Approach, ...]:
        return (Approach((f"{turn.fact(self.fact)}/{self.meter}",)),)


class _Hit(_OfACard):
    fact, meter = "companion", "health"

    def strong_hit(self, _turn: Turn) -> Offer:
        return self.change(+1)

    def barred(self, turn: Situation) -> Refusal | None:
        return unless(not self.level(turn), tr("Not at 0 health"))

    def at_zero(self, turn: Turn) -> Offer:
        def fall(turn: Turn) -> None:
            if (companion := self.card(turn)) and turn.is_match:
                turn.remark(tr("{name} is dead.", name=companion.title))
                turn.sheet.assets.discard(companion.id)
            elif companion:
                turn.sheet.assets.set_control(companion.id, OUT_OF_ACTION, True)

        return fall


class _Damage(_OfACard):
    fact, meter = "vehicle", vehicles.INTEGRITY
    recovery, embrace = tr("Bypass"), tr("Ride it out")

    def barred(self, turn: Situation) -> Refusal | None:
        vehicle = self.card(turn)
        return unless(vehicle and vehicle.control(vehicles.BATTERED), tr("Not while battered"))

    def at_zero(self, turn: Turn) -> Offer:
        vehicle = self.card(turn)
        return cost_of_no_integrity(turn, vehicle) if vehicle else nothing


_HIT, _DAMAGE = _Hit(), _Damage()
_SCRIPTS = (
    _Harm().script(ids.ENDURE_HARM, tr("Harm")),
    _Stress().script(ids.ENDURE_STRESS, tr("Stress")),
    _HIT.script(
        ids.COMPANION_TAKES_A_HIT,
        tr("Harm"),
        facts=(Fact("companion", tr("Companion"), lambda turn: _titles(turn.sheet.assets.companions)),),
        approaches=_HIT.approaches,
        refusal=lambda turn: (
            None if _HIT.card(turn) else Refusal("needs_companion", tr("You have no companion."))
        ),
    ),
    _DAMAGE.script(
        ids.WITHSTAND_DAMAGE,
        tr("Damage"),
        facts=(Fact("vehicle", tr("Vehicle"), lambda turn: _titles(vehicles.vehicles(turn.sheet))),),
        approaches=_DAMAGE.approaches,
        refusal=lambda turn: (
            None if _DAMAGE.card(turn) else Refusal("needs_vehicle", tr("You have no vehicle."))
        ),
    ),
)
scripts = Scripts({script.move: script for script in _SCRIPTS})


def _titles(cards: list[Held]) -> dict[str, str]:
    return {held.id: held.title for held in cards}
