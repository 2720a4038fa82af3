"""The libraries that load only on first use are in the bundle too."""

import ast
import json
import subprocess
import sys
from pathlib import Path

from PyInstaller.archive.readers import pkg_archive_contents

import ironsworn_desktop
from tests.bundle.packages import BUNDLE, EXECUTABLE
from tests.bundle.screen import PATIENCE, isolated
from tests.exchange.iron_vault.vaults import SAGA


def run(*words):
    subprocess.run(isolated(EXECUTABLE, *words), check=True, timeout=PATIENCE)


def imported(source):
    campaign, out = source.with_name("New.ironsworn"), source.with_name("New.json")
    run("import", source, campaign)
    run("export", campaign, out)
    return json.loads(out.read_bytes())


def named_in(source):
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_no_library_that_the_app_names_is_left_out():
    named = {
        name for file in Path(ironsworn_desktop.__file__).parent.rglob("*.py") for name in named_in(file)
    }
    libraries = {
        name for name in named if name.split(".")[0] not in {*sys.stdlib_module_names, "ironsworn_desktop"}
    }
    absent = {
        name
        for name in libraries - set(pkg_archive_contents(EXECUTABLE))
        if not any(BUNDLE.rglob(f"{name.replace('.', '/')}.*so"))
    }
    assert {"ckdl", "yaml", "PySide6.QtWidgets"} <= libraries
    assert absent == set()


def test_an_iron_vault_campaign_is_imported(tmp_path):
    for name, text in SAGA.items():
        (tmp_path / "vault" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "vault" / name).write_text(text, encoding="utf-8")
    saga = imported(tmp_path / "vault")
    assert saga["characters"][0]["name"] == "Kira"
    assert "Strike" in json.dumps(saga["journal"])
    assert "vs1=" not in json.dumps(saga["journal"])  # The block was read, and not just copied.


def test_an_iron_journal_campaign_is_imported(tmp_path):
    source = tmp_path / "journal.json"
    entry = {"title": "One", "content": "<div>A <b>cold</b> night.</div>"}
    save = {"name": "Saga", "character": {"name": "Kira", "vows": []}, "journal": [entry]}
    source.write_text(json.dumps([save]), encoding="utf-8")
    assert imported(source)["journal"][-1]["text"] == "A **cold** night."


def test_a_sheets_pdf_is_imported(campaign):
    run("export", campaign, sheet := campaign.with_suffix(".pdf"))
    assert imported(sheet)["characters"][0]["name"] == "Ysolde of Greyfen"


def test_a_chronicle_is_exported(campaign):
    run("export", campaign, chronicle := campaign.with_suffix(".md"), "--what", "chronicle")
    assert "# The Greyfen Oath" in chronicle.read_text(encoding="utf-8")
