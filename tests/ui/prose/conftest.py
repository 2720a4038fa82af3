import pytest
from PySide6.QtWidgets import QLineEdit, QWidget

from ironsworn_desktop.ui.prose.field import ProseField
from ironsworn_desktop.ui.widgets.basic import column


@pytest.fixture
def field(qtbot, controller):
    """A field that has the focus, in a window where the focus has somewhere else to go."""
    made, window = ProseField(controller, "Notes"), QWidget()
    window.setLayout(column(made, QLineEdit(), "stretch"))
    window.resize(600, 400)
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    made.setFocus()
    yield made
    window.hide()
