"""Berserker, Brawler, Cutthroat, Duelist, Long-Arm, Skirmisher, Sunderer, Swordmaster, Thunder-Bringer."""

from ironsworn_desktop.engine.assets.ability_words import (
    always,
    barred,
    bonus,
    burned,
    either,
    on_option,
    roll,
    ticked,
    weak_is_miss,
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
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    ATTACKS,
    abilities_of,
    ends_at_no_health,
    endure_harm,
    endure_stress,
    in_close_quarters,
    inflict_a_die,
    no_iron,
)
from ironsworn_desktop.engine.rulesets.classic.ids import (
    CLASH,
    COMPEL,
    DRAW_THE_CIRCLE,
    ENDURE_HARM,
    FACE_DANGER,
    SECURE_AN_ADVANTAGE,
    STRIKE,
    SWEAR_AN_IRON_VOW,
    UNDERTAKE_A_JOURNEY,
)
from ironsworn_desktop.engine.rulesets.classic.moves.combat import TIDE
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

ability = abilities_of("combat_talent")

_RAGE = choose_one(
    harm=Option(tr("Push yourself"), endure_harm(1)), stress=Option(tr("Lose yourself"), endure_stress(1))
)
_WILDNESS = on_option(embrace=later(lambda turn: take(momentum=turn.sheet.meter("health"))))
ability("berserker.0", bonus(SECURE_AN_ADVANTAGE, COMPEL, add=1, momentum=1))
ability("berserker.1", bonus(*ATTACKS, harm=1, then=_RAGE, before_rolling=True))
ability(
    "berserker.2",
    bonus(
        ENDURE_HARM,
        when=lambda turn: not ends_at_no_health(turn),
        shift=weak_is_miss,
        amend=_WILDNESS,
        before_rolling=True,
    ),
)

_OFF_BALANCE = only_if(lambda turn: turn.outcome is not Outcome.STRONG_HIT, suffer(momentum=1))
ability("brawler.0", bonus(SECURE_AN_ADVANTAGE, using="iron", add=1, harm=1))
ability("brawler.1", bonus(STRIKE, add=2, base_harm=2, then=_OFF_BALANCE))
ability("brawler.2", bonus(FACE_DANGER, CLASH, add=1, momentum=1))

ability(
    "cutthroat.0",
    *either(
        ("add", tr("+2, and momentum"), bonus(STRIKE, add=2, momentum=1, before_rolling=True)),
        ("harm", tr("+2 harm"), bonus(STRIKE, harm=2, before_rolling=True)),
    ),
    barred_by=no_iron,
)
ability("cutthroat.1", bonus(COMPEL, FACE_DANGER, add=1), barred_by=no_iron)
ability(
    "cutthroat.2",
    bonus(SECURE_AN_ADVANTAGE, using="shadow", once_per_fight=True, rerolls=True, momentum=1),
    barred_by=no_iron,
)

ability(
    "duelist.0",
    bonus(*ATTACKS, add=2, strong=inflict(1), shift=weak_is_miss, before_rolling=True),
    barred_by=no_iron,
)
ability(
    "duelist.1",
    bonus(SECURE_AN_ADVANTAGE, using="edge", once_per_fight=True, rerolls=True),
    barred_by=no_iron,
)
ability(
    "duelist.2",
    *either(
        ("add", tr("add +2"), bonus(DRAW_THE_CIRCLE, add=2, before_rolling=True)),
        ("momentum", tr("+2 momentum on a hit"), bonus(DRAW_THE_CIRCLE, momentum=2, before_rolling=True)),
    ),
)

