"""Where a character's experience came from, and where it went."""

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.character import Experience
from ironsworn_desktop.i18n import signed, tr
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import column, discard, holding, label, row, shortened
from ironsworn_desktop.ui.widgets.scroll import SnugScroll


def account(experience: Experience) -> list[tuple[int, str]]:
    """The newest first, and last what was set by hand. It adds up to what is unspent."""
    points = [lesson.points for lesson in experience.history]
    by_hand = (
        (experience.earned - sum(each for each in points if each > 0), tr("Earned, set by hand")),
        (-experience.spent - sum(each for each in points if each < 0), tr("Spent, set by hand")),
    )
    lessons = [(lesson.points, lesson.why) for lesson in reversed(experience.history)]
    return lessons + [line for line in by_hand if line[0]]


class Lessons(SnugScroll):
    def __init__(self) -> None:
        lines = column(gap=0)
        super().__init__(lines, tr("History of experience"))
        self._column = lines
        self._lines: QWidget | None = None
        self.setMaximumHeight(220)

    def show_experience(self, experience: Experience) -> None:
        lines = column(gap=TIGHT)
        for points, why in account(experience):
            number = label(signed(points), Type.BUTTON, "strong_hit" if points > 0 else "muted")
            number.setMinimumWidth(24)
            line = row(number, label(shortened(why, 120), Type.SMALL, wrap=True))
            line.setStretch(1, 1)
            lines.addLayout(line)
        if not lines.count():
            lines.addWidget(label(tr("Fulfil a vow to earn experience."), Type.SMALL, "muted"))
        if self._lines:
            discard(self._lines)
        self._lines = holding(lines)
        self._column.addWidget(self._lines)
        self._lines.show()
