import gc

from PySide6.QtWidgets import QWidget

from ironsworn_desktop.ui.widgets.job import see_through


def test_no_full_collection_stops_the_window_while_a_job_works(qapp):
    def work():
        before = gc.get_stats()[2]["collections"]
        kept = [[] for _ in range(1_500_000)]
        return gc.get_stats()[2]["collections"] - before, len(kept)

    usual, parent = gc.get_threshold(), QWidget()
    assert see_through(parent, "Work", work) == (0, 1_500_000)
    assert gc.get_threshold() == usual
