"""The executable in dist/, with no Python and no network."""

import json
import signal
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.bundle.packages import BUNDLE, EXECUTABLE
from tests.bundle.screen import export, running
from tests.stage import TRACK


def saved_ticks(campaign):
    tracks = json.loads(export(campaign, ".json").read_bytes())["tracks"]
    return next(track["ticks"] for track in tracks if track["name"] == TRACK)


def test_a_click_on_a_progress_box_is_in_the_file_while_the_window_is_open(campaign, twin):
    with running(EXECUTABLE, campaign) as app:
        twin.wait_for_ticks(10, app)
        twin.click_box(3)
        twin.wait_for_ticks(11, app)
        assert saved_ticks(campaign) == 11


def test_a_click_that_was_shown_survives_a_kill(campaign, twin):
    with running(EXECUTABLE, campaign) as app:
        twin.wait_for_ticks(10, app)
        twin.click_box(7)
        twin.wait_for_ticks(28, app)
    assert app.returncode == -signal.SIGKILL
    assert saved_ticks(campaign) == 28
    # With fresh settings, since a window whose place was saved comes back lower, by a title bar.
    with running(EXECUTABLE, campaign, XDG_CONFIG_HOME=campaign.parent / "settings") as app:
        twin.wait_for_ticks(28, app)


def test_the_app_loads_nothing_from_the_environment_it_was_built_in(campaign, twin):
    with running(EXECUTABLE, campaign) as app:
        twin.wait_for_ticks(10, app)
        lines = Path(f"/proc/{app.pid}/maps").read_text(encoding="utf-8").splitlines()
    loaded = {Path(line[line.index("/") :]) for line in lines if "python" in line or "libQt" in line}
    assert loaded
    assert {path for path in loaded if not path.is_relative_to(BUNDLE.resolve())} == set()


def test_the_exported_sheet_has_its_text_in_the_bundled_fonts(campaign):
    page = PdfReader(export(campaign, ".pdf")).pages[0]
    text = " ".join(page.extract_text().split())
    assert "Ysolde of Greyfen" in text
    assert TRACK in text
    assert any("Alegreya" in font["/BaseFont"] for font in page["/Resources"]["/Font"].values())


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("LICENSE", "MIT License"),
        ("NOTICE.txt", "CC BY-NC-SA 4.0"),
        ("_internal/ironsworn_desktop/resources/fonts/LICENSE-Alegreya.txt", "Open Font License"),
        ("_internal/ironsworn_desktop/resources/dictionaries/LICENSE-en_US.txt", "Kevin Atkinson"),
        ("_internal/licences/Hunspell/MPL-1.1", "Mozilla Public License"),
        ("_internal/ironsworn_desktop/resources/fonts/LICENSE-Barlow.txt", "Open Font License"),
        ("_internal/licences/Python/LICENSE.txt", "Python Software Foundation"),
        ("_internal/licences/Qt/LGPL-3", "LESSER GENERAL PUBLIC LICENSE"),
        ("_internal/licences/Qt/GPL-3", "GNU GENERAL PUBLIC LICENSE"),
        ("_internal/licences/pydantic/LICENSE", "Permission is hereby granted"),
        ("_internal/licences/markdown-it-py/LICENSE", "Permission is hereby granted"),
        ("_internal/licences/PyYAML/LICENSE", "Permission is hereby granted"),
        ("_internal/licences/beautifulsoup4/LICENSE", "Permission is hereby granted"),
        ("_internal/licences/ckdl/COPYING", "Permission is hereby granted"),
        ("_internal/licences/markdownify/LICENSE", "Permission is hereby granted"),
        ("_internal/licences/PyStemmer/LICENSE", "Permission is hereby granted"),
        ("_internal/licences/pypdf/LICENSE", "Redistribution and use"),
        ("_internal/licences/libxcb-cursor0/copyright", "Permission is hereby granted"),
    ],
)
def test_the_bundle_carries_its_licences(path, words):
    assert words in (BUNDLE / path).read_text(encoding="utf-8")
