"""The caret stops blinking when the typing does, so that an idle window has nothing to draw."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

BLINKING_MS = 5000


class CaretRest(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, singleShot=True, interval=BLINKING_MS)
        self._usual = QApplication.cursorFlashTime()
        self.timeout.connect(lambda: QApplication.setCursorFlashTime(0))
        QApplication.inputMethod().cursorRectangleChanged.connect(self._blink)
        self.start()

    def _blink(self) -> None:
        QApplication.setCursorFlashTime(self._usual)
        self.start()
