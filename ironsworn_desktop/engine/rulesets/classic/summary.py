"""Classic's rules in short."""

from dataclasses import replace

from ironsworn_desktop.engine.ruleset import Figure, Summary
from ironsworn_desktop.engine.teaching.summary import BASICS, EXAMPLE_ROLL, ORACLES, PROGRESS_ROLL
from ironsworn_desktop.i18n import tr

SUMMARY: Summary = {
    **BASICS,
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
        replace(EXAMPLE_ROLL, burned=8),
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
        PROGRESS_ROLL,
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
    **ORACLES,
}
