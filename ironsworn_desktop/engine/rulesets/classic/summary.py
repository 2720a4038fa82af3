"""Classic's rules in short."""

from dataclasses import replace

from ironsworn_desktop.engine.ruleset import Figure, Steps, Summary
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Roll

_ROLL = Roll(action=3, base=2, adds=1, challenge=(4, 7))

SUMMARY: Summary = {
    tr("A turn"): [
        tr("Ironsworn is a story that you tell, and the dice interrupt. It goes round like this."),
        Steps(
            {
                tr("Picture it"): tr("Where are you, what is in your way, and what do you do about it?"),
                tr("Make a move"): tr("If that is risky or uncertain, find the move that fits, and roll."),
                tr("Take what comes"): tr("A hit gets you there, perhaps at a cost. A miss has its price."),
                tr("Write it down"): tr("Say what the result looks like in the story. One line will do."),
                tr("Ask the oracle"): tr("Whenever you do not know what is true, or what happens next."),
                tr("Mark a milestone"): tr("When you have won a real step towards a vow."),
            }
        ),
    ],
    tr("Action roll"): [
        tr(
            "When the story sets off a move, you throw three dice. The six-sided one is on your side: "
            "with a stat and any adds it makes your score, which stops at 10. The two ten-sided "
            "challenge dice stand against you. A die is beaten only by a higher score, never by a tie."
        ),
        _ROLL,
        Figure.OUTCOMES,
    ],
    tr("Matches"): [
        tr(
            "Challenge dice that show the same number bend the story. The outcome stands, and you "
            "invent something more: a lucky turn on a hit, a fresh danger on a miss."
        )
    ],
    tr("Momentum"): [
        tr(
            "Momentum, from −6 to +10, is how well things have been going. It is never added to a roll. "
            "Below zero it drags at you: at −3, an action die that shows 3 counts for nothing. "
            "A loss that would take it past −6 becomes Face a Setback."
        ),
        tr(
            "Above zero you can burn it, after you have seen an action roll. Each challenge die lower "
            "than your momentum then counts as beaten, and momentum falls to its reset, usually +2. "
            "Here is the first roll again, with +8 burned:"
        ),
        replace(_ROLL, burned=8),
    ],
    tr("Debilities"): [
        tr(
            "Each one that you mark takes 1 from your highest momentum. Your reset is +1 with one "
            "debility, and 0 with more. Health cannot rise while you are wounded, nor spirit while "
            "shaken, nor supply while unprepared. Conditions can be cleared in play, a burden ends with "
            "its quest, and a bane stays."
        )
    ],
    tr("Progress"): [
        tr(
            "Vows, journeys and foes each have ten boxes, and four ticks fill a box. The higher the "
            "rank, the less one mark is worth: the table under Fights gives the sizes."
        ),
        Figure.TRACK,
        tr(
            "You choose when to try for the end. Your score is then the number of full boxes, against "
            "the challenge dice alone: no action die, no stat, and no momentum for good or ill."
        ),
    ],
    tr("Fights"): [
        tr(
            "Enter the Fray to begin. Initiative says who is pressing whom: with it you Strike, and "
            "without it you Clash. A strong hit wins or keeps it and anything less gives it away, unless "
            "the move says otherwise. Only a strong hit lets you try to End the Fight."
        ),
        tr(
            "You deal 2 harm with a deadly weapon and 1 without, and each point is one mark on the "
            "foe's track. When the foe hurts you, Endure Harm by its rank."
        ),
        Figure.FOES,
    ],
    tr("Oracles"): [
        tr(
            "When you do not know what is true, ask. Say how likely a yes is, and a hundred-sided roll "
            "decides: 9 times in 10 if it is almost certain, 3 in 4 if likely, 1 in 2 at 50/50, 1 in 4 "
            "if unlikely, and 1 in 10 for a small chance. Doubles, such as 44, make the answer extreme "
            "or add a twist. For an open question, roll on a table and take the first idea that fits."
        )
    ],
}
