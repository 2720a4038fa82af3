"""Preferences, the size of text, and the list of shortcuts."""
