"""Labels, buttons, menus and layouts in the theme. All take plain text, so a player's words stay words."""

import re
from collections.abc import Callable
from typing import Literal, Self, TypeVar

from PySide6 import QtGui
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.ui.look.style import fonts_kept
from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.widgets.emblem import Emblem

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_LEAST_PADDING = 3

Part = QWidget | QLayout | int | Literal["stretch"]  # a number is a gap
Margins = tuple[int, int, int, int]  # left, top, right, bottom
Box = TypeVar("Box", bound=QBoxLayout)


def set_role(widget: QWidget, role: str) -> None:
    """Give a widget one of the looks in style.qss."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            with fonts_kept([widget]):
                widget.style().unpolish(widget)
                widget.style().polish(widget)


def set_tip(widget: QWidget, text: str, *, spoken: str | None = None) -> None:
    """Set the tooltip and, unless `spoken` differs, what a screen reader says after the name."""
    widget.setProperty("tip", text)
    widget.setProperty("spoken", text if spoken is None else spoken)
    _describe(widget)


def set_meaning(widget: QWidget, meaning: str) -> None:
    """Set what a control stands for in the game. It is kept when the tip changes."""
    if meaning != widget.property("meaning"):
        widget.setProperty("meaning", meaning)
        _describe(widget)


def _describe(widget: QWidget) -> None:
    """The meaning is read out last, where those who know it can cut it short."""
    meaning, tip, spoken = (widget.property(name) for name in ("meaning", "tip", "spoken"))
    shown = "\n\n".join(filter(None, (meaning, tip)))
    widget.setToolTip(shown and QtGui.Qt.convertFromPlainText(shown, Qt.WhiteSpaceMode.WhiteSpaceNormal))
    widget.setAccessibleDescription("\n".join(filter(None, (spoken, meaning))))


def no_mnemonic(text: str) -> str:
    return text.replace("&", "&&").replace("\t", " ").replace("\n", " ")


def surface(role: str) -> QFrame:
    frame = QFrame()
    set_role(frame, role)
    return frame


def rule() -> QFrame:
    line = surface("rule")
    line.setFixedHeight(1)
    return line


def label(
    text: str = "", face: Type = Type.CONTROL, role: str = "", *, wrap: bool = False, centred: bool = False
) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setFont(face.font())
    widget.setWordWrap(wrap)
    if centred:
        widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    set_role(widget, role)
    return widget


def section_heading(title: str, *buttons: QWidget) -> QHBoxLayout:
    """A title, a hairline across the spare width, and the section's buttons."""
    heading = row(label(title, Type.SECTION, "muted"), rule(), *buttons)
    heading.setStretch(1, 1)
    return heading


def set_shown(widget: QWidget, shown: bool) -> None:
    """`setVisible(True)` would style a new widget and lay it out, and its window would then do so again."""
    if widget.isHidden() or not shown:
        widget.setVisible(shown)


def show_text(widget: QLabel, text: str) -> None:
    """A label with nothing to say takes no room."""
    widget.setText(text)
    widget.setHidden(not text)


def empty_state(title: str, advice: str, emblem: str = "world/region") -> QFrame:
    heading = label(title, Type.TITLE, "muted", centred=True)
    words = label(advice, Type.ASIDE, "muted", wrap=True, centred=True)
    crest = row(rule(), Emblem(emblem, 36, lambda theme: theme.line), rule(), gap=12)
    return holding(column(crest, GAP, heading, words, gap=0, margins=(40, 20, 40, 16)))


def discard(widget: QWidget) -> None:
    """Remove a widget, which may be in the middle of sending a signal."""
    widget.hide()
    widget.deleteLater()


