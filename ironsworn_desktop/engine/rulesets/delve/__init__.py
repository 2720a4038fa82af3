"""Ironsworn: Delve, an expansion of the classic game."""
