"""A view that keeps the reader's place while rows come and go around it, and its scroll bar."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QHeaderView, QScrollBar, QTableView

from ironsworn_desktop.campaign.journal import position_at
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.journal.delegate import EntryDelegate
from ironsworn_desktop.ui.journal.model import JournalModel
from ironsworn_desktop.ui.look.paint.shapes import paint_fade
from ironsworn_desktop.ui.look.theme import MARGIN, colours
from ironsworn_desktop.ui.qt.guard import guarded

_STEPS = 200  # to an entry
_LINE = 25


class AnchoredView(QTableView):
    """The view's built-in scroll bar, which spans only the model's rows, is hidden.

    A place is a point along the whole journal: an entry's position, and a share of the way to the next.
    """

    moved = Signal()

    def __init__(self, model: JournalModel) -> None:
        super().__init__()
        # The top entry's position and how far it has scrolled off; None follows the journal's end.
        self._anchor: tuple[str, int] | None = None
        self._is_laying_out = True
        self.rows = model
        self.delegate = EntryDelegate(model)
        self.setModel(model)
        self.setItemDelegate(self.delegate)
        self.setShowGrid(False)
        self.setAutoScroll(False)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalScrollBar().setSingleStep(_LINE)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        model.updated.connect(self.lay_out)
        self._is_laying_out = False

    @property
    def is_at_end(self) -> bool:
        return self._anchor is None

    @property
    def top_position(self) -> str | None:
        """The top entry's position, as `go_to` takes it."""
        return self._anchor and self._anchor[0]

    def go_to(self, position: str | None, above: int = 0) -> None:
        """Put an entry `above` pixels from the top. "" is the journal's start, and None its end."""
        self._anchor = None if position is None else (position, -above)
        self.rows.ensure_loaded(position)
        self.lay_out()

    def go_to_place(self, place: float) -> None:
        position = position_at(place)
        self.go_to(position)
        if self.rows.entries:
            row = self.rows.row_at(position)
            if row and self.rows.entries[row].position > position:
                row -= 1
            start, end = self._span_of(row)
            share = (place - start) / (end - start) if end > start else 0
            self.go_to(self.rows.entries[row].position, -round(share * self.rowHeight(row)))

    def place_at(self, y: int) -> float:
        row = self.rowAt(y)
        if row < 0:
            return self.rows.extent[1]
        start, end = self._span_of(row)
        return start + (end - start) * (y - self.rowViewportPosition(row)) / self.rowHeight(row)

    def rows_in_view(self) -> tuple[int, int]:
        last = self.rowAt(self.viewport().height() - 1)
        return max(self.rowAt(0), 0), last if last >= 0 else len(self.rows.entries) - 1

    def scroll_to_span(self, top: int, bottom: int) -> None:
        """Scroll as little as will bring these heights of the viewport into view, the top for choice."""
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + min(top, max(0, bottom - self.viewport().height())))

    def row_heights(self) -> list[int]:
        return self.delegate.heights(self.viewport().width())

    def lay_out(self) -> None:
        """Size the rows, return to the reader's place, and have the model read what will be needed."""
        if self._is_laying_out or not self.isVisible():
            return
        self._is_laying_out = True
        try:
            self._place_rows()
            while self.rows.entries and self.rows.fetch_for_view(*self.rows_in_view()):
                self._place_rows()
            self._update_anchor()
        finally:
            self._is_laying_out = False
        self.viewport().update()
        self.moved.emit()

    @guarded(lambda: None)
    def updateGeometries(self) -> None:
        self.lay_out()

    @guarded(bool)
    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.PaletteChange):
            self.lay_out()
        return handled

    def paintEvent(self, event: QPaintEvent) -> None:
        """Text that runs off the top fades, so that it does not seem to collide with the toolbar."""
        super().paintEvent(event)
        if self.rows.entries and self.rowViewportPosition(self.rowAt(0)) < 0:
            with QPainter(self.viewport()) as painter:
                paint_fade(painter, QRectF(0, 0, self.width(), MARGIN), colours().page, solid_at=0)

    def _place_rows(self) -> None:
        heights = self.row_heights()
        for row, height in enumerate(heights):
            self.setRowHeight(row, height)
        super().updateGeometries()
        bar = self.verticalScrollBar()
        if self._anchor and heights:
            position, hidden = self._anchor
            bar.setValue(sum(heights[: self.rows.row_at(position)]) + hidden)
        else:
            bar.setValue(bar.maximum())

    def _span_of(self, row: int) -> tuple[float, float]:
        start, *later = (float(entry.position) for entry in self.rows.entries[row : row + 2])
        return start, later[0] if later else start + 1

    def _update_anchor(self) -> None:
        bar, row = self.verticalScrollBar(), self.rowAt(0)
        if row < 0 or (bar.value() == bar.maximum() and not self.rows.has_later):
            self._anchor = None
        else:
            self._anchor = (self.rows.entries[row].position, -self.rowViewportPosition(row))

    def _scrolled(self) -> None:
        if self.isVisible() and not self._is_laying_out:
            self._update_anchor()
            self.lay_out()


class WholeScrollBar(QScrollBar):
    """A scroll bar for the whole journal, of which only a stretch has been read and measured."""

    def __init__(self, view: AnchoredView) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._view = view
        self.setAccessibleName(tr("Place in the journal"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # or its coming and going would rewrap the text
        self.setSizePolicy(policy)
        self.actionTriggered.connect(self._scroll_the_view)
        self.sliderReleased.connect(self._show_place)
        view.moved.connect(self._show_place)

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self._view.verticalScrollBar(), event)

    def _scroll_the_view(self, number: int) -> None:
        action = self.SliderAction(number)
        if action is not self.SliderAction.SliderMove:
            self._view.verticalScrollBar().triggerAction(action)
        elif self.sliderPosition() == self.maximum():
            self._view.go_to(None)
        else:
            self._view.go_to_place(self._view.rows.extent[0] + self.sliderPosition() / _STEPS)

    def _show_place(self) -> None:
        if self.isSliderDown():
            return
        view = self._view
        start, end = view.rows.extent
        places = (view.place_at(0), view.place_at(view.viewport().height()), end)
        top, bottom, length = (round((place - start) * _STEPS) for place in places)
        self.setRange(0, top + max(0, length - bottom))
        self.setPageStep(bottom - top)
        self.setValue(top)
        self.setVisible(view.verticalScrollBar().maximum() > 0)
