"""Scroll areas that run up and down only."""

from collections.abc import Callable
from operator import attrgetter
from time import monotonic

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QScrollBar, QSizePolicy, QWidget
from shiboken6 import isValid

from ironsworn_desktop.ui.look.paint.shapes import paint_fade
from ironsworn_desktop.ui.look.theme import GAP, Colours, colours
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import column, holding, set_role

Surface = Callable[[Colours], QColor]

_DEPTH = 22
_BAR_WIDTH = 10
_LOWEST, _ROOMY = 240, 600  # no pane scrolls at the second of these heights
_LAYOUT_DEPTH = 9  # a row, its list, their section and so on each ask their parent for room in turn
_MOST_FLIPS, _FLIP_GAP = 8, 0.25  # of a scroll bar, in a run; and the seconds that end a run


def finish_layouts() -> None:
    """Give every widget its place now, rather than over the next turns of the event loop."""
    for _ in range(_LAYOUT_DEPTH):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def _scroll_to(area: QScrollArea, widget: QWidget, *, margin: int) -> None:
    """A widget that is taller than the view shows its top. `ensureWidgetVisible` would show its middle."""
    if (content := area.widget()) and content.isAncestorOf(widget):
        top = widget.mapTo(content, QPoint()).y()
        for y in (top + widget.height(), top):
            area.ensureVisible(0, y, 0, margin)


def paint_cut_edges(painter: QPainter, view: QRectF, bar: QScrollBar, surface: QColor) -> None:
    """Blend what `bar` scrolls into `surface`, at each edge of `view` that cuts it."""
    above, below = min(bar.value(), _DEPTH), min(bar.maximum() - bar.value(), _DEPTH)
    if above > 0:
        paint_fade(painter, QRectF(0, 0, view.width(), above), surface, solid_at=0)
    if below > 0:
        edge = view.height()
        paint_fade(painter, QRectF(0, edge - below, view.width(), below), surface, solid_at=edge)


class Fade(QWidget):
    """An overlay that blends a scroll area's content into `surface` at each edge that cuts it."""

    def __init__(self, area: "Scroll", surface: Surface) -> None:
        super().__init__(area)
        self._content, self._bar, self._surface = area.content, area.verticalScrollBar(), surface
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        view = QRectF(0, 0, self._content.width(), self.height())
        with QPainter(self) as painter:
            paint_cut_edges(painter, view, self._bar, self._surface(colours()))


class _BarSteadier(QObject):
    """Keeps a scroll bar on, until its area's width changes, once it has come and gone again and again.

    Content that rearranges itself at some width may need the bar only while there is none. Qt then resizes
    it for ever: across turns of the event loop, or by recursion until the stack overflows.
    """

    def __init__(self, area: QScrollArea) -> None:
        super().__init__(area)
        self._area, self._width = area, 0
        self._flips, self._last_flip = 0, 0.0

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent) and event.size().width() != event.oldSize().width():
            if self._area.width() != self._width:
                self._width, self._flips = self._area.width(), 0
                if self._area.verticalScrollBarPolicy() is Qt.ScrollBarPolicy.ScrollBarAlwaysOn:
                    self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
            else:
                self._flips = self._flips + 1 if monotonic() - self._last_flip < _FLIP_GAP else 1
                self._last_flip = monotonic()
                if self._flips >= _MOST_FLIPS:
                    self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        return False


class Scroll(QScrollArea):
    """With a `name`, it is something to read: Tab stops at it, and the arrow keys scroll it."""

    _margin = 0  # around what is revealed

    def __init__(self, layout: QLayout, name: str = "") -> None:
        super().__init__()
        self._awaited: QWidget | None = None
        self.content = QWidget()
        self.content.setLayout(layout)
        self.setWidget(self.content)
        self.content.installEventFilter(_BarSteadier(self))  # The last to be installed runs first.
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if name else Qt.FocusPolicy.NoFocus)
        if name:
            set_role(self, "reading")

    def reveal(self, widget: QWidget) -> None:
        """Scroll to a widget that has just been added or moved, once the layouts have given it a place."""

        def scroll() -> None:
            finish_layouts()
            _scroll_to(self, widget, margin=self._margin)

        if self.isVisible():
            QTimer.singleShot(0, widget, scroll)
        else:
            self._awaited = widget  # Nothing is laid out on a hidden page.

    def showEvent(self, event: QShowEvent) -> None:
        widget, self._awaited = self._awaited, None
        if widget and isValid(widget):
            self.reveal(widget)


class SheetScroll(Scroll):
    """A list on the sheet. It has no frame to end at, so it fades out where it is cut."""

    _margin = _DEPTH

    def __init__(self, layout: QLayout) -> None:
        super().__init__(layout)
        self._fade = Fade(self, attrgetter("sheet"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fade.resize(self.size())

    def whole_height(self, width: int) -> int:
        """A scroll bar narrows the content, which may then need the bar: this is enough to be rid of it."""
        width = min(max(self.content.width(), width - _BAR_WIDTH), width)
        return max(self.content.heightForWidth(width), self.content.minimumSizeHint().height())


class PaneScroll(QScrollArea):
    """A scroll area that its pane fills. It scrolls only below the pane's least height."""

    def __init__(self) -> None:
        super().__init__()
        self._holder = column()
        self._pane = holding(self._holder)
        self._width = self._pane.width()
        self.setWidget(self._pane)
        self._pane.installEventFilter(_BarSteadier(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Until it has its size. The pane would be laid out beside a bar, and again without it.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def hold(self, pane: QWidget) -> None:
        """Call this last. `setWidget` and a splitter lay out what they are given, which has no style yet."""
        self._holder.addWidget(pane)

    def showEvent(self, event: QShowEvent) -> None:
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)

    def reveal(self, widget: QWidget) -> None:
        def scroll() -> None:
            finish_layouts()
            _scroll_to(self, widget, margin=GAP)

        if self.height() < _ROOMY:
            QTimer.singleShot(0, widget, scroll)

    @guarded(QSize)
    def minimumSizeHint(self) -> QSize:
        return QSize(self._least().width(), _LOWEST)

    @guarded(bool)
    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self._width = event.size().width()  # Asking `viewport()` would slow start-up.
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._pane.resize(self._width, max(self.height(), self._least().height()))
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)

    def _least(self) -> QSize:
        return self._pane.minimumSizeHint().expandedTo(self._pane.minimumSize())


class SnugScroll(Scroll):
    """As tall as what it holds, and scrolls only when there is no room for that."""

    def __init__(self, layout: QLayout, name: str = "") -> None:
        super().__init__(layout, name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        frame = 2 * self.frameWidth()
        height = max(
            self.content.heightForWidth(self.width() - frame), self.content.minimumSizeHint().height()
        )
        return QSize(0, height + frame)

    @guarded(QSize)
    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A scroll area watches its content of its own accord."""
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().eventFilter(watched, event)


class SnugSheetScroll(SheetScroll, SnugScroll):
    """A list on the sheet that leaves spare height to what follows it."""

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(0, self.whole_height(self.width()))
