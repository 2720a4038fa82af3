"""Puts Starforged's vocabulary together."""

from ironsworn_desktop.engine.intents.vocabulary import Fit, Vocabulary
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.intents import action, story, voyage
from ironsworn_desktop.engine.rulesets.starforged.intents.fits import advantage, risk
from ironsworn_desktop.i18n import tr

VOCABULARY = Vocabulary(
    (*action.INTENTS, *story.INTENTS, *voyage.INTENTS),
    otherwise=(
        *risk(tr("if it is risky, and no other move fits")),
        *advantage(tr("if it prepares for what comes next")),
        Fit(ids.ASK_THE_ORACLE, tr("if you do not know what happens")),
    ),
)
