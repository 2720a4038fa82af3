"""Classic's moves for starting, waging and ending a fight."""

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.intents.phrases import combat
from ironsworn_desktop.engine.intents.vocabulary import (
    Fit,
    in_a_fight,
    no_fight,
    not_yet_fighting,
    with_initiative,
    without_initiative,
)
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.suggestions import moves_for
from ironsworn_desktop.i18n import tr


def _can_end_the_fight(state: State) -> bool:
    return any(ids.END_THE_FIGHT in moves_for(state, foe) for foe in state.foes[:1])


INTENTS = (
    combat.ATTACKING.mean(
        Fit(ids.STRIKE, tr("to attack while you have the initiative"), "iron edge", when=with_initiative),
        Fit(
            ids.CLASH,
            tr("to fight back while your foe has the initiative"),
            "iron edge",
            when=without_initiative,
        ),
        Fit(ids.ENTER_THE_FRAY, tr("to start a fight"), when=not_yet_fighting),
        Fit(ids.BATTLE, tr("to settle a whole fight in one roll"), when=no_fight),
    ),
    combat.MELEE.mean(
        Fit(
            ids.STRIKE,
            tr("to attack up close while you have the initiative"),
            "iron",
            when=with_initiative,
        ),
        Fit(
            ids.CLASH,
            tr("to fight up close while your foe has the initiative"),
            "iron",
            when=without_initiative,
        ),
        Fit(ids.ENTER_THE_FRAY, tr("to start a fight, face to face"), "heart", when=not_yet_fighting),
    ),
    combat.SHOOTING.mean(
        Fit(ids.STRIKE, tr("to attack at range while you have the initiative"), "edge", when=with_initiative),
        Fit(
            ids.CLASH, tr("to shoot back while your foe has the initiative"), "edge", when=without_initiative
        ),
        Fit(ids.ENTER_THE_FRAY, tr("to start a fight from afar"), when=not_yet_fighting),
    ),
    combat.COUNTERING.mean(
        Fit(
            ids.CLASH, tr("to fight back while your foe has the initiative"), "iron", when=without_initiative
        ),
        Fit(ids.STRIKE, tr("to attack while you have the initiative"), "iron", when=with_initiative),
        Fit(ids.ENTER_THE_FRAY, tr("to meet an attack"), "heart", when=not_yet_fighting),
        Fit(ids.FACE_DANGER, tr("to defend yourself without striking back"), "iron"),
    ),
    combat.DEFENDING.mean(
        Fit(ids.FACE_DANGER, tr("to defend yourself without striking back"), "iron edge"),
        Fit(ids.CLASH, tr("to defend yourself and strike back"), "iron", when=without_initiative),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to take a strong stance"), "iron"),
    ),
    combat.KILLING.mean(
        Fit(ids.END_THE_FIGHT, tr("to finish your foe"), when=_can_end_the_fight),
        Fit(ids.STRIKE, tr("to wear your foe down"), when=with_initiative),
        Fit(ids.CLASH, tr("to fight back while your foe has the initiative"), when=without_initiative),
        Fit(ids.END_THE_FIGHT, tr("to finish your foe, after a strong hit"), when=in_a_fight),
        Fit(ids.ENTER_THE_FRAY, tr("to start a fight"), when=not_yet_fighting),
        Fit(ids.BATTLE, tr("to settle a whole fight in one roll"), when=no_fight),
    ),
    combat.FINISHING.mean(
        Fit(ids.END_THE_FIGHT, tr("to finish your foe, after a strong hit"), when=in_a_fight),
        Fit(ids.STRIKE, tr("to wear your foe down first"), when=with_initiative),
        Fit(ids.CLASH, tr("to win back the initiative first"), when=without_initiative),
        Fit(ids.ENTER_THE_FRAY, tr("to start a fight"), when=not_yet_fighting),
    ),
    combat.SQUARING_UP.mean(
        Fit(ids.ENTER_THE_FRAY, tr("to face off against a foe"), "heart", when=not_yet_fighting),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to ready yourself for the next blow")),
    ),
    combat.AMBUSHING.mean(
        Fit(ids.ENTER_THE_FRAY, tr("to strike without warning"), "shadow", when=not_yet_fighting),
        Fit(ids.STRIKE, tr("to attack while you have the initiative"), when=with_initiative),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to catch your foe unawares"), "shadow"),
    ),
    combat.BEING_ATTACKED.mean(
        Fit(ids.ENTER_THE_FRAY, tr("when a fight comes to you"), "wits", when=not_yet_fighting),
        Fit(ids.CLASH, tr("to meet the attack with your own"), when=without_initiative),
        Fit(ids.FACE_DANGER, tr("to get out of the way"), "edge"),
    ),
    combat.RISKING_ALL.mean(
        Fit(ids.TURN_THE_TIDE, tr("to risk it all for the initiative, once in a fight"), when=in_a_fight),
        Fit(ids.FACE_DANGER, tr("to take a great risk")),
    ),
    combat.BATTLING.mean(
        Fit(ids.BATTLE, tr("to settle a whole fight in one roll")),
        Fit(ids.ENTER_THE_FRAY, tr("to play the fight blow by blow"), "heart", when=not_yet_fighting),
    ),
    combat.DUELLING.mean(Fit(ids.DRAW_THE_CIRCLE, tr("to offer or accept a formal duel"))),
    combat.OUTMANOEUVRING.mean(
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to set up your next blow"), when=in_a_fight),
        Fit(ids.FACE_DANGER, tr("to outmanoeuvre someone")),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to gain the upper hand")),
    ),
    combat.PARLEYING.mean(Fit(ids.COMPEL, tr("to end it with words"), "heart iron")),
)
