"""The Flagship, and the support vehicles."""

from typing import Any

from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    bonus,
    everyone,
    meter_of,
    missed,
    one_of,
    roll,
    silently,
)
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.offers import choose_one, later, mark_progress, take, unless
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, vehicles
from ironsworn_desktop.engine.rulesets.starforged.abilities.choices import beside, repair_prices
from ironsworn_desktop.engine.rulesets.starforged.abilities.vehicle_words import (
    aboard,
    on_the_ship,
    roll_integrity,
    the,
)
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    MANEUVERS,
    REPAIRS,
    bonds,
    discoveries,
    ranked,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import pay_the_price, sacrifice_hold
from ironsworn_desktop.engine.rulesets.sundered_isles.abilities.words import (
    ROLL_SUPPLY,
    TASKS,
    isles_abilities_of,
    one_more_supply,
)
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import weak_is_miss

flagship = isles_abilities_of("command_vehicle")
ability = isles_abilities_of("support_vehicle")

_FROM_THE_HOLD: dict[str, Any] = ROLL_SUPPLY | {"label": tr("draw on the hold"), "roll_with": roll("hold")}
_HOLD_PAYS = Option(tr("The hold is diminished"), sacrifice_hold(1))
flagship(
    "flagship.0",
    bonus(ids.CHECK_YOUR_GEAR, **_FROM_THE_HOLD, amend=beside("supply", lambda _: {"hold": _HOLD_PAYS})),
    # The expansion's own Set a Course offers the hold, but Starforged's does not.
    voyage=bonus(ids.SET_A_COURSE, **_FROM_THE_HOLD, when=lambda turn: not turn.card.operands),
)
flagship(
    "flagship.1",
    on_the_ship(
        ids.FINISH_AN_EXPEDITION, when=ranked(Rank.DANGEROUS), is_default=True, hit=everyone(bonds(1))
    ),
)
flagship.free_action(
    "flagship.2",
    tr("Hoist the colors"),
    everyone(take(momentum=1), lambda turn: fight.use(turn, "flagship.2")),
    refusal=lambda turn: turn.unless_used("flagship.2"),
)

_BOAT = the("captains_boat")
ability("captains_boat.0", aboard(_BOAT, *MANEUVERS, label=tr("outrun or pursue"), add=1, momentum=1))
ability(
    "captains_boat.1",
    aboard(
        _BOAT,
        ids.CLASH,
        label=tr("fire its cannons"),
        before_rolling=True,
        add=meter_of("captains_boat", vehicles.INTEGRITY),
        # With one mark fewer, a weak hit has only its price.
        instead=later(lambda turn: mark_progress() if turn.outcome is Outcome.STRONG_HIT else pay_the_price),
        momentum=1,
    ),
)
ability(
    "captains_boat.2",
    aboard(
        _BOAT,
        ids.SECURE_AN_ADVANTAGE,
        label=tr("make an impression"),
        roll_with=roll_integrity(_BOAT),
        hit=one_of(momentum=1, spirit=1),
    ),
)

_BELL = the("diving_bell")


def _bell_holds(turn: Turn) -> Offer:
    bell = _BELL(turn)
    battered = unless(bell and bell.control(vehicles.BATTERED), tr("Not while battered"))
    return choose_one(
        momentum=Option(tr("Take +1 momentum"), take(momentum=1)),
        integrity=Option(tr("Take +1 integrity"), adjust("diving_bell", vehicles.INTEGRITY, 1), battered),
    )


ability.free_action("diving_bell.0", tr("Leave or regain the diving bell"), take(momentum=1))
ability(
    "diving_bell.1",
    aboard(_BELL, ids.FACE_DANGER, roll_with=roll_integrity(_BELL), add=1),
    damage=aboard(_BELL, ids.WITHSTAND_DAMAGE, strong=later(_bell_holds)),
)
ability("diving_bell.2", bonus(ids.EXPLORE_A_WAYPOINT, add=1))

_FLYER = the("flying_machine")
ability(
    "flying_machine.0",
    aboard(_FLYER, *TASKS, ids.UNDERTAKE_AN_EXPEDITION, label=tr("scout from above"), add=1, momentum=1),
)
ability(
    "flying_machine.1",
    aboard(
        _FLYER,
        *MANEUVERS,
        label=tr("a risky maneuver"),
        before_rolling=True,
        add=meter_of("flying_machine", vehicles.INTEGRITY),
        shift=weak_is_miss,
        strong=take(momentum=2),
    ),
)
ability("flying_machine.2", bonus(ids.SET_A_COURSE, label=tr("scout ahead"), add=1, match=discoveries(1)))

_LONGBOAT = the("longboat")
_HAUL = choose_one(
    supply=Option(tr("Take +1 supply"), one_more_supply),
    momentum=Option(tr("Take +1 momentum"), take(momentum=1)),
)
ability(
    "longboat.0",
    bonus(ids.RESUPPLY, label=tr("haul provisions"), roll_with=roll_integrity(_LONGBOAT), hit=_HAUL),
)
ability(
    "longboat.1",
    aboard(_LONGBOAT, ids.WITHSTAND_DAMAGE, is_default=True, alongside=missed, rerolls=True),
    repair=silently(*REPAIRS, amend=repair_prices(lambda _: {"longboat.battered": 1})),
)
ability("longboat.2", bonus(ids.FACE_DANGER, ids.GAIN_GROUND, label=tr("board or land"), add=1, momentum=1))
