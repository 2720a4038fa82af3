"""A keystroke on the journal's page, repainted, against one in a bare QTextEdit of the same size and type."""

from itertools import count
from statistics import median
from time import perf_counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTextEdit

from tests.benchmarks.framework import Comparison, benchmark, interleaved
from tests.stage import sample_campaign, settle, window_on

PLAIN = (
    "Snow had filled the cairn road by dusk, and I went on by the line of the ridge until the light failed. "
)
MARKED = "I wrapped the *iron bell* in my cloak, with [[Kira]] breaking the **deep** drifts ahead of me. "
SENTENCES = 4  # to a paragraph


def typist(edit, sentence):
    """Types a sentence at each call, and gives the mean milliseconds of a key."""
    turns = count(1)

    def type_a_sentence():
        edit.setFocus()
        settle()
        keys = [*sentence] if next(turns) % SENTENCES else [*sentence, Qt.Key.Key_Return]
        start = perf_counter()
        for key in keys:
            QTest.keyClick(edit, key)
            settle()
        return (perf_counter() - start) * 1000 / len(keys)

    return type_a_sentence


def compare_keystrokes(title, window, sentence=PLAIN):
    page = window.campaign_view.play.journal.page
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    window.campaign_view.write()
    QTest.keyClicks(page, "Dawn. ")
    QTest.qWait(3000)  # The dictionary loads at the first pause.
    bare = QTextEdit(window, font=page.font(), plainText=page.toPlainText())
    bare.setGeometry(0, 0, page.width(), page.height())
    bare.moveCursor(QTextCursor.MoveOperation.End)
    bare.show()
    try:
        samples = interleaved(typist(page, sentence), typist(bare, sentence), runs=4 * SENTENCES)
        return Comparison(title, *map(median, samples), 3)
    finally:
        bare.deleteLater()
        window.controller.flush()


@benchmark
def keystroke(folder):
    with window_on(sample_campaign(folder)) as window:
        yield compare_keystrokes("A keystroke on the page", window)
        yield compare_keystrokes("The same, with emphasis and links", window, MARKED)
