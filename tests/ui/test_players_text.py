"""Text that looks like markup, a template or a path stays text in the window and in every export."""

import re

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from pypdf import PdfReader
from PySide6.QtCore import QModelIndex
from PySide6.QtGui import Qt, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractItemView, QLabel, QLineEdit, QPlainTextEdit, QTextEdit, QWidget

from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.cli import main
from ironsworn_desktop.engine.play import setting_up
from ironsworn_desktop.exchange.importing.games import FLAGSHIP
from ironsworn_desktop.storage.campaign_file import create
from ironsworn_desktop.ui import targets
from ironsworn_desktop.ui.map.workspace import Workspace
from tests.exchange.importing.saves import Arrival, saved
from tests.ui.driving import settle

ODD = "<b>x</b> <img src=x.png> & &lt; {} {0} %s [[a]] [a](b) *a* ../x"
FIELDS = (
    "ship",
    "treasure",
    "role",
    "flag",
    "fact",
    "pin",
    "label",
    "sector",
    "friend",
    "clock",
    "trek",
    "group",
)
ODD_IN = {field: f"Q{field} {ODD}" for field in FIELDS}
_FIELD = re.compile(rf"q({'|'.join(FIELDS)})")


@pytest.fixture
def campaign(tmp_path):
    fact = {"key": "size", "label": "Size", "text": ODD_IN["fact"]}
    profile = {
        "generator": "sundered_isles/island",
        "label": "Island",
        "emblem": ODD,
        "art": ODD,
        "facts": [fact],
    }
    chart = {
        "id": "map",
        "name": ODD_IN["sector"],
        "pins": [{"id": "pin", "page": "isle", "emblem": ODD, "x": 0.5, "y": 0.5}],
        "labels": [{"text": ODD_IN["label"], "x": 0.5, "y": 0.2}],
        "journeys": [{"id": "trek", "start": [0.1, 0.1], "waypoints": [{"spot": [0.2, 0.2]}]}],
    }
    friend = {"id": "friend", "name": ODD_IN["friend"], "kind": "connection"}
    document = {
        "format": "ironsworn-desktop",
        "version": 2,
        "name": "Drift",
        "ruleset": "Sundered Isles",
        "options": ["treasure"],
        "characters": [{"name": "Ves", "assets": [{"id": FLAGSHIP, "options": {"name": ODD_IN["ship"]}}]}],
        "ledger": {"treasures": [{"name": ODD_IN["treasure"]}]},
        "flags": [ODD_IN["flag"]],
        "tracks": [
            friend,
            {"id": "trek", "name": ODD_IN["trek"], "kind": "journey"},
            {"id": "tam", "name": "Tam", "kind": "connection", "connection": {"roles": [ODD_IN["role"]]}},
        ],
        "clocks": [{"name": ODD_IN["clock"], "odds": "likely"}],
        "pages": [
            {"id": "isle", "name": ODD_IN["pin"], "kind": "place", "profile": profile},
            {"id": "bo", "name": "Bo", "kind": "person", "home": "isle", "group": ODD_IN["group"]},
        ],
        "maps": [chart],
        "journal": [{"text": "We sailed."}],
    }
    create(path := tmp_path / "Drift.ironsworn", Arrival(saved(tmp_path / "drift.json", document)).records)
    return path


def fields_in(text):
    """The fields that a reader sees. Each must be whole, in any letter case, or end in an ellipsis."""
    text, odd = (re.sub(r"[\s\u200b]", "", each).lower() for each in (text, ODD))
    for found in _FIELD.finditer(text):
        seen = text[found.end() :][: len(odd)]
        assert seen == odd or ("…" in seen and odd.startswith(seen.partition("…")[0])), (found[0], seen)
    return set(_FIELD.findall(text))


def as_shown(text, form=Qt.TextFormat.AutoText):
    is_rich = form is Qt.TextFormat.RichText or (form is Qt.TextFormat.AutoText and Qt.mightBeRichText(text))
    return QTextDocumentFragment.fromHtml(text).toPlainText() if is_rich else text


