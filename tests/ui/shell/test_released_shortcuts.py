"""The first release's shortcuts keep their meaning."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

SHORTCUTS = {
    "Ctrl+N": "New campaign",
    "Ctrl+O": "Open…",
    "Ctrl+P": "Print and export…",
    "Ctrl+Q": "Quit",
    "Ctrl+Z": "Undo",
    "Ctrl+F": "Find in the journal",
    "Ctrl+,": "Preferences…",
    "Ctrl+K": "Open the palette",
    "Ctrl+J": "Write in the journal",
    "F6": "Go to the next pane",
    "Ctrl+B": "Burn momentum",
    "Ctrl++": "Larger text",
    "Ctrl+=": "Larger text",
    "Ctrl+-": "Smaller text",
    "Ctrl+0": "Usual text size",
    "F1": "Rules summary",
    "Ctrl+/": "Keyboard shortcuts",
    QKeySequence.StandardKey.Redo: "Redo",
}


def test_each_shortcut_belongs_to_the_same_command_and_to_no_other(player):
    actions = [action for menu in player.window.menuBar().findChildren(QMenu) for action in menu.actions()]

    def commands(keys):
        bound = (each for each in actions if QKeySequence(keys) in each.shortcuts())
        return [each.text().replace("&", "").partition(":")[0] for each in bound]

    assert {keys: commands(keys) for keys in SHORTCUTS} == {keys: [name] for keys, name in SHORTCUTS.items()}
