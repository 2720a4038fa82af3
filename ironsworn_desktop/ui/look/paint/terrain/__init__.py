"""Paints a generated map, in ink and thin washes."""

from ironsworn_desktop.campaign.terrain import Drawing, SeaChart, Starfield, Terrain
from ironsworn_desktop.ui.look.paint.terrain.art import TerrainArt
from ironsworn_desktop.ui.look.paint.terrain.sea_chart import SeaChartArt
from ironsworn_desktop.ui.look.paint.terrain.starfield import StarfieldArt

__all__ = ["Art", "TerrainArt", "art_of", "title_on"]

Art = TerrainArt | StarfieldArt


def title_on(terrain: Drawing, name: str) -> str:
    """The title in the frame of a map that the player calls `name`."""
    return " ".join(name.split())[:60] if isinstance(terrain, SeaChart | Starfield) else terrain.title


def art_of(terrain: Drawing, name: str) -> Art:
    title = title_on(terrain, name)
    if isinstance(terrain, Starfield):
        return StarfieldArt(terrain, title)
    assert isinstance(terrain, Terrain)
    return SeaChartArt(terrain, title) if isinstance(terrain, SeaChart) else TerrainArt(terrain)
