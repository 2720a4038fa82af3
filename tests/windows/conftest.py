import os

import pytest

from tests.stage import sample_campaign, window_on
from tests.windows import system


def pytest_configure():
    if not os.environ.get("WINEPREFIX"):
        raise pytest.UsageError("These tests would remove your own copy of the app. Run `make test-windows`.")


@pytest.fixture
def installed():
    """Installing takes a while, so a test gets the last one's installation if that is still there."""
    if system.registered(system.APP_KEY) is None:
        system.install()


@pytest.fixture
def campaign(tmp_path):
    return sample_campaign(tmp_path).rename(tmp_path / "Ása’s saga 灰.ironsworn")


@pytest.fixture
def twin(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "windows")
    with window_on(sample_campaign(tmp_path_factory.mktemp("twin"))) as window:
        yield system.WindowsTwin(window)
