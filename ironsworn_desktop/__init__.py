"""An offline character sheet and journal for the tabletop game Ironsworn."""

__version__ = "1.0.0"
