import json
import re
from base64 import b64decode, b64encode
from operator import attrgetter
from pathlib import Path

import pytest
import yaml

from ironsworn_desktop.campaign.asset import Asset, OwnAbility, OwnCard, OwnMeter
from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Bond, Character
from ironsworn_desktop.campaign.delve import Denizen, Rarity, Site, Threat
from ironsworn_desktop.campaign.dice_roll import DiceGroup, DiceRoll
from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.campaign.portrait import InlinePortrait
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.campaign.track import Track, TrackEvent, TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import Clock, Page, PageKind, Truth
from ironsworn_desktop.cli import main
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.exchange.iron_vault.write.pack_files import pack_file
from ironsworn_desktop.exchange.iron_vault.write.writer import write_vault
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.rolls import Outcome, Roll
from tests.engine.random_player import RandomPlayer
from tests.exchange.iron_vault.vaults import PACK, Arrival, write

AWKWARD = '[[A]]: "b" <i>'
NAMES = (
    AWKWARD,
    "No",
    "1e3",
    "",
    "CON",
    "con",
    "../../up",
    "a/b\\c",
    "é" * 300,
    "Oath",
    "oath",
    "Oath 2",
    ".x",
)
PNG = b64encode(b"\x89PNG\r\n\x1a\n IEND\xaeB`\x82").decode()

KIRA = Character(
    name=AWKWARD,
    stats={"edge": 7, "heart": -1, "iron": 1, "shadow": 1, "wits": 2},
    meters={"health": 5, "spirit": 2},
    debilities=("wounded",),
    special_tracks={"bonds": 9, "failure": 5},
    bonds=(Bond(name="Greyfen"),),
    gear="Rope\n\n```\n[[Fen|mud]]",
    notes="Born in [[Fen: east]].",
    assets=(
        Asset(
            id="asset:own/1",
            abilities=(True,),
            controls={"fury": 2},
            own=OwnCard(
                name="No", abilities=(OwnAbility(text="Roar", add=1),), meters={"fury": OwnMeter(label="F")}
            ),
        ),
        Asset(
            id="asset:classic/companion/kindred",
            abilities=(True, False, False),
            options={"name": "12", "expertise": "Herbs"},
            controls={"health": 0},
            flags=("dying",),
            rarity=Rarity(name="Horn"),
        ),
        Asset(id="asset:fen/path/reed_cutter", abilities=(True, False)),
    ),
)
BARROW = Track(
    name="Barrow",
    kind=TrackKind.SITE,
    status=TrackStatus.FAILED,
    site=Site(theme="delve_site_theme:delve/haunted", denizens=(Denizen(name="Wight"), Denizen())),
    threat=Threat(name="Rot", menace=12),
    order=99,
)
SAGA = State(
    [
        Campaign(name=AWKWARD, options=("delve", "delve/failure"), meters={"supply": 3}, character=KIRA.id),
        KIRA,
        BARROW,
        Track(
            name="Moot",
            kind=TrackKind.CHALLENGE,
            ticks=8,
            countdown=3,
            order=100,
            notes="The elders are split.\n\nAsk Hild.",
            history=(
                TrackEvent(after=8, words="Hild *nods*", move=tr("Face Danger"), outcome=Outcome.WEAK_HIT),
            ),
        ),
        *(Track(name=name, ticks=n, character=KIRA.id, order=n) for n, name in enumerate(NAMES)),
        Page(name="Fen: east", kind=PageKind.PLACE, notes="See [[mire]].", aliases=("Mire",)),
        Clock(name=AWKWARD, segments=4, filled=4),
        Truth(id="truth:classic/iron", option=1, text="Rusty."),
        OwnTable(name="Birds", text="Crow\nRook"),
        *InlinePortrait(character=KIRA.id, picture=PNG).split(),
        *pack_from(PACK, "fen.json", json.dumps(PACK, indent=3)).split(),
    ]
)


def listed(state, kind):
    records = [
        each.replace(order=0) for each in sorted(state.all(kind).values(), key=attrgetter("order", "id"))
    ]
    if kind is Character:  # A failure track that was never marked is an empty one.
        return [each.replace(special_tracks={"failure": 0} | each.special_tracks) for each in records]
    return records


def properties(path):
    return yaml.safe_load(path.read_text("utf-8").split("\n---\n")[0])


