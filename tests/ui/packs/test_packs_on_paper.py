"""What packs, and cards that change momentum, put on the printed sheet and cards."""

import pytest
from pypdf import PdfReader

from ironsworn_desktop.campaign.asset import OwnCard
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.edits import assets, sheet
from ironsworn_desktop.engine.edits.packs import add_pack
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.exchange.importing.readers import import_campaign
from ironsworn_desktop.exchange.print_request import PrintKind, PrintRequest
from ironsworn_desktop.ui.printing.export import export
from tests.exchange.homebrew.brewing import collection, with_sheet

HOUND = "asset:classic/companion/hound"


@pytest.fixture
def printed(qapp, game, tmp_path):
    hound = {"name": "Hound", "abilities": [{"text": "It swims."}], "replaces": [HOUND]}
    data = with_sheet() | {"assets": {"all": collection("Companion", hound=hound)}}
    game.perform(assets.add_asset, HOUND)
    game.perform(add_pack, pack_from(data, "fenlore.json").replace(replaces=True))
    game.perform(assets.add_own_card, OwnCard(name="Luck", momentum_reset=1, momentum_maximum=2))
    game.perform(sheet.set_meter, "renown", 17)
    game.perform(sheet.set_debility, "frostbitten", marked=True)

    def words(what, *, is_blank=False):
        characters = () if is_blank else (game.state.character,)
        export(PrintRequest(what=what, characters=characters), game.state, (), tmp_path / "out.pdf")
        text = " ".join(page.extract_text() for page in PdfReader(tmp_path / "out.pdf").pages)
        return " ".join(text.lower().split())

    return words


def test_the_sheet_shows_it_all_and_brings_it_back(printed, game, tmp_path):
    text = printed(PrintKind.SHEET)
    for words in ("chaos", "17 / 20", "frostbitten", "hunted", "it swims.", "momentum reset +1", "max +11"):
        assert words in text
    back = State(import_campaign([tmp_path / "out.pdf"]).records)
    assert (back.character, back.campaign.meters) == (game.state.character, game.state.campaign.meters)


def test_the_cards_are_the_replacement_and_say_what_they_do_to_momentum(printed):
    text = printed(PrintKind.CARDS)
    assert "it swims." in text
    assert "momentum reset +1 · max momentum +2" in text


def test_the_blank_sheet_has_the_packs_meters_with_no_values(printed):
    text = printed(PrintKind.SHEET, is_blank=True)
    assert ("renown / 20" in text, "frostbitten" in text, "17" in text) == (True, True, False)
