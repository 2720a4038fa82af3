"""The player's people, places and notes: their cards, their ties, and the ways to add to it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.people import People
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.text.links import by_name
from ironsworn_desktop.campaign.text.search import has_words
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.edits import pages
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.emblems import page_emblem
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.targets import PageTarget
from ironsworn_desktop.ui.widgets.basic import Button, add_item, column, empty_state, label, row, show_text
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.scroll import Scroll
from ironsworn_desktop.ui.widgets.search import filter_field
from ironsworn_desktop.ui.world.cards import CardGrid, cards_of
from ironsworn_desktop.ui.world.parts import rolling_title
from ironsworn_desktop.ui.world.pieces import back_button
from ironsworn_desktop.ui.world.tie_ring import MOST_ON_THE_RING, TieRing


class PageList(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._filter = filter_field(tr("Filter the pages"))
        self._list = CardGrid(tr("Pages"), lambda: controller.state)
        self._ring, self._left_out = TieRing(controller), label("", Type.SMALL, "muted", wrap=True)
        self._diagram = Scroll(column(self._ring))
        self._ties = Button(tr("Ties"), self._refresh, "chip", Type.SMALL, name=tr("Show the ties"))
        self._ties.setCheckable(True)
        advice = tr(
            "Keep a page for anyone you meet and anywhere you go. [[Name]] in the journal links to it."
        )
        self._empty = empty_state(tr("No pages yet"), advice, page_emblem(PageKind.PLACE))
        self._nothing = label(tr("No page has those words."), Type.ASIDE, "muted", wrap=True)
        self._nothing.setMargin(GAP)
        new = Button.with_menu(tr("New page…"), self._fill_menu, "link")
        book = controller.game.ruleset.oracles()
        lead_in = tr("Roll a new") if book.generators else tr("Ask the oracle for a")
        rolling = Flow(asking := label(lead_in, Type.SMALL, "muted"))
        asking.setIndent(5)
        for oracle, rolled in book.pages.items():
            roll = partial(controller.perform, pages.roll_page, oracle)
            rolling.addWidget(
                button := Button(rolled.label, roll, "chip", Type.SMALL, name=rolling_title(rolled))
            )
            asking.setMinimumHeight(button.sizeHint().height())
        parts = column(
            row(self._filter, self._ties, new),
            rolling,
            self._empty,
            self._nothing,
            self._list,
            self._diagram,
            self._left_out,
            gap=TIGHT,
            grow=self._diagram,
        )
        parts.setStretchFactor(self._list, 1)
        self.setLayout(parts)
        self.setFocusProxy(self._filter)

        self._filter.textChanged.connect(self._refresh)
        self._filter.entered.connect(
            lambda: (self._list if self._diagram.isHidden() else self._ring).setFocus()
        )
        self._list.chosen.connect(lambda card: controller.go_to(PageTarget(card.page.id)))
        controller.changed.connect(self._on_change)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _fill_menu(self, menu: QMenu) -> None:
        for kind in PageKind:
            add_item(menu, kind.label, partial(self._controller.perform, pages.add_page, kind))

    def _on_change(self, step: Step) -> None:
        if self.isVisible() and step.touches(Page, Character, Campaign):
            self._refresh()

    def _refresh(self) -> None:
        every, typed = self._controller.state.all(Page).values(), self._filter.text()
        people = People(self._controller.state)
        found = by_name(page for page in every if not typed or has_words(_words_of(page, people), typed))
        wanted = [page for page in found if page.kind is not PageKind.NOTE]
        as_ties = self._ties.isChecked() and bool(wanted)
        left_out = 0
        if as_ties:
            shown = people.most_tied(wanted, MOST_ON_THE_RING)
            self._ring.show_pages(people, shown)
            left_out = len({page.id for page in wanted} - {page.id for page in shown})
        else:
            self._list.show_items(cards_of(people, found))
        more = tr("{n} more not shown. Filter by a name, a home or a group.", n=left_out)
        show_text(self._left_out, more if left_out else "")
        self._list.setHidden(as_ties)
        self._diagram.setVisible(as_ties)
        self._ties.setVisible(bool(people.pages))
        self._empty.setHidden(bool(every))
        self._nothing.setHidden(bool(found) or not every)


def _words_of(page: Page, people: People) -> str:
    home = people.home_of(page)
    facts = page.label, home.name if home else "", people.group_of(page)
    return " ".join((page.name, *page.aliases, *facts, page.text))


class MissingPage(QWidget):
    """The offer to make a page, to which a link with an unknown name leads."""

    def __init__(self, controller: Controller, name: str, back: Callable[[], object]) -> None:
        super().__init__()
        heading = row(back_button(back), label(name, Type.TITLE, wrap=True), gap=TIGHT)
        heading.setStretch(1, 1)
        buttons = []
        for kind in PageKind:
            add = partial(controller.perform, pages.add_page, kind, name)
            buttons.append(Button(tr("Add {kind}", kind=kind.in_sentence), add))
        question = label(tr("No page has this name yet."), Type.ASIDE, "muted")
        self.setLayout(column(heading, question, Flow(*buttons), "stretch"))
        self.setFocusProxy(buttons[0])
