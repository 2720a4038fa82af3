"""Asks which of a file's campaigns to import."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.exchange.importing.request import SeveralCampaignsError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.widgets.basic import Button, column, fit_to_screen, label, row, shortened
from ironsworn_desktop.ui.widgets.dialog_frame import Dialog, framed
from ironsworn_desktop.ui.widgets.item_list import Line, LineList


class Chooser(Dialog):
    def __init__(
        self, several: SeveralCampaignsError, parent: QWidget, picked: Callable[[str], object]
    ) -> None:
        super().__init__(parent, tr("Import"))
        choices = several.choices

        def choose(index: int | None) -> None:
            self.accept()
            picked(several.pick_for(index or 0))

        campaigns: LineList[int] = LineList(tr("Campaigns"), int, lambda index: Line(*choices[index]))
        campaigns.show_items(range(len(choices)))
        campaigns.chosen.connect(choose)
        advice = tr(
            "{name} holds {n} campaigns. Each is imported by itself.",
            name=shortened(several.path.name),
            n=len(choices),
        )
        heading = column(
            label(tr("Which campaign?"), Type.NAME), label(advice, role="muted", wrap=True), gap=0
        )
        buttons = row(
            "stretch",
            Button(tr("Cancel"), self.reject),
            Button(tr("Import"), lambda: choose(campaigns.current), "primary"),
        )
        self.setLayout(framed(heading, campaigns, buttons))
        fit_to_screen(self, 520, 200 + 48 * min(len(choices), 7))
        campaigns.setFocus()
