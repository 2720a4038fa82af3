"""The party's wealth, in a game that counts it."""

from typing import Annotated

from ironsworn_desktop.campaign.record import Limit, Value
from ironsworn_desktop.i18n import tr

MOST_VALUE = 5


class Treasure(Value):
    name: str = ""
    value: Annotated[int, Limit(ge=0, le=MOST_VALUE)] = 1  # what is left of it

    @property
    def title(self) -> str:
        return self.name.strip() or tr("Unnamed treasure")


class Ledger(Value):
    treasures: tuple[Treasure, ...] = ()
    upkeep: Annotated[int, Limit(ge=0, le=MOST_VALUE)] = 1  # what the party's command costs at each payment

    @property
    def wealth(self) -> int:
        return sum(treasure.value for treasure in self.treasures)
