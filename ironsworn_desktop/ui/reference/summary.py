"""The rules in short, in a window that can stay open beside the game."""

from dataclasses import replace

from PySide6.QtWidgets import QDialog, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Roll
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, TIGHT, Type
from ironsworn_desktop.ui.reference.figures import example_roll, example_track, foes_table, outcomes
from ironsworn_desktop.ui.widgets.basic import Button, column, fit_to_screen, holding, label, row, rule
from ironsworn_desktop.ui.widgets.scroll import Scroll

_SIDE = 28


def _sections() -> dict[str, list[str | QWidget]]:
    roll = Roll(action=3, base=2, adds=1, challenge=(4, 7))
    return {
        tr("Action roll"): [
            tr(
                "When the story sets off a move, you throw three dice. The six-sided one is on your side: "
                "with a stat and any adds it makes your score, which stops at 10. The two ten-sided "
                "challenge dice stand against you. A die is beaten only by a higher score, never by a tie."
            ),
            example_roll(roll),
            outcomes(),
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
            example_roll(replace(roll, burned=8)),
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
            example_track(26),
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
            foes_table(),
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


class RulesSummary(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Rules summary"))
        page = column(gap=MARGIN + GAP, margins=(_SIDE, MARGIN, _SIDE, _SIDE))
        self._scroll = Scroll(page, tr("Rules summary"))
        contents = row(gap=TIGHT, margins=(_SIDE - 5, 0, _SIDE, GAP))
        for title, parts in _sections().items():
            body = (label(part, Type.PROSE, wrap=True) if isinstance(part, str) else part for part in parts)
            section = holding(column(label(title, Type.TITLE, "accent"), *body))
            page.addWidget(section)
            contents.addWidget(self._link(title, section))
        contents.addStretch()
        heading = row(label(tr("The rules in short"), Type.NAME), margins=(_SIDE, MARGIN, _SIDE, 0))
        self.setLayout(column(heading, contents, rule(), self._scroll, gap=0))
        self.setMinimumSize(620, 320)
        fit_to_screen(self, 700, 720)
        self._scroll.setFocus()

    def _link(self, title: str, section: QWidget) -> Button:
        return Button(title, lambda: self._scroll.verticalScrollBar().setValue(section.y() - GAP), "link")
