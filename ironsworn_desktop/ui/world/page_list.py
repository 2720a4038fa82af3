"""The player's people, places and notes: the list, and the ways to add to it."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.text.links import by_name
from ironsworn_desktop.campaign.text.search import has_words
from ironsworn_desktop.campaign.world import Page, PageKind
from ironsworn_desktop.engine.edits import pages
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.emblems import page_emblem
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.targets import PageTarget
from ironsworn_desktop.ui.widgets.basic import Button, add_item, column, empty_state, label, row
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.item_list import Line, LineList
from ironsworn_desktop.ui.widgets.search import filter_field
from ironsworn_desktop.ui.world.pieces import back_button, excerpt


def _line(page: Page) -> Line:
    return Line(page.title, excerpt(page.notes), page.kind.label, page_emblem(page.kind))


class PageList(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._filter = filter_field(tr("Filter the pages"))
        self._list: LineList[Page] = LineList(tr("Pages"), attrgetter("id"), _line)
        advice = tr(
            "Keep a page for anyone you meet and anywhere you go. [[Name]] in the journal links to it."
        )
        self._empty = empty_state(tr("No pages yet"), advice, page_emblem(PageKind.PLACE))
        self._nothing = label(tr("No page has those words."), Type.ASIDE, "muted", wrap=True)
        self._nothing.setMargin(GAP)
        new = Button.with_menu(tr("New page…"), self._fill_menu, "link")
        rolling = row(label(tr("Ask the oracle for a"), Type.SMALL, "muted"), gap=TIGHT, margins=(5, 0, 0, 0))
        for oracle, rolled in controller.game.ruleset.oracles().pages.items():
            roll = partial(controller.perform, pages.roll_page, oracle)
            button = Button(rolled.label, roll, "chip", Type.SMALL)
            button.setAccessibleName(tr("Roll a {kind}", kind=in_sentence(rolled.label)))
            rolling.addWidget(button)
        rolling.addStretch()
        self.setLayout(
            column(row(self._filter, new), rolling, self._empty, self._nothing, self._list, gap=TIGHT)
        )
        self.setFocusProxy(self._filter)

        self._filter.textChanged.connect(self._refresh)
        self._filter.entered.connect(self._list.setFocus)
        self._list.chosen.connect(lambda page: controller.go_to(PageTarget(page.id)))
        controller.changed.connect(self._on_change)
        self._refresh()

    def _fill_menu(self, menu: QMenu) -> None:
        for kind in PageKind:
            add_item(menu, kind.label, partial(self._controller.perform, pages.add_page, kind))

    def _on_change(self, step: Step) -> None:
        if step.touches(Page):
            self._refresh()

    def _refresh(self) -> None:
        every, typed = self._controller.state.all(Page).values(), self._filter.text()
        found = [p for p in every if has_words(" ".join((p.name, *p.aliases, p.kind.label, p.notes)), typed)]
        self._list.show_items(by_name(found))
        self._empty.setHidden(bool(every))
        self._nothing.setHidden(bool(found) or not every)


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
