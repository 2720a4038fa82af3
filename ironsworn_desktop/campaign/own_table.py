"""An oracle table that the player wrote."""

from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.i18n import tr

PLAIN_LIST = "plain"


class OwnTable(Record):
    """`text` is the list as it was typed, so that one with a gap is still saved, and can be mended.

    `dice` is how the player settled a list that can be read in several ways: the name of dice, or
    `PLAIN_LIST`. It is "" until then. None, in a file that lacks the field, stands for `PLAIN_LIST`
    wherever the numbers are unclear.
    """

    name: str
    text: str = ""
    order: int = 0
    dice: str | None = None

    @property
    def title(self) -> str:
        return self.name.strip() or tr("Unnamed table")
