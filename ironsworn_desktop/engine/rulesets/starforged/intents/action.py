"""Words for danger and for fights."""

from ironsworn_desktop.engine.intents.phrases import combat, dangers
from ironsworn_desktop.engine.intents.vocabulary import (
    Fit,
    Intent,
    in_a_fight,
    in_a_scene,
    no_fight,
    not_yet_fighting,
    with_initiative,
    without_initiative,
)
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.intents.fits import CRAFT, advantage, risk
from ironsworn_desktop.i18n import tr


def attack(stats: str) -> tuple[Fit, ...]:
    return (
        Fit(ids.STRIKE, tr("to attack while you are in control"), stats, when=with_initiative),
        Fit(ids.CLASH, tr("to fight back from a bad spot"), stats, when=without_initiative),
        Fit(ids.ENTER_THE_FRAY, tr("to start a fight"), when=not_yet_fighting),
    )


_IN_ONE_ROLL = Fit(ids.BATTLE, tr("to settle a whole fight in one roll"), when=no_fight)
_SEIZE = Fit(ids.TAKE_DECISIVE_ACTION, tr("to seize your objective"), when=in_a_fight)

INTENTS = (
    combat.ATTACKING.mean(*attack("iron edge"), _IN_ONE_ROLL),
    combat.MELEE.mean(*attack("iron"), also="ram"),
    combat.SHOOTING.mean(
        *attack("edge"),
        also="""
        blast, strafe, open fire, gun down, throw|toss|lob grenade, pull trigger,
        fire|launch|unload|empty missile|torpedo|cannon|laser|rifle|pistol|gun|railgun|turret|weapon,
        """,
    ),
    combat.COUNTERING.mean(*attack("iron")),
    combat.KILLING.mean(*attack(""), _SEIZE, _IN_ONE_ROLL),
    combat.FINISHING.mean(_SEIZE, *attack(""), also="seize|achieve|complete|secure objective"),
    combat.SQUARING_UP.mean(
        Fit(ids.ENTER_THE_FRAY, tr("to face off against a foe"), "heart", when=not_yet_fighting),
        *advantage(tr("to ready yourself")),
        also="draw|ready|raise|pull pistol|gun|rifle|sidearm, battle station, dogfight, weapon hot",
    ),
    combat.DUELLING.mean(
        Fit(ids.ENTER_THE_FRAY, tr("to face off against a foe"), "heart"), but=("challenge",)
    ),
    combat.AMBUSHING.mean(
        Fit(ids.ENTER_THE_FRAY, tr("to strike without warning"), "shadow", when=not_yet_fighting),
        *advantage(tr("to catch your foe unawares"), "shadow"),
    ),
    combat.BEING_ATTACKED.mean(
        Fit(ids.ENTER_THE_FRAY, tr("when a fight comes to you"), "wits", when=not_yet_fighting),
        *risk(tr("to get out of the way"), "edge"),
    ),
    combat.BATTLING.mean(
        Fit(ids.BATTLE, tr("to settle a whole fight in one roll")),
        Fit(ids.ENTER_THE_FRAY, tr("to play the fight blow by blow"), when=not_yet_fighting),
    ),
    combat.DEFENDING.mean(*risk(tr("to defend yourself without striking back"), "iron edge")),
    combat.RISKING_ALL.mean(*risk(tr("to take a great risk")), also="gain ground, react under fire"),
    combat.OUTMANOEUVRING.mean(*advantage(tr("to gain the upper hand")), also="suppress, lock on|target"),
    combat.PARLEYING.mean(
        *risk(tr("to end it with words"), "heart")[:2],
        Fit(ids.COMPEL, tr("to end it with words"), "heart iron"),
        but=("surrender", "yield"),
    ),
    Intent(
        "surrender, yield, concede, admit|accept defeat, abandon|lose|drop objective|fight, be =defeated",
        Fit(ids.FACE_DEFEAT, tr("to give up an objective"), when=in_a_fight),
        Fit(ids.COMPEL, tr("to ask for terms"), "heart"),
    ),
    dangers.CLIMBING.mean(*risk(tr("to get over an obstacle"), "edge iron"), also="spacewalk"),
    dangers.LEAPING.mean(
        *risk(tr("to act with speed and agility"), "edge"),
        also=f"pilot, land {CRAFT}, crash land, fly|thread|weave between|through|past|under",
    ),
    dangers.DODGING.mean(*risk(tr("to get out of the way"), "edge"), also="jink, evasive action|maneuver"),
    dangers.RUNNING.mean(*risk(tr("to get away, or to give chase"), "edge"), also="full thrust|throttle"),
    dangers.SNEAKING.mean(*risk(tr("to go unnoticed"), "shadow"), also="run silent|dark, go dark, stow away"),
    dangers.STEALING.mean(*risk(tr("to act by sleight of hand"), "shadow wits")),
    dangers.FORCING.mean(
        *risk(tr("to use your strength"), "iron"), also="force|pry|cut airlock|hatch|bulkhead"
    ),
    dangers.HOLDING_OUT.mean(
        *risk(tr("to hold out against hardship"), "iron"),
        Fit(ids.ENDURE_HARM, tr("if it has already hurt you")),
    ),
    dangers.KEEPING_NERVE.mean(
        *risk(tr("to keep your nerve"), "heart"), Fit(ids.ENDURE_STRESS, tr("if it has already shaken you"))
    ),
    dangers.IMPROVISING.mean(
        *risk(tr("to get through by skill and quick thinking"), "wits"),
        also="""
        override, bypass, hotwire, reprogram, decrypt, jam, disarm|defuse bomb|mine,
        hack|slice|crack system|terminal|computer|network|door|lock|security|code|console,
        """,
        but=("repair", "fix"),
    ),
    dangers.PREPARING.mean(
        *advantage(tr("to prepare, and gain the upper hand"), "wits"), also="divert|reroute power"
    ),
    dangers.AIMING.mean(*advantage(tr("to line up your next move"), "edge wits")),
    dangers.DISTRACTING.mean(*advantage(tr("to gain the upper hand by trickery"), "shadow")),
    dangers.RALLYING.mean(
        *advantage(tr("to gain the upper hand by force of spirit"), "heart"),
        Fit(ids.COMPEL, tr("to move someone to act"), "heart"),
    ),
    Intent(
        "scene challenge, begin|start|set scene, tension clock, race against time|clock, heist",
        Fit(ids.BEGIN_THE_SCENE, tr("to play a long effort against a clock")),
    ),
    dangers.ENDING_A_SCENE.mean(
        Fit(ids.FINISH_THE_SCENE, tr("to learn how the scene challenge ends"), when=in_a_scene),
        also="clock full",
    ),
    dangers.PRESSING_ON.mean(
        Fit(ids.FACE_DANGER_IN_A_SCENE, tr("to make progress in the scene challenge"), when=in_a_scene)
    ),
)
