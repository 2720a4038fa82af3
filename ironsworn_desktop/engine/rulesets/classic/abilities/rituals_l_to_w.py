"""The rituals from Leech to Ward."""

from ironsworn_desktop.engine.play.modifier import Lasting, Lasts
from ironsworn_desktop.engine.play.offers import (
    answer,
    choose_one,
    follow_with,
    for_character,
    hold,
    later,
    mark_progress,
    only_if,
    suffer,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Fact, Offer, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic.abilities.page import Page
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    ATTACKS,
    BEARER,
    adjust,
    always,
    bonus,
    endure_harm,
    endure_stress,
    give,
    holds,
    needs,
    release,
    reminder,
    roll,
    spent_on_a_one,
    ticked,
)
from ironsworn_desktop.engine.rulesets.classic.ids import (
    BATTLE,
    COMPEL,
    FACE_DANGER,
    FACE_DESOLATION,
    GATHER_INFORMATION,
    REACH_YOUR_DESTINATION,
    SECURE_AN_ADVANTAGE,
    SOJOURN,
    UNDERTAKE_A_JOURNEY,
)
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import BOND
from ironsworn_desktop.engine.rulesets.classic.sheet_changes import HEAVY_RUNE
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.rules.rolls import Outcome

ability = Page("ritual")


def _drink(turn: Turn) -> Offer:
    """Each point of harm is a point of health or momentum; with the upgrade, for others too."""
    points, shares = turn.harm_inflicted, turn.sheet.hand.has("leech", 1)
    gains = {meter: (turn.label(meter), take(**{meter: 1})) for meter in ("health", "momentum")}
    others = {
        f"{ally.id}/{meter}": (f"{label} ({ally.title})", for_character(ally.id, gain))
        for ally in turn.sheet.allies
        for meter, (label, gain) in gains.items()
    }
    others |= {
        held.card.key: (held.title, adjust(held.id, "health", 1)) for held in turn.sheet.hand.companions
    }
    options = {
        key: Option(*each, repeats=points) for key, each in (gains | others if shares else gains).items()
    }
    prompt = trn("The rune drinks: take {n} point", "The rune drinks: take {n} points", points)
    return (
        answer(Question(prompt=prompt, options=options, least=points, most=points, is_allocation=True))
        if points
        else nothing
    )


_LEECH = ability.move_id("leech.0", "draw_blood_rune")
_THIRST = bonus(*ATTACKS, rerolls=True, harm=2, hit=later(_drink), is_last=True)
_RUNES = {
    Outcome.STRONG_HIT: ability.boon(
        "leech", tr("reroll any dice, inflict +2 harm and drink it, once"), _THIRST, Lasts.ONE_USE
    ),
    Outcome.WEAK_HIT: ability.boon(
        HEAVY_RUNE,
        tr("reroll any dice, inflict +2 harm and drink it, once; a debility until then"),
        _THIRST,
        Lasts.ONE_USE,
    ),
}


@ability.move(_LEECH)
def draw_blood_rune(turn: Turn) -> Offer:
    return together(release(*_RUNES.values()), hold(_RUNES[turn.outcome]))


ability("leech.1")
ability("leech.2", always(_LEECH, add=1, momentum=1))

_CAPTURE_LIGHT = ability.move_id("lightbearer.0", "capture_light")
_NEEDS_LIGHT = needs("lightbearer", "light")
_LIGHT = Fact(
    "light",
    tr("Light to unleash"),
    lambda turn: {str(n): str(n) for n in range(turn.sheet.hand.meter("lightbearer", "light"), 0, -1)},
)


def _unleashed(turn: Turn) -> int:
    return int(turn.fact(_LIGHT.key) or 0)


@ability.move(_CAPTURE_LIGHT)
def capture_light(turn: Turn) -> Offer:
    return lambda _: turn.sheet.hand.set_control("lightbearer", "light", 3 * turn.outcome.dice_beaten)


