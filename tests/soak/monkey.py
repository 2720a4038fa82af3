"""Random clicks and keys in the window. What has been tried least is tried soonest."""

import random
import re
from collections import Counter, deque

from PySide6.QtCore import QPoint, QPointF, QThread, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QMenu,
    QScrollArea,
    QTabBar,
    QWidget,
)

from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.ui.packs.adding import ReplaceQuestion
from tests.exchange.homebrew.brewing import replacing_secure
from tests.ui import walk
from tests.ui.driving import LEFT, PLAIN, RIGHT, SHIFT, Player, settle, shown, wait_for_jobs
from tests.ui.tour import STOPS, uppermost

KEYS = """Return Return Return Space Space Tab Tab Shift+Tab Esc Up Down Down Left Right Home End PgUp PgDown
    Del Backspace 1 2 3 + - F2 F3 F6 Shift+F1 Alt+Up Alt+Down Shift+Left Shift+Up Ctrl+Return Ctrl+A Ctrl+B
    Ctrl+C Ctrl+X Ctrl+V Ctrl+F Ctrl+J Ctrl+K Ctrl+Z Ctrl+Z Ctrl+Shift+Z""".split()  # noqa: SIM905
WORDS = "Kira", "snow fell ", "<b>&", "[[Tove]] ", "[[", "# ", "*", "Ása 灰🔥", "%s {0}", "4 2 9", "2d6", "/"
WISHES = "face danger", "swear", "strike", "endure harm", "pay the price", "ask", "name", "new", "mark", "e"
# Dialogs that only some file or mishap opens.
RARE_DIALOGS = {
    **{stop: STOPS[f"dialog: {stop}"] for stop in ("which campaign", "import report", "two versions")},
    "replacing": lambda window: ReplaceQuestion(window, pack_from(replacing_secure(), "x"), bool).open(),
}


