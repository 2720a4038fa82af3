"""Puts the classic vocabulary together."""

from ironsworn_desktop.engine.intents.vocabulary import Fit, Vocabulary, with_initiative, without_initiative
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.intents import (
    assets,
    combat,
    dangers,
    people,
    quests,
    suffering,
    wilds,
)
from ironsworn_desktop.i18n import tr

VOCABULARY = Vocabulary(
    [
        intent
        for part in (combat, dangers, people, wilds, suffering, quests, assets)
        for intent in part.INTENTS
    ],
    otherwise=(
        Fit(ids.STRIKE, tr("if it is an attack"), when=with_initiative),
        Fit(ids.CLASH, tr("if you fight back"), when=without_initiative),
        Fit(ids.FACE_DANGER, tr("if it is risky, and no other move fits")),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("if it prepares for what comes next")),
        Fit(ids.ASK_THE_ORACLE, tr("if you do not know what happens")),
    ),
)
