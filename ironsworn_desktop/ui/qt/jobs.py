"""How long work on another thread reports its progress, and is cancelled."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from threading import Event

# The work calls it with how much is done, and out of how much. Once the player has cancelled, it raises.
Progress = Callable[[int, int], None]


class SharedProgress:
    """All that the two threads share."""

    def __init__(self) -> None:
        self.reached = (0, 0)
        self.cancelled = Event()

    def report(self, done: int, total: int) -> None:
        if self.cancelled.is_set():
            raise CancelledError
        self.reached = (done, total)
