"""The Preferences dialog, and the list of shortcuts."""
