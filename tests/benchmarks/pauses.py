"""How long the window goes without answering."""

import gc
from itertools import pairwise
from time import perf_counter

from PySide6.QtCore import QEventLoop, QTimer


def longest_pause(start):
    """The longest time between two turns of the event loop, from `start` until it calls what it is given."""
    gc.collect()  # What the last work left is not this one's to pay for.
    turns, loop, timer = [perf_counter()], QEventLoop(), QTimer(interval=5)
    timer.timeout.connect(lambda: turns.append(perf_counter()))
    timer.start()
    QTimer.singleShot(0, lambda: start(lambda *_: QTimer.singleShot(200, loop.quit)))
    loop.exec()
    return max(later - earlier for earlier, later in pairwise(turns)) * 1000
