from contextlib import ExitStack

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor
from PySide6.QtTest import QTest

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.journal.panel import JournalPanel
from ironsworn_desktop.ui.widgets.basic import column, holding
from tests.ui.driving import Player, settle


class Writer(Player):
    """A player of the journal alone, in a window that has only Undo and Redo besides."""

    def __init__(self, qtbot, game):
        self.game, self.controller = game, Controller(game)
        self.panel = JournalPanel(self.controller)
        super().__init__(holding(column(self.panel), "page"))
        QShortcut(QKeySequence("Ctrl+Z"), self.window, self.controller.undo)
        QShortcut(QKeySequence("Ctrl+Shift+Z"), self.window, self.controller.redo)
        self.window.resize(480, 420)
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()
        self.page.setFocus()
        settle()

    @property
    def page(self):
        return self.panel.page

    def add(self, *entries):
        def log(scene):
            for entry in entries:
                scene.log(Entry(text=entry) if isinstance(entry, str) else entry)
            return "Log"

        self.controller.perform(log)
        settle()

    def ask(self, title="Action"):
        self.add(answer := Entry(kind="oracle", text=title, notes=("Guard (24)",)))
        return answer

    def saved(self):
        assert self.controller.flush()
        return [entry.text for entry in self.game.file.journal]

    def shown(self):
        """Each block's text, or a roll's title."""
        blocks = zip(self.page.rows, self.page.blocks.contents(), strict=True)
        return [text if is_prose else row.entry.text for row, (text, is_prose) in blocks]

    def in_view(self):
        settle()
        rows = self.page.rows_in_view()
        return self.shown()[rows.start : rows.stop]

    def rect_of(self, text):
        return self.page.rect_of(self.shown().index(text)).toRect()

    def click_at(self, point, modifiers=Qt.NoModifier):
        QTest.mouseClick(self.page.viewport(), Qt.LeftButton, modifiers, point)
        settle()

    def click_in(self, text, offset=None, modifiers=Qt.NoModifier):
        """Click in a paragraph, at its end unless told otherwise."""
        cursor = QTextCursor(self.page.blocks[self.shown().index(text)])
        cursor.setPosition(cursor.position() + (len(text) if offset is None else offset))
        self.click_at(self.page.cursorRect(cursor).center() - QPoint(1, 0), modifiers)

    def choose(self, *path):
        super().choose(*path)
        self.window.activateWindow()  # With no window manager, nothing else does.
        settle()

    def close(self):
        self.controller.flush()
        self.window.close()
        self.window.deleteLater()


@pytest.fixture
def open_page(qtbot, game):
    with ExitStack() as stack:

        def open_page():
            stack.close()
            writer = Writer(qtbot, game)
            stack.callback(writer.close)
            return writer

        yield open_page


@pytest.fixture
def writer(open_page):
    return open_page()


@pytest.fixture
def reader(open_page, game):
    """Opened on 300 entries: "Day 0" to "Day 299", with a chapter at each hundred."""

    def log(scene):
        for day in range(300):
            scene.log(Entry(text=f"Day {day}" if day % 100 else f"# Day {day}"))
        return "Log"

    game.perform(log)
    return open_page()
