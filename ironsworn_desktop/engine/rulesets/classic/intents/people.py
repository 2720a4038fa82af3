"""Classic's moves for dealing with people, and for finding things out."""

from ironsworn_desktop.engine.intents.phrases import people
from ironsworn_desktop.engine.intents.vocabulary import (
    Fit,
    with_an_ally,
)
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.i18n import tr

INTENTS = (
    people.PERSUADING.mean(Fit(ids.COMPEL, tr("to win someone over"), "heart")),
    people.BARGAINING.mean(Fit(ids.COMPEL, tr("to strike a bargain"), "heart")),
    people.THREATENING.mean(
        Fit(ids.COMPEL, tr("to get your way by threats"), "iron"),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to unnerve someone"), "iron"),
    ),
    people.LYING.mean(
        Fit(ids.COMPEL, tr("to get your way by lies"), "shadow"),
        Fit(ids.FACE_DANGER, tr("to keep up a deceit"), "shadow"),
    ),
    people.SEARCHING.mean(
        Fit(ids.GATHER_INFORMATION, tr("to search, study or observe")),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to size up the situation"), "wits"),
    ),
    people.TRACKING.mean(
        Fit(ids.GATHER_INFORMATION, tr("to follow a trail")),
        Fit(ids.FACE_DANGER, tr("to follow without being seen"), "shadow"),
    ),
    people.ASKING.mean(
        Fit(ids.GATHER_INFORMATION, tr("to ask questions")),
        Fit(ids.COMPEL, tr("if they would rather not tell you")),
    ),
    people.VISITING.mean(Fit(ids.SOJOURN, tr("to rest and get help in a community"))),
    people.BEFRIENDING.mean(Fit(ids.FORGE_A_BOND, tr("to make a lasting tie"))),
    people.FALLING_OUT.mean(Fit(ids.TEST_YOUR_BOND, tr("when a bond is under strain"))),
    people.HELPING.mean(
        Fit(ids.AID_YOUR_ALLY, tr("to give an ally the advantage"), when=with_an_ally),
        Fit(ids.FACE_DANGER, tr("to take a risk for someone")),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to improve the odds")),
        Fit(ids.AID_YOUR_ALLY, tr("to give an ally the advantage")),
    ),
    people.HELPING_AN_ALLY.mean(
        Fit(ids.AID_YOUR_ALLY, tr("to give an ally the advantage")),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to improve the odds")),
        Fit(ids.FACE_DANGER, tr("to take a risk for someone")),
    ),
    people.RETIRING.mean(Fit(ids.WRITE_YOUR_EPILOGUE, tr("to end your life as Ironsworn"))),
)
