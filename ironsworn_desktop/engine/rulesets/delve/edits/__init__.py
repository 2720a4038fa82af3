"""Edits to sites, threats and rarities outside any move."""
