import pytest

from tests.bundle.screen import Twin
from tests.stage import sample_campaign, window_on


@pytest.fixture
def campaign(tmp_path):
    return sample_campaign(tmp_path)


@pytest.fixture
def twin(tmp_path_factory, monkeypatch):
    """It needs the real screen, and settings of its own."""
    folder = tmp_path_factory.mktemp("twin")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(folder))
    with window_on(sample_campaign(folder)) as window:
        yield Twin(window)