@pytest.fixture
def vault(tmp_path):
    journal = [Entry(text=text) for text in ("To [[Fen: east]].", "```\nopen", f"# {AWKWARD}")]
    write_vault(tmp_path / "Out", SAGA, journal)
    return tmp_path / "Out"


def test_everything_comes_back(vault):
    back = Arrival(vault)
    assert back.state.campaign == SAGA.campaign
    for kind in (Character, Track, Clock, Truth, OwnTable):
        assert listed(back.state, kind) == listed(SAGA, kind)
    assert listed(back.state, Page)[:-1] == listed(SAGA, Page)  # The last is the report.
    assert back.state.blob(back.state.portrait_of(KIRA).picture) == b64decode(PNG)
    assert back.state.all(Pack) == SAGA.all(Pack)
    assert back.told == ["To [[Fen: east]].", "```\nopen\n```", f"# {AWKWARD}"]
    assert not back.report.left


def test_it_is_as_the_plugin_wants_it(vault):
    (index,), (sheet,) = vault.glob("*.md"), map(properties, vault.glob("Characters/*.md"))
    assert properties(index)["ironvault"]["playset"] == {
        "type": "globs",
        "lines": ["@include(classic_delve)", "*:fen/**"],
    }
    assert (sheet["edge"], sheet["heart"], sheet["supply"], sheet["wounded"]) == (5, 0, 3, True)
    assert (sheet["Bonds_Progress"], sheet["Bonds_XPEarned"], sheet["FailureTrack_XPEarned"]) == (9, 4, 2)
    assert "description" not in sheet
    assert None not in sheet.values()
    assert [len(asset["abilities"]) for asset in sheet["assets"]] == [3, 2]
    assert sheet["assets"][0]["options"] == {"name": "12", "0/expertise": "Herbs"}
    assert (vault / "Homebrew/fen.json").read_text() == json.dumps(PACK, indent=3)
    assert (
        properties(vault / "Progress/No.md")["character"] == f"[[{next(vault.glob('Characters/*.md')).stem}]]"
    )
    assert 'name: "1e3"' in (vault / "Progress/1e3.md").read_text("utf-8")
    assert (
        "**Denizens:** Wight\n\n**Threat:** Rot\n\n**Menace:** 3"
        in (vault / "Progress/Barrow.md").read_text()
    )
    assert "[[Fen east|Fen: east]]" in (vault / "Journals/01 Journal.md").read_text()


def test_file_names_are_safe_and_unique(vault):
    stems = [path.stem for path in vault.rglob("*.md")]
    assert len({stem.casefold() for stem in stems}) == len(stems) == len(NAMES) + 10
    assert not [stem for stem in stems if re.search(r'[][|#^:/\\<>"?*]|^\.|^con$', stem, re.IGNORECASE)]
    assert list(vault.parent.iterdir()) == [vault]


def test_spaces_at_the_ends_of_lines_are_no_change_to_what_the_export_wrote(vault):
    before, barrow = Arrival(vault).tracks, vault / "Progress/Barrow.md"
    text = barrow.read_text()
    assert "Menace:** 3\n" in text
    barrow.write_text(text.replace("Menace:** 3\n", "Menace:** 3  \n"))
    assert Arrival(vault).tracks == before


def test_what_was_played_in_obsidian_wins(vault):
    barrow, (sheet,) = vault / "Progress/Barrow.md", vault.glob("Characters/*.md")
    text = barrow.read_text().replace("- complete", "- incomplete").replace("Menace:** 3", "Menace:** 4")
    barrow.write_text(text)
    (vault / "Progress/Copy.md").write_text(text)
    sheet.write_text(sheet.read_text("utf-8").replace("\nedge: 5", "\nedge: 4"), "utf-8")
    clock = vault / "Clocks/Moot countdown.md"
    clock.write_text(clock.read_text().replace("progress: 3", "progress: 4"))
    back = Arrival(vault)
    assert [track.countdown for track in back.tracks if track.name == "Moot"] == [4]
    assert [track.status for track in back.tracks if track.site] == [TrackStatus.ACTIVE] * 2
    assert ["Menace:** 4" in track.site.notes for track in back.tracks if track.site] == [True] * 2
    assert back.state.character.stats["edge"] == 4


