"""Berserker, Brawler, Cutthroat, Duelist, Long-Arm, Skirmisher, Sunderer, Swordmaster, Thunder-Bringer."""

from ironsworn_desktop.engine.assets.ability_words import (
    always,
    barred,
    bonus,
    burned,
    ends_at_no_health,
    on_option,
    roll,
    ticked,
)
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.fight import inflict
from ironsworn_desktop.engine.play.modifier import Lasts
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    hold,
    later,
    may_choose,
    only_if,
    suffer,
    take,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    ATTACKS,
    abilities_of,
    in_close_quarters,
    inflict_a_die,
    no_iron,
)
from ironsworn_desktop.engine.rulesets.classic.moves.combat import TIDE
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import endure_harm, endure_stress
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome
from ironsworn_desktop.rules.shifts import weak_is_miss

ability = abilities_of("combat_talent")

_RAGE = choose_one(
    harm=Option(tr("Push yourself"), endure_harm(1)), stress=Option(tr("Lose yourself"), endure_stress(1))
)
_WILDNESS = on_option(embrace=later(lambda turn: take(momentum=turn.sheet.meter("health"))))
ability("berserker.0", bonus(ids.SECURE_AN_ADVANTAGE, ids.COMPEL, add=1, momentum=1))
ability("berserker.1", bonus(*ATTACKS, harm=1, then=_RAGE, before_rolling=True))
ability(
    "berserker.2",
    bonus(
        ids.ENDURE_HARM,
        when=lambda turn: not ends_at_no_health(ids.ENDURE_HARM)(turn),
        shift=weak_is_miss,
        amend=_WILDNESS,
        before_rolling=True,
    ),
)

_OFF_BALANCE = only_if(lambda turn: turn.outcome is not Outcome.STRONG_HIT, suffer(momentum=1))
ability("brawler.0", bonus(ids.SECURE_AN_ADVANTAGE, using="iron", add=1, harm=1))
ability("brawler.1", bonus(ids.STRIKE, add=2, base_harm=2, then=_OFF_BALANCE))
ability("brawler.2", bonus(ids.FACE_DANGER, ids.CLASH, add=1, momentum=1))

ability.either(
    "cutthroat.0",
    add=bonus(ids.STRIKE, label=tr("+2, and momentum"), add=2, momentum=1, before_rolling=True),
    harm=bonus(ids.STRIKE, label=tr("+2 harm"), harm=2, before_rolling=True),
    barred_by=no_iron,
)
ability("cutthroat.1", bonus(ids.COMPEL, ids.FACE_DANGER, add=1), barred_by=no_iron)
ability(
    "cutthroat.2",
    bonus(ids.SECURE_AN_ADVANTAGE, using="shadow", once_per_fight=True, rerolls=True, momentum=1),
    barred_by=no_iron,
)

ability(
    "duelist.0",
    bonus(*ATTACKS, add=2, strong=inflict(1), shift=weak_is_miss, before_rolling=True),
    barred_by=no_iron,
)
ability(
    "duelist.1",
    bonus(ids.SECURE_AN_ADVANTAGE, using="edge", once_per_fight=True, rerolls=True),
    barred_by=no_iron,
)
ability.either(
    "duelist.2",
    add=bonus(ids.DRAW_THE_CIRCLE, label=tr("add +2"), add=2, before_rolling=True),
    momentum=bonus(ids.DRAW_THE_CIRCLE, label=tr("+2 momentum on a hit"), momentum=2, before_rolling=True),
)

ability.either(
    "long_arm.0",
    simple=bonus(
        *ATTACKS, label=tr("as a simple weapon"), roll_with=roll("edge"), base_harm=1, add=1, momentum=1
    ),
    deadly=bonus(*ATTACKS, label=tr("as a deadly weapon"), base_harm=2),
    barred_by=no_iron,
)
ability("long_arm.1", bonus(ids.SECURE_AN_ADVANTAGE, using="edge", add=1, momentum=1), barred_by=no_iron)
ability(
    "long_arm.2",
    always(ids.UNDERTAKE_A_JOURNEY, strong=take(momentum=1)),
    always(ids.UNDERTAKE_A_JOURNEY, helps_allies=True, strong=take(momentum=1)),
)


