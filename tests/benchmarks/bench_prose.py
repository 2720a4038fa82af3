"""A keystroke in the prose editor, repainted, against one in a bare QTextEdit that holds the same text."""

from itertools import cycle

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFocusEvent, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextEdit

from ironsworn_desktop.ui.prose.edit import ProseEdit
from ironsworn_desktop.ui.prose.spelling import spelling_of
from tests.benchmarks.framework import benchmark, compare_times
from tests.stage import sample_campaign, window_on

PARAGRAPH = (
    "Snow had filled the *cairn road* by dusk. I wrapped the **iron bell** in my cloak so that it would not "
    "ring, and went on by the line of the ridge, with [[Burr|the hound]] breaking teh drifts ahead of me. "
) * 3
PARAGRAPHS = 300


def typist(editor, font):
    editor.setFont(font)
    editor.textCursor().insertText("\n".join([PARAGRAPH] * PARAGRAPHS))
    editor.resize(560, 700)
    editor.show()
    editor.moveCursor(QTextCursor.MoveOperation.End)
    QTest.qWait(500)
    QApplication.sendEvent(editor, QFocusEvent(QEvent.Type.FocusIn))  # Both act as if they had the focus.
    keys = cycle("Someone had cut the rope bridge and tied it again, badly. ")

    def press():
        QTest.keyClicks(editor, next(keys))
        QApplication.processEvents()

    return press


@benchmark
def prose_editor(folder):
    with window_on(sample_campaign(folder)) as window:
        spelling_of(window.controller).load()
        ours, bare = ProseEdit(window.controller, "Prose"), QTextEdit()
        presses = typist(ours, ours.font()), typist(bare, ours.font())
        yield compare_times("Keystroke in the prose editor, against a bare one", *presses, target=3, runs=200)
        ours.close()
        bare.close()
