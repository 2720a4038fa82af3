"""Classic's moves for vows, for growing, and for asking what happens."""

from ironsworn_desktop.engine.intents.phrases import quests
from ironsworn_desktop.engine.intents.vocabulary import (
    Fit,
)
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.i18n import tr

INTENTS = (
    quests.SWEARING.mean(Fit(ids.SWEAR_AN_IRON_VOW, tr("to take up a quest"))),
    quests.HEADWAY.mean(Fit(ids.REACH_A_MILESTONE, tr("when you make headway in a quest"))),
    quests.FULFILLING.mean(
        Fit(ids.FULFILL_YOUR_VOW, tr("when you believe that the quest is done")),
        Fit(ids.REACH_A_MILESTONE, tr("if there is more to do")),
    ),
    quests.FORSAKING.mean(Fit(ids.FORSAKE_YOUR_VOW, tr("to give up a quest"))),
    quests.TRAINING.mean(Fit(ids.ADVANCE, tr("to spend experience on your assets"))),
    quests.WONDERING.mean(
        Fit(ids.ASK_THE_ORACLE, tr("to find out")),
        Fit(ids.GATHER_INFORMATION, tr("to find it out for yourself")),
    ),
)
