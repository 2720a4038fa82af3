"""The card that tells a lesson or a hint."""

from collections.abc import Callable
from dataclasses import dataclass, field
from operator import attrgetter

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.paint.shapes import stroke
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type, colours
from ironsworn_desktop.ui.widgets.basic import Button, CloseButton, column, label, row, set_role, show_text
from ironsworn_desktop.ui.widgets.emblem import Emblem
from ironsworn_desktop.ui.widgets.notice import announce

_PITCH = 11

Command = tuple[str, Callable[[], object]]  # a button's text, and what it does


@dataclass(frozen=True, kw_only=True)
class Telling:
    """All that the card shows at one time."""

    title: str
    emblem: str
    story: str = ""
    task: str
    steps: tuple[bool, ...] = ()  # whether each is over
    main: Command | None = field(default=None, compare=False)
    skip: Command | None = field(default=None, compare=False)
    close: Command = field(compare=False)  # its text is the cross's name


class _Steps(QWidget):
    """A dot for each step, filled once it is over."""

    def __init__(self) -> None:
        super().__init__()
        self._steps: tuple[bool, ...] = ()

    def show_steps(self, steps: tuple[bool, ...]) -> None:
        self._steps = steps
        self.setAccessibleName(tr("{done} of {all} steps done", done=sum(steps), all=len(steps)))
        self.setFixedSize(len(steps) * _PITCH, _PITCH)
        self.setVisible(bool(steps))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(stroke(colours().spirit, 1.2))
            for place, is_over in enumerate(self._steps):
                painter.setBrush(colours().spirit if is_over else Qt.BrushStyle.NoBrush)
                painter.drawEllipse(QPointF((place + 0.5) * _PITCH, _PITCH / 2), 3, 3)


class TeachingCard(QFrame):
    """The card takes room of its own, and never takes the focus unasked."""

    def __init__(self) -> None:
        super().__init__()
        set_role(self, "lesson")
        self.telling: Telling | None = None
        self._emblem = Emblem("play/dice", 22, attrgetter("spirit"))
        self._title, self._steps = label("", Type.HEADING), _Steps()
        self._story, self._task = (
            label("", Type.ASIDE, wrap=True),
            label("", Type.CONTROL, "spirit", wrap=True),
        )
        self._main = Button("", lambda: self._press("main"), "primary")
        self._skip = Button("", lambda: self._press("skip"), "quiet", Type.SMALL, name=tr("Skip this step"))
        self._close = CloseButton("", lambda: self._press("close"))
        for words in (self._story, self._task):
            words.setMinimumWidth(1)  # A long word does not widen the column.
        heading = row(
            self._emblem, self._title, TIGHT, self._steps, "stretch", self._skip, self._close, gap=6
        )
        foot = row(self._task, self._main, gap=12, margins=(0, 0, TIGHT, 0), grow=self._task)
        self._parts = column(heading, self._story, foot, gap=TIGHT, margins=(12, TIGHT, 6, GAP))
        self.setLayout(self._parts)
        self.hide()

    @property
    def entrance(self) -> QWidget:
        """The button that takes the focus when the keyboard arrives."""
        return next(each for each in (self._main, self._skip, self._close) if not each.isHidden())

    @property
    def has_keys(self) -> bool:
        return self.isAncestorOf(self.window().focusWidget() or self.window())

    def tell(self, telling: Telling | None) -> None:
        is_new, self.telling = telling != self.telling, telling
        self.setVisible(telling is not None)
        if telling is None:
            return
        if self._skip.hasFocus() and not telling.skip:
            self._main.setFocus()
        for button, command in ((self._main, telling.main), (self._skip, telling.skip)):
            button.setVisible(command is not None)
            button.set_text(command[0] if command else "")
        if is_new:
            self._emblem.set_emblem(telling.emblem)
            self._title.setText(telling.title)
            self._steps.show_steps(telling.steps)
            show_text(self._story, telling.story)
            self._task.setText(telling.task)
            self._close.setAccessibleName(telling.close[0])
            words = " ".join(filter(None, (f"{telling.title}.", telling.story, telling.task)))
            for button in (self._main, self._skip, self._close):
                button.setAccessibleDescription(words if button is self.entrance else "")
            QTimer.singleShot(0, self, lambda: announce(self, words))  # after what the step did
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """A splitter does not ask for the height that a width needs."""
        self._parts.activate()
        self.setFixedHeight(self._parts.totalHeightForWidth(self.width()))

    def _press(self, which: str) -> None:
        if command := getattr(self.telling, which, None):
            command[1]()
