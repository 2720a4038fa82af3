"""The .deb, installed in a bare Debian with no Python. It needs root, so only `make test-deb` runs it."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from tests.bundle.packages import DEB
from tests.stage import sample_campaign

BUILD = Path(__file__).parents[2] / "build"
ENVIRONMENT = ("PATH=/usr/sbin:/usr/bin:/sbin:/bin", "LANG=C.UTF-8", "DEBIAN_FRONTEND=noninteractive")
TYPE = "application/x-ironsworn"


class Debian:
    """Each command has namespaces of its own, so its mounts and its children end with it."""

    def __init__(self, root):
        self.root = root
        self.home = root / "home/player"

    def _command(self, script, user):
        unshare = ("unshare", "--pid", "--fork", "--kill-child", f"--mount-proc={self.root}/proc")
        environment = ("env", "-i", *ENVIRONMENT, f"DISPLAY={os.environ['DISPLAY']}")
        as_user = ("runuser", "--user", user, "--")
        return [*unshare, *environment, "chroot", self.root, *as_user, "sh", "-ec", f"cd; {script}"]

    def run(self, script, user="player"):
        return subprocess.check_output(self._command(script, user), text=True)

    @contextmanager
    def running(self, script):
        with subprocess.Popen(self._command(script, "player")) as process:
            try:
                yield process
            finally:
                process.kill()

    def install(self, packages):
        self.run(f"apt-get install -qq --no-install-recommends {packages}", "root")


@pytest.fixture(scope="module")
def debian():
    """It has only what the package depends on."""
    debian = Debian(BUILD / "installed-debian")
    shutil.rmtree(debian.root, ignore_errors=True)
    subprocess.run(["cp", "--archive", BUILD / "bare-debian", debian.root], check=True)
    shutil.copy(DEB, debian.root / "tmp")
    for file in ("/etc/hosts", "/etc/resolv.conf"):
        shutil.copy(file, debian.root / "etc")
    debian.run("useradd --create-home player; apt-get update -qq", "root")
    debian.install(f"/tmp/{DEB.name}")
    shutil.copy(os.environ["XAUTHORITY"], debian.home / ".Xauthority")
    sample_campaign(debian.home).rename(debian.home / "Ása’s saga.ironsworn")
    debian.run("chown -R player /home/player", "root")
    yield debian
    shutil.rmtree(debian.root)


@pytest.fixture
def desktop(debian):
    """With what any desktop adds: gio does what a file manager does."""
    debian.install("desktop-file-utils libglib2.0-bin shared-mime-info")
    return debian


def test_the_window_opens_and_plays_with_no_python(debian, twin):
    assert "python" not in debian.run("dpkg-query --show")
    with debian.running("ironsworn-desktop *.ironsworn") as app:
        twin.wait_for_ticks(10, app)
        twin.click_box(3)
        twin.wait_for_ticks(11, app)
        assert QApplication.primaryScreen().grabWindow(0).save(str(BUILD / "installed.png"))


@pytest.mark.parametrize(
    ("making", "name"),
    [("echo words >", "/tmp/by-name.ironsworn"), ("cp *.ironsworn", "/tmp/by-content")],
)
def test_a_campaign_is_known_by_its_name_and_by_its_content(desktop, making, name):
    assert f"content-type: {TYPE}\n" in desktop.run(f"{making} {name}; gio info {name}")


def test_a_double_click_opens_the_campaign(desktop, twin):
    assert desktop.run(f"gio mime {TYPE}").splitlines()[0].endswith(": ironsworn-desktop.desktop")
    sample_campaign(desktop.home).rename(desktop.home / "Another saga")
    desktop.run("chown -R player /home/player", "root")
    # With no settings, the app has no last campaign to fall back on, and opens where the twin did.
    with desktop.running("rm -rf .config; gio open 'Another saga'; sleep infinity") as app:
        twin.wait_for_ticks(10, app)


def test_removing_the_package_leaves_only_the_campaigns(debian):
    debian.run("dpkg --purge ironsworn-desktop", "root")
    assert list((debian.root / "usr").rglob("*ironsworn*")) == []
    assert "saga.ironsworn" in debian.run("ls")