def from_markdown(text):
    return BeautifulSoup(MarkdownIt("gfm-like", {"linkify": False}).render(text), "html.parser").get_text()


def test_in_the_window(launch, campaign):
    window, seen = launch(campaign), set()

    def read():
        settle()
        window.grab()
        for widget in window.findChildren(QWidget):
            seen.update(fields_in(as_shown(widget.toolTip())), fields_in(widget.accessibleName()))
            if isinstance(widget, QLineEdit):
                seen.update(fields_in(widget.text()))
            if isinstance(widget, QTextEdit | QPlainTextEdit):
                seen.update(fields_in(widget.toPlainText()))
            if isinstance(widget, QAbstractItemView) and (model := widget.model()):
                for index in (model.index(row, 0) for row in range(model.rowCount(QModelIndex()))):
                    seen.update(fields_in(as_shown(index.data(Qt.ItemDataRole.ToolTipRole) or "")))
            if isinstance(widget, QLabel):
                seen.update(fields_in(as_shown(widget.text(), widget.textFormat())))

    for target in (
        targets.AssetTarget(FLAGSHIP),
        *map(targets.TrackTarget, ("friend", "tam")),
        targets.SheetTabTarget("treasure"),
        targets.MapTarget("pin"),
        *map(targets.PageTarget, ("isle", "bo")),
        *map(targets.WorldPartTarget, ("clocks", "flags")),
    ):
        window.controller.go_to(target)
        read()
    window.controller.go_to(targets.MapTarget("map"))
    window.findChild(Workspace).show_list(shown=True)
    read()
    for move in ("session/set_a_flag", "session/change_your_fate", "connection/test_your_relationship"):
        assert window.controller.perform(setting_up.start, f"move:starforged/{move}")
        read()
    assert set(FIELDS) - seen == {"label"}  # It is painted, by the code that the PDF shares.


@pytest.mark.parametrize("suffix", [".md", ".html", ".pdf"])
def test_in_print(qapp, campaign, suffix):
    out, seen = campaign.with_suffix(suffix), set()
    for what in ("sheet", "chronicle", *(("cards", "map") if suffix == ".pdf" else ())):
        assert main(["export", str(campaign), str(out), "--what", what]) == 0
        if suffix == ".pdf":
            text = "".join(page.extract_text() for page in PdfReader(out).pages)
            text = re.sub(r"\{[\0-\x1f]\}", "{0}", text)  # A card's digits are printed, but cannot be copied.
        elif suffix == ".md":
            text = from_markdown(out.read_text(encoding="utf-8"))
        else:
            text = BeautifulSoup(out.read_text(encoding="utf-8"), "html.parser").get_text()
        seen |= fields_in(text)
    # Flags are never printed, and only the PDF letters a map in text.
    assert set(FIELDS) - seen == ({"flag"} if suffix == ".pdf" else {"flag", "label"})


def test_in_a_vault(campaign, tmp_path):
    before, vault = set(tmp_path.iterdir()), tmp_path / "Vault"
    assert main(["export", str(campaign), str(vault), "--what", "iron-vault"]) == 0
    assert set(tmp_path.iterdir()) - before == {vault}
    notes = list(vault.rglob("*.md"))
    assert [note for note in notes if re.search(r"[<>*\[\]]|^\.", note.name)] == []
    bodies = [re.sub(r"(?s)\A---\n.*?\n---\n", "", note.read_text(encoding="utf-8")) for note in notes]
    assert fields_in("".join(map(from_markdown, bodies))) == {"fact", "flag", "role", "treasure"}
    assert "[[a]]" not in "".join(bodies)  # Obsidian would make a link of it.
    came = Arrival(vault)  # The names are in the front matter.
    assert [clock.name for clock in came.state.in_order(Clock)] == [ODD_IN["clock"]]
    assert came.character.assets[0].options["name"] == ODD_IN["ship"]
    assert (ODD_IN["friend"] in came.tracks, ODD_IN["pin"] in came.pages) == (True, True)
