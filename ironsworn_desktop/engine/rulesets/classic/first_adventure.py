"""Classic's first adventure: one evening at a river."""

from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.teaching.first_adventure import FirstAdventure, Moves, Story
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome

_MOVES = Moves(
    swear=ids.SWEAR_AN_IRON_VOW,
    crossings=(
        ids.FACE_DANGER,
        ids.SECURE_AN_ADVANTAGE,
        ids.GATHER_INFORMATION,
        ids.UNDERTAKE_A_JOURNEY,
        ids.COMPEL,
    ),
    price=ids.PAY_THE_PRICE,
    milestone=ids.REACH_A_MILESTONE,
)
_STORY = Story(
    title=tr("The ferry at Blackwater"),
    emblem="setting/barrier_islands",
    invitation=lambda name: tr(
        "A cold river, a missing boat, and {name} on the wrong side of it.", name=name
    ),
    arrival=lambda why: tr(
        "{why} They say that the ferrywoman at Blackwater knows something. You get there at dusk, in "
        "sleet. Her lamp burns on the far bank, but the boat is gone, and only its rope still spans the"
        " river.",
        why=why,
    ),
    obstacle=tr("The rope is furred with ice, and the water is loud beneath it. You take hold anyway."),
    ways_across=tr(
        "How do you get across: by speed, by strength, by reading the river? Pick the roll that fits."
    ),
    crossed={
        Outcome.STRONG_HIT: tr(
            "You drop onto the far bank with dry boots, and the river roars on without you."
        ),
        Outcome.WEAK_HIT: tr(
            "Halfway over, the rope sags into the current. You reach the bank, but it has cost you."
        ),
        Outcome.MISS: tr(
            "The rope parts. The river throws you out on the far side, a long, cold walk below the lamp."
        ),
        None: tr("One way or another, the river is behind you."),
    },
    mystery=tr(
        "The hut stands open. Soup is on the fire, with nobody to stir it. A board creaks in the loft."
    ),
    question=tr("Is it the ferrywoman in the loft?"),
    short_question=tr("Is it the ferrywoman?"),
    trouble={
        True: tr("Yes. She comes down the ladder with a boat hook, and swings before she asks your name."),
        False: tr("No. It is the thief who cut her boat loose. He drops on you, and is gone into the sleet."),
        None: tr("Someone comes down from the loft all at once, and the soup goes flying."),
    },
    trouble_in_short={
        True: tr("Yes, and she has a boat hook."),
        False: tr("No: a thief, who bolts into the sleet."),
    },
    news={
        True: tr(
            "Then she sees the iron that you swore on, and fetches a second bowl. By the time the fire is "
            "low, she has told you all she knows."
        ),
        False: tr(
            "With the thief gone, you find the ferrywoman tied up in the boat shed, cold and furious. Over "
            "what is left of the soup, she tells you all she knows."
        ),
        None: tr("When all is quiet, the ferrywoman bars the door, and tells you all she knows."),
    },
    ending=lambda name: tr(
        "By morning the river has dropped. What did she tell you, and where does it send {name}? That "
        "is yours to say.",
        name=name,
    ),
)

ADVENTURE = FirstAdventure(_STORY, _MOVES).adventure()
