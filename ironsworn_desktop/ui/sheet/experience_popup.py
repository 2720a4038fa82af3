"""The popup that shows the history of experience, and in which it is set by hand."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QWidget

from ironsworn_desktop.campaign.character import MAX_EXPERIENCE, Experience
from ironsworn_desktop.i18n import shortened, signed, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import game_extension
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.widgets.basic import (
    ENTER_KEYS,
    Button,
    column,
    discard,
    holding,
    label,
    row,
    rule,
    set_role,
    set_tip,
)
from ironsworn_desktop.ui.widgets.scroll import SnugScroll
from ironsworn_desktop.ui.widgets.stepper import Stepper


def _history(experience: Experience) -> list[tuple[int, str]]:
    """Points and their reasons: the newest first, and last those set by hand. They add up to the unspent."""
    points = [lesson.points for lesson in experience.history]
    by_hand = (
        (experience.earned - sum(each for each in points if each > 0), tr("Earned, set by hand")),
        (-experience.spent - sum(each for each in points if each < 0), tr("Spent, set by hand")),
    )
    lessons = [(lesson.points, lesson.why) for lesson in reversed(experience.history)]
    return lessons + [line for line in by_hand if line[0]]


class _History(SnugScroll):
    def __init__(self, advice: str) -> None:
        lines = column(gap=0)
        super().__init__(lines, tr("History of experience"))
        self._column, self._advice = lines, advice
        self._lines: QWidget | None = None
        self.setMaximumHeight(220)

    def show_experience(self, experience: Experience) -> None:
        lines = column(gap=TIGHT)
        for points, why in _history(experience):
            number = label(signed(points), Type.BUTTON, "strong_hit" if points > 0 else "muted")
            number.setMinimumWidth(24)
            line = row(number, label(shortened(why, 120), Type.SMALL, wrap=True))
            line.setStretch(1, 1)
            lines.addLayout(line)
        if not lines.count():
            lines.addWidget(label(self._advice, Type.SMALL, "muted"))
        if self._lines:
            discard(self._lines)
        self._lines = holding(lines)
        self._column.addWidget(self._lines)
        self._lines.show()


class ExperiencePopup(QFrame):
    def __init__(self, controller: Controller, mapper: SheetMapper, button: QWidget) -> None:
        super().__init__(button.parentWidget(), Qt.WindowType.Popup)
        set_role(self, "card")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # A second click on the button only closes it.
        self._controller, self._button = controller, button
        points = range(MAX_EXPERIENCE + 1)
        earned, spent = Stepper(tr("Experience earned"), points), Stepper(tr("Experience spent"), points)
        mapper.bind(earned.number, "earned", earned.number.valueChanged)
        mapper.bind(spent.number, "spent", spent.number.valueChanged)
        game, steppers = game_extension(controller.state.campaign.ruleset), [earned, spent]
        if game.reserved_experience:
            steppers.append(reserved := Stepper(game.reserved_experience, points))
            mapper.bind(reserved.number, "reserved", reserved.number.valueChanged)
        self._history = _History(game.experience_advice)
        advance = Button(tr("Advance"), self._advance, "primary")
        set_tip(advance, tr("Spend experience on a new asset or an upgrade."))
        self.setLayout(column(*steppers, rule(), self._history, advance, margins=(12, GAP, 12, 12)))
        self.setFixedWidth(300)
        controller.changed.connect(self._refresh)
        self._first = earned.number
        # The window's shortcuts do not reach into a popup.
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(controller.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self).activated.connect(controller.redo)

    def open(self) -> None:
        self.show()
        self._refresh()
        self._first.setFocus()
        self._first.selectAll()

    def _refresh(self) -> None:
        if self.isVisible():
            self._history.show_experience(self._controller.state.character.experience)
            self._history.updateGeometry()
            self.adjustSize()
            self._stand_by_the_button()

    def _stand_by_the_button(self) -> None:
        """Under the button's right end or, where the window ends too soon, above it."""
        below = self._button.mapToGlobal(QPoint(self._button.width() - self.width(), self._button.height()))
        fits = below.y() + self.height() <= self._button.window().geometry().bottom()
        self.move(below if fits else below - QPoint(0, self._button.height() + self.height()))

    def _advance(self) -> None:
        self.close()
        begin_move(self._controller, self._controller.game.ruleset.advance_move)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.close()
        else:
            super().keyPressEvent(event)
