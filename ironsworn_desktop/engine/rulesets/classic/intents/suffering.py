"""Classic's moves for harm, stress and loss."""

from ironsworn_desktop.engine.intents.phrases import suffering
from ironsworn_desktop.engine.intents.vocabulary import (
    Fit,
    hurt,
)
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.i18n import tr

INTENTS = (
    suffering.BEING_HURT.mean(
        Fit(ids.ENDURE_HARM, tr("when you are hurt")), Fit(ids.HEAL, tr("to treat your wounds"), when=hurt)
    ),
    suffering.DYING.mean(Fit(ids.FACE_DEATH, tr("when you are at the brink of death"))),
    suffering.COMPANION_HURT.mean(
        Fit(ids.COMPANION_ENDURE_HARM, tr("when your companion is hurt")),
        Fit(ids.HEAL, tr("to treat your companion")),
    ),
    suffering.DESPAIRING.mean(Fit(ids.ENDURE_STRESS, tr("when you face shock or despair"))),
    suffering.BREAKING.mean(
        Fit(ids.FACE_DESOLATION, tr("when your spirit is at its end")),
        Fit(ids.ENDURE_STRESS, tr("when you face shock or despair")),
    ),
    suffering.RUNNING_OUT.mean(
        Fit(ids.OUT_OF_SUPPLY, tr("when your supply is gone")),
        Fit(ids.RESUPPLY, tr("to hunt, forage or scavenge")),
    ),
    suffering.SETBACK.mean(
        Fit(ids.FACE_A_SETBACK, tr("when momentum can fall no further")),
        Fit(ids.PAY_THE_PRICE, tr("to learn what it costs you")),
    ),
    suffering.FAILING.mean(Fit(ids.PAY_THE_PRICE, tr("to learn what it costs you"))),
)