ability(
    "lightbearer.0",
    bonus(when=lambda turn: not _NEEDS_LIGHT(turn), add=2, then=adjust("lightbearer", "light", -1)),
)
ability(
    "lightbearer.1",
    bonus(
        *ATTACKS,
        refusal=_NEEDS_LIGHT,
        facts=(_LIGHT,),
        roll_with=roll("lightbearer/light"),
        value=_unleashed,
        weapon_harm=lambda turn: 1 + _unleashed(turn),
        then=later(lambda turn: adjust("lightbearer", "light", -_unleashed(turn))),
    ),
)
ability("lightbearer.2", always(_CAPTURE_LIGHT, add=1, momentum=1))

_SCRY = ability.move_id("scry.0", "scry")
_VISION = ability.boon(
    "vision",
    tr("Gather Information with shadow or wits"),
    always(GATHER_INFORMATION, roll_with=roll("shadow", "wits")),
    Lasts.ONE_USE,
)
_HUNGRY_FLAMES = choose_one(
    tr("Choose what to sacrifice"),
    harm=Option(tr("Your blood"), endure_harm(2)),
    stress=Option(tr("Something precious"), endure_stress(2)),
    supply=Option(tr("Provisions"), suffer(supply=2)),
)


@ability.move(_SCRY, weak=_HUNGRY_FLAMES)
def scry(_turn: Turn) -> Offer:
    return hold(_VISION)


ability("scry.1", reminder(_SCRY))
ability("scry.2", always(_SCRY, add=1, momentum=1))

_SHADOW_WALK = ability.move_id("shadow_walk.0", "shadow_walk")
_VEIL = ability.boon(
    "veil", tr("reroll any dice to ambush, hide or sneak, once"), bonus(rerolls=True), Lasts.ONE_USE
)


@ability.move(_SHADOW_WALK, weak=follow_with(FACE_DANGER))
def shadow_walk(_turn: Turn) -> Offer:
    return together(take(momentum=1), hold(_VEIL))


ability(
    "shadow_walk.1",
    bonus(UNDERTAKE_A_JOURNEY, roll_with=roll("shadow"), strong=mark_progress(), then=endure_stress(1)),
)
ability("shadow_walk.2", always(_SHADOW_WALK, add=1, momentum=1))

_SWAY = ability.move_id("sway.0", "sway")
_THEIR_NEED = ability.boon(
    "their_need", tr("reroll any dice to Compel them, once"), bonus(COMPEL, rerolls=True), Lasts.ONE_USE
)
_THEIR_TRUST = ability.boon(
    "their_trust",
    tr("reroll any dice to Gather Information from them, once"),
    bonus(GATHER_INFORMATION, rerolls=True),
    Lasts.ONE_USE,
    source="Sway",
)


@ability.move(_SWAY, weak=endure_stress(1))
def sway(_turn: Turn) -> Offer:
    return hold(_THEIR_NEED)


ability("sway.1", bonus(COMPEL, is_default=ticked("their_need"), strong=hold(_THEIR_TRUST)))
ability("sway.2", always(_SWAY, add=1, momentum=1))

_TALISMAN = ability.move_id("talisman.0", "fashion_talisman")
_CHARMS = {
    add: ability.boon(
        f"talisman_{add}",
        tr("add +{n} against its target, until you roll a 1", n=add),
        bonus(add=add, then=spent_on_a_one(f"talisman_{add}")),
        Lasts.UNTIL_ENDED,
    )
    for add in (1, 2)
}


@ability.move(_TALISMAN, facts=(BEARER,))
def fashion_talisman(turn: Turn) -> Offer:
    return give(_CHARMS[turn.outcome.dice_beaten])


ability("talisman.1", reminder(_TALISMAN))
ability("talisman.2", always(_TALISMAN, add=1, momentum=1))

