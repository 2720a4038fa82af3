"""The parts of the rules summary that every game shares."""

from ironsworn_desktop.engine.ruleset import Figure, Steps, Summary
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Roll

EXAMPLE_ROLL = Roll(action=3, base=2, adds=1, challenge=(4, 7))

BASICS: Summary = {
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
        EXAMPLE_ROLL,
        Figure.OUTCOMES,
    ],
    tr("Matches"): [
        tr(
            "Challenge dice that show the same number bend the story. The outcome stands, and you "
            "invent something more: a lucky turn on a hit, a fresh danger on a miss."
        )
    ],
}

PROGRESS_ROLL = tr(
    "You choose when to try for the end. Your score is then the number of full boxes, against "
    "the challenge dice alone: no action die, no stat, and no momentum for good or ill."
)

ORACLES: Summary = {
    tr("Oracles"): [
        tr(
            "When you do not know what is true, ask. Say how likely a yes is, and a hundred-sided roll "
            "decides: 9 times in 10 if it is almost certain, 3 in 4 if likely, 1 in 2 at 50/50, 1 in 4 "
            "if unlikely, and 1 in 10 for a small chance. Doubles, such as 44, make the answer extreme "
            "or add a twist. For an open question, roll on a table and take the first idea that fits."
        )
    ],
}
