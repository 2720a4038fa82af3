"""The list of shortcuts: those of the menus, read off their actions, and the keys that widgets take."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    CommandWords,
    column,
    label,
    row,
    section_heading,
    table,
    title_of_item,
)
from ironsworn_desktop.ui.widgets.dialog_frame import Dialog, fit_to_screen, framed, head
from ironsworn_desktop.ui.widgets.scroll import Scroll


class Described(str):
    """Keys that are given in words, such as "Any letter". Qt would read a comma in them as a key."""

    __slots__ = ()


class Shortcut(NamedTuple):
    keys: tuple[str, ...]  # as Qt writes them in English, unless they are `Described`
    result: str


def shortcuts(bar: QMenuBar) -> dict[str, list[Shortcut]]:
    """The shortcuts, by the place where they work."""
    return {
        tr("Anywhere"): [
            *_of_menus(bar),
            Shortcut((Described(tr("Esc, in a menu")),), tr("Close it, and go back to where you were")),
            Shortcut(("Tab", "Shift+Tab"), tr("Go to the next control; go back")),
        ],
        tr("While writing"): [
            Shortcut(("Ctrl+B", "Ctrl+I"), tr("Bold; italics")),
            Shortcut(("Enter", "Shift+Enter"), tr("Start a paragraph; break the line")),
            Shortcut(("Ctrl+L",), tr("Link the selected name, or make its page")),
            Shortcut(("Ctrl+Enter",), tr("Open the link at the caret")),
            Shortcut(("F7",), tr("Correct the last misspelt word")),
        ],
        tr("On the move card"): [
            Shortcut((Described(tr("1 to 9, then 0")),), tr("Roll that stat, or take that choice")),
            Shortcut(("PgUp", "PgDown"), tr("Scroll the move's text")),
            Shortcut(("Enter",), tr("Go on from a name to its rank, or press the filled button")),
            Shortcut(("Esc",), tr("Put away a move that is not yet rolled")),
            Shortcut(("Space",), tr("Tick a box, choose a track or a rank, or reroll a die")),
            Shortcut((Described(tr("0 to 9")),), tr("Turn the die that has the focus")),
            Shortcut((Described(tr("Any letter")),), tr("Start writing in the journal")),
        ],
        tr("On the sheet"): [
            Shortcut(("Up", "Down"), tr("Change a meter")),
            Shortcut(("Right", "Left"), tr("Add a tick to a track; take one away")),
            Shortcut(("PgUp", "PgDown"), tr("Mark a track by its rank; take a mark back")),
            Shortcut(("Alt+Up", "Alt+Down"), tr("Move a track or an asset")),
        ],
        tr("On a roll in the journal"): [
            Shortcut(("Space",), tr("Show or hide its sums")),
            Shortcut(("Enter", "F2"), tr("Edit it")),
            Shortcut(("Shift+Enter", "Ctrl+Enter"), tr("Write above; write below")),
            Shortcut(("Alt+Up", "Alt+Down"), tr("Move it")),
            Shortcut(("Ctrl+C",), tr("Copy it")),
            Shortcut(("Del",), tr("Delete it")),
        ],
        tr("On the map"): [
            Shortcut((Described(tr("Arrows")),), tr("Move the sight; with Ctrl, finely")),
            Shortcut(("+", "-", "0"), tr("Zoom in; zoom out; show the whole map")),
            Shortcut(("Enter",), tr("Click at the sight, or lower and lift the pen")),
            Shortcut((Described(tr("Shift+arrows")),), tr("Move what is selected")),
            Shortcut(("Del",), tr("Remove what is selected")),
            Shortcut(("Ctrl+V",), tr("Make a map of the picture on the clipboard")),
            Shortcut(("Esc",), tr("Put down the tool, or close the page or the list")),
        ],
        tr("In the lists of moves and oracles"): [
            Shortcut(("Enter",), tr("Make the move, or roll the table")),
            Shortcut(("Right",), tr("Read it first")),
            Shortcut(("Esc",), tr("Go back")),
        ],
    }


def _of_menus(bar: QMenuBar) -> Iterator[Shortcut]:
    for menu in bar.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
        for action in menu.actions():
            if keys := action.shortcut().toString():
                name = (action.data() or CommandWords()).name or title_of_item(action)
                yield Shortcut((keys,), name.removesuffix("…"))


class ShortcutList(Dialog):
    def __init__(self, parent: QWidget, bar: QMenuBar) -> None:
        super().__init__(parent, tr("Keyboard shortcuts"))
        grid = table(MARGIN, TIGHT)
        for place, listed in shortcuts(bar).items():
            heading = section_heading(place)
            heading.setContentsMargins(0, MARGIN if grid.count() else 0, 0, TIGHT)
            grid.addLayout(heading, grid.rowCount(), 0, 1, 2)
            for keys, result in listed:
                line = grid.rowCount()
                grid.addLayout(row(*map(_key_cap, keys), "stretch", gap=TIGHT), line, 0)
                grid.addWidget(label(result, wrap=True), line, 1)
        scroll = Scroll(column(grid, "stretch", margins=(GAP, GAP, GAP, GAP)), tr("Keyboard shortcuts"))
        footer = row("stretch", Button(tr("Close"), self.accept, "primary"))
        self.setLayout(framed(head("play/oracle", self.windowTitle()), scroll, footer=footer))
        fit_to_screen(self, 580, 720)
        scroll.setFocus()


def _key_cap(keys: str) -> QWidget:
    native = QKeySequence.SequenceFormat.NativeText
    return label(
        keys if isinstance(keys, Described) else QKeySequence(keys).toString(native), Type.SMALL, "key"
    )