class Monkey(Player):
    def __init__(self, seed):
        super().__init__(None)
        self.random = random.Random(seed)
        self.tried = Counter()
        self.met = set()  # each tab, and each fixed item of the menu bar, that was on offer
        self.seen = set()  # the class of each widget that was shown
        self.trail = deque(maxlen=8)
        self.impatience = QTimer(interval=200, timeout=_close_a_menu_that_blocks)
        self.impatience.start()

    @property
    def last_gestures(self):
        return "after " + "\n      ".join(self.trail)

    def sit_at(self, window):
        """Menus that are filled as they open are still empty."""
        self.window = window
        menus = window.menuBar(), *(each.menu() for each in window.menuBar().actions())
        self._fixed_items = {_item_name(item) for menu in menus for item in menu.actions()}

    def gesture(self):
        top = uppermost(self.window)
        if not (top.isActiveWindow() or top is QApplication.activePopupWidget()):
            top.activateWindow()  # as a desktop would
            settle()
        self.seen |= {type(each).__name__ for each in (top, *top.findChildren(QWidget)) if each.isVisible()}
        if isinstance(top, QMenu):
            weights = {self._choose_item: 20, self._press_key: 1}
        else:
            weights = {self._point: 55, self._switch_tab: 6, self._press_key: 18, self._type_words: 8}
            if top is not self.window:
                weights[self._leave] = 12
            else:
                weights |= {self._open_menu: 8, self._wish: 3, self._meet_a_mishap: 0.5}
        self.random.choices(list(weights), list(weights.values()))[0](top)
        settle()
        wait_for_jobs(self.window)

    def _novelty(self, name):
        return 0.05 / (1 + self.tried[name]) ** 2 if self.tried[name] else 1

    def _least_tried(self, things, name, novelty=None):
        weights = [novelty(each) if novelty else self._novelty(name(each)) for each in things]
        (chosen,) = self.random.choices(things, weights)
        self.tried[name(chosen)] += 1
        self.trail.append(name(chosen))
        return chosen

    def _open_menu(self, top):
        if self.random.random() < 0.5:  # Cut and Copy are offered only for a selection.
            Player(top).press("Ctrl+A")
        self._choose_item(self.window.menuBar())

    def _choose_item(self, menu):
        def novelty(item):
            below = _usable_items(item.menu()) if item.menu() else []
            return self._novelty(_item_name(item)) + sum(map(novelty, below))

        if items := _usable_items(menu):
            self.met |= self._fixed_items & set(map(_item_name, items))
            item = self._least_tried(items, _item_name, novelty)
            QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(item).center())
        else:
            menu.close()

    def _switch_tab(self, top):
        def name(tab):
            return "tab " + re.sub(r"[\W\d]+", "", tab[0].tabText(tab[1]))

        bars = [each for each in walk.controls(top) if isinstance(each, QTabBar)]
        if tabs := [(bar, n) for bar in bars for n in range(bar.count()) if bar.isTabVisible(n)]:
            self.met |= set(map(name, tabs))
            bar, n = self._least_tried(tabs, name)
            QTest.mouseClick(top.windowHandle(), LEFT, PLAIN, _within(top, bar, bar.tabRect(n).center()))

    def _point(self, top):
        """The pointer lands on whatever is at the place, as a player's would."""
        if not (controls := [each for each in walk.controls(top) if each.isEnabled()]):
            self._leave(top)
            return
        widget = self._least_tried(controls, _kind_of)
        is_button = isinstance(widget, QAbstractButton)
        if not is_button:  # A map or a list has many things in it.
            self.tried[_kind_of(widget)] -= 0.9 if widget.width() * widget.height() > 60_000 else 0.5
        place = widget.rect().center() if is_button else self._place_in(widget)
        for area in top.findChildren(QScrollArea):
            if area.widget() and area.widget().isAncestorOf(widget):
                area.ensureVisible(*widget.mapTo(area.widget(), place).toTuple(), 0, 8)
        self._use_the_mouse(top, widget, place)

    def _use_the_mouse(self, top, widget, place):
        handle, point = top.windowHandle(), _within(top, widget, place)
        is_button = isinstance(widget, QAbstractButton)
        ways = {"click": 30 if is_button else 8, "shift": 1, "double": 1, "right": 2, "drag": 2, "wheel": 1}
        (way,) = self.random.choices(list(ways), list(ways.values()))
        self.trail[-1] += f": {way} at {place.toTuple()}"
        QTest.mouseMove(handle, point)
        match way:
            case "click" | "shift":
                QTest.mouseClick(handle, LEFT, SHIFT if way == "shift" else PLAIN, point)
            case "double":
                QTest.mouseDClick(handle, LEFT, PLAIN, point)
            case "right":
                QTest.mouseClick(handle, RIGHT, PLAIN, point)
            case "wheel":
                QTest.wheelEvent(handle, QPointF(point), QPoint(0, 120 * self.random.choice([-3, -1, 1, 3])))
            case "drag":
                end = _within(top, widget, self._place_in(widget))
                QTest.mousePress(handle, LEFT, PLAIN, point)
                for step in ((point + end) / 2, end):
                    QTest.mouseMove(handle, step)
                QTest.mouseRelease(handle, LEFT, PLAIN, end)

    def _place_in(self, widget):
        return QPoint(*(int(side * self.random.random()) for side in widget.size().toTuple()))

    def _press_key(self, top):
        self.trail.append(f"{(key := self.random.choice(KEYS))} on {self.focus!r}")
        Player(top).press(key)

    def _type_words(self, _top, words=WORDS):
        self.trail.append(f"{(text := self.random.choice(words))!r} into {self.focus!r}")
        for letter in text:
            if QApplication.focusWidget():
                self.type(letter)

    def _wish(self, top):
        self.press("Ctrl+K")
        self._type_words(top, WISHES)
        self.press(*["Down"] * self.random.choice([0, 0, 1, 3]), "Return")

    def _leave(self, top):
        self.trail.append("Esc")
        Player(top).press("Esc")

    def _meet_a_mishap(self, _top):
        if self.window.campaign_view:
            RARE_DIALOGS[self._least_tried(list(RARE_DIALOGS), str)](self.window)


def _close_a_menu_that_blocks():
    """Some of Qt's own menus run an event loop, so the click that opened one does not return."""
    if QThread.currentThread().loopLevel() and (popup := QApplication.activePopupWidget()):
        popup.close()


def _within(top, widget, place):
    x, y = widget.mapTo(top, place).toTuple()
    return QPoint(min(max(x, 1), top.width() - 1), min(max(y, 1), top.height() - 1))


def _item_name(item):
    return f"menu {shown(item.text()).partition(':')[0]}"


def _usable_items(menu):
    return [each for each in menu.actions() if each.text() and each.isEnabled() and each.isVisible()]


def _kind_of(widget):
    """Controls that differ only in a name or a number are of one kind."""
    words = walk.name(widget).split()[:1]
    return (
        f"{type(widget).__name__} {''.join(words).strip('0123456789')!r} in {type(widget.parent()).__name__}"
    )
