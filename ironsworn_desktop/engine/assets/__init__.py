"""The assets that a character holds."""
