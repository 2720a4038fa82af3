"""The left of the window: the character sheet."""
