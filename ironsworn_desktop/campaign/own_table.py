"""An oracle table that the player wrote."""

from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.i18n import tr


class OwnTable(Record):
    """`text` is the list as it was typed, so that one with a gap is still saved, and can be mended."""

    name: str
    text: str = ""
    order: int = 0

    @property
    def title(self) -> str:
        return self.name.strip() or tr("Unnamed table")
