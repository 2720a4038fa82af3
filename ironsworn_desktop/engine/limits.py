"""How far a character's momentum and meters can go. It is derived, never stored."""

from collections.abc import Mapping
from dataclasses import dataclass

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.sheet_rules import Debility
from ironsworn_desktop.engine.held import hand
from ironsworn_desktop.rules import momentum


@dataclass(frozen=True, slots=True)
class Limits:
    debilities: int  # all that count as one, assets too
    meter_maximums: Mapping[str, int]
    blocked: Mapping[str, Debility]  # meters that cannot rise, and why

    @property
    def momentum_reset(self) -> int:
        return momentum.reset(self.debilities)

    def maximum(self, meter: str) -> int:
        return momentum.maximum(self.debilities) if meter == "momentum" else self.meter_maximums[meter]

    @staticmethod
    def minimum(meter: str) -> int:
        return momentum.LOWEST if meter == "momentum" else 0


def limits_of(character: Character, library: Library) -> Limits:
    marked = [each for key, each in library.sheet.debilities.items() if key in character.debilities]
    return Limits(
        debilities=len(marked) + sum(held.card.counts_as_debility for held in hand(character, library)),
        meter_maximums={key: meter.maximum for key, meter in library.sheet.meters.items()},
        blocked={meter: debility for debility in marked for meter in debility.blocks},
    )
