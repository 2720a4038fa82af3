import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from tests.ui.options import clipping
from tests.ui.options.apart import faults_on_tour


@pytest.mark.parametrize(
    ("text_size", "screen"), [(80, (1280, 800)), (100, (1024, 670)), (200, (1280, 800)), (200, (1920, 1080))]
)
def test_nothing_is_clipped(tmp_path, text_size, screen):
    assert faults_on_tour("clipping", tmp_path, text_size=text_size, screen=screen) == []


def test_no_interface_text_is_unmarked(tmp_path):
    assert faults_on_tour("unmarked", tmp_path) == []


def test_the_check_sees_unmarked_text():
    script = """
from tests.ui.options.unmarked import faults
from PySide6.QtWidgets import QApplication
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.widgets.basic import column, holding, label
from ironsworn_desktop.ui.widgets.painted_button import CheckMark
app = QApplication([])
painted = CheckMark("Undo")
painted.setText("")
painted.setAccessibleName("")
top = holding(column(label("Close"), label(tr("Roll {name}", name="Face Danger")), painted))
top.setToolTip(tr("Mark {what}", what="everything"))
top.campaign_view = None
top.show()
print(*sorted(fault.split()[0] for fault in faults(top, top)))
"""
    printed = subprocess.check_output(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[3], text=True
    )
    assert printed.split() == ["['close']", "['everything']", "['undo']"]


def test_the_check_sees_each_kind_of_clipping(qtbot):
    qtbot.addWidget(top := QWidget())
    top.resize(2000, 100)
    QLabel("Far too long", top).setGeometry(0, 0, 20, 30)
    QPushButton("Over", top).setGeometry(10, 10, 80, 200)
    top.show()
    assert list(clipping.faults(top, top)) == [
        "QWidget '' is larger than the screen",
        "QLabel 'Far too long' is too small for its text",
        "QPushButton 'Over' sticks out of QWidget ''",
        "QLabel 'Far too long' overlaps QPushButton 'Over'",
    ]
