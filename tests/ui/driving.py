"""Drives the window as a player does: by what is on the screen, with real clicks and keys."""

from time import monotonic

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QScrollArea,
    QTabBar,
    QWidget,
)

from ironsworn_desktop.ui.widgets.job import Job

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


def _views():
    return [
        window.campaign_view
        for window in QApplication.topLevelWidgets()
        if getattr(window, "campaign_view", None)
    ]


def settle():
    """Let layouts, zero timers and deletions run, as they do between a player's gestures."""
    if any(each.isVisible() and not each.is_loaded for each in _views()):
        QTest.qWait(20)  # A campaign that has just opened gets its play pane after its first frame.
    for _ in range(3):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_for_jobs(window):
    deadline = monotonic() + 30
    while window.findChildren(Job):
        assert monotonic() < deadline, "a job never ends"
        QTest.qWait(10)
        settle()
    settle()


def shown(text):
    """A button's or a menu item's text as it is drawn."""
    return "&".join(part.replace("&", "") for part in text.split("&&"))


def names_of(widget):
    names = [widget.accessibleName(), shown(widget.text()) if isinstance(widget, QAbstractButton) else ""]
    return [name for name in names if name]


def the_one(name, candidates, names):
    """A name that ends in "*" matches by its beginning."""

    def matches(each):
        return each.startswith(name[:-1]) if name.endswith("*") else each == name

    found = [candidate for candidate in candidates if any(map(matches, names(candidate)))]
    offered = sorted({each for candidate in candidates for each in names(candidate)})
    assert len(found) == 1, f"{len(found)} things on the screen are called {name!r}, among {offered}"
    return found[0]


class Player:
    """A control is a widget, or its accessible name or text. `at` is a place in it, from 0 to 1."""

    def __init__(self, window):
        self.window = window
        self.clicks = 0

    @property
    def state(self):
        return self.window.controller.state

    @property
    def focus(self):
        """The name of the control that takes the keys, or "" if none does."""
        return next(iter(names_of(widget)), "") if (widget := QApplication.focusWidget()) else ""

    @property
    def page(self):
        return self.window.campaign_view.play.journal.page

    @property
    def paragraph(self):
        """The text of the journal's paragraph in which the caret stands."""
        return self.page.textCursor().block().text()

    def roll_next(self, *values):
        self.window.controller.game.dice.values.extend(values)

    def find(self, name, kind=QWidget, within=None):
        """The one visible control of that name. An accessible name wins over a button's text."""
        if not isinstance(name, str):
            return name
        widgets = self._visible(kind, within)
        return the_one(name, [w for w in widgets if w.accessibleName() == name] or widgets, names_of)

    def sees(self, words, within=None):
        """Whether a visible label or control holds `words`."""
        return any(words in text for text in self.texts(within))

    def texts(self, within=None):
        labels = [label.text().replace("\u200b", "") for label in self._visible(QLabel, within)]
        return labels + [name for widget in self._visible(QWidget, within) for name in names_of(widget)]

    def click(self, control, *, at=(0.5, 0.5), button=LEFT, modifiers=PLAIN, within=None):
        handle, point = self._aim(self.find(control, within=within), at)
        self.clicks += 1
        QTest.mouseClick(handle, button, modifiers, point)
        settle()

    def hover(self, control, *, at=(0.5, 0.5)):
        QTest.mouseMove(*self._aim(self.find(control), at))
        settle()

    def drag(self, control, by, *, at=(0.5, 0.5)):
        handle, start = self._aim(self.find(control), at)
        QTest.mousePress(handle, LEFT, PLAIN, start)
        for share in (0.25, 0.5, 1):
            QTest.mouseMove(handle, start + QPoint(*by) * share)
            settle()
        QTest.mouseRelease(handle, LEFT, PLAIN, start + QPoint(*by))
        settle()

    def scroll(self, control, notches):
        handle, point = self._aim(self.find(control), (0.5, 0.5))
        QTest.wheelEvent(handle, QPointF(point), QPoint(0, 120 * notches))
        settle()

    def open_tab(self, title):
        tabs = [(bar, n) for bar in self._visible(QTabBar, None) for n in range(bar.count())]
        bar, n = the_one(title.upper(), tabs, lambda tab: [shown(tab[0].tabText(tab[1])).upper()])
        centre = bar.tabRect(n).center()
        self.click(bar, at=(centre.x() / bar.width(), centre.y() / bar.height()))

    def type(self, text, *, into=None):
        """`into` is clicked first, at its end."""
        if into is not None:
            self.click(into, at=(0.95, 0.8))
        for letter in text:
            target = QApplication.focusWidget()
            assert target, "nothing has the focus"
            if letter == "\n":
                QTest.keyClick(target, Qt.Key.Key_Return)
            elif letter.isascii():
                QTest.keyClick(target, letter)
            else:
                QApplication.sendEvent(target, QKeyEvent(QEvent.Type.KeyPress, 0, PLAIN, letter))
        settle()

    def write(self, text):
        """Type at the journal's end."""
        self.press("Ctrl+J")
        self.type(text)

    def press(self, *chords):
        """Such as "Ctrl+Z", "Tab", "Return" or "PgUp"."""
        for chord in chords:
            keys = QKeySequence(chord)[0]
            assert keys.key() != Qt.Key.Key_unknown, f"{chord!r} is no key"
            target = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window
            QTest.keyClick(target.windowHandle(), keys.key(), keys.keyboardModifiers())
            settle()

    def tab_to(self, control):
        widget = self.find(control)
        for _ in range(300):
            if widget.hasFocus():
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {control!r}")

    def menu(self, title, *path):
        """Choose from the menu bar: `menu("File", "Open recent", "Greyfen*")`."""
        self._click_item(self.window.menuBar(), title)
        self.choose(*path)

    def choose(self, *path):
        """Choose from the menu that is open."""
        for text in path:
            assert QApplication.activePopupWidget(), "no menu is open"
            self._click_item(QApplication.activePopupWidget(), text)

    def will_save_as(self, path):
        """Answer the file chooser that the next gesture opens."""

        def answer():
            dialog = self.window.findChild(QFileDialog)
            if dialog and dialog.isVisible():
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
                dialog.accept()
            else:
                QTimer.singleShot(20, self.window, answer)

        answer()

    def _click_item(self, menu, text):
        items = [action for action in menu.actions() if action.isVisible()]
        item = the_one(text, items, lambda action: [shown(action.text())])
        assert item.isEnabled(), f"{text!r} is disabled"
        self.clicks += 1
        QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(item).center())
        settle()
        if menu is QApplication.activePopupWidget():
            QTest.qWait(60)  # A submenu opens after a moment.

    def _visible(self, kind, within):
        settle()
        return [widget for widget in (within or self.window).findChildren(kind) if widget.isVisible()]

    def _aim(self, widget, at):
        """Scroll to the place, and make sure that the pointer would land on the widget there."""
        settle()
        name = names_of(widget) or widget
        assert widget.isVisible(), f"{name} is hidden"
        assert widget.isEnabled(), f"{name} is disabled"
        place = QPoint(int(widget.width() * at[0]), int(widget.height() * at[1]))
        top = widget.window()
        for area in top.findChildren(QScrollArea):
            if area.widget() and area.widget().isAncestorOf(widget):
                area.ensureVisible(*widget.mapTo(area.widget(), place).toTuple(), 0, 8)
        point = widget.mapTo(top, place)
        hit = top.childAt(point)
        assert hit is widget or (hit and widget.isAncestorOf(hit)), f"{name} is covered or out of view"
        return top.windowHandle(), point
