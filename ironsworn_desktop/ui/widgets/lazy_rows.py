"""A list of real widgets that costs the same however long it is."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter
from typing import Generic, Protocol, TypeVar, cast

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QAbstractSlider, QApplication, QWidget

from ironsworn_desktop.ui.models.lists import ItemList
from ironsworn_desktop.ui.widgets.rows import Row, RowsView
from ironsworn_desktop.ui.widgets.scroll import Scroll, finish_layouts

MOST_ROWS = 60  # a third of them above the view
FILLED_AT_ONCE = 8  # a list no longer than this is filled whether it is in view or not
_SLACK = 2  # rows by which the view may stray before others are built
_PASSES = 4  # Rows that prove lower than was guessed bring more into view.


class Titled(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def title(self) -> str: ...


T = TypeVar("T", bound=Titled)


class LazyRow(Row[T]):
    """A row that is only its slider, for screen readers, until `fill` builds the rest.

    Until then it may be shown any item, and so be used again.
    """

    is_filled = False

    def fill(self) -> None:
        if not self.is_filled:
            self.is_filled = True
            self.setMinimumHeight(0)
            self._build()
            for part in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
                QApplication.sendPostedEvents(part, QEvent.Type.MetaCall)  # A layout shows new parts late.

    def _build(self) -> None:
        raise NotImplementedError


R = TypeVar("R", bound=LazyRow)  # type: ignore[type-arg]


class LazyRowsView(RowsView[T], Generic[T, R]):
    """Only the items around the view have rows, and margins stand for the rest. Rows in view are filled."""

    def __init__(self, scroll: Scroll, make_row: Callable[[T], R], row_height: int, gap: int) -> None:
        """`row_height` is a guess, for the rows that are not filled."""

        def make_unfilled(item: T) -> R:
            made = self._spare.pop() if self._spare and self.isVisible() else make_row(item)
            made.setMinimumHeight(row_height)
            return made

        super().__init__(ItemList(scroll, attrgetter("id"), attrgetter("title")), make_unfilled, gap)
        self._scroll, self._pitch = scroll, row_height + gap
        self.items: Sequence[T] = ()
        self.start = 0  # the place, among the items, of the first row
        self._sought: R | None = None  # a row far from the view, which is about to be scrolled to
        self._spare: list[R] = []
        self._is_arranging = False
        scroll.verticalScrollBar().valueChanged.connect(self._follow_view)
        cast("QApplication", QApplication.instance()).focusChanged.connect(self._follow_view)

    @property
    def built(self) -> list[R]:
        return cast("list[R]", self.rows)

    def show_items(self, items: Sequence[T]) -> None:
        old_rows, self.items = list(self.rows), items
        with self._one_layout():
            self._build_rows(self._span_from(self.start))
            for each in self.built if len(items) <= FILLED_AT_ONCE else ():
                each.fill()
        if self.rows != old_rows:
            self._lay_out_and_follow()

    def row_of(self, item_id: str) -> R | None:
        """The item's row, filled. If it had none, the list scrolls to it."""
        place = next((n for n, item in enumerate(self.items) if item.id == item_id), None)
        if place is None:
            return None
        is_far = place not in self._span
        with self._one_layout():
            if is_far:
                self._slide_to(self._span_around(place))
            found = self.built[place - self.start]
            found.fill()
        if is_far:
            self._sought = found
            self._lay_out_and_follow()
        return found

    def showEvent(self, event: QShowEvent) -> None:
        self._lay_out_and_follow()

    def paintEvent(self, event: QPaintEvent) -> None:
        """More may have come into view without scrolling, as when the window grows."""
        if self._is_behind():
            QTimer.singleShot(0, self, self._follow_view)

    def _drop_row(self, row: Row[T]) -> None:
        dropped = cast("R", row)
        if dropped.is_filled or not self.isVisible():
            super()._drop_row(row)
        else:
            dropped.hide()
            for slider in dropped.findChildren(QAbstractSlider):
                slider.setAccessibleName("")  # Or automation would find it in place of the item's own.
            self._spare.append(dropped)

    def _lay_out_and_follow(self) -> None:
        if self.isVisible() and not self._is_whole:
            with self._arranging():
                finish_layouts()
                if self._sought in self.built:
                    self._scroll.ensureWidgetVisible(self._sought, 0, 0)
                self._sought = None
            self._follow_view()

    def _follow_view(self) -> None:
        """Rows seldom have the height that was guessed, so the list is scrolled by the difference."""
        bar = self._scroll.verticalScrollBar()
        for _ in range(_PASSES):
            if self._is_arranging or not self._is_behind():
                return
            anchor = self._anchor()
            before = anchor() - self._view.start
            with self._arranging():
                with self._one_layout():
                    wanted = self._rows_to_fill()
                    self._slide_to(self._span_around(self._place_at(self._view.start)))
                    for each in wanted:
                        if each in self.rows:
                            each.fill()
                finish_layouts()
                bar.setValue(bar.value() + anchor() - self._view.start - before)

    def _is_behind(self) -> bool:
        if self._is_whole or not self.isVisible():
            return False
        wanted = self._span_around(self._place_at(self._view.start))
        strayed = max(abs(wanted.start - self.start), abs(wanted.stop - self._span.stop))
        return strayed > _SLACK or bool(self._rows_to_fill())

    def _anchor(self) -> Callable[[], int]:
        """Gives the y of what must not move on the screen: best of all, a row that is already seen."""
        view, in_view = self._view, self._rows_in_view()
        if seen := next((each for each in in_view if each.is_filled), None):
            return seen.y
        if view.start > 0 and view.stop >= self.height():
            return self.height
        return in_view[0].y if in_view else lambda: 0

    def _rows_to_fill(self) -> list[R]:
        """The rows beside the focus too, so that Tab finds all of their controls."""
        rows, focused = self.built, self._place_of_focus()
        near = rows[max(focused - 1, 0) : focused + 2] if focused is not None else []
        return [each for each in (*self._rows_in_view(), *near) if not each.is_filled]

    def _rows_in_view(self) -> list[R]:
        view = self._view
        return [each for each in self.built if view.start - each.height() < each.y() < view.stop]

    def _place_of_focus(self) -> int | None:
        focused = self.window().focusWidget()
        if focused and self.isAncestorOf(focused):
            return next((n for n, each in enumerate(self.rows) if each.isAncestorOf(focused)), None)
        return None

    def _place_at(self, y: int) -> int:
        top, bottom = self.rows[0].y(), self.rows[-1].geometry().bottom()
        if y < top:
            return y // self._pitch
        if y > bottom:
            return self._span.stop + (y - bottom) // self._pitch
        return self.start + sum(each.geometry().bottom() < y for each in self.rows)

    @property
    def _view(self) -> range:
        """The ys that are scrolled into view."""
        top = self.mapFrom(self._scroll, QPoint()).y()
        return range(top, top + self._scroll.height())

    @property
    def _is_whole(self) -> bool:
        return len(self.rows) == len(self.items) and all(each.is_filled for each in self.built)

    @property
    def _span(self) -> range:
        """The places of the items that have rows."""
        return range(self.start, self.start + len(self.rows))

    def _span_around(self, place: int) -> range:
        return self._span_from(place - MOST_ROWS // 3)

    def _span_from(self, start: int) -> range:
        start = max(min(start, len(self.items) - MOST_ROWS), 0)
        span = range(start, min(start + MOST_ROWS, len(self.items)))
        if self.dragged in self.rows:  # It must last until it is dropped.
            held = self.start + self.rows.index(self.dragged)
            return range(min(span.start, held), min(max(span.stop, held + 1), len(self.items)))
        return span

    def _slide_to(self, span: range) -> None:
        focused = self._place_of_focus()
        if focused is not None and self.start + focused not in span:
            self.setFocus()  # Or it would pass to another item's button.
        self._build_rows(span)

    def _build_rows(self, span: range) -> None:
        self.start = span.start
        self._model.show(self.items[span.start : span.stop])
        above, below = span.start * self._pitch, (len(self.items) - span.stop) * self._pitch
        self._column.setContentsMargins(0, above, 0, below)

    @contextmanager
    def _arranging(self) -> Iterator[None]:
        """Scrolling and the focus are not followed while the rows are out of place."""
        was_arranging, self._is_arranging = self._is_arranging, True
        try:
            yield
        finally:
            self._is_arranging = was_arranging

    @contextmanager
    def _one_layout(self) -> Iterator[None]:
        """Qt would lay out the whole window for each widget that is shown."""
        self._column.setEnabled(False)
        try:
            with self._arranging():
                yield
        finally:
            self._column.setEnabled(True)