class Button(QPushButton):
    """Takes focus from the keyboard only, so a click leaves no ring behind. Enter presses it."""

    def __init__(
        self,
        text: str,
        pressed: Callable[[], object] | None = None,
        role: str = "",
        face: Type = Type.BUTTON,
        *,
        name: str = "",
    ) -> None:
        """`name` is for screen readers, where the text alone will not do."""
        super().__init__(no_mnemonic(text))
        self.setFont(face.font())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.setAccessibleName(name)
        set_role(self, role)
        if pressed:
            self.clicked.connect(lambda: pressed())

    @classmethod
    def with_menu(
        cls, text: str, fill: Callable[[QMenu], None], role: str = "", face: Type = Type.BUTTON
    ) -> Self:
        """`fill` fills the menu afresh each time that it opens."""
        button = cls(text, None, role, face)
        button.setMenu(live_menu(QMenu(button), fill))
        return button

    def set_text(self, text: str) -> None:
        self.setText(no_mnemonic(text))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Squeezed, it gives up its padding and then the end of its text. Qt would cut off both ends."""
        if self.width() >= self.sizeHint().width() or len(self.text()) <= 1:
            super().paintEvent(event)
            return
        from PySide6.QtWidgets import QStyle, QStyleOptionButton, QStylePainter

        self.initStyleOption(option := QStyleOptionButton())
        with (painter := QStylePainter(self)):
            painter.drawControl(QStyle.ControlElement.CE_PushButtonBevel, option)
            room = self.width() - 2 * _LEAST_PADDING
            option.text = self.fontMetrics().elidedText(
                self.text(), Qt.TextElideMode.ElideRight, room, Qt.TextFlag.TextShowMnemonic
            )
            painter.drawControl(QStyle.ControlElement.CE_PushButtonLabel, option)


class CloseButton(Button):
    """A cross that gives up the focus as it is pressed, since the next thing may then take its row."""

    def __init__(self, name: str, pressed: Callable[[], object]) -> None:
        super().__init__("×", self._give_up_focus, "quiet", Type.NUMBER, name=name)
        self.setFixedSize(26, 26)
        self.clicked.connect(lambda: pressed())

    def _give_up_focus(self) -> None:
        holder = self.parentWidget()
        while holder and holder.focusProxy():
            holder = holder.parentWidget()
        if holder and self.hasFocus():
            holder.setFocus()


def live_menu(menu: QMenu, fill: Callable[[QMenu], None]) -> QMenu:
    def refill() -> None:
        for submenu in menu.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            submenu.deleteLater()
        menu.clear()
        fill(menu)

    menu.addAction("…").setEnabled(False)  # macOS leaves an empty menu off its bar.
    menu.aboutToShow.connect(refill)
    return menu


class CommandWords(Frozen):
    """How the palette finds a menu item. Give it to the item by `setData`."""

    name: str = ""  # if the rest of the title only describes: "Undo: Roll Strike" is no way to strike
    synonyms: str = ""
    must_type: str = ""  # a drastic command's verb, to be spelt out: "delve" is one slip from "delete"
    in_palette: bool = True  # False if the palette has a result of its own for it, or no use for it


def title_of_item(action: QAction) -> str:
    """A menu item's text, as it is drawn."""
    return re.sub(r"&(.)", r"\1", action.text())


def add_item(menu: QMenu, text: str, chosen: Callable[[], object], *, checked: bool | None = None) -> QAction:
    action = menu.addAction(no_mnemonic(text))
    action.setMenuRole(QAction.MenuRole.NoRole)  # Or macOS would make a character called Exit its Quit item.
    action.triggered.connect(lambda: chosen())
    if checked is not None:
        action.setCheckable(True)
        action.setChecked(checked)
    return action


def row(
    *parts: Part, gap: int = GAP, margins: Margins = (0, 0, 0, 0), grow: Part | None = None
) -> QHBoxLayout:
    """`grow` is the part that takes the spare room."""
    return _filled(QHBoxLayout(), parts, gap, margins, grow)


def column(
    *parts: Part, gap: int = GAP, margins: Margins = (0, 0, 0, 0), grow: Part | None = None
) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margins, grow)


def table(gap: int, line_gap: int) -> QGridLayout:
    """A grid whose second column takes the spare width."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(gap)
    grid.setVerticalSpacing(line_gap)
    grid.setColumnStretch(1, 1)
    return grid


def holding(layout: QLayout, role: str = "") -> QFrame:
    frame = surface(role)
    frame.setLayout(layout)
    return frame


def _filled(box: Box, parts: tuple[Part, ...], gap: int, margins: Margins, grow: Part | None) -> Box:
    box.setSpacing(gap)
    box.setContentsMargins(*margins)
    for part in parts:
        if isinstance(part, QWidget):
            box.addWidget(part, int(part is grow))
        elif isinstance(part, QLayout):
            box.addLayout(part, int(part is grow))
        elif isinstance(part, int):
            box.addSpacing(part)
        else:
            box.addStretch(1)
    return box
