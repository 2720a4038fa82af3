import gc

from PySide6.QtWidgets import QTextEdit

from ironsworn_desktop.ui.qt.all_widgets import all_widgets


def test_widgets_that_await_the_garbage_collector_are_listed_and_not_freed_on_the_way(qapp):
    usual = gc.get_threshold()
    gc.collect(0)
    gc.disable()
    try:
        for _ in range(100):
            garbage = QTextEdit(objectName="garbage")
            garbage.cycle = garbage
        del garbage
        gc.set_threshold(gc.get_count()[0] + 20)
        gc.enable()
        assert sum(each.objectName() == "garbage" for each in all_widgets()) == 100
    finally:
        gc.set_threshold(*usual)
        gc.enable()
        gc.collect()
