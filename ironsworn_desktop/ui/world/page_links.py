"""The links from a vow on the sheet to the pages that are tied to it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.targets import PageTarget
from ironsworn_desktop.ui.widgets.basic import Button, discard
from ironsworn_desktop.ui.widgets.flow import Flow


class PageLinks(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._shown: list[tuple[str, str]] = []
        self._flow = Flow()
        self.setLayout(self._flow)

    def show_pages(self, tied: Sequence[Page]) -> None:
        if (titles := [(page.id, page.title) for page in tied]) != self._shown:
            self._shown = titles
            for old in self.findChildren(Button):
                discard(old)
            for page in tied:
                self._flow.addWidget(self._link(page))
        self.setVisible(bool(tied))

    def _link(self, page: Page) -> Button:
        opening = partial(self._controller.go_to, PageTarget(page.id))
        button = Button(f"{shortened(page.title)} ›", opening, "link", Type.SMALL)
        button.setAccessibleName(tr("Open the page of {name}", name=page.title))
        return button
