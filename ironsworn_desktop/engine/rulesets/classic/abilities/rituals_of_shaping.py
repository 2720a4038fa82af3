"""Awakening, Bind, Invoke, Lightbearer, Shadow-Walk."""

from typing import Any

from ironsworn_desktop.engine.assets.ability_words import (
    BEARER,
    adjust,
    always,
    bonus,
    give,
    needs,
    release,
    roll,
    rolled_a_one,
    spent_on_a_one,
)
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts
from ironsworn_desktop.engine.play.offers import (
    follow_with,
    for_character,
    hold,
    later,
    mark_progress,
    only_if,
    say,
    take,
    together,
)
from ironsworn_desktop.engine.play.script import Fact, Offer, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.abilities.words import ATTACKS, abilities_of
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import endure_stress
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

ability = abilities_of("ritual")


def _simulacrum(key: str, label: str, then: Offer) -> Lasting:
    return ability.boon(
        key,
        label,
        bonus(add=2, then=then),
        Lasts.UNTIL_ENDED,
        holds_while=lambda turn: turn.sheet.assets.meter("awakening", "health"),
    )


_AWAKEN = ability.move_id("awakening.0", "awaken_simulacrum")
_TURNS_ON_YOU = only_if(
    rolled_a_one,
    say(tr("Face Danger +heart, or it turns on you as a formidable foe.")),
    follow_with(ids.FACE_DANGER),
)
_SIMULACRA = {
    Outcome.STRONG_HIT: _simulacrum("simulacrum", tr("add +2 with its strength"), nothing),
    Outcome.WEAK_HIT: _simulacrum(
        "unruly_simulacrum", tr("add +2 with its strength; on a 1 it may turn on you"), _TURNS_ON_YOU
    ),
}
_ANEW = together(release(*_SIMULACRA.values()), adjust("awakening", "health", 6))
ability.move(_AWAKEN, hit=together(_ANEW, later(lambda turn: hold(_SIMULACRA[turn.outcome]))))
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


def _bind(turn: Turn) -> Offer:
    stat = turn.fact("pelt")
    shed = for_character(turn.fact(BEARER.key) or turn.sheet.id, release(_PELTS[stat, 1], _PELTS[stat, 2]))
    return together(shed, give(_PELTS[stat, 1 + turn.uses("bind.1")]))


ability.move(_BIND, hit=later(_bind), facts=(_PELT, BEARER), weak=endure_stress(2))
ability("bind.1", bonus(_BIND, label=tr("the pelt of a beast, for the stat chosen")))
ability("bind.2", always(_BIND, add=1, momentum=1))

_INVOKE = ability.move_id("invoke.0", "invoke")
_WITH_ESSENCE: dict[str, Any] = {
    "roll_with": roll("invoke/essence"),
    "refusal": needs("invoke", "essence"),
    "then": adjust("invoke", "essence", -1),
}
ability.move(
    _INVOKE, hit=later(lambda turn: adjust("invoke", "essence", turn.roll.action or 0)), weak=endure_stress(2)
)
ability("invoke.0", bonus(ids.SECURE_AN_ADVANTAGE, ids.FACE_DANGER, momentum=1, **_WITH_ESSENCE))
ability("invoke.1", bonus(ids.COMPEL, **_WITH_ESSENCE))
ability("invoke.2", always(_INVOKE, add=1, hit=adjust("invoke", "essence", 1)))

_CAPTURE_LIGHT = ability.move_id("lightbearer.0", "capture_light")
_NEEDS_LIGHT = needs("lightbearer", "light")
_LIGHT = Fact(
    "light",
    tr("Light to unleash"),
    lambda turn: {str(n): str(n) for n in range(turn.sheet.assets.meter("lightbearer", "light"), 0, -1)},
)


def _unleashed(turn: Situation) -> int:
    """The light that was rolled with, though some of it has been spent since."""
    return int((turn.move.facts.get(_LIGHT.key) if turn.move.roll else turn.fact(_LIGHT.key)) or 0)


def _capture_light(turn: Turn) -> None:
    turn.sheet.assets.set_control("lightbearer", "light", 3 * turn.outcome.dice_beaten)


ability.move(_CAPTURE_LIGHT, hit=_capture_light)
ability(
    "lightbearer.0",
    bonus(
        when=lambda turn: not (_NEEDS_LIGHT(turn) or turn.is_a(_CAPTURE_LIGHT)),
        add=2,
        then=adjust("lightbearer", "light", -1),
    ),
)
ability(
    "lightbearer.1",
    bonus(
        *ATTACKS,
        refusal=_NEEDS_LIGHT,
        facts=(_LIGHT,),
        roll_with=roll("lightbearer/light"),
        value=_unleashed,
        base_harm=lambda turn: 1 + _unleashed(turn),
        then=later(lambda turn: adjust("lightbearer", "light", -_unleashed(turn))),
    ),
)
ability("lightbearer.2", always(_CAPTURE_LIGHT, add=1, momentum=1))

_SHADOW_WALK = ability.move_id("shadow_walk.0", "shadow_walk")
_VEIL = ability.boon(
    "veil", tr("reroll any dice to ambush, hide or sneak, once"), bonus(rerolls=True), Lasts.ONE_USE
)
ability.move(_SHADOW_WALK, hit=together(take(momentum=1), hold(_VEIL)), weak=follow_with(ids.FACE_DANGER))
ability(
    "shadow_walk.1",
    bonus(ids.UNDERTAKE_A_JOURNEY, roll_with=roll("shadow"), strong=mark_progress(), then=endure_stress(1)),
)
ability("shadow_walk.2", always(_SHADOW_WALK, add=1, momentum=1))
