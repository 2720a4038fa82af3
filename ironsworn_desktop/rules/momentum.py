"""The bounds of momentum, which debilities narrow."""

LOWEST = -6
HIGHEST = 10
START = 2


def maximum(debilities: int) -> int:
    return max(HIGHEST - debilities, 0)


def reset(debilities: int) -> int:
    return max(START - debilities, 0)
