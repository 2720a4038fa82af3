import re
import subprocess
import sys

import pytest

from ironsworn_desktop.ui.palette.matching import fit, words_in
from ironsworn_desktop.ui.palette.query import readings


@pytest.mark.parametrize(
    ("typed", "name", "fits"),
    [
        ("FACE danger", "Face Danger", True),
        ("danger face", "Face Danger", True),
        ("fase dangr", "Face Danger", True),
        ("fa da", "Face Danger", True),
        ("fd", "Face Danger", True),
        ("facedanger", "Face Danger", True),
        ("saa", "Secure an Advantage", True),
        ("secure the advantage", "Secure an Advantage", True),
        ("asa bjorn", "Åsa Bjørn", True),
        ("face death", "Face Danger", False),
        ("face danger now", "Face Danger", False),
        ("the", "Enter the Fray", False),
        ("", "Heal", False),
        ("heal", "", False),
    ],
)
def test_what_fits_a_name(typed, name, fits):
    assert bool(fit(words_in(typed), name)) is fits


def test_the_word_itself_beats_its_beginning_which_beats_a_typo():
    assert fit(("heal",), "Heal") > fit(("heal",), "Health") > fit(("heal",), "Hail Deal") > 0


@pytest.mark.parametrize(
    ("text", "words", "signed", "numbers"),
    [
        ("face danger edge +1", "face danger edge", 1, ""),
        ("edge+1 + 2", "edge", 3, ""),
        ("face danger +edge", "face danger edge", None, ""),
        ("health −1", "health", -1, ""),
        ("health-1", "health", -1, ""),
        ("iron +1 4, 2, 0", "iron", 1, "4 2 0"),
        ("region 00", "region", None, "00"),
        ("50/50", "50 50", None, ""),
    ],
)
def test_how_a_query_is_taken_apart(text, words, signed, numbers):
    query = readings(text)[0]
    assert (" ".join(query.words), query.signed, " ".join(query.numbers)) == (words, signed, numbers)


def test_only_the_field_is_loaded_with_the_window():
    script = (
        "import sys, ironsworn_desktop.ui.shell.app, ironsworn_desktop.ui.shell.window; print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], check=True, capture_output=True, text=True).stdout
    ours = [name for name in loaded.split() if re.search(r"\.ui\.(palette|moves|reference)\.", name)]
    assert ours == ["ironsworn_desktop.ui.palette.field"]


def test_searching_needs_no_qt():
    script = "import sys, ironsworn_desktop.ui.palette.sources; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
