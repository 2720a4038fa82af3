"""Ironsworn: Starforged."""
