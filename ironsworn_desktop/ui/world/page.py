"""One of the player's pages: its name, notes, ties and mentions."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.text.links import by_name, keys_in, keys_of, links_in, name_key
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.edits import pages
from ironsworn_desktop.engine.oracles.generators import subject_of
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.emblems import emblem_of, emblem_of_track
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.prose.field import ProseField
from ironsworn_desktop.ui.targets import JournalTarget, PageTarget, Target, TrackTarget
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    add_item,
    column,
    label,
    row,
    section_heading,
    show_text,
)
from ironsworn_desktop.ui.widgets.emblem import Emblem
from ironsworn_desktop.ui.widgets.item_list import Line, LineList
from ironsworn_desktop.ui.widgets.scroll import Scroll
from ironsworn_desktop.ui.widgets.text import InlineField
from ironsworn_desktop.ui.world.facts import DiceButton, Facts
from ironsworn_desktop.ui.world.home import HomeAndGroup
from ironsworn_desktop.ui.world.picture_frame import PictureFrame
from ironsworn_desktop.ui.world.pieces import back_button, excerpt
from ironsworn_desktop.ui.world.ties import ties_for
from ironsworn_desktop.ui.world.vista import Vista
from ironsworn_desktop.ui.world.whereabouts import Whereabouts

_AT_A_TIME = 20
_LEAD_IN = 24  # characters before the name


class Mention(NamedTuple):
    target: Target
    line: Line


def _around(text: str, keys: set[str]) -> str:
    start = next((link.start for link in links_in(text) if name_key(link.name) in keys), 0)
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
            column(
                section_heading(tr("Mentioned")), self._none, self._list, row(self._more, "stretch"), gap=2
            )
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
            *(
                Mention(PageTarget(each.id), Line(each.title, tag=each.label, emblem=emblem_of(each)))
                for each in others
            ),
            *(
                Mention(
                    TrackTarget(each.id),
                    Line(
                        each.title,
                        tag=tr("Track"),
                        emblem=emblem_of_track(self._controller.game.ruleset, each),
                    ),
                )
                for each in state.in_order(Track)
                if keys & keys_in(each.notes)
            ),
            *(
                Mention(
                    JournalTarget(each.id),
                    Line(_around(each.text, keys), tag=tr("Journal"), emblem="sheet/notes"),
                )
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


class PageView(QWidget):
    def __init__(self, controller: Controller, page: Page, back: Callable[[], object]) -> None:
        super().__init__()
        self._controller, self._id = controller, page.id
        self._name_before_typing = page.name  # what it was called before the typing began
        self._name = InlineField(tr("Name of the page"), tr("Name"), Type.TITLE, lines=2)
        self._emblem = Emblem(emblem_of(page), 28)
        self._kind = Button.with_menu("", self._fill_kinds, "quiet", Type.LABEL)
        delete = Button(
            tr("Delete"), partial(controller.delete, pages.delete_page, page.id), "quiet", Type.SMALL
        )
        delete.setAccessibleName(tr("Delete this page"))
        placeholder = tr("What do you know? [[Name]] links to another page.")
        self._notes = ProseField(controller, tr("Notes on the page"), placeholder, lines=2)
        way_back = back_button(back)
        self._ties, self._mentions = ties_for(controller, page.id), Mentions(controller, page.id)
        notes = column(section_heading(tr("Notes")), self._notes, gap=2)
        self._picture = PictureFrame(controller, page.id)
        self._home = HomeAndGroup(controller, page.id)
        self.whereabouts = Whereabouts(controller, page.id)
        self.setAcceptDrops(True)
        self._vista = Vista(controller, page) if page.profile else None
        self._facts = Facts(controller, page.id) if page.profile else None
        self._dice = DiceButton(tr("Roll another name"))
        self._dice.clicked.connect(lambda: controller.perform(pages.roll_page_name, page.id))
        scroll = Scroll(
            column(
                *filter(None, (self._vista, self._facts)),
                self._picture,
                self._home,
                notes,
                self._ties,
                self._mentions,
                "stretch",
                margins=(TIGHT, 0, GAP, 0),
            )
        )
        self.setLayout(
            column(
                row(way_back, TIGHT, self._emblem, TIGHT, self._name, self._dice, self._kind, delete, gap=0),
                self.whereabouts,
                scroll,
                gap=TIGHT,
            )
        )
        self.setFocusProxy(way_back if page.name else self._name)

        if self._facts:
            self._facts.grew.connect(scroll.reveal)
        self._name.edited.connect(self._rename)
        self._name.edited.connect(self._ties.follow_name)
        self._notes.written.connect(
            lambda text: controller.type("page notes", pages.set_page_notes, page.id, text)
        )
        controller.changed.connect(self._on_change)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh(mentions=True)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._picture.input.accept(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._picture.input.drop(event)

    def _rename(self, name: str) -> None:
        self._controller.type("page name", pages.rename_page, self._id, name, self._name_before_typing)

    def _fill_kinds(self, menu: QMenu) -> None:
        current = self._controller.state.all(Page)[self._id].kind
        for kind in PageKind:
            change = partial(self._controller.perform, pages.set_page_kind, self._id, kind)
            add_item(menu, kind.label, change, checked=kind is current)

    def _on_change(self, step: Step) -> None:
        page = self._controller.state.all(Page).get(self._id)
        if page and step.changes and step.field != f"{self._id}/name":
            self._name_before_typing = page.name
        if self.isVisible():
            self._refresh(mentions=step.touches(Entry, Page, Track))

    def _refresh(self, *, mentions: bool) -> None:
        if not (page := self._controller.state.all(Page).get(self._id)):
            return
        if self._controller.is_saved:
            self._name.set_text(page.name)
            self._notes.set_text(page.notes)
        self._emblem.set_emblem(emblem_of(page))
        self._dice.setVisible(
            bool(page.profile) and subject_of(self._controller.game.scene(), page.id).has_names
        )
        if self._vista and self._facts:
            self._vista.show_page(page)
            self._vista.setHidden(bool(page.picture))
            self._facts.refresh()
        self._kind.set_text(shortened(page.label, 16))
        self._kind.setAccessibleName(tr("Kind of page: {kind}", kind=page.label))
        self._home.refresh()
        self._ties.refresh()
        self.whereabouts.refresh()
        if mentions:
            self._mentions.refresh()