@pytest.mark.parametrize("seed", range(6))
def test_a_played_campaign_comes_back(tmp_path, seed):
    Game.new(tmp_path / "Saga.ironsworn", "Saga").close()
    player = RandomPlayer(tmp_path / "Saga.ironsworn", seed)
    for _ in range(150):
        player.act()
    with player.game as game:  # The player may have closed the campaign and opened it again.
        state, journal = game.state, list(game.file.journal)
    write_vault(tmp_path / "Out", state, journal)
    back = Arrival(tmp_path / "Out")
    assert back.state.campaign == state.campaign
    for kind in (Character, Track, Clock):
        assert listed(back.state, kind) == listed(state, kind)
    assert list(map(plain_text, back.journal)) == list(map(plain_text, journal))
    assert [entry.roll for entry in back.journal] == [entry.roll for entry in journal]


@pytest.mark.parametrize("odd", ["\0", "\x01", "\x1b", "\x7f", "\ufeff", "\ufffe", "\u202e"], ids=ascii)
def test_an_invisible_character_loses_nothing(tmp_path, odd):
    text = f"Old{odd}road"
    state = State(
        [
            SAGA.campaign,
            KIRA.replace(notes=text, gear=text, assets=()),
            BARROW.replace(site=Site(notes=text)),
            Page(name="Fen", notes=text),
            Truth(id="truth:classic/iron", text=text),
            OwnTable(name="Roads", text=text),
        ]
    )
    write_vault(tmp_path / "Out", state, [Entry(text="# The pass"), Entry(text=text)])
    back = Arrival(tmp_path / "Out")
    for kind in (Character, Track, Truth, OwnTable):
        assert listed(back.state, kind) == listed(state, kind)
    assert (back.pages["Fen"].notes, back.told) == (text, ["# The pass", text])
    assert not back.remarks


def test_a_note_whose_end_was_zeroed_is_called_damaged(vault):
    with (vault / "World/Fen east.md").open("ab") as note:
        note.write(bytes(100))
    assert "Fen east.md was not read" in Arrival(vault).remarks


def test_a_die_that_momentum_cancelled_is_explained(tmp_path):
    roll = Roll(challenge=(1, 9), action=4, base=2, momentum=-4)
    write_vault(tmp_path / "Out", SAGA, [Entry(kind=EntryKind.MOVE, text="Heal", roll=roll)])
    note = (tmp_path / "Out/Journals/01 Journal.md").read_text("utf-8")
    assert "Momentum −4 cancelled the action die (4)." in note
    assert [(entry.roll, entry.notes) for entry in Arrival(tmp_path / "Out").journal] == [(roll, ())]


def test_rolls_of_any_dice_come_back(tmp_path):
    pair, digits = DiceGroup(sides=6, faces=(3, 4)), DiceGroup(sides=6, faces=(5, 2), as_digits=True)
    less = DiceGroup(sides=20, faces=(19,), is_subtracted=True)
    journal = [
        Entry(kind=EntryKind.DICE, text="", dice=DiceRoll(groups=(pair,), modifier=1)),
        Entry(kind=EntryKind.DICE, text="Loot", dice=DiceRoll(groups=(digits,)), notes=("Mine",)),
        Entry(kind=EntryKind.DICE, text="", dice=DiceRoll(groups=(pair, less), modifier=-2)),
    ]
    write_vault(tmp_path / "Out", SAGA, journal)
    assert 'rolls 3 4 dice="2d6"' in (tmp_path / "Out/Journals/01 Journal.md").read_text()
    assert [entry.replace(id="any") for entry in Arrival(tmp_path / "Out").journal] == [
        entry.replace(id="any") for entry in journal
    ]


@pytest.mark.parametrize("replaces", [False, True])
def test_a_pack_replaces_as_much_as_it_did(tmp_path, replaces):
    pack = pack_from(PACK, "fen.json").replace(replaces=replaces)
    write_vault(tmp_path / "Out", State([SAGA.campaign, KIRA, *pack.split()]), [])
    assert list(Arrival(tmp_path / "Out").state.packs) == [pack.split()[0]]


def test_a_card_that_replaces_a_built_in_one_goes_by_its_own_id(tmp_path):
    hound, otter = "asset:classic/companion/hound", "asset:fen/path/otter"
    card = {"_id": otter, "name": "Otter", "replaces": [hound], "abilities": [{"text": "Swim."}] * 4}
    pack = pack_from(PACK | {"assets": {"path": {"contents": {"otter": card}}}}, "fen.json")
    kira = KIRA.replace(assets=(Asset(id=hound, abilities=(False, False, False, True)),))
    write_vault(tmp_path / "Out", State([SAGA.campaign, kira, *pack.replace(replaces=True).split()]), [])
    assert Arrival(tmp_path / "Out").state.character.assets == (kira.assets[0].replace(id=otter),)


