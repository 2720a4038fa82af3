"""The World tab, which shows each `WorldTarget` in one of its parts, and the way back."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.world import Clock, Page
from ironsworn_desktop.engine.edits.world import take_up_quest
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.targets import (
    ClockTarget,
    PageNameTarget,
    PageTarget,
    SettingTarget,
    WorldPartTarget,
    WorldTarget,
)
from ironsworn_desktop.ui.widgets.basic import column, discard, holding
from ironsworn_desktop.ui.widgets.segments import Segments
from ironsworn_desktop.ui.world.articles import ArticleList, ArticleReader, listed_foes
from ironsworn_desktop.ui.world.clocks import ClocksView
from ironsworn_desktop.ui.world.flags import FlagsView
from ironsworn_desktop.ui.world.page import PageView
from ironsworn_desktop.ui.world.page_list import MissingPage, PageList
from ironsworn_desktop.ui.world.parts import part_names
from ironsworn_desktop.ui.world.pieces import open_move
from ironsworn_desktop.ui.world.truths import TruthsPage

_MOST_PARTS_IN_FULL = 5  # whose names fit on one line in the smallest window
_ANOTHER_TAB = WorldTarget()  # starts the history of one who came by a link on another tab


class WorldPanel(QWidget):
    left = Signal()  # the player goes back to the tab whose link led here

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, library = controller, controller.game.ruleset.library
        self._builders: dict[str, Callable[[], QWidget]] = {
            "pages": lambda: PageList(controller),
            "clocks": lambda: ClocksView(controller),
            "truths": self._truths,
            "flags": lambda: FlagsView(controller),
            "atlas": lambda: ArticleList(controller, library.atlas, tr("Filter the regions")),
            "bestiary": lambda: ArticleList(controller, listed_foes(controller), tr("Filter the foes")),
        }
        self._built: dict[str, QWidget] = {}
        self._reader: QWidget | None = None
        self._part = "pages"
        self._history: list[WorldTarget] = [WorldPartTarget("pages")]  # the last is showing
        self._parts = Segments(tr("World:"), titled=False)
        self._parts.chosen.connect(lambda part: self.show_target(WorldPartTarget(part)))
        self._stack = QStackedLayout()
        shown = holding(self._stack)
        shown.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(self._parts, shown, grow=shown))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        controller.changed.connect(self._on_change)
        self._show_part("pages")

    def show_target(self, target: WorldTarget, *, from_another_tab: bool = False) -> None:
        if isinstance(target, PageNameTarget) and (page := page_named(self._controller.state, target.key)):
            target = PageTarget(page.id)
        if not self._controller.flush():
            return
        if not self._show(target):
            self._controller.hinted.emit(tr("That is not part of this campaign's world."))
        elif isinstance(target, WorldPartTarget):
            self._history = [target]
        elif from_another_tab:
            self._history = [_ANOTHER_TAB, target]
        elif self._history[-1] != target:
            self._history.append(target)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and (self._reader or len(self._history) > 1):
            self._go_back()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        """One who comes back by the tab bar did not come by a link, so their history ends at the list."""
        if self._history[0] == _ANOTHER_TAB and not event.spontaneous():
            self._history[0] = WorldPartTarget(self._part)

    def _show(self, target: WorldTarget) -> bool:
        """Says whether the target exists."""
        controller, library, back = self._controller, self._controller.game.ruleset.library, self._go_back
        match target:
            case WorldPartTarget(part):
                self._show_part(part).setFocus()
            case PageTarget(key) if page := controller.state.all(Page).get(key):
                self._show_reader("pages", PageView(controller, page, back))
            case PageNameTarget(name) if not page_named(controller.state, name):
                self._show_reader("pages", MissingPage(controller, name, back))
            case ClockTarget(key):
                cast(ClocksView, self._show_part("clocks")).show_clock(key)
            case SettingTarget(key) if key in library.truths:
                cast(TruthsPage, self._show_part("truths")).show_truth(key)
            case SettingTarget(key) if key in library.atlas:
                self._show_reader("atlas", ArticleReader(controller, library.atlas, key, back))
            case SettingTarget(key) if key in library.bestiary:
                self._show_reader("bestiary", ArticleReader(controller, library.bestiary, key, back))
            case _:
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
                self._history = [WorldPartTarget(self._part)]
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
        names = part_names(self._controller.game.ruleset)
        if len(names) > _MOST_PARTS_IN_FULL:
            names["pages"] = tr("Pages")
        self._parts.show_options(names, part)
        self._stack.setCurrentWidget(widget)
        if self._reader:
            self._stack.removeWidget(self._reader)
            discard(self._reader)
            self._reader = None

    def _truths(self) -> QWidget:
        page = TruthsPage(self._controller)
        page.starter_chosen.connect(partial(open_move, self._controller, take_up_quest))
        return page

    def _on_change(self, step: Step) -> None:
        """A new page or clock opens, unless it was made as somebody's home. A page that is gone closes."""
        if any(self._history[-1] == PageTarget(change.id) and not change.after for change in step.of(Page)):
            self._history = [WorldPartTarget("pages")]
            self._show_part("pages")
        pages = self._controller.state.all(Page)
        homes = {pages[change.id].home for change in step.of(Page) if change.after}
        new = (change.id for change in step.of(Page) if not change.before)
        made: list[WorldTarget] = [PageTarget(each) for each in new if each not in homes]
        made += [ClockTarget(change.id) for change in step.of(Clock) if not change.before]
        if len(made) == 1 and self.isVisible():
            self.show_target(made[0])
