"""The one quiet row above the journal."""

from PySide6.QtWidgets import QFrame

from ironsworn_desktop.campaign.text.search import phrases_in
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, label, row, set_role, set_tip
from ironsworn_desktop.ui.widgets.search import SearchField

MOST_COUNTED = 1000


class Toolbar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.chapters = Button(tr("Chapters"), role="quiet", face=Type.SMALL)
        self.search = SearchField(tr("Search the journal"), tr("Search"), Type.SMALL)
        self.count = label(face=Type.SMALL, role="muted")
        self.back = Button(tr("Back to results"), role="link", face=Type.SMALL)
        self.clear = Button("×", role="quiet", face=Type.SMALL)
        self.mechanics = Button(tr("Hide mechanics"), role="quiet", face=Type.SMALL)
        self.mechanics.setCheckable(True)
        self.clear.setAccessibleName(tr("End the search"))
        set_role(self.search, "quiet")
        set_tip(self.chapters, tr("Jump to a chapter, or start one"))
        set_tip(self.clear, tr("End the search"))
        set_tip(self.mechanics, tr("Read the story without moves, oracles and changes"))
        self.setLayout(
            row(self.chapters, self.search, self.count, self.back, self.clear, self.mechanics, gap=TIGHT)
        )
        self.show_search(None)

    def show_search(self, found: int | None) -> None:
        """`found` is None unless a search's results are showing."""
        if found is not None:
            many = found >= MOST_COUNTED
            self.count.setText(tr("{n}+ found", n=found) if many else tr("{n} found", n=found))
        self.count.setVisible(found is not None)
        self.back.setVisible(found is None and bool(phrases_in(self.search.text())))
        self.clear.setVisible(bool(self.search.text()))
