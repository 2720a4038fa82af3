"""An offline character sheet and journal for Ironsworn, Starforged and Sundered Isles."""

__version__ = "1.1.0"
