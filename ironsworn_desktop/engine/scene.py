"""The scene that an action works on: a draft of the campaign, with its rules and its dice."""

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.draft import Draft
from ironsworn_desktop.campaign.journal import Journal
from ironsworn_desktop.campaign.message import facts_of
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.limits import Limits
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.rules.dice import Dice


class Scene(Draft):
    def __init__(self, state: State, journal: Journal, ruleset: Ruleset, dice: Dice) -> None:
        super().__init__(state, journal)
        self.ruleset = ruleset
        self.dice = dice
        self.field: str | None = None  # see `Step.field`
        self.is_typing = False  # see `Step.is_typing`
        self.remarks: list[str] = []  # what happened that no number shows

    def fork(self) -> "Scene":
        """A copy to try something on."""
        return Scene(self, self.journal, self.ruleset, self.dice)

    def has_remark(self, remark: str) -> bool:
        return facts_of(remark) in map(facts_of, self.remarks)

    def limits(self, character: Character) -> Limits:
        return self.ruleset.limits(character)