def test_a_packs_meter_and_debility_and_raised_momentum_come_back(tmp_path):
    rules = {
        "condition_meters": {"chaos": {"label": "chaos", "max": 10}},
        "impacts": {"conditions": {"label": "conditions", "contents": {"frozen": {"label": "frozen"}}}},
    }
    card = Asset(id="asset:own/1", own=OwnCard(name="Zeal", momentum_maximum=3))
    kira = KIRA.replace(
        meters=KIRA.meters | {"chaos": 8}, debilities=("frozen",), momentum=12, assets=(card,)
    )
    write_vault(
        tmp_path / "Out",
        State([SAGA.campaign, kira, *pack_from(PACK | {"rules": rules}, "f.json").split()]),
        [],
    )
    (sheet,) = map(properties, tmp_path.glob("Out/Characters/*.md"))
    assert (sheet["chaos"], sheet["frozen"]) == (8, True)
    assert Arrival(tmp_path / "Out").state.character.replace(order=0) == kira


def test_a_pack_with_comments_goes_out_as_strict_json():
    assert json.loads(pack_file(pack_from(PACK, "fen.json", f"// Mine\n{json.dumps(PACK)}"))) == PACK


def test_a_pack_whose_file_was_not_kept_gets_the_fields_that_datasworn_requires():
    rows = [{"roll": {"min": 1, "max": 100}, "text": "Eel", "text2": "Slow"}]
    oracles = {"fen": {"contents": {"catch": {"name": "Catch", "rows": rows}}}}
    moves = {"fen": {"contents": {"wade": {"name": "Wade", "text": "Get wet."}}}}
    pack = pack_from(PACK | {"oracles": oracles, "moves": moves}, "fen.json").replace(original="")
    written = json.loads(pack_file(pack))
    cutter = written["assets"]["path"]["contents"]["reed_cutter"]
    catch, wade = written["oracles"]["fen"]["contents"]["catch"], written["moves"]["fen"]["contents"]["wade"]
    assert (cutter["type"], cutter["shared"], cutter["_source"]["date"]) == ("asset", False, written["date"])
    assert cutter["abilities"][1]["_id"] == "asset.ability:fen/path/reed_cutter.1"
    assert (catch["oracle_type"], catch["rows"][0]["_id"]) == (
        "table_text2",
        "oracle_rollable.row:fen/fen/catch.0",
    )
    assert (wade["outcomes"], wade["allow_momentum_burn"]) == (None, False)
    assert pack_from(written, "again.json").counts == pack.counts


@pytest.mark.parametrize("litter", [".DS_Store", "._Out", "Thumbs.db", "Desktop.ini", ".obsidian/app.json"])
def test_a_folder_that_looks_empty_is_filled(tmp_path, litter):
    write_vault(write(tmp_path, {litter: "Theirs"}), SAGA, [])
    back = Arrival(tmp_path)
    assert (back.state.campaign, back.report.left) == (SAGA.campaign, ())
    assert (tmp_path / litter).read_text() == "Theirs"


def test_nothing_is_written_over_or_into(tmp_path):
    (tmp_path / "mine.md").write_text("Mine")
    for target, cause in ((tmp_path, "not empty"), (tmp_path / "mine.md", "is a file")):
        with pytest.raises(FileError, match=cause):
            write_vault(target, SAGA, [])
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("mine.md", "Mine")]


def test_a_failed_export_leaves_nothing(tmp_path):
    def journal():
        yield Entry(text="Dawn.")
        raise OSError(28, "No space left on device")

    (tmp_path / "Out").mkdir()
    with pytest.raises(FileError, match="Out: no space left"):
        write_vault(tmp_path / "Out", SAGA, journal())
    assert list(tmp_path.rglob("*")) == [tmp_path / "Out"]


def test_the_command_line_fills_an_empty_folder(game, tmp_path, monkeypatch):
    (tmp_path / "Out").mkdir()
    monkeypatch.chdir(tmp_path / "Out")
    assert main(["export", str(game.file.path), ".", "--what", "iron-vault"]) == 0
    assert sorted(path.name for path in Path().iterdir()) == ["Characters", "Saga.md"]
    assert Arrival(tmp_path / "Out").state.character.id == game.state.character.id
