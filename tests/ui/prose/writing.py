"""Typing into a prose editor, and reading what it shows."""

from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.ui.prose.blocks import blocks_of


def write(field, *parts):
    """A part in angle brackets is a key, and any other is typed."""
    for part in parts:
        if part.startswith("<") and part.endswith(">"):
            keys = QKeySequence(part[1:-1])[0]
            QTest.keyClick(QApplication.activePopupWidget() or field, keys.key(), keys.keyboardModifiers())
        else:
            QTest.keyClicks(field, part)


def select(field, words):
    field.moveCursor(QTextCursor.MoveOperation.Start)
    assert field.find(words)


def point_at(field, words):
    found = field.document().find(words)
    found.setPosition(found.selectionStart() + len(words) // 2)
    return field.cursorRect(found).center()


def styled(field, test):
    """The runs of text whose format passes the test."""
    return [
        block.text().encode("utf-16-le")[2 * run.start : 2 * (run.start + run.length)].decode("utf-16-le")
        for block in blocks_of(field.document())
        for run in block.layout().formats()
        if test(run.format)
    ]


def hidden(field):
    return styled(field, lambda look: look.font().pixelSize() == 1)


def underlined(field):
    return styled(field, lambda look: look.underlineStyle() == look.UnderlineStyle.WaveUnderline)


def menu_items():
    return [each.text() for each in QApplication.activePopupWidget().actions() if each.text()]


def choose(title):
    menu = QApplication.activePopupWidget()
    menu.setActiveAction(next(each for each in menu.actions() if each.text() == title))
    write(menu, "<Return>")
