"""Augur, Communion, Divination, Scry, Sway, Tether, Totem."""

from ironsworn_desktop.engine.assets.ability_words import (
    always,
    bonus,
    holds,
    release,
    reminder,
    roll,
    spent_on_a_one,
    ticked,
)
from ironsworn_desktop.engine.play.modifier import Lasts
from ironsworn_desktop.engine.play.offers import choose_one, hold, later, suffer, take
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.abilities.words import abilities_of, is_animal
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import BOND, endure_harm, endure_stress
from ironsworn_desktop.i18n import tr

ability = abilities_of("ritual")

_AUGUR = ability.move_id("augur.0", "augur")
_GUIDED = ability.boon(
    "crows_guide",
    tr("add +1 when you next Undertake a Journey"),
    always(ids.UNDERTAKE_A_JOURNEY, add=1),
    Lasts.ONE_USE,
)
ability.move(_AUGUR, hit=later(lambda turn: take(momentum=turn.outcome.dice_beaten)))
ability("augur.1", always(_AUGUR, hit=hold(_GUIDED)))
ability("augur.2", always(_AUGUR, add=1, momentum=1))

_COMMUNE = ability.move_id("communion.0", "commune")
_SPIRIT = ability.boon(
    "communing", tr("add +1 while you speak with the spirit"), bonus(add=1), Lasts.UNTIL_ENDED
)
ability.move(_COMMUNE, hit=hold(_SPIRIT), conditions=(BOND,), weak=endure_stress(1))
ability("communion.1", reminder(_COMMUNE))
ability("communion.2", always(_COMMUNE, add=1, momentum=1))

_CAST_RUNES = ability.move_id("divination.0", "cast_runes")
_READING = ability.boon(
    "reading",
    tr("add +1 when you use the reading"),
    bonus(ids.GATHER_INFORMATION, ids.COMPEL, ids.FORGE_A_BOND, add=1),
    Lasts.UNTIL_ENDED,
)
ability.move(_CAST_RUNES, hit=hold(_READING), weak=suffer(momentum=2))
ability("divination.1", reminder(_CAST_RUNES))
ability("divination.2", always(_CAST_RUNES, add=1, momentum=1))

_SCRY = ability.move_id("scry.0", "scry")
_VISION = ability.boon(
    "vision",
    tr("Gather Information with shadow or wits"),
    always(ids.GATHER_INFORMATION, roll_with=roll("shadow", "wits")),
    Lasts.ONE_USE,
)
_HUNGRY_FLAMES = choose_one(
    tr("Choose what to sacrifice"),
    harm=Option(tr("Your blood"), endure_harm(2)),
    stress=Option(tr("Something precious"), endure_stress(2)),
    supply=Option(tr("Provisions"), suffer(supply=2)),
)
ability.move(_SCRY, hit=hold(_VISION), weak=_HUNGRY_FLAMES)
ability("scry.1", reminder(_SCRY))
ability("scry.2", always(_SCRY, add=1, momentum=1))

_SWAY = ability.move_id("sway.0", "sway")
_THEIR_NEED = ability.boon(
    "their_need", tr("reroll any dice to Compel them, once"), bonus(ids.COMPEL, rerolls=True), Lasts.ONE_USE
)
_THEIR_TRUST = ability.boon(
    "their_trust",
    tr("reroll any dice to Gather Information from them, once"),
    bonus(ids.GATHER_INFORMATION, rerolls=True),
    Lasts.ONE_USE,
    source="Sway",
)
ability.move(_SWAY, hit=hold(_THEIR_NEED), weak=endure_stress(1))
ability("sway.1", bonus(ids.COMPEL, is_default=ticked("their_need"), strong=hold(_THEIR_TRUST)))
ability("sway.2", always(_SWAY, add=1, momentum=1))

_TETHER = ability.move_id("tether.0", "tether")
_TETHERED = ability.boon(
    "tether",
    tr("journey back with spirit or heart, for +1 momentum on a hit"),
    bonus(ids.UNDERTAKE_A_JOURNEY, roll_with=roll("spirit", "heart"), momentum=1),
    Lasts.UNTIL_ENDED,
    holds_while=lambda turn: not turn.is_a(ids.FACE_DESOLATION),
)
ability.move(_TETHER, hit=hold(_TETHERED), conditions=(BOND,), cost=release(_TETHERED), weak=endure_stress(2))
ability("tether.0", bonus(ids.REACH_YOUR_DESTINATION, when=holds(_TETHERED), strong=take(momentum=2)))
ability("tether.1", bonus(ids.SOJOURN, rerolls=True))
ability("tether.2", always(_TETHER, add=1, momentum=1))


def _with_an_animal(turn: Situation) -> bool:
    return any(is_animal(held.card) for held in turn.companions)


_TOTEM = ability.move_id("totem.0", "focus_totem")
_BOUND_TOGETHER = ability.boon(
    "totem",
    tr("add +1 and take +1 momentum with a companion's ability, until you roll a 1"),
    always(alongside=_with_an_animal, add=1, momentum=1, then=spent_on_a_one("totem")),
    Lasts.UNTIL_ENDED,
)
ability.move(_TOTEM, hit=hold(_BOUND_TOGETHER), weak=endure_stress(1))
ability("totem.1", reminder(_TOTEM))
ability("totem.2", always(_TOTEM, add=1, momentum=1))
