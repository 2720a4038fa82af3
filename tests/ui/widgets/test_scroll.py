"""What a scroll area shows of a widget that it reveals."""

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
