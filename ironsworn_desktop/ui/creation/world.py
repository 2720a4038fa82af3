"""The form for the world's truths."""

from ironsworn_desktop.engine.edits.creation import take_up_starter
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.form import StageForm, prose
from ironsworn_desktop.ui.widgets.basic import column
from ironsworn_desktop.ui.world.truths import TruthsPage


class WorldForm(StageForm):
    def __init__(self, controller: Controller, story: str) -> None:
        super().__init__(controller)
        truths = TruthsPage(controller)
        truths.starter_chosen.connect(lambda _subject, starter: controller.perform(take_up_starter, starter))
        parts = column(prose(story), truths)
        parts.setStretch(1, 1)
        self.setLayout(parts)
