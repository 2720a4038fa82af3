"""The body of the sheet: its sections under tabs or, where there is room, all together in two columns."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import GAP, TIGHT
from ironsworn_desktop.ui.qt.first_paint import after_first_paint
from ironsworn_desktop.ui.qt.tab_order import tab_stops
from ironsworn_desktop.ui.widgets.basic import Button, column, holding, row, section_heading, set_shown
from ironsworn_desktop.ui.widgets.section import COLUMN_GAP, Section, share_width
from ironsworn_desktop.ui.widgets.tabs import TabRow


class Place(Enum):
    """Where a section stands on a wide sheet. All but the last are in the main column, from its top."""

    TOP = auto()  # as tall as it asks to be, if there is room
    ON_DEMAND = auto()  # only a heading, until it is opened to the column's whole height
    MIDDLE = auto()
    BOTTOM = auto()  # takes the height that is left
    SIDE = auto()


class Part(NamedTuple):
    title: str
    build: Callable[[], QWidget]
    place: Place


class _Slot(QWidget):
    """The place of one section, which is built when it is first shown."""

    switched = Signal()  # a section on demand is to open, or to close
    room_changed = Signal()

    def __init__(self, part: Part) -> None:
        super().__init__()
        self.part = part
        self._page: QWidget | None = None
        self._heading: QWidget | None = None
        self._switch: Button | None = None
        self._column = column(gap=TIGHT)
        self.setLayout(self._column)

    @property
    def section(self) -> Section | None:
        return self._page if isinstance(self._page, Section) else None

    @property
    def needs_whole_sheet(self) -> bool:
        return bool(self.section and self.section.needs_whole_sheet)

    @property
    def page(self) -> QWidget:
        if self._page is None:
            self._page = self.part.build()
            self._column.addWidget(self._page, 1)
            if self.section:
                self.section.room_changed.connect(self.room_changed)
        return self._page

    def fill(self, *, is_wide: bool, is_current: bool) -> None:
        """A page that is no `Section` has no heading of its own, and gets one on a wide sheet."""
        is_open = is_current or self.part.place is not Place.ON_DEMAND
        if is_open or self._page:
            set_shown(self.page, is_open)
        if self.section:
            self.section.set_wide(is_wide)
        elif is_wide and not self._heading:
            self._add_heading()
        if self._heading:
            self._heading.setVisible(is_wide)
        if self._switch:
            title = self.part.title
            self._switch.set_text(tr("‹ Back") if is_open else tr("Open ›"))
            self._switch.setAccessibleName(
                tr("Close {part}", part=title) if is_open else tr("Open {part}", part=title)
            )

    def _add_heading(self) -> None:
        heading = section_heading(self.part.title)
        if self.part.place is Place.ON_DEMAND:
            self._switch = Button("", self.switched.emit, "link")
            heading.addWidget(self._switch)
        self._heading = holding(heading)
        self._column.insertWidget(0, self._heading)


class SheetBody(TabRow):
    """No widget changes its parent as the form changes, so typing and the focus stay where they are."""

    arranged = Signal()

    def __init__(
        self, parts: Mapping[str, Part], beside_tabs: QWidget, aside: Callable[[], QWidget] | None
    ) -> None:
        """`beside_tabs` shows only with the tabs. `aside` takes its place, beside the middle sections."""
        super().__init__(tr("Parts of the sheet"))
        self.is_wide = self._is_painted = False
        self._slots = {key: _Slot(part) for key, part in parts.items()}
        self._asides = [_Slot(Part("", aside, Place.MIDDLE))] if aside else []
        self._places: dict[Place, QVBoxLayout] = {place: column() for place in Place}
        for key, slot in self._slots.items():
            self._add_tab(key, slot.part.title)
            self._places[slot.part.place].addWidget(slot)
            slot.switched.connect(partial(self._switch, key))
            slot.room_changed.connect(partial(self._follow_room, key))
        top, on_demand, middle, bottom, side = self._places.values()
        self._middle = holding(middle)
        beside = row(self._middle, *self._asides, gap=COLUMN_GAP)
        for slot in self._asides:
            share_width(beside, self._middle, slot)
        self._rows = column(top, on_demand, beside, bottom, gap=GAP + TIGHT)
        self._main, self._side = holding(self._rows), holding(side)
        columns = row(self._main, self._side, gap=COLUMN_GAP)
        share_width(columns, self._main, self._side)
        self._tab_line = holding(row(self.bar, "stretch", beside_tabs, gap=0))
        self.setLayout(column(self._tab_line, columns, gap=GAP - 2, grow=columns))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        after_first_paint(self, self._fill_the_side)
        self._arrange()

    @property
    def entrance(self) -> QWidget:
        return next(tab_stops(self._slots[self.current]), self) if self.is_wide else self.bar

    @property
    def needs_whole_sheet(self) -> bool:
        """Whether the open section shows something, such as a browser, that wants all the room there is."""
        return self._slots[self.current].needs_whole_sheet

    def set_wide(self, wide: bool) -> None:
        """The section that has the focus becomes the open tab."""
        if wide != self.is_wide:
            self.is_wide, focused = wide, self.window().focusWidget() or self
            for key, slot in self._slots.items():
                if slot.isAncestorOf(focused):
                    self._select(key)
            self._arrange()

    def open(self, key: str) -> QWidget:
        page = self.show_page(key)
        self.opened.emit()
        return page

    def show_page(self, key: str) -> QWidget:
        """Open a section without asking for the sheet to come into view."""
        self._select(key)
        self._arrange()
        return self._slots[key].page

    def hasHeightForWidth(self) -> bool:
        """The body takes the room that the sheet leaves, and asks for no more."""
        return False

    def _fill_the_side(self) -> None:
        """The side column is costly, so it is filled straight after the first frame. Its width is kept."""
        self._is_painted = True
        self._arrange()

    def _select(self, key: str) -> None:
        with QSignalBlocker(self.bar):
            self.bar.setCurrentIndex(list(self._slots).index(key))

    def _switch(self, key: str) -> None:
        self.open(next(iter(self._slots)) if key == self.current else key)

    def _follow_room(self, key: str) -> None:
        if self._slots[key].needs_whole_sheet:
            self._select(key)
        self._arrange()

    def _arrange(self) -> None:
        current, focused = self._slots[self.current], self.window().focusWidget()
        place, is_alone = current.part.place, not self.is_wide or current.needs_whole_sheet
        for slot in (*self._slots.values(), *self._asides):
            is_shown = slot is current or (not is_alone and self._stands_beside(slot, current))
            if is_shown and slot is not current and slot.section:
                with QSignalBlocker(slot):
                    slot.section.make_way()
            if is_shown:
                slot.fill(is_wide=self.is_wide, is_current=slot is current)
            set_shown(slot, is_shown)
        filler = place if is_alone or place is Place.ON_DEMAND else Place.BOTTOM
        for index, each in enumerate(list(Place)[:-1]):
            self._rows.setStretch(index, each is filler)
        set_shown(self._middle, filler is Place.MIDDLE or not (is_alone or place is Place.ON_DEMAND))
        set_shown(self._main, not is_alone or place is not Place.SIDE)
        set_shown(self._side, not is_alone or place is Place.SIDE)
        set_shown(self._tab_line, not self.is_wide)
        if focused and self.isAncestorOf(focused) and not focused.isVisibleTo(self):
            self.entrance.setFocus()
        self.arranged.emit()

    def _stands_beside(self, slot: _Slot, current: _Slot) -> bool:
        if slot.part.place is Place.SIDE:
            return self._is_painted
        return current.part.place is not Place.ON_DEMAND
