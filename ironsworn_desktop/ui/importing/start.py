"""The dialog that lists the programs to import from, and where each keeps its saves."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, Type
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, rule, table
from ironsworn_desktop.ui.widgets.dialog_frame import DIALOG_MARGINS, Dialog


class StartDialog(Dialog):
    def __init__(self, parent: QWidget, files: Callable[[], object], folder: Callable[[], object]) -> None:
        super().__init__(parent, tr("Import"))
        tools = table(MARGIN, GAP)
        for line, (tool, advice) in enumerate(_advice().items()):
            tools.addWidget(label(tool, Type.HEADING), line, 0)
            tools.addWidget(label(advice, wrap=True), line, 1)
        promise = tr(
            "It makes a new campaign and leaves your files alone. You can also drop them on the window."
        )
        first = Button(tr("Choose files…"), lambda: self._leave_for(files), "primary")
        buttons = row(
            Button(tr("Cancel"), self.reject),
            "stretch",
            Button(tr("Choose a folder…"), lambda: self._leave_for(folder)),
            first,
        )
        heading = column(
            label(tr("Bring your saga with you"), Type.NAME), label(promise, role="muted", wrap=True), gap=0
        )
        self.setLayout(column(heading, rule(), tools, rule(), buttons, gap=MARGIN, margins=DIALOG_MARGINS))
        self.ensurePolished()
        self.setFixedSize(640, self.heightForWidth(640))
        first.setFocus()

    def _leave_for(self, ask: Callable[[], object]) -> None:
        self.accept()
        ask()


def _advice() -> dict[str, str]:
    return {
        "Iron Vault": tr("The campaign's folder in your Obsidian vault, or a zip of it."),
        "Iron Journal": tr("The JSON file that it saves of your campaigns."),
        "Foundry VTT": tr("Right-click each actor and Export Data. Choose all the files at once."),
        "Ironsworn Desktop": tr("Exported JSON, or a sheet's PDF with its character attached."),
    }
