"""Start the app on a campaign, or with no argument an empty window; report its first frame and end."""

import os
import sys
import time

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow


class FirstPaint(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: report(watched.window()))  # once the whole frame is done
        return False


def report(window):
    now = time.monotonic()
    with open("/proc/self/status", encoding="utf-8") as status:  # noqa: PTH123 (pathlib would slow it down)
        kilobytes = next(line.split()[1] for line in status if line.startswith("VmRSS"))
    print(now, kilobytes, f"{window.width()}x{window.height()}", flush=True)
    os._exit(0)


def watch_for(class_name):
    run_event_loop = QApplication.exec

    def watch_and_run(app):
        watcher = FirstPaint()
        for widget in app.allWidgets():
            if type(widget).__name__ == class_name:
                widget.installEventFilter(watcher)
        return run_event_loop()

    QApplication.exec = watch_and_run


if sys.argv[1:]:
    from ironsworn_desktop.cli import main

    watch_for("ProgressBoxes")
    sys.exit(main())
else:
    watch_for("QMainWindow")
    app = QApplication([])
    window = QMainWindow()
    window.resize(1280, 800)
    window.show()
    app.exec()
