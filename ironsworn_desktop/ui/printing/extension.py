"""The places where a game or an expansion adds to the printed sheet."""

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.ui.printing.flow import ColumnStyle, Section


class PrintExtension:
    """A section with no strips is left out."""

    def __init__(self, state: State, character: Character, style: ColumnStyle) -> None:
        self.state, self.character, self.style = state, character, style

    def before_experience(self) -> list[Section]:
        """Sections that belong on the first page."""
        return []

    def after_notes(self) -> list[Section]:
        """Sections that may wait for a further page."""
        return []
