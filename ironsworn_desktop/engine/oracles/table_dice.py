"""Another name for `pasted.dice`."""

from ironsworn_desktop.engine.oracles.pasted.dice import DigitPool, totals

__all__ = ["DigitPool", "totals"]
