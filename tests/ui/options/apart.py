"""Takes the tour in a process of its own, for Qt fixes the screen, and gettext the language, at the start."""

import json
import os
import subprocess
import sys
from pathlib import Path

TITLE_BAR = 30  # real pixels


def faults_on_tour(check, folder, *, text_size=100, screen=(1280, 800)):
    """`check` is a module here whose `faults(window, top)` says what is wrong at a stop."""
    described = {"name": "screen", "x": 0, "y": 0, "width": screen[0], "height": screen[1], "logicalDpi": 96}
    (folder / "screen.json").write_text(json.dumps({"screens": [described]}), encoding="utf-8")
    run = subprocess.run(
        [sys.executable, "-m", __name__, check, str(text_size)],
        cwd=folder,
        env=os.environ
        | {
            "QT_QPA_PLATFORM": "offscreen:configfile=screen.json",
            "PYTHONPATH": str(Path(__file__).parents[3]),
        },
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stderr[-3000:]
    assert "Traceback" not in run.stderr, run.stderr
    return run.stdout.splitlines()


def _take_the_tour(check, text_size):
    from importlib import import_module

    faults = import_module(f"tests.ui.options.{check}").faults  # First: it may change the language.

    from PySide6.QtCore import QSize
    from PySide6.QtWidgets import QApplication

    from ironsworn_desktop.exchange.own_format.native import read_json
    from ironsworn_desktop.rules.dice import QueuedDice
    from ironsworn_desktop.storage import campaign_file
    from ironsworn_desktop.ui import appearance
    from ironsworn_desktop.ui.shell import app
    from ironsworn_desktop.ui.shell.window import MainWindow
    from tests.fixtures import GREYFEN
    from tests.ui.driving import settle
    from tests.ui.tour import tour

    campaign_file.create(path := Path("Greyfen.ironsworn").absolute(), read_json(GREYFEN))
    application = QApplication([])
    appearance.follow_system(application)
    window = MainWindow()
    window.resize(window.screen().availableSize() - QSize(0, TITLE_BAR))
    app.launch(application, window, path)
    settle()
    window.dialogs.text_size.choose(text_size)
    settle()
    assert window.devicePixelRatio() == text_size / 100
    window.controller.game.dice = QueuedDice()
    seen = set()
    for name, top in tour(window):
        for fault in sorted(set(faults(window, top)) - seen):
            seen.add(fault)
            print(f"{name}: {fault}", flush=True)
        if pictures := os.environ.get("TOUR_PICTURES"):
            top.grab().save(f"{pictures}/{text_size} {name.replace(':', '')}.png")
    os._exit(0)


if __name__ == "__main__":
    _take_the_tour(sys.argv[1], int(sys.argv[2]))
