from contextlib import ExitStack

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.composer import Composer
from ironsworn_desktop.ui.journal.panel import JournalPanel
from ironsworn_desktop.ui.widgets.basic import column, holding


class JournalPane:
    """The journal above its composer, as the window has them."""

    def __init__(self, qtbot, game):
        self.qtbot, self.game = qtbot, game
        self.controller = Controller(game)
        self.panel, self.composer = JournalPanel(self.controller), Composer(self.controller)
        self.view, self.model, self.tools = self.panel.view, self.panel.model, self.panel.tools
        self.window = holding(column(self.panel, self.composer), "ground")
        self.window.resize(440, 420)
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()
        self.composer.setFocus()

    def add(self, *entries):
        def log(scene):
            for entry in entries:
                scene.log(Entry(text=entry) if isinstance(entry, str) else entry)
            return "Log"

        self.controller.perform(log)

    def saved(self):
        return [entry.text for entry in self.game.file.journal]

    def in_view(self):
        QApplication.processEvents()
        first, last = self.view.rows_in_view()
        return [entry.text for entry in self.model.entries[first : last + 1]]

    def rect_of(self, text):
        row = [entry.text for entry in self.model.entries].index(text)
        return self.view.visualRect(self.model.index(row))

    def click(self, text):
        self.qtbot.mouseClick(self.view.viewport(), Qt.LeftButton, pos=self.rect_of(text).center())

    def type(self, text):
        self.qtbot.keyClicks(self.window.focusWidget(), text)

    def press(self, key, modifier=Qt.NoModifier):
        self.qtbot.keyClick(self.window.focusWidget(), key, modifier)

    def pick(self, name):
        menu = QApplication.activePopupWidget()
        (action,) = (action for action in menu.actions() if action.text() == name)
        self.qtbot.mouseClick(menu, Qt.LeftButton, pos=menu.actionGeometry(action).center())
        self.window.activateWindow()  # With no window manager, nothing else does.
        QApplication.processEvents()

    def close(self):
        self.controller.flush()
        self.window.close()


@pytest.fixture
def open_pane(qtbot, game):
    with ExitStack() as stack:

        def open_pane():
            pane = JournalPane(qtbot, game)
            stack.callback(pane.close)
            return pane

        yield open_pane


@pytest.fixture
def pane(open_pane):
    return open_pane()


@pytest.fixture
def long_pane(open_pane, game):
    """Opened on 300 entries: "Day 0" to "Day 299", with a chapter at each hundred."""

    def log(scene):
        for day in range(300):
            scene.log(Entry(text=f"Day {day}" if day % 100 else f"# Day {day}"))
        return "Log"

    game.perform(log)
    return open_pane()
