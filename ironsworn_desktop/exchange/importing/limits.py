"""How much of each thing an import takes. A small file could otherwise ask for hours of work."""

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr


class TooMuchError(PlainError):
    """Whoever knows which file is being read makes a `FileError` of this."""


class Quota(Frozen):
    most: int
    things: str

    def check(self, count: int) -> None:
        if count > self.most:
            raise TooMuchError(
                tr("it holds over {n:,} {things}, too many to import.", n=self.most, things=self.things)
            )


MAPS = Quota(200, tr("maps or sectors"))
MARKS = Quota(2000, tr("pins, labels, lines and passages on one map"))
SHARED_COPIES = Quota(2000, tr("copies of shared cards, with one for each active character"))
TREASURES = Quota(1000, tr("treasures"))
FLAGS = Quota(1000, tr("flags"))
ROLES = Quota(100, tr("roles of one connection"))