def _hold_at_bay(turn: Turn) -> Offer:
    if turn.move.using == "edge":
        return take(momentum=1)
    is_in_control = fight.has_initiative(turn) or turn.outcome is Outcome.STRONG_HIT
    attack = turn.scene.ruleset.card(ids.STRIKE if is_in_control else ids.CLASH)
    return may_choose(
        tr("You may attack now"), **{attack.key: Option(attack.name, follow_with(attack.id, adds=1))}
    )


ability(
    "skirmisher.0",
    bonus(ids.FACE_DANGER, using="iron edge", hit=later(_hold_at_bay), is_last=True),
    barred_by=no_iron,
)
ability(
    "skirmisher.1",
    bonus(
        ids.STRIKE,
        alongside=in_close_quarters,
        add=1,
        harm=2,
        hit=follow_with(ids.FACE_DANGER),
        before_rolling=True,
    ),
    barred_by=no_iron,
)
ability("skirmisher.2", bonus(ids.SECURE_AN_ADVANTAGE, add=1, momentum=1), barred_by=no_iron)

ability(
    "sunderer.0",
    bonus(*ATTACKS, alongside=in_close_quarters, cost=suffer(momentum=1), harm=1),
    barred_by=no_iron,
)
ability("sunderer.1", bonus(ids.COMPEL, ids.SECURE_AN_ADVANTAGE, add=1, momentum=1), barred_by=no_iron)
_RUNE = ability.boon(
    "axe_rune",
    tr("+1d6 harm, once"),
    barred(bonus(*ATTACKS, hit=inflict_a_die), no_iron),
    Lasts.ONE_USE,
    stacks=True,
)
ability.move(ability.move_id("sunderer.2", "carve_rune"), hit=hold(_RUNE), weak=endure_stress(2))


_FLOURISH = ability.boon(
    "flourish", tr("add +1 on your next move"), always(add=1), Lasts.NEXT_MOVE, source="Swordmaster"
)
_RIPOSTE = ability.boon(
    "riposte",
    tr("add +1 if you Strike next"),
    always(ids.STRIKE, add=1),
    Lasts.NEXT_MOVE,
    source="Swordmaster",
)
ability(
    "swordmaster.0",
    always(*ATTACKS, using="iron", when=burned, harm=2, then=hold(_FLOURISH)),
    barred_by=no_iron,
)
ability("swordmaster.1", always(ids.CLASH, using="iron", strong=hold(_RIPOSTE)), barred_by=no_iron)
ability.either(
    "swordmaster.2",
    kneel=bonus(ids.SWEAR_AN_IRON_VOW, label=tr("kneel"), add=1, momentum=1),
    blood=bonus(
        ids.SWEAR_AN_IRON_VOW, label=tr("kneel, and draw blood"), add=1, momentum=2, then=endure_harm(1)
    ),
)

_OPENING = ability.boon(
    "opening", tr("add +1 on your next move"), always(add=1), Lasts.NEXT_MOVE, source="Thunder-Bringer"
)
ability(
    "thunder_bringer.0",
    bonus(ids.FACE_DANGER, ids.SECURE_AN_ADVANTAGE, ids.COMPEL, add=1, momentum=1),
    barred_by=no_iron,
)
ability(
    "thunder_bringer.1", bonus(ids.STRIKE, base_harm=1, momentum=2, strong=hold(_OPENING)), barred_by=no_iron
)
ability(
    "thunder_bringer.2",
    bonus(
        ids.STRIKE,
        when=ticked(TIDE.key),
        rerolls=True,
        strong=inflict(2),
        shift=weak_is_miss,
        before_rolling=True,
    ),
    barred_by=no_iron,
)
