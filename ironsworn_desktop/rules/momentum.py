"""The bounds of momentum, which debilities narrow and a card of the player's own may move."""

LOWEST = -6
HIGHEST = 10
START = 2

CARD_CHANGES = range(-5, 6)  # what one card may add to the reset or the maximum
CEILING = 15  # of the maximum, however many cards raise it


def highest(change: int = 0) -> int:
    """The top of the track, with `change` added to the maximum by cards."""
    return min(HIGHEST + max(change, 0), CEILING)


def maximum(debilities: int, change: int = 0) -> int:
    return max(min(HIGHEST + change, CEILING) - debilities, 0)


def reset(debilities: int, change: int = 0) -> int:
    """Debilities take the reset no lower than 0, and cards count after that."""
    return max(max(START - debilities, 0) + change, LOWEST)
