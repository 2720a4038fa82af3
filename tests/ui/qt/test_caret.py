from PySide6.QtWidgets import QApplication

from ironsworn_desktop.ui.qt.caret import CaretRest


def test_the_caret_rests_when_left_alone_and_blinks_again_at_a_key(player, qtbot):
    usual = QApplication.cursorFlashTime()
    rest = CaretRest(player.window)
    rest.start(1)
    qtbot.waitUntil(lambda: QApplication.cursorFlashTime() == 0)
    rest.setInterval(60_000)
    player.type("a")
    assert QApplication.cursorFlashTime() == usual > 0
    assert rest.isActive()
