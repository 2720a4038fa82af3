"""What befalls a vehicle with no integrity left, up to Overcome Destruction."""

from ironsworn_desktop.campaign.character import MAX_EXPERIENCE
from ironsworn_desktop.engine.assets.ability_words import discard, set_control
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    for_character,
    later,
    may_choose,
    roll_on,
    suffer,
    together,
    unless,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Rule, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, legacies, vehicles
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import (
    endure_harm,
    option_among,
    own_table,
    suffer_moves,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.threshold import bound_by
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

scripts = Scripts()

_LEAST_REFUND = 3
_MAJOR, _SERIOUS = 3, 2


def module_costs(turn: Situation) -> dict[str, Option]:
    modules, which = vehicles.modules(turn.sheet), tr("Which module?")
    sound = {
        m.card.key: Option(m.title, set_control(m.id, vehicles.BROKEN, True)) for m in modules if not m.is_out
    }
    broken = {m.card.key: Option(m.title, discard(m.id)) for m in modules if m.is_out}
    return {
        "break_module": option_among(tr("A module breaks"), which, sound, tr("No module is left to break")),
        "destroy_module": option_among(
            tr("A broken module is lost"), which, broken, tr("No module is broken")
        ),
    }


def cost_of_no_integrity(turn: Turn, vehicle: Held) -> Offer:
    options = {
        box.key: Option(
            box.label,
            set_control(vehicle.id, box.key, True),
            unless(vehicle.control(box.key), tr("Already marked")),
        )
        for box in vehicle.card.controls
        if box.within == vehicles.INTEGRITY
    }
    if vehicles.is_command_vehicle(vehicle.card):
        options |= module_costs(turn)
    table = roll_on(own_table(turn), lambda face: grave_damage(vehicle, face))
    return choose_one(**options, table=Option(tr("Roll on the table"), table))


def _for_each_aboard(vehicle: Held, rule: Rule) -> Offer:
    """With nobody noted as aboard, it falls on the one who made the move."""

    def each(turn: Turn) -> Offer:
        aboard = [sheet.id for sheet in turn.sheet.party if sheet.character.aboard == vehicle.id]
        return together(*(for_character(who, later(rule)) for who in aboard or [turn.sheet.id]))

    return later(each)


def _destroyed(vehicle: Held, *, may_escape: bool) -> Offer:
    def peril(turn: Turn) -> Offer:
        options = {
            "harm": Option(tr("Badly hurt"), endure_harm(_MAJOR)),
            "death": Option(tr("At death's door"), follow_with(ids.FACE_DEATH)),
        }
        escape = {"escape": Option(tr("Clear in time"), nothing)} if may_escape else {}
        return choose_one(tr("What becomes of {name}?", name=turn.character.title), **escape, **options)

    is_command = vehicles.is_command_vehicle(vehicle.card)
    lost = follow_with(ids.OVERCOME_DESTRUCTION) if is_command else discard(vehicle.id)
    return together(_for_each_aboard(vehicle, peril), lost)


def _rough_ride(turn: Turn) -> Offer:
    hurts = {
        key: each
        for key, each in suffer_moves(turn, _SERIOUS).items()
        if key in ("harm", "stress", "companion")
    }
    return choose_one(tr("What does it cost {name}?", name=turn.character.title), **hurts)


def grave_damage(vehicle: Held, face: int) -> Offer:
    needs_a_part = vehicles.NEEDS_A_PART in vehicle.asset.flags
    if face <= 25 or (40 < face <= 55 and needs_a_part):
        return _destroyed(vehicle, may_escape=face > 10)
    if face <= 40:
        return may_choose(
            tr("What happens next?"),
            repair=Option(tr("Try to repair it"), follow_with(ids.REPAIR)),
            lost=Option(tr("It cannot be saved"), _destroyed(vehicle, may_escape=True)),
        )
    if face <= 55:
        return lambda turn: turn.sheet.assets.flag(vehicle.id, vehicles.NEEDS_A_PART)
    if 70 < face <= 85:
        return _for_each_aboard(vehicle, _rough_ride)
    return suffer(supply=_SERIOUS) if 85 < face <= 95 else nothing


def _lost_with_the_ship(turn: Situation) -> list[Held]:
    """A support vehicle that someone is aboard is not docked."""
    in_use = {sheet.character.aboard for sheet in turn.sheet.party}
    ship = vehicles.command_vehicle(turn.sheet)
    docked = (held for held in turn.sheet.assets.cards if vehicles.is_support_vehicle(held.card))
    return [
        *([ship] if ship else ()),
        *vehicles.modules(turn.sheet),
        *(h for h in docked if h.id not in in_use),
    ]


def _refund(points: int) -> Offer:
    def earn(turn: Turn) -> None:
        turn.sheet.earn(points, turn.card.name)
        experience = turn.character.experience
        turn.sheet.update(
            experience=experience.replace(reserved=min(experience.reserved + points, MAX_EXPERIENCE))
        )

    return earn


@scripts(
    ids.OVERCOME_DESTRUCTION,
    values=lambda turn: {ids.BONDS: (tr("Bonds legacy"), legacies.score(turn.character, ids.BONDS))},
)
def overcome_destruction(turn: Turn) -> Offer:
    lost = _lost_with_the_ship(turn)
    refund = _refund(max(sum(len(held.marked) for held in lost), _LEAST_REFUND))
    debt = nothing if turn.outcome is Outcome.STRONG_HIT else bound_by("indebted")
    return together(
        *(discard(held.id) for held in lost),
        choose_one(
            accept=Option(tr("Accept the help"), together(refund, debt)),
            decline=Option(tr("Do without"), nothing),
        ),
    )
