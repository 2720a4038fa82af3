"""The mentions of a page: on other pages, and in the journal, the latest first."""

from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.text.links import LINK, by_name, keys_in, keys_of, name_key
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.targets import JournalTarget, PageTarget, Target
from ironsworn_desktop.ui.widgets.basic import STRETCH, Button, column, label, row, show_text
from ironsworn_desktop.ui.widgets.item_list import Line, LineList
from ironsworn_desktop.ui.world.pieces import caption, excerpt

_AT_A_TIME = 20
_LEAD_IN = 24  # characters before the name


class Mention(NamedTuple):
    target: Target
    line: Line


def _around(text: str, keys: set[str]) -> str:
    start = next((link.start() for link in LINK.finditer(text) if name_key(link[1]) in keys), 0)
    if start <= _LEAD_IN:
        return excerpt(text)
    lead_in = text[start - _LEAD_IN : start].partition(" ")[2]
    return f"…{excerpt(('' if ']]' in lead_in else lead_in) + text[start:])}"


class Mentions(QWidget):
    def __init__(self, controller: Controller, page_id: str) -> None:
        super().__init__()
        self._controller, self._page_id, self._most = controller, page_id, _AT_A_TIME
        self._list: LineList[Mention] = LineList(tr("Mentions"), attrgetter("target"), attrgetter("line"))
        self._list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.chosen.connect(lambda mention: controller.go_to(mention.target))
        self._none = label("", Type.SMALL, "muted", wrap=True)
        self._more = Button(tr("Earlier mentions"), self._show_more, "link", Type.SMALL)
        self.setLayout(
            column(caption(tr("Mentioned")), self._none, self._list, row(self._more, STRETCH), gap=2)
        )

    def refresh(self) -> None:
        state = self._controller.state
        page = state.all(Page)[self._page_id]
        keys = keys_of(state, page)
        try:
            entries = self._controller.game.file.journal.mentioning(keys, self._most + 1)
        except PlainError as error:
            self._controller.failed.emit(error)
            entries = []
        others = by_name(
            each for each in state.all(Page).values() if each is not page and keys & keys_in(each.notes)
        )
        found = [
            *(Mention(PageTarget(each.id), Line(each.title, tag=each.kind.label)) for each in others),
            *(
                Mention(JournalTarget(each.id), Line(_around(each.text, keys), tag=tr("Journal")))
                for each in entries[: self._most]
            ),
        ]
        self._list.show_items(found)
        self._list.setFixedHeight(len(found) * max(self._list.sizeHintForRow(0), 0))
        self._list.setVisible(bool(found))
        self._more.setVisible(len(entries) > self._most)
        show_text(
            self._none, "" if found else tr("Nowhere yet. Type [[ in the journal to link to this page.")
        )

    def _show_more(self) -> None:
        self._most += _AT_A_TIME
        self.refresh()
