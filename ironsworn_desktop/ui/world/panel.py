"""The World tab, and the way from a sought id to the part of it that shows the thing."""

from collections.abc import Callable
from functools import partial
from urllib.parse import unquote

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.world import Clock, Page
from ironsworn_desktop.engine.edits.world import take_up_quest
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.widgets.basic import column, discard, holding
from ironsworn_desktop.ui.widgets.segments import Segments
from ironsworn_desktop.ui.world.articles import ArticleList, ArticleReader
from ironsworn_desktop.ui.world.clocks import ClocksView
from ironsworn_desktop.ui.world.page import PageView
from ironsworn_desktop.ui.world.page_list import MissingPage, PageList
from ironsworn_desktop.ui.world.parts import part_names
from ironsworn_desktop.ui.world.pieces import play
from ironsworn_desktop.ui.world.truths import TruthsPage

_ANOTHER_TAB = "another tab"  # as the start of a trail


class WorldPanel(QWidget):
    """`reveal` takes `world:PART`, `page:ID`, `name:QUOTED NAME`, `clock:ID` or a Datasworn id."""

    left = Signal()  # the player goes back to the tab whose link led here

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, library = controller, controller.game.ruleset.library
        self._builders: dict[str, Callable[[], QWidget]] = {
            "pages": lambda: PageList(controller),
            "clocks": lambda: ClocksView(controller),
            "truths": self._truths,
            "atlas": lambda: ArticleList(controller, library.atlas, tr("Filter the regions")),
            "bestiary": lambda: ArticleList(controller, library.bestiary, tr("Filter the foes")),
        }
        self._built: dict[str, QWidget] = {}
        self._reader: QWidget | None = None
        self._part = "pages"
        self._history = ["world:pages"]  # the links that led here, and last what shows
        self._parts = Segments(tr("World:"), titled=False)
        self._parts.chosen.connect(lambda part: self.reveal(f"world:{part}"))
        self._stack = QStackedLayout()
        shown = holding(self._stack)
        shown.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        parts = column(self._parts, shown)
        parts.setStretch(1, 1)
        self.setLayout(parts)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        controller.changed.connect(self._on_change)
        self._show_part("pages")

    def reveal(self, sought: str, *, from_another_tab: bool = False) -> None:
        kind, _, rest = sought.partition(":")
        if kind == "name" and (page := page_named(self._controller.state, unquote(rest))):
            sought = f"page:{page.id}"
        if not self._controller.flush():
            return
        if not self._show(sought):
            self._controller.hinted.emit(tr("That is not part of this campaign's world."))
        elif kind == "world":
            self._history = [sought]
        elif from_another_tab:
            self._history = [_ANOTHER_TAB, sought]
        elif self._history[-1] != sought:
            self._history.append(sought)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and (self._reader or len(self._history) > 1):
            self._go_back()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        """One who comes back by the tab bar did not come by a link, so their trail ends at the list."""
        if self._history[0] == _ANOTHER_TAB and not event.spontaneous():
            self._history[0] = f"world:{self._part}"

    def _show(self, sought: str) -> bool:
        controller, library = self._controller, self._controller.game.ruleset.library
        kind, _, rest = sought.partition(":")
        if kind == "world":
            self._show_part(rest).setFocus()
        elif kind == "page" and (page := controller.state.all(Page).get(rest)):
            self._show_reader("pages", PageView(controller, page, self._go_back))
        elif kind == "name" and not page_named(controller.state, unquote(rest)):
            self._show_reader("pages", MissingPage(controller, unquote(rest), self._go_back))
        elif kind == "clock" and isinstance(clocks := self._show_part("clocks"), ClocksView):
            clocks.reveal(rest)
        elif sought in library.truths and isinstance(truths := self._show_part("truths"), TruthsPage):
            truths.reveal(sought)
        elif sought in library.atlas:
            self._show_reader("atlas", ArticleReader(controller, library.atlas, sought, self._go_back))
        elif sought in library.bestiary:
            self._show_reader("bestiary", ArticleReader(controller, library.bestiary, sought, self._go_back))
        else:
            return False
        return True

    def _go_back(self) -> None:
        """Pages that are gone by now are passed over."""
        if self._controller.flush():
            self._history.pop()
            leaves = False
            while self._history and not self._show(self._history[-1]):
                leaves = self._history.pop() == _ANOTHER_TAB
            if not self._history:
                self._history = [f"world:{self._part}"]
                self._show(self._history[-1])
            if leaves:
                self.left.emit()

    def _show_part(self, part: str) -> QWidget:
        if part not in self._built:
            self._built[part] = self._builders[part]()
            self._stack.addWidget(self._built[part])
        self._switch_to(part, self._built[part])
        return self._built[part]

    def _show_reader(self, part: str, reader: QWidget) -> None:
        self._stack.addWidget(reader)
        self._switch_to(part, reader)
        self._reader = reader
        reader.setFocus()

    def _switch_to(self, part: str, widget: QWidget) -> None:
        self._part = part
        self._parts.show_options(part_names(), part)
        self._stack.setCurrentWidget(widget)
        if self._reader:
            self._stack.removeWidget(self._reader)
            discard(self._reader)
            self._reader = None

    def _truths(self) -> QWidget:
        page = TruthsPage(self._controller)
        page.starter_chosen.connect(partial(play, self._controller, take_up_quest))
        return page

    def _on_change(self, step: Step) -> None:
        """A new page or clock opens, however long its dice took. A page that is gone closes."""
        if any(self._history[-1] == f"page:{change.id}" and not change.after for change in step.of(Page)):
            self._history = ["world:pages"]
            self._show_part("pages")
        made = [f"page:{change.id}" for change in step.of(Page) if not change.before]
        made += [f"clock:{change.id}" for change in step.of(Clock) if not change.before]
        if len(made) == 1 and self.isVisible():
            self.reveal(made[0])
