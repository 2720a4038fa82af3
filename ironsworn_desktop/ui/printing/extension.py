"""The places where a game or an expansion adds to the printed sheet."""

from collections.abc import Mapping

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.ui.printing.flow import Grid, Strip


class PrintExtension:
    """Each method gives sections by their titles. A section with no strips is left out."""

    def __init__(self, state: State, character: Character, grid: Grid) -> None:
        self.state, self.character, self.grid = state, character, grid

    def beside_experience(self) -> Mapping[str, list[Strip]]:
        """Sections of half the page's width."""
        return {}

    def below_experience(self) -> Mapping[str, list[Strip]]:
        return {}

    def after_assets(self) -> Mapping[str, list[Strip]]:
        return {}
