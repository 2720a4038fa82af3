"""Makes Tab follow the layout, whatever order the widgets were made in."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QWidget
from shiboken6 import isValid


def move_focus(root: QWidget, start: QWidget | None, *, forward: bool) -> bool:
    """Qt's own chain is left alone: reordering it around compound widgets can close it into a trap."""
    if start and isValid(start) and start.hasFocus() and not (start.isVisible() and start.isEnabled()):
        # No Tab was pressed: Qt asks this as a control is hidden or disabled. The next stop may be a button
        # that deletes, or a name that is selected whole.
        root.setFocus()
        return True
    ring = list(_in_order(root))[:: 1 if forward else -1]
    after = ring.index(start) + 1 if start in ring else 0
    stop = next(filter(_is_stop, ring[after:] + ring[:after]), None)
    if stop is None:
        return False
    for area in ring:
        if isinstance(area, QScrollArea) and area.isAncestorOf(stop):
            area.ensureWidgetVisible(stop, 0, 30)
    # Last, for a tall control may scroll on to a part of itself.
    stop.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    return True


def tab_stops(root: QWidget) -> Iterator[QWidget]:
    return filter(_is_stop, _in_order(root))


def _is_stop(widget: QWidget) -> bool:
    takes_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    return bool(takes_tab) and widget.isEnabled() and not widget.focusProxy()


def _in_order(widget: QWidget) -> Iterator[QWidget]:
    yield widget
    for child in _children(widget):
        if not child.isHidden() and not child.isWindow():
            yield from _in_order(child)


def _children(widget: QWidget) -> list[QWidget]:
    """Those that float come after those that are laid out. A folded pane is passed over."""
    if isinstance(widget, QSplitter):
        return [pane for n, size in enumerate(widget.sizes()) if size and (pane := widget.widget(n))]
    children = [child for child in widget.children() if isinstance(child, QWidget)]
    placed = list(_laid_out(layout, children)) if (layout := widget.layout()) else []
    return placed + [child for child in children if child not in placed]


def _laid_out(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    """Not by `itemAt`: PySide keeps such items after Qt frees them, and takes later objects for them."""
    inner = [child for child in layout.children() if isinstance(child, QLayout)]
    places: dict[int, QWidget | QLayout] = {layout.indexOf(widget): widget for widget in widgets}
    places |= {layout.indexOf(each): each for each in inner}
    for place in sorted(places.keys() - {-1}):
        part = places[place]
        yield from _laid_out(part, widgets) if isinstance(part, QLayout) else (part,)
