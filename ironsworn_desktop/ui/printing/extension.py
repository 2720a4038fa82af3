"""The places where a game or an expansion adds to the printed sheet."""

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.ui.printing.flow import ColumnStyle, Section, Strip


class PrintExtension:
    """A section with no strips is left out."""

    blank_cards = 1  # a game's blank sheet has at least this many

    def __init__(self, state: State, character: Character, style: ColumnStyle) -> None:
        self.state, self.character, self.style = state, character, style

    def under_stats(self, _width: float) -> list[Strip]:
        """Strips across both columns."""
        return []

    def beside_debilities(self) -> list[tuple[str, dict[str, bool]]]:
        """Further columns of check boxes: each a heading, and whether each label is marked."""
        return []

    def before_experience(self) -> list[Section]:
        """Sections that belong on the first page."""
        return []

    def after_experience(self) -> list[Section]:
        """Sections that belong on the first page, if it has room."""
        return []

    def after_notes(self) -> list[Section]:
        """Sections that may wait for a further page."""
        return []
