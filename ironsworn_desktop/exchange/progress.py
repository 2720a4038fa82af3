"""How a long import or export is watched and cancelled."""

from collections.abc import Callable

# Called with how much is done, and out of how much. It cancels the work by raising.
Progress = Callable[[int, int], None]


def unwatched(done: int, total: int) -> None:
    """Progress that nobody follows."""
