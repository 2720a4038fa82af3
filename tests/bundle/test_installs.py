"""The package, installed into an environment of its own, away from the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.bundle.screen import running

CHECKOUT = Path(__file__).parents[2]
# Taken before the tests move HOME: uv and npm keep their settings and caches there.
USER_ENVIRONMENT = dict(os.environ)


def uv(*arguments):
    subprocess.run([os.environ.get("UV", "uv"), "--quiet", *arguments], env=USER_ENVIRONMENT, check=True)


def wheel(folder):
    """By way of the source archive, as a release is made."""
    uv("build", CHECKOUT, "--out-dir", folder)
    return next(folder.glob("*.whl"))


def git_url(_folder):
    """The last commit. It lacks the rules text and the fonts, so the build hook must fetch them."""
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_app_shows_the_sheet(source, campaign, twin, tmp_path):
    environment = tmp_path / "environment"
    uv("venv", "--python", sys.executable, environment)
    uv("pip", "install", "--python", environment, source(tmp_path))
    with running(environment / "bin/ironsworn-desktop", campaign) as app:
        twin.wait_for_ticks(10, app)
