"""The rituals from Augur to Keen."""

from typing import Any

from ironsworn_desktop.engine.play.modifier import Lasting, Lasts
from ironsworn_desktop.engine.play.offers import follow_with, hold, only_if, say, suffer, take, together
from ironsworn_desktop.engine.play.script import Fact, Offer, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic.abilities.page import Page
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    ATTACKS,
    BEARER,
    adjust,
    always,
    bonus,
    endure_stress,
    give,
    holds,
    needs,
    release,
    reminder,
    roll,
    rolled_a_one,
    spent_on_a_one,
)
from ironsworn_desktop.engine.rulesets.classic.ids import (
    BATTLE,
    COMPEL,
    DRAW_THE_CIRCLE,
    ENTER_THE_FRAY,
    FACE_DANGER,
    FORGE_A_BOND,
    GATHER_INFORMATION,
    SECURE_AN_ADVANTAGE,
    UNDERTAKE_A_JOURNEY,
)
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import BOND
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

ability = Page("ritual")

_AUGUR = ability.move_id("augur.0", "augur")
_GUIDED = ability.boon(
    "crows_guide",
    tr("add +1 when you next Undertake a Journey"),
    always(UNDERTAKE_A_JOURNEY, add=1),
    Lasts.ONE_USE,
)


@ability.move(_AUGUR)
def augur(turn: Turn) -> Offer:
    return take(momentum=turn.outcome.dice_beaten)


ability("augur.1", always(_AUGUR, hit=hold(_GUIDED)))
ability("augur.2", always(_AUGUR, add=1, momentum=1))


def _simulacrum(key: str, label: str, then: Offer) -> Lasting:
    return ability.boon(
        key,
        label,
        bonus(add=2, then=then),
        Lasts.UNTIL_ENDED,
        holds_while=lambda turn: turn.sheet.hand.meter("awakening", "health"),
    )


_AWAKEN = ability.move_id("awakening.0", "awaken_simulacrum")
_TURNS_ON_YOU = only_if(
    rolled_a_one,
    say(tr("Face Danger +heart, or it turns on you as a formidable foe.")),
    follow_with(FACE_DANGER),
)
_SIMULACRA = {
    Outcome.STRONG_HIT: _simulacrum("simulacrum", tr("add +2 with its strength"), nothing),
    Outcome.WEAK_HIT: _simulacrum(
        "unruly_simulacrum", tr("add +2 with its strength; on a 1 it may turn on you"), _TURNS_ON_YOU
    ),
}


@ability.move(_AWAKEN)
def awaken(turn: Turn) -> Offer:
    return together(
        release(*_SIMULACRA.values()), adjust("awakening", "health", 6), hold(_SIMULACRA[turn.outcome])
    )


ability("awakening.1")
ability("awakening.2", always(_AWAKEN, add=1, momentum=1))

_BIND = ability.move_id("bind.0", "bind")
_ANIMALS = {
    "edge": tr("Wolf"),
    "iron": tr("Bear"),
    "heart": tr("Deer"),
    "shadow": tr("Fox"),
    "wits": tr("Boar"),
}
_PELTS = {
    (stat, add): ability.boon(
        f"pelt_{stat}_{add}",
        tr("add +{n} to {stat}, until you roll a 1", n=add, stat=stat),
        always(using=stat, add=add, then=spent_on_a_one(f"pelt_{stat}_{add}")),
        Lasts.UNTIL_ENDED,
    )
    for stat in _ANIMALS
    for add in (1, 2)
}
_PELT = Fact("pelt", tr("Pelt"), lambda _: {stat: f"{animal} ({stat})" for stat, animal in _ANIMALS.items()})


@ability.move(_BIND, facts=(_PELT, BEARER), weak=endure_stress(2))
def bind(turn: Turn) -> Offer:
    return give(_PELTS[turn.fact("pelt"), 1 + turn.uses("bind.1")])


ability("bind.1", bonus(_BIND, label=tr("the pelt of a beast, for the stat chosen")))
ability("bind.2", always(_BIND, add=1, momentum=1))

_COMMUNE = ability.move_id("communion.0", "commune")
_SPIRIT = ability.boon(
    "communing", tr("add +1 while you speak with the spirit"), bonus(add=1), Lasts.UNTIL_ENDED
)


@ability.move(_COMMUNE, conditions=(BOND,), weak=endure_stress(1))
def commune(_turn: Turn) -> Offer:
    return hold(_SPIRIT)


ability("communion.1", reminder(_COMMUNE))
ability("communion.2", always(_COMMUNE, add=1, momentum=1))

_CAST_RUNES = ability.move_id("divination.0", "cast_runes")
_READING = ability.boon(
    "reading",
    tr("add +1 when you use the reading"),
    bonus(GATHER_INFORMATION, COMPEL, FORGE_A_BOND, add=1),
    Lasts.UNTIL_ENDED,
)


@ability.move(_CAST_RUNES, weak=suffer(momentum=2))
def cast_runes(_turn: Turn) -> Offer:
    return hold(_READING)


ability("divination.1", reminder(_CAST_RUNES))
ability("divination.2", always(_CAST_RUNES, add=1, momentum=1))

_INVOKE = ability.move_id("invoke.0", "invoke")
_WITH_ESSENCE: dict[str, Any] = {
    "roll_with": roll("invoke/essence"),
    "refusal": needs("invoke", "essence"),
    "then": adjust("invoke", "essence", -1),
}


@ability.move(_INVOKE, weak=endure_stress(2))
def invoke(turn: Turn) -> Offer:
    return adjust("invoke", "essence", turn.roll.action or 0)


ability("invoke.0", bonus(SECURE_AN_ADVANTAGE, FACE_DANGER, momentum=1, **_WITH_ESSENCE))
ability("invoke.1", bonus(COMPEL, **_WITH_ESSENCE))
ability("invoke.2", always(_INVOKE, add=1, hit=adjust("invoke", "essence", 1)))

_KEEN = ability.move_id("keen.0", "keen")
_KEEN_EDGE = ability.boon(
    "keen_edge",
    tr("+1 harm, until you roll a 1"),
    always(*ATTACKS, harm=1, then=spent_on_a_one("keen_edge")),
    Lasts.UNTIL_ENDED,
)
_KEEN_SONG = ability.boon(
    "keen_song",
    tr("add +1 and take +2 momentum as a fight begins, once"),
    bonus(DRAW_THE_CIRCLE, ENTER_THE_FRAY, BATTLE, add=1, momentum=2),
    Lasts.ONE_USE,
    holds_while=holds(_KEEN_EDGE),
)


@ability.move(_KEEN, facts=(BEARER,), weak=endure_stress(2))
def keen(_turn: Turn) -> Offer:
    return give(_KEEN_EDGE)


ability("keen.1", always(_KEEN, hit=give(_KEEN_SONG)))
ability("keen.2", always(_KEEN, add=1, momentum=1))
