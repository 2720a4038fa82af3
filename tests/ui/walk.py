"""What a screen reader and a keyboard find in a window. Each check yields its faults, in words."""

from collections import Counter
from itertools import pairwise

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenuBar,
    QPlainTextEdit,
    QScrollArea,
    QScrollBar,
    QTabBar,
    QTextEdit,
    QWidget,
)

from ironsworn_desktop.ui.widgets.scroll import PaneScroll
from ironsworn_desktop.ui.widgets.stepper import Stepper
from tests.ui.driving import PLAIN, SHIFT, settle

Role = QAccessible.Role
ROLES = {
    QAbstractButton: {Role.Button, Role.ButtonMenu, Role.CheckBox, Role.RadioButton},
    QAbstractSlider: {Role.Slider},
    QAbstractSpinBox: {Role.SpinBox},
    QComboBox: {Role.ComboBox},
    QLineEdit | QPlainTextEdit | QTextEdit: {Role.EditableText},
    QAbstractItemView: {Role.List, Role.Table, Role.Tree},
    QTabBar: {Role.PageTabList},
}
ROWS = {Role.ListItem, Role.TreeItem, Role.Cell}
MOST_STOPS = 400


def reader(widget):
    return QAccessible.queryAccessibleInterface(widget)


def name(widget):
    return reader(widget).text(QAccessible.Text.Name)


def told(widget):
    return f"{type(widget).__name__} {name(widget)[:50]!r} in {type(widget.parent()).__name__}"


def _is_control(widget):
    """It looks as if the mouse could work it, or it takes keys."""
    if isinstance(widget, QScrollBar | QHeaderView | QMenuBar):
        return False
    if isinstance(widget.parent(), QAbstractSpinBox | QComboBox | QAbstractScrollArea):
        return isinstance(widget, QAbstractButton)
    return (
        any(isinstance(widget, kind) for kind in ROLES)
        or (isinstance(widget, QLabel) and "<a " in widget.text())
        or (widget.testAttribute(Qt.WidgetAttribute.WA_SetCursor) and _points(widget))
        or (widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not widget.focusProxy())
    )


def _points(widget):
    """A frame that only widens the target of its button is no control itself."""
    return widget.cursor().shape() == Qt.CursorShape.PointingHandCursor and not widget.findChild(
        QAbstractButton
    )


def _shown(top, kind=QWidget):
    return [each for each in top.findChildren(kind) if each.isVisible() and each.window() is top]


def controls(top):
    return list(filter(_is_control, _shown(top)))


def _naming_faults(top):
    for widget in controls(top):
        face = reader(widget)
        if not any(letter.isalnum() for letter in name(widget)):
            yield f"{told(widget)} has no name"
        fitting = next((roles for kind, roles in ROLES.items() if isinstance(widget, kind)), None)
        if (
            face.role() not in fitting
            if fitting
            else face.role() is Role.Client and not isinstance(widget, QAbstractScrollArea)
        ):
            yield f"{told(widget)} has the role {face.role().name}"
        if isinstance(widget, QAbstractSlider) and face.valueInterface().currentValue() != widget.value():
            yield f"{told(widget)} does not tell its value"
        if isinstance(widget, QAbstractButton) and widget.isCheckable():
            state = face.state()
            if not state.checkable or bool(state.checked) != widget.isChecked():
                yield f"{told(widget)} does not tell whether it is checked"
        if isinstance(widget, QAbstractItemView):
            # With nobody listening, Qt does not keep the rows that it told of before up to date.
            QAccessible.deleteAccessibleInterface(QAccessible.uniqueId(face))
            face = reader(widget)
            rows = (face.child(place) for place in range(min(face.childCount(), 20)))
            if not all(row.text(QAccessible.Text.Name) for row in rows if row.role() in ROWS):
                yield f"{told(widget)} has a row with no text"
    panes = _shown(top, PaneScroll)
    heard = Counter(
        (name(widget), reader(widget).role(), *(pane.isAncestorOf(widget) for pane in panes))
        for widget in controls(top)
    )
    yield from (f"{count} controls are each {what[0]!r}" for what, count in heard.items() if count > 1)


def _tab(top, modifiers=PLAIN):
    """Sent straight, as QTest would have the window painted after each of thousands."""
    key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Tab, modifiers)
    QApplication.sendEvent(top.focusWidget() or top, key)
    return top.focusWidget()


def _ring(top):
    """The controls that Tab visits until it comes round. Rules text keeps it for each of its links."""
    ring = [_tab(top)]
    for _ in range(MOST_STOPS):
        widget = _tab(top)
        if widget is not ring[-1]:
            if widget in ring:
                return ring[ring.index(widget) :]
            ring.append(widget)
    return ring[-1:]


def _place(widget, within):
    return QRect(widget.mapTo(within, QPoint()), widget.size())


def _goes_back(one, other):
    """Within the smallest part that holds both, the second lies before the first and starts no new column."""
    part = one.parentWidget()
    while not part.isAncestorOf(other):
        part = part.parentWidget()
    first, second = (_place(_as_seen(each, part), part) for each in (one, other))
    is_above, is_left = second.bottom() < first.top(), second.right() < first.left()
    return (is_above and second.left() <= first.left()) or (is_left and second.top() <= first.top())


def _as_seen(widget, part):
    """What has scrolled out of view counts as being where its scroll area is."""
    seen = widget
    while (widget := widget.parentWidget()) is not part:
        if isinstance(widget, QScrollArea):
            seen = widget
    return seen


def _has_own_key(widget, ring):
    """The arrow keys do what a stepper's buttons do, and move among buttons that exclude each other."""
    if not isinstance(widget, QAbstractButton):
        return False
    rivals = widget.group().buttons() if widget.group() else ()
    return isinstance(widget.parent(), Stepper) or any(each in ring for each in rivals)


def faults(top, seen):
    """`seen` holds the kinds of control whose focus has been looked at already."""
    yield from _naming_faults(top)
    ring = _ring(top)
    yield from _keyboard_faults(top, ring)
    for before, widget in pairwise([ring[-1], *ring]):
        kind = type(widget), type(widget.parent()), widget.property("role"), widget.property("checked")
        if kind not in seen:
            seen.add(kind)
            yield from _focus_faults(top, widget, before)


def _keyboard_faults(top, ring):
    for widget in controls(top):
        if widget.isEnabled() and widget not in ring and not _has_own_key(widget, ring):
            yield f"Tab never reaches {told(widget)}"
    for area in _shown(top, QScrollArea):
        is_reached = area in ring or any(map(area.isAncestorOf, ring))
        if area.verticalScrollBar().maximum() and not is_reached:
            yield f"only the mouse scrolls {told(area)}"
    steps = list(pairwise([*ring, ring[0]]))
    backward = [f"from {told(a)} to {told(b)}" for a, b in steps if a is not b and _goes_back(a, b)]
    if len(backward) > 1:  # Once, to come round.
        yield f"Tab goes backwards {' and '.join(backward)}"


def _focus_faults(top, widget, before):
    top.setFocus()
    for area in _shown(top, QScrollArea):
        area.ensureWidgetVisible(widget)
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    settle()
    lit = top.grab(place := _place(widget, top)).toImage()
    widget.clearFocus()
    if lit == top.grab(place).toImage():
        yield f"{told(widget)} does not show its focus"
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    presses = (_tab(top, SHIFT) for _ in range(MOST_STOPS))
    if next((each for each in presses if each is not widget), widget) is not before:
        yield f"Shift+Tab does not lead back from {told(widget)}"
