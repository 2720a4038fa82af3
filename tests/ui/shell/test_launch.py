import sys


def test_the_window_waits_only_briefly_for_any_other_thread(launch):
    sys.setswitchinterval(0.005)  # as Python starts
    launch()
    assert sys.getswitchinterval() < 0.0005
