"""How far a character's momentum and meters can go. It is derived, never stored."""

from collections.abc import Mapping

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.sheet_rules import Debility
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.rules import momentum


class Limits(Frozen):
    debilities: int  # all that count as one, assets too
    meter_maximums: Mapping[str, int]
    blocked: Mapping[str, Debility]  # meters that cannot rise, and why
    reset_change: int = 0  # what cards add to momentum's reset,
    maximum_change: int = 0  # and to its maximum
    reset_change_in_a_fight: int = 0  # and to its reset while a fight lasts

    @property
    def momentum_reset(self) -> int:
        return min(momentum.reset(self.debilities, self.reset_change), self.maximum("momentum"))

    def shown_reset(self, *, in_a_fight: bool) -> int:
        """The reset that the sheet shows, and that a burn leaves."""
        raised = self.reset_change_in_a_fight if in_a_fight else 0
        return min(self.momentum_reset + raised, self.maximum("momentum"))

    @property
    def momentum_track(self) -> range:
        """The values that momentum can be set to by hand."""
        return range(momentum.LOWEST, momentum.highest(self.maximum_change) + 1)

    def maximum(self, meter: str) -> int:
        if meter == "momentum":
            return momentum.maximum(self.debilities, self.maximum_change)
        return self.meter_maximums[meter]

    @staticmethod
    def minimum(meter: str) -> int:
        return momentum.LOWEST if meter == "momentum" else 0


def limits_of(character: Character, library: Library) -> Limits:
    marked = [each for key, each in library.sheet.debilities.items() if key in character.debilities]
    held = held_assets(character, library)
    cards = [each.card for each in held]
    return Limits(
        debilities=len(marked) + sum(each.debilities(character.aboard) for each in held),
        meter_maximums={key: meter.maximum for key, meter in library.sheet.meters.items()},
        blocked={meter: debility for debility in marked for meter in debility.blocks},
        reset_change=sum(card.momentum_reset for card in cards),
        maximum_change=sum(card.momentum_maximum for card in cards),
    )
