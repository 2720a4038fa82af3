"""The baseline for start-up: an empty PySide6 window, as large as ours."""

from PySide6.QtWidgets import QApplication, QMainWindow

app = QApplication([])
window = QMainWindow()
window.resize(1280, 800)
window.show()
app.exec()
