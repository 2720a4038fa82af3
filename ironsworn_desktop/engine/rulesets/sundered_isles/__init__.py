"""Sundered Isles, an expansion of Starforged."""
