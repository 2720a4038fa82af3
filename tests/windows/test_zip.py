"""The portable zip, and the audit that guards what goes in it."""

import os
import shutil
from pathlib import Path

import pytest

from tests.bundle.screen import PATIENCE
from tests.fixtures import GREYFEN
from tests.windows.system import APP_DATA, COMMANDS, PROGRAM, ZIP, dismiss_message, packaging, run, started

SYSTEM32 = Path(os.environ["SYSTEMROOT"], "system32")
faults = packaging("windows/audit.py")["faults"]


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    shutil.unpack_archive(ZIP, folder := tmp_path_factory.mktemp("zip") / "Ása’s games")
    return folder / "ironsworn-desktop"


def test_the_zip_runs_wherever_it_is_unpacked(bundle, campaign):
    assert run([bundle / COMMANDS.name, "check", campaign]).startswith(f"{campaign} is sound")


def test_a_sheets_pdf_is_imported(bundle, tmp_path):
    commands, sheet = bundle / COMMANDS.name, tmp_path / "Sheet.pdf"
    run([commands, "import", GREYFEN, tmp_path / "First.ironsworn"])
    run([commands, "export", tmp_path / "First.ironsworn", sheet])
    assert "Ysolde of Greyfen" in run([commands, "import", sheet, tmp_path / "Second.ironsworn"])


def test_a_start_that_fails_shows_a_message_and_leaves_a_log(bundle, tmp_path):
    broken = shutil.copytree(bundle, tmp_path / "broken", ignore=shutil.ignore_patterns("_sqlite3.pyd"))
    with started(broken / PROGRAM.name) as app:
        dismiss_message("Ironsworn Desktop")
        assert app.wait(PATIENCE) == 1
    assert "_sqlite3" in (APP_DATA / "errors.log").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("owner", "words"),
    [
        ("Python", "Python Software Foundation"),
        ("Qt", "LESSER GENERAL PUBLIC LICENSE"),
        ("pydantic", "Permission is hereby granted"),
        ("bzip2", "Julian R Seward"),
        ("libexpat", "Expat maintainers"),
        ("libffi", "Anthony Green"),
        ("liblzma", "XZ Utils"),
        ("libzlib", "Jean-loup Gailly"),
        ("vc14_runtime", "MICROSOFT"),
    ],
)
def test_the_bundle_carries_its_licences(bundle, owner, words):
    assert any(
        words.encode() in file.read_bytes() for file in (bundle / "_internal/licences" / owner).iterdir()
    )


def test_the_bundle_needs_only_what_windows_has(bundle):
    assert faults(bundle) == []


@pytest.mark.parametrize("name", ["icuuc.dll", "msacm32.dll"], ids=["the stand-in", "Wine's own"])
def test_the_audit_refuses_a_dll_from_the_prefix(tmp_path, name):
    shutil.copy(SYSTEM32 / name, tmp_path)
    assert f"{name} belongs to the system, and must not be shipped" in faults(tmp_path)


def test_the_audit_notices_a_missing_dll_and_a_missing_symbol(bundle, tmp_path):
    shutil.copy(bundle / "_internal/_sqlite3.pyd", tmp_path)
    assert "_sqlite3.pyd needs sqlite3.dll, which is neither in the bundle nor in Windows" in faults(tmp_path)
    shutil.copy(bundle / "_internal/zlib.dll", tmp_path / "sqlite3.dll")
    assert any(fault.endswith("which sqlite3.dll lacks") for fault in faults(tmp_path))
