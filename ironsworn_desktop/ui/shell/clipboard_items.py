"""Cut, Copy, Paste and Select all in the Edit menu. Each presses its keys in whatever has the focus."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QLineEdit,
    QMainWindow,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QWidget,
)

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.widgets.basic import CommandWords

Key = QKeySequence.StandardKey


def add_clipboard_items(menu: QMenu) -> None:
    titles = {
        Key.Cut: tr("Cu&t"),
        Key.Copy: tr("&Copy"),
        Key.Paste: tr("P&aste"),
        Key.SelectAll: tr("&Select all"),
    }
    # Not by `add_item`: on macOS, Qt must know them by title to lend them to the system's file dialogs.
    items = {key: menu.addAction(title) for key, title in titles.items()}
    for key, item in items.items():
        item.setShortcut(key)
        item.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # Shown here, but left to the controls.
        item.setData(CommandWords(in_palette=False))  # There the focus is on the palette.
        item.triggered.connect(partial(_press, key))
        menu.aboutToHide.connect(partial(item.setEnabled, True))  # macOS takes the keys through the item.
    menu.aboutToShow.connect(partial(_enable, items))


def _press(key: Key) -> None:
    """While the menu bar has the focus, the keys are the item's own shortcut, and would lead back here."""
    if (focused := QApplication.focusWidget()) and not isinstance(focused, QMenuBar):
        keys = QKeySequence(key)[0]  # type: ignore[index]
        QApplication.sendEvent(focused, QKeyEvent(QEvent.Type.KeyPress, keys.key(), keys.keyboardModifiers()))


def _enable(items: dict[Key, QAction]) -> None:
    focused = QApplication.focusWidget()
    if isinstance(focused, QMenuBar) and isinstance(window := focused.window(), QMainWindow):
        content = window.centralWidget()
        focused = content and content.focusWidget()  # Alt has only borrowed the focus.
    usable = _usable_in(focused) if focused else {}
    for key, item in items.items():
        item.setEnabled(usable.get(key, False))


def _usable_in(widget: QWidget) -> dict[Key, bool]:
    from PySide6.QtWidgets import QAbstractItemView, QSpinBox, QTextEdit

    if isinstance(widget, QLabel):
        return {Key.Copy: widget.hasSelectedText(), Key.SelectAll: True}
    if isinstance(widget, QAbstractItemView):
        return {Key.Copy: True}
    if isinstance(widget, QPlainTextEdit | QTextEdit):
        has_selection = widget.textCursor().hasSelection()
    elif isinstance(widget, QLineEdit):
        has_selection = widget.hasSelectedText()
    elif isinstance(widget, QSpinBox):
        has_selection = widget.lineEdit().hasSelectedText()
    else:
        return {}
    can_paste = bool(QApplication.clipboard().text())
    return {Key.Cut: has_selection, Key.Copy: has_selection, Key.Paste: can_paste, Key.SelectAll: True}