_TETHER = ability.move_id("tether.0", "tether")
_TETHERED = ability.boon(
    "tether",
    tr("journey back with spirit or heart, for +1 momentum on a hit"),
    bonus(UNDERTAKE_A_JOURNEY, roll_with=roll("spirit", "heart"), momentum=1),
    Lasts.UNTIL_ENDED,
    holds_while=lambda turn: not turn.is_a(FACE_DESOLATION),
)


@ability.move(_TETHER, conditions=(BOND,), cost=release(_TETHERED), weak=endure_stress(2))
def tether(_turn: Turn) -> Offer:
    return hold(_TETHERED)


ability("tether.0", bonus(REACH_YOUR_DESTINATION, when=holds(_TETHERED), strong=take(momentum=2)))
ability("tether.1", bonus(SOJOURN, rerolls=True))
ability("tether.2", always(_TETHER, add=1, momentum=1))

_TOTEM = ability.move_id("totem.0", "focus_totem")
_BOUND_TOGETHER = ability.boon(
    "totem",
    tr("add +1 and take +1 momentum with a companion's ability, until you roll a 1"),
    always(
        add=lambda turn: int(bool(turn.companions)),
        hit=only_if(lambda turn: turn.companions, take(momentum=1)),
        then=only_if(lambda turn: turn.companions, spent_on_a_one("totem")),
    ),
    Lasts.UNTIL_ENDED,
)


@ability.move(_TOTEM, weak=endure_stress(1))
def focus_totem(_turn: Turn) -> Offer:
    return hold(_BOUND_TOGETHER)


ability("totem.1", reminder(_TOTEM))
ability("totem.2", always(_TOTEM, add=1, momentum=1))

_VISAGE = ability.move_id("visage.0", "paint_visage")
_PAINTED = ability.boon(
    "visage",
    tr("add +2 and take +1 momentum through fear, until you roll a 1"),
    bonus(SECURE_AN_ADVANTAGE, COMPEL, add=2, momentum=1, then=spent_on_a_one("visage")),
    Lasts.UNTIL_ENDED,
)


@ability.move(_VISAGE, weak=endure_harm(2))
def paint_visage(_turn: Turn) -> Offer:
    return hold(_PAINTED)


ability("visage.1", bonus(*ATTACKS, BATTLE, is_default=holds(_PAINTED), add=1, then=spent_on_a_one("visage")))
ability("visage.2", always(_VISAGE, add=1, momentum=1))


def _wards(power: int, odds: str) -> dict[str, Lasting]:
    crossing = bonus(then=take(momentum=power))
    return {
        "momentum": ability.boon(
            f"ward_momentum_{power}",
            tr("+{n} momentum when a foe first crosses it", n=power),
            crossing,
            Lasts.ONE_USE,
        ),
        "harm": ability.boon(
            f"ward_harm_{power}",
            tr("+{n} harm within it, once", n=power),
            bonus(*ATTACKS, harm=power),
            Lasts.ONE_USE,
        ),
        "trap": ability.boon(
            f"ward_trap_{power}",
            tr("it is {odds} to trap a foe", odds=odds),
            bonus(when=lambda _: False),
            Lasts.UNTIL_ENDED,
        ),
    }


_WARD = ability.move_id("ward.0", "ward")
_WARDS = _wards(1, tr("likely")), _wards(2, tr("almost certain"))


@ability.move(_WARD)
def ward(turn: Turn) -> Offer:
    labels = {"momentum": tr("Alarm"), "harm": tr("Bane"), "trap": tr("Snare")}
    options = {
        key: Option(labels[key], hold(boon)) for key, boon in _WARDS[turn.sheet.hand.has("ward", 1)].items()
    }
    count = turn.outcome.dice_beaten
    return answer(Question(prompt=tr("Choose {n}", n=count), options=options, least=count, most=count))


ability("ward.1")
ability("ward.2", always(_WARD, add=1, momentum=1))
