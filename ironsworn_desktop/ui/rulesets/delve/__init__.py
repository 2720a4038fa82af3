"""Delve in the window: sites, the failure track, threats and rarities."""
