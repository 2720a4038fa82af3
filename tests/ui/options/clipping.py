"""Finds what does not fit: a window on its screen, a control in its parent, text in its control."""

from itertools import combinations

from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QDialog,
    QLabel,
    QScrollArea,
    QTabBar,
    QWidget,
)

from ironsworn_desktop.ui.qt.screen import room_for
from tests.ui.driving import names_of


def faults(_window, top):
    room = room_for(top) if isinstance(top, QDialog) else top.screen().availableSize()
    if top.width() > room.width() or top.height() > room.height():
        yield f"{_name(top)} is larger than the screen"
    widgets = [each for each in top.findChildren(QWidget) if each.isVisible() and each.window() is top]
    for widget in widgets:
        if _sticks_out(widget):
            yield f"{_name(widget)} sticks out of {_name(widget.parentWidget())}"
        if _is_squeezed(widget):
            yield f"{_name(widget)} is too small for its text"
    for parent in (top, *widgets):
        laid_out = [each for each in parent.children() if each in widgets and _has_text(each)]
        for one, other in combinations(laid_out, 2):
            if one.geometry().intersects(other.geometry()):
                yield f"{_name(one)} overlaps {_name(other)}"


def _name(widget):
    words = [*names_of(widget), widget.text() if isinstance(widget, QLabel) else ""]
    return f"{type(widget).__name__} {words[0][:40]!r}"


def _has_text(widget):
    return isinstance(widget, (QAbstractButton, QTabBar)) or (isinstance(widget, QLabel) and widget.text())


def _sticks_out(widget):
    """What a scroll area holds may be taller than it, but no wider."""
    parent = widget.parentWidget()
    area = parent.parentWidget()
    if isinstance(area, QAbstractScrollArea) and area.viewport() is parent:
        return isinstance(area, QScrollArea) and widget.width() > parent.width()
    return not widget.size().isEmpty() and not parent.rect().contains(widget.geometry())


def _is_squeezed(widget):
    if not _has_text(widget):
        return False
    if widget.hasHeightForWidth():
        return widget.height() < widget.heightForWidth(widget.width())
    needed = widget.sizeHint()
    if isinstance(widget, QAbstractButton):  # It may give up its padding.
        needed = needed.boundedTo(widget.fontMetrics().size(0, widget.text()))
    return widget.width() < needed.width() or widget.height() < needed.height()
