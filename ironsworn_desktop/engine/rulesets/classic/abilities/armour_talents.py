"""Ironclad, Shield-Bearer."""

from ironsworn_desktop.engine.assets.ability_words import also, always, bonus, either
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.modifier import Condition, Modifier
from ironsworn_desktop.engine.play.offers import take
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    abilities_of,
    in_close_quarters,
    no_armour,
)
from ironsworn_desktop.engine.rulesets.classic.ids import (
    CLASH,
    COMPEL,
    ENDURE_HARM,
    ENDURE_STRESS,
    FACE_DANGER,
)
from ironsworn_desktop.i18n import tr

ability = abilities_of("combat_talent")


def _wears(*armour: str | None) -> Condition:
    return lambda turn: (held := turn.sheet.assets.get("ironclad")) and held.control("equipped") in armour


def _armoured(armour: str, add: int) -> Modifier:
    def is_default(turn: Situation) -> object:
        return turn.scene.fight and _wears(armour)(turn)

    return bonus(ENDURE_HARM, add=add, momentum=1, when=_wears(armour, None), is_default=is_default)


ability(
    "ironclad.0",
    *either(
        ("light", tr("lightly armored"), _armoured("lightly_armored", 1)),
        ("heavy", tr("geared for war"), _armoured("geared_for_war", 2)),
    ),
    barred_by=no_armour,
)
ability(
    "ironclad.1",
    bonus(
        CLASH,
        add=1,
        when=_wears("geared_for_war", None),
        is_default=_wears("geared_for_war"),
    ),
    barred_by=no_armour,
)
ability("ironclad.2", bonus(COMPEL, add=2), barred_by=no_armour)


def _sacrifice_the_shield(turn: Turn) -> None:
    turn.remark(tr("The shield takes the blow, and is destroyed."))
    if turn.scene.fight and not turn.scene.fight.has_used(turn.sheet.id, "shield"):
        fight.use(turn, "shield")
        fight.take_initiative(turn)


ability(
    "shield_bearer.0",
    bonus(FACE_DANGER, add=1),
    also(
        "clash",
        "",
        always(CLASH, alongside=in_close_quarters, strong=take(momentum=1)),
    ),
    barred_by=no_armour,
)
ability("shield_bearer.1", bonus(ENDURE_STRESS, add=1, momentum=1), barred_by=no_armour)
ability(
    "shield_bearer.2",
    bonus(ENDURE_HARM, skips_the_roll=True, instead=_sacrifice_the_shield),
    barred_by=no_armour,
)
