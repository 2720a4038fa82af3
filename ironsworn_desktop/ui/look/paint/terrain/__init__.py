"""Paints a generated map, in ink and thin washes."""

from ironsworn_desktop.ui.look.paint.terrain.art import TerrainArt

__all__ = ["TerrainArt"]
