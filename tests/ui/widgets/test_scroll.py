"""What a scroll area shows of a widget that it reveals, and when it shows its bar."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.widgets.basic import column
from ironsworn_desktop.ui.widgets.scroll import Scroll, SheetScroll
from tests.ui.driving import settle


@pytest.mark.parametrize(("kind", "top"), [(Scroll, 0), (SheetScroll, 22)])
def test_a_widget_taller_than_the_view_shows_its_top_clear_of_any_fade(qtbot, kind, top):
    parts = [QWidget() for _ in range(3)]
    for part in parts:
        part.setFixedHeight(500)
    qtbot.addWidget(scroll := kind(column(*parts)))
    scroll.resize(300, 200)
    scroll.show()
    scroll.reveal(parts[1])
    settle()
    assert parts[1].mapTo(scroll.viewport(), QPoint()).y() == top


class LowerWhenNarrow(QWidget):
    """Like a track's title, which takes a smaller font below some width."""

    def __init__(self):
        super().__init__()
        self.resizes, self._wanted = 0, 300
        policy = self.sizePolicy()
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, _width):
        return self._wanted

    def resizeEvent(self, _event):
        self.resizes += 1
        if self.resizes < 200:  # A failure is better than an overflowing stack.
            self._wanted = 100 if self.width() < 420 else 300
            self.updateGeometry()


def test_content_that_needs_the_bar_only_while_there_is_none_comes_to_rest(qtbot):
    qtbot.addWidget(scroll := Scroll(column(part := LowerWhenNarrow())))
    scroll.resize(425, 200)
    scroll.show()
    for _ in range(30):
        settle()
    assert part.resizes < 20
    assert part.width() == scroll.viewport().width()
    scroll.resize(400, 200)
    settle()
    assert not scroll.verticalScrollBar().isVisible()
