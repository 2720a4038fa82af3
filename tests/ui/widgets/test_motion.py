import pytest
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.settings import Settings
from ironsworn_desktop.ui.widgets.motion import Motion


@pytest.fixture
def widget(qtbot):
    qtbot.addWidget(widget := QWidget())
    widget.show()
    return widget


def test_motion_runs_from_the_start_and_comes_to_rest_within_400_ms(widget):
    motion = Motion(widget, 5000)
    motion.play()
    assert (motion.progress, motion.is_running) == (0, True)
    motion.setCurrentTime(400)
    assert (motion.progress, motion.is_running) == (1, False)


@pytest.mark.parametrize("prevent", [QWidget.hide, lambda _: Settings().put(Switch.NO_MOTION, True)])
def test_nothing_moves_when_hidden_or_switched_off(widget, prevent):
    prevent(widget)
    motion = Motion(widget)
    motion.play()
    assert (motion.progress, motion.is_running) == (1, False)
