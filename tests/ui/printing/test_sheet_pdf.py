"""A character comes back from their sheet's PDF."""

import json
import random
from base64 import b64encode

import pytest
from pypdf import PdfWriter
from PySide6.QtGui import QImage

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.assets.held import fresh, held_assets
from ironsworn_desktop.engine.edits import packs
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.homebrew.reader import read_pack
from ironsworn_desktop.exchange.importing.readers import import_campaign
from ironsworn_desktop.exchange.print_request import PrintRequest
from ironsworn_desktop.ui.printing.export import export
from tests.exchange.importing.saves import Arrival, saved
from tests.exchange.own_format.test_json_starforged import DRIFT

ODD = '[[A]]: "b" <i>'


@pytest.fixture
def sheet_of(tmp_path):
    def write(state, **options):
        export(PrintRequest(characters=(state.character,), **options), state, (), tmp_path / "sheet.pdf")
        return tmp_path / "sheet.pdf"

    return write


def test_the_character_comes_back_without_the_journal_or_anybody_else(greyfen, sheet_of, tmp_path):
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill("grey")
    image.save(str(tmp_path / "face.png"))
    face = {
        "character": greyfen().state.character.id,
        "picture": b64encode((tmp_path / "face.png").read_bytes()).decode(),
    }
    tracks = [{"name": ODD}, {"name": "Her secret", "character": "kira"}]
    state = greyfen(tracks=tracks, allies=[{"id": "kira", "name": "Kira"}], more={"portraits": [face]}).state
    records = import_campaign([sheet_of(state)]).records
    back = State(records)
    assert back.characters == [state.character]
    assert back.portrait_of(back.character) == state.portrait_of(state.character)
    assert back.campaign.meters == state.campaign.meters
    assert back.tracks_of(back.character) == state.tracks_of(state.character)
    assert not any(isinstance(record, Entry) for record in records)
    assert "Her secret" not in repr(records)


def test_a_starforged_character_comes_back_with_legacies_and_the_ship(sheet_of, tmp_path):
    state = Arrival(saved(tmp_path / "drift.json", DRIFT)).state
    back = Arrival(sheet_of(state)).state
    assert back.characters == [state.character]
    assert back.tracks_of(back.character) == state.tracks_of(state.character)


def test_a_pack_comes_along_only_if_its_card_is_held(greyfen, sheet_of, tmp_path):
    game = greyfen()
    for name in ("used", "unused"):
        game.perform(packs.add_pack, pack_named(name, tmp_path))
    card = game.ruleset.library.assets["asset:used/paths/skald"]
    state = State([*game.state, game.state.character.replace(assets=[fresh(card)])])
    back = State(import_campaign([sheet_of(state)]).records)
    assert list(back.all(Pack)) == ["used"]
    assert [held.card for held in held_assets(back.character, ruleset_for(back).library)] == [card]


def pack_named(name, folder):
    source = {"title": name, "authors": [{"name": "Bea"}], "url": "", "license": "", "date": "2024-01-01"}
    card = {"_id": f"asset:{name}/paths/skald", "name": "Skald", "category": "Path", "_source": source}
    card |= {"type": "asset", "abilities": [{"text": "Sing.", "enabled": True}]}
    paths = {"_id": f"asset_collection:{name}/paths", "name": "Paths", "contents": {"skald": card}}
    heading = {"_id": name, "type": "expansion", "ruleset": "classic", "datasworn_version": "0.1.0"}
    (folder / "pack.json").write_text(json.dumps(heading | source | {"assets": {"paths": paths}}))
    return read_pack(folder / "pack.json")


def test_a_pdf_without_the_data_is_refused(greyfen, sheet_of):
    with pytest.raises(FileError, match=r"sheet\.pdf: this PDF has no character attached"):
        import_campaign([sheet_of(greyfen().state, with_data=False)])


def test_an_encrypted_pdf_is_refused(greyfen, sheet_of, tmp_path):
    writer = PdfWriter(clone_from=sheet_of(greyfen().state))
    writer.encrypt("iron")
    writer.write(tmp_path / "locked.pdf")
    with pytest.raises(FileError, match=r"locked\.pdf: this PDF is encrypted"):
        import_campaign([tmp_path / "locked.pdf"])


def test_a_damaged_pdf_gives_the_character_or_a_plain_refusal(greyfen, sheet_of, capsys):
    state, chance = greyfen().state, random.Random(6)
    path = sheet_of(state)
    whole, outcomes = path.read_bytes(), set()
    path.write_bytes(whole[: len(whole) // 2])
    with pytest.raises(FileError, match="damaged or cut short"):
        import_campaign([path])
    for _ in range(40):
        data = bytearray(whole)
        for place in chance.sample(range(5, len(data)), 12):
            data[place] = chance.randrange(256)
        path.write_bytes(data)
        try:
            assert State(import_campaign([path]).records).character == state.character
            outcomes.add("read")
        except FileError:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
    assert capsys.readouterr().err == ""


def test_one_changed_digit_is_noticed(greyfen, sheet_of):
    path = sheet_of(greyfen().state)
    writer = PdfWriter(clone_from=path)
    (attachment,) = writer.attachment_list
    name, content = attachment.name, attachment.content
    assert b'"heart": 3' in content
    forged = PdfWriter()
    forged.add_blank_page(9, 9)
    forged.add_attachment(name, content.replace(b'"heart": 3', b'"heart": 2'))
    forged.write(path)
    with pytest.raises(FileError, match="damaged"):
        import_campaign([path])
