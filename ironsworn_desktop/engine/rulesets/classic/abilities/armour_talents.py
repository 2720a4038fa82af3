"""Ironclad, Shield-Bearer."""

from ironsworn_desktop.engine.assets.ability_words import always, bonus
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.modifier import Condition, Modifier
from ironsworn_desktop.engine.play.offers import take
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    abilities_of,
    in_close_quarters,
    no_armour,
)
from ironsworn_desktop.i18n import tr

ability = abilities_of("combat_talent")


def _wears(*armour: str | None) -> Condition:
    return lambda turn: (held := turn.sheet.assets.get("ironclad")) and held.control("equipped") in armour


def _armoured(label: str, armour: str, add: int) -> Modifier:
    def is_default(turn: Situation) -> object:
        return turn.scene.fight and _wears(armour)(turn)

    return bonus(
        ids.ENDURE_HARM, label=label, add=add, momentum=1, when=_wears(armour, None), is_default=is_default
    )


ability.either(
    "ironclad.0",
    light=_armoured(tr("lightly armored"), "lightly_armored", 1),
    heavy=_armoured(tr("geared for war"), "geared_for_war", 2),
    barred_by=no_armour,
)
ability(
    "ironclad.1",
    bonus(ids.CLASH, add=1, when=_wears("geared_for_war", None), is_default=_wears("geared_for_war")),
    barred_by=no_armour,
)
ability("ironclad.2", bonus(ids.COMPEL, add=2), barred_by=no_armour)


def _sacrifice_the_shield(turn: Turn) -> None:
    turn.remark(tr("The shield takes the blow, and is destroyed."))
    fight.take_initiative_once(turn, "shield")


ability(
    "shield_bearer.0",
    bonus(ids.FACE_DANGER, add=1),
    clash=always(ids.CLASH, alongside=in_close_quarters, strong=take(momentum=1)),
    barred_by=no_armour,
)
ability("shield_bearer.1", bonus(ids.ENDURE_STRESS, add=1, momentum=1), barred_by=no_armour)
ability(
    "shield_bearer.2",
    bonus(ids.ENDURE_HARM, skips_the_roll=True, instead=_sacrifice_the_shield),
    barred_by=no_armour,
)
