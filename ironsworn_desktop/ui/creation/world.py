"""The page for the world's truths."""

from ironsworn_desktop.engine.rulesets.classic.creation import take_up_starter
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.page import StagePage, prose
from ironsworn_desktop.ui.widgets.basic import column
from ironsworn_desktop.ui.world.truths import TruthsPage


class WorldPage(StagePage):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        truths = TruthsPage(controller)
        truths.starter_chosen.connect(lambda _subject, starter: controller.perform(take_up_starter, starter))
        story = tr(
            "No two Ironlands are alike. Pick what stirs you, or let the dice decide. "
            "Each truth comes with a quest that you could make your first."
        )
        parts = column(prose(story), truths)
        parts.setStretch(1, 1)
        self.setLayout(parts)
