"""The sheet of a game that is not classic, in the window, on paper and as text."""

import io
import re
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest
from pypdf import PdfReader

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Bond, Character
from ironsworn_desktop.campaign.play import Play
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.ruleset import SheetSection
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.exchange.print_request import PrintRequest
from ironsworn_desktop.exchange.text.export import export_text
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import GameExtension
from ironsworn_desktop.ui.printing.extension import PrintExtension
from ironsworn_desktop.ui.printing.output import as_pdf
from ironsworn_desktop.ui.printing.paper import Paper
from ironsworn_desktop.ui.printing.sheet import character_sheet
from ironsworn_desktop.ui.printing.text import prose, section
from ironsworn_desktop.ui.sheet.pane import SheetPane
from ironsworn_desktop.ui.widgets.basic import label
from tests.engine.rulesets.skyfarers import skyfarers
from tests.ui.driving import Player

CLASSIC = re.compile(r"bond|weapon|harm|foe|journey|scene|ironlands|tomkin|(?<!<)debilit", re.IGNORECASE)


class Skyfarers(GameExtension):
    def sheet_tabs(self, _mapper):
        return {"ship": ("Ship", lambda: label("The Kestrel"))}


class PrintedShip(PrintExtension):
    def before_experience(self):
        return [section("Ship", prose("The Kestrel", self.style.width), self.style.width)]


@pytest.fixture
def aloft(qapp, tmp_path, monkeypatch):
    ruleset = replace(skyfarers(), sheet_sections=lambda *_: [SheetSection("Ship", [("The Kestrel", "")])])
    for module in [each for name, each in sys.modules.items() if name.startswith("ironsworn_desktop")]:
        if getattr(module, "ruleset_for", None) is ruleset_for:
            monkeypatch.setattr(module, "ruleset_for", lambda _: ruleset)
    for name, extension in ("extension", Skyfarers), ("printing", PrintedShip):
        module = SimpleNamespace(EXTENSION=extension)
        monkeypatch.setitem(sys.modules, f"ironsworn_desktop.ui.rulesets.skyfarers.{name}", module)
    pilot = Character(name="Wren", stats={"nerve": 2}, meters={"fuel": 4}, bonds=[Bond(name="A stray bond")])
    records = [Campaign(name="Aloft", ruleset="skyfarers"), pilot, Play()]
    campaign_file.create(tmp_path / "a.ironsworn", [*records, Track(name="The Heron", kind=TrackKind.FOE)])
    with Game(tmp_path / "a.ironsworn") as game:
        yield game


def test_the_window_shows_its_own_tabs_and_tracks(aloft, qtbot):
    qtbot.addWidget(sheet := SheetPane(Controller(aloft)))
    sheet.resize(700, 700)
    sheet.show()
    player, bar = Player(sheet), sheet.tabs.bar
    assert [bar.tabText(n) for n in range(bar.count())] == ["PROGRESS", "ASSETS", "SHIP", "NOTES"]
    assert player.sees("Dangerous prize")
    assert not CLASSIC.findall(" ".join(player.texts()))
    player.click("Mark The Heron")
    assert player.find("The Heron").value() == 8
    player.open_tab("Ship")
    assert player.sees("The Kestrel")


def test_paper_and_text_use_its_own_words_and_sections(aloft, tmp_path):
    state = aloft.state
    export_text(PrintRequest(characters=(state.character,)), state, [], tmp_path / "sheet.md")
    pdf = PdfReader(io.BytesIO(as_pdf(character_sheet(state, state.character, Paper.A4))))
    for text in pdf.pages[0].extract_text(), (tmp_path / "sheet.md").read_text():
        assert all(word in text.casefold() for word in ("kestrel", "prize", "credit"))
        assert not CLASSIC.findall(text)
