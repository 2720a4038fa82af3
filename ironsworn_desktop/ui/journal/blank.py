"""What the journal says when it has no entry to show."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.journal.scroll import Scroll
from ironsworn_desktop.ui.look.theme import MARGIN, TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import column, label


class Blank(QFrame):
    def __init__(self, view: Scroll) -> None:
        super().__init__(view)
        self._view = view
        self.title = label(face=Type.TITLE, wrap=True)
        self._advice = label(face=Type.ASIDE, role="muted", wrap=True)
        for each in (self.title, self._advice):
            each.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        sides = (2 * MARGIN, 0, 2 * MARGIN, 0)
        self.setLayout(column("stretch", self.title, self._advice, "stretch", gap=TIGHT, margins=sides))
        self.hide()
        view.moved.connect(self._follow)

    def _follow(self) -> None:
        model = self._view.rows
        self.setVisible(not model.entries)
        if model.entries:
            return
        if model.is_cut_short:
            title, advice = tr("This page cannot be read"), tr("Other chapters may still open.")
        elif model.journal_filter.phrases:
            title, advice = tr("Nothing found"), tr("Try fewer words, or only the start of one.")
            if model.journal_filter.prose_only:
                advice = tr("Moves and oracles are hidden, so they were not searched.")
        elif model.journal_filter.prose_only and model.journal.entry_before(None):
            title, advice = tr("No story yet"), tr("So far there are only mechanics, and they are hidden.")
        else:
            title = tr("Your saga starts here")
            advice = tr("Write what happens below. Each roll you make is set down between your words.")
        self.title.setText(title)
        self._advice.setText(advice)
        self.setGeometry(self._view.rect())
