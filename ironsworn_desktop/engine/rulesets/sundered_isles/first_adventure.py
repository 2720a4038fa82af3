"""The isles' first adventure: one night at a lighthouse."""

from ironsworn_desktop.engine.rulesets.starforged.first_adventure import MOVES
from ironsworn_desktop.engine.teaching.first_adventure import FirstAdventure, Story
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

_STORY = Story(
    title=tr("The dark lighthouse"),
    emblem="page/ship",
    invitation=lambda name: tr("A lighthouse gone dark, a reef, and {name} in a very small boat.", name=name),
    arrival=lambda why: tr(
        "{why} The keeper of Gannet Light logs every sail that passes. You raise her rock at moonrise, "
        "but the lamp is out, and surf is breaking right across the channel. Your ship can go no "
        "nearer.",
        why=why,
    ),
    obstacle=tr("The boat climbs a swell, and for a moment you see the reef's teeth. You bend to the oars."),
    ways_across=tr(
        "How do you get through: by speed, by strength, by counting the waves? Pick the roll that fits."
    ),
    crossed={
        Outcome.STRONG_HIT: tr(
            "One long wave carries you over, and sets you on the shingle as gently as a cup on a shelf."
        ),
        Outcome.WEAK_HIT: tr(
            "The keel grinds, and the sea comes in over the stern. You reach the shingle, but it has cost "
            "you."
        ),
        Outcome.MISS: tr(
            "The boat goes over. The sea spits you out on the wrong side of the rock, with one oar."
        ),
        None: tr("One way or another, the reef is behind you."),
    },
    mystery=tr("The tower's door swings in the wind. Wet footprints go up the stair, and none come down."),
    question=tr("Is it the keeper in the tower?"),
    short_question=tr("Is it the keeper?"),
    trouble={
        True: tr("Yes. She takes you for a wrecker, and sends an oil cask down the stair to meet you."),
        False: tr(
            "No. It is the wrecker who put out her lamp. He comes down in a rush, and leaves by way of you."
        ),
        None: tr("Something heavy comes down the stair in the dark, and takes you with it."),
    },
    trouble_in_short={
        True: tr("Yes, and she takes you for a wrecker."),
        False: tr("No: a wrecker, who flees to his boat."),
    },
    news={
        True: tr(
            "Then she sees the iron that you swore on, and helps you up. You relight the lamp together, and"
            " she opens her log."
        ),
        False: tr(
            "With the wrecker gone, you find the keeper lashed to the gallery rail. Once the lamp is lit, "
            "she opens her log."
        ),
        None: tr("When all is quiet, the keeper relights the lamp, and opens her log."),
    },
    ending=lambda name: tr(
        "At dawn the channel lies flat. Which ship had she seen, and where does that send {name}? That "
        "is yours to say.",
        name=name,
    ),
)

ADVENTURE = FirstAdventure(_STORY, MOVES).adventure()
