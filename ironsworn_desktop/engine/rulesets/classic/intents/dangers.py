"""Classic's moves for facing danger, and for gaining an advantage."""

from ironsworn_desktop.engine.intents.phrases import dangers
from ironsworn_desktop.engine.intents.vocabulary import (
    Fit,
    in_a_scene,
    without_initiative,
)
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.i18n import tr

INTENTS = (
    dangers.CLIMBING.mean(Fit(ids.FACE_DANGER, tr("to get over an obstacle"), "edge iron")),
    dangers.LEAPING.mean(Fit(ids.FACE_DANGER, tr("to act with speed and agility"), "edge")),
    dangers.DODGING.mean(
        Fit(ids.FACE_DANGER, tr("to get out of the way"), "edge"),
        Fit(ids.CLASH, tr("to meet the attack with your own"), when=without_initiative),
    ),
    dangers.RUNNING.mean(Fit(ids.FACE_DANGER, tr("to get away, or to give chase"), "edge")),
    dangers.SNEAKING.mean(
        Fit(ids.FACE_DANGER, tr("to go unnoticed"), "shadow"),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to get into position unseen"), "shadow"),
    ),
    dangers.STEALING.mean(Fit(ids.FACE_DANGER, tr("to act by sleight of hand"), "shadow wits")),
    dangers.FORCING.mean(Fit(ids.FACE_DANGER, tr("to use your strength"), "iron")),
    dangers.HOLDING_OUT.mean(
        Fit(ids.FACE_DANGER, tr("to hold out against hardship"), "iron"),
        Fit(ids.ENDURE_HARM, tr("if it has already hurt you")),
    ),
    dangers.KEEPING_NERVE.mean(
        Fit(ids.FACE_DANGER, tr("to keep your nerve"), "heart"),
        Fit(ids.ENDURE_STRESS, tr("if it has already shaken you")),
    ),
    dangers.IMPROVISING.mean(
        Fit(ids.FACE_DANGER, tr("to get through by skill and quick thinking"), "wits"),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("if it prepares for what comes next"), "wits"),
    ),
    dangers.PREPARING.mean(Fit(ids.SECURE_AN_ADVANTAGE, tr("to prepare, and gain the upper hand"), "wits")),
    dangers.AIMING.mean(Fit(ids.SECURE_AN_ADVANTAGE, tr("to line up your next move"), "edge wits")),
    dangers.DISTRACTING.mean(
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to gain the upper hand by trickery"), "shadow"),
        Fit(ids.FACE_DANGER, tr("to get by through trickery"), "shadow"),
    ),
    dangers.RALLYING.mean(
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to gain the upper hand by force of spirit"), "heart"),
        Fit(ids.COMPEL, tr("to move someone to act"), "heart"),
    ),
    dangers.ENDING_A_SCENE.mean(
        Fit(ids.END_THE_SCENE, tr("to learn how the scene challenge ends"), when=in_a_scene)
    ),
    dangers.PRESSING_ON.mean(
        Fit(ids.FACE_DANGER, tr("to make progress in the scene challenge"), when=in_a_scene)
    ),
)
