from ironsworn_desktop.ui.widgets import stat_tile


def test_a_fault_in_painting_is_reported_each_time_and_the_window_lives(
    launch, sample_path, qtbot, monkeypatch
):
    def fail(*_):
        raise KeyError("no such emblem")

    with qtbot.captureExceptions() as faults, monkeypatch.context() as patch:
        patch.setattr(stat_tile, "paint_stat", fail)
        window = launch(sample_path)
        faults.clear()
        window.grab()
    assert [kind for kind, _, _ in faults] == [KeyError] * 5
