"""Starforged's first adventure: one hour at a silent relay."""

from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.teaching.first_adventure import FirstAdventure, Moves, Story
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

MOVES = Moves(
    swear=ids.SWEAR_AN_IRON_VOW,
    crossings=(
        ids.FACE_DANGER,
        ids.SECURE_AN_ADVANTAGE,
        ids.GATHER_INFORMATION,
        ids.UNDERTAKE_AN_EXPEDITION,
        ids.SET_A_COURSE,
        ids.COMPEL,
    ),
    price=ids.PAY_THE_PRICE,
    milestone=ids.REACH_A_MILESTONE,
)
_STORY = Story(
    title=tr("The silent relay"),
    emblem="page/starship",
    invitation=lambda name: tr(
        "A relay that has stopped answering, and {name} forty metres from its door.", name=name
    ),
    arrival=lambda why: tr(
        "{why} The keeper of Relay Nine hears everything that crosses this sector, but today she does "
        "not answer. You find her station turning slowly in a cloud of ice, its docking arm torn off. "
        "One window is still lit.",
        why=why,
    ),
    obstacle=tr(
        "Forty metres of nothing, and the ice going by like knives. You check your seals, and push off."
    ),
    ways_across=tr("How do you get across: by speed, by nerve, by timing the spin? Pick the roll that fits."),
    crossed={
        Outcome.STRONG_HIT: tr(
            "Your glove closes on the airlock's rail as if you had done this every day of your life."
        ),
        Outcome.WEAK_HIT: tr(
            "A shard clips you halfway, and the stars start to spin. You catch the rail, but it has cost you."
        ),
        Outcome.MISS: tr(
            "You miss the rail. A bent aerial stops you, hard, and it is a long crawl back along the hull."
        ),
        None: tr("One way or another, the airlock closes behind you."),
    },
    mystery=tr(
        "There is air inside, and a bulb of tea floating by the console, still warm. Something knocks "
        "in the duct overhead."
    ),
    question=tr("Is it the keeper in the duct?"),
    short_question=tr("Is it the keeper?"),
    trouble={
        True: tr(
            "Yes. She comes out feet first with a cutting torch, and lights it before she asks your name."
        ),
        False: tr(
            "No. It is the scavenger who wrecked her dock. He slams you into the wall, and makes for the "
            "escape pod."
        ),
        None: tr("The duct bursts open, and the tea goes everywhere."),
    },
    trouble_in_short={
        True: tr("Yes, and she has a cutting torch."),
        False: tr("No: a scavenger, who makes off in the escape pod."),
    },
    news={
        True: tr(
            "Then she sees the iron that you swore on, and puts out the flame. She plays you a message that"
            " came through three days ago."
        ),
        False: tr(
            "With the scavenger gone, you find the keeper locked in her own storeroom. In thanks, she plays"
            " you a message that came through three days ago."
        ),
        None: tr(
            "When all is quiet, the keeper seals the hatch, and plays you a message that came through three"
            " days ago."
        ),
    },
    ending=lambda name: tr(
        "The relay's beacon is blinking again as you pull away. Whose voice was it, and where does it "
        "send {name}? That is yours to say.",
        name=name,
    ),
)

ADVENTURE = FirstAdventure(_STORY, MOVES).adventure()