ability(
    "long_arm.0",
    *either(
        (
            "simple",
            tr("as a simple weapon"),
            bonus(*ATTACKS, roll_with=roll("edge"), base_harm=1, add=1, momentum=1),
        ),
        ("deadly", tr("as a deadly weapon"), bonus(*ATTACKS, base_harm=2)),
    ),
    barred_by=no_iron,
)
ability("long_arm.1", bonus(SECURE_AN_ADVANTAGE, using="edge", add=1, momentum=1), barred_by=no_iron)
ability(
    "long_arm.2",
    always(UNDERTAKE_A_JOURNEY, strong=take(momentum=1)),
    always(UNDERTAKE_A_JOURNEY, helps_allies=True, strong=take(momentum=1)),
)


def _hold_at_bay(turn: Turn) -> Offer:
    if turn.move.using == "edge":
        return take(momentum=1)
    is_in_control = fight.has_initiative(turn) or turn.outcome is Outcome.STRONG_HIT
    attack = turn.scene.ruleset.card(STRIKE if is_in_control else CLASH)
    return may_choose(
        tr("You may attack now"), **{attack.key: Option(attack.name, follow_with(attack.id, adds=1))}
    )


ability(
    "skirmisher.0",
    bonus(FACE_DANGER, using="iron edge", hit=later(_hold_at_bay), is_last=True),
    barred_by=no_iron,
)
ability(
    "skirmisher.1",
    bonus(
        STRIKE, alongside=in_close_quarters, add=1, harm=2, hit=follow_with(FACE_DANGER), before_rolling=True
    ),
    barred_by=no_iron,
)
ability("skirmisher.2", bonus(SECURE_AN_ADVANTAGE, add=1, momentum=1), barred_by=no_iron)

ability(
    "sunderer.0",
    bonus(*ATTACKS, alongside=in_close_quarters, cost=suffer(momentum=1), harm=1),
    barred_by=no_iron,
)
ability("sunderer.1", bonus(COMPEL, SECURE_AN_ADVANTAGE, add=1, momentum=1), barred_by=no_iron)
_RUNE = ability.boon(
    "axe_rune",
    tr("+1d6 harm, once"),
    barred(bonus(*ATTACKS, hit=inflict_a_die), no_iron),
    Lasts.ONE_USE,
    stacks=True,
)


@ability.move(ability.move_id("sunderer.2", "carve_rune"), weak=endure_stress(2))
def carve_rune(_turn: Turn) -> Offer:
    return hold(_RUNE)


_FLOURISH = ability.boon(
    "flourish", tr("add +1 on your next move"), always(add=1), Lasts.NEXT_MOVE, source="Swordmaster"
)
_RIPOSTE = ability.boon(
    "riposte", tr("add +1 if you Strike next"), always(STRIKE, add=1), Lasts.NEXT_MOVE, source="Swordmaster"
)
ability(
    "swordmaster.0",
    always(*ATTACKS, using="iron", when=burned, harm=2, then=hold(_FLOURISH)),
    barred_by=no_iron,
)
ability("swordmaster.1", always(CLASH, using="iron", strong=hold(_RIPOSTE)), barred_by=no_iron)
ability(
    "swordmaster.2",
    *either(
        ("kneel", tr("kneel"), bonus(SWEAR_AN_IRON_VOW, add=1, momentum=1)),
        (
            "blood",
            tr("kneel, and draw blood"),
            bonus(SWEAR_AN_IRON_VOW, add=1, momentum=2, then=endure_harm(1)),
        ),
    ),
)

_OPENING = ability.boon(
    "opening", tr("add +1 on your next move"), always(add=1), Lasts.NEXT_MOVE, source="Thunder-Bringer"
)
ability(
    "thunder_bringer.0", bonus(FACE_DANGER, SECURE_AN_ADVANTAGE, COMPEL, add=1, momentum=1), barred_by=no_iron
)
ability("thunder_bringer.1", bonus(STRIKE, base_harm=1, momentum=2, strong=hold(_OPENING)), barred_by=no_iron)
ability(
    "thunder_bringer.2",
    bonus(
        STRIKE,
        when=ticked(TIDE.key),
        rerolls=True,
        strong=inflict(2),
        shift=weak_is_miss,
        before_rolling=True,
    ),
    barred_by=no_iron,
)
