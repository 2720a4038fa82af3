"""Asking the oracles: tables, combined rolls, and the player's own lists."""
