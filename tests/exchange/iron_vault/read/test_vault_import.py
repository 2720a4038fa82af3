import json
import shutil
from pathlib import Path

import pytest

from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.campaign.track import TrackKind, TrackStatus
from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.importing.request import SeveralCampaignsError
from ironsworn_desktop.exchange.iron_vault.vocabulary import TRACK_TYPES
from ironsworn_desktop.rules.progress import Rank
from tests.exchange.iron_vault.vaults import KIRA, PACK, SAGA, Arrival, campaign, mechanics, note, write

SAMPLES = Path(__file__).parents[5] / "shared" / "formats" / "files"


def assert_is_the_saga(arrival):
    kira, (oath,) = arrival.state.character, arrival.tracks
    assert arrival.state.campaign.name == "Saga"
    assert kira.stats == {"edge": 3, "heart": 2, "iron": 1, "shadow": 1, "wits": 2}
    assert (kira.meters, arrival.state.campaign.meters) == ({"health": 4, "spirit": 3}, {"supply": 2})
    assert (kira.momentum, kira.debilities, kira.special_tracks) == (-1, ("wounded",), {"bonds": 6})
    assert (kira.experience.earned, kira.experience.spent, kira.notes) == (5, 3, "")
    (kindred,) = kira.assets
    assert (kindred.abilities, kindred.controls) == ((True, False, True), {"health": 2})
    assert kindred.options == {"name": "Björn", "expertise": "Herbs"}
    assert (oath.kind, oath.rank, oath.ticks, oath.character) == (TrackKind.VOW, Rank.EPIC, 3, kira.id)
    assert [(c.name, c.segments, c.filled) for c in arrival.state.all(Clock).values()] == [("Storm", 5, 2)]
    fen = arrival.pages["Greyfen"]
    assert (fen.notes, fen.aliases) == ("Reeds, and [[Kira]].", ("The Fen",))
    assert [entry.kind for entry in arrival.journal] == ["prose", "prose", "move", "prose", "hand", "prose"]
    assert not arrival.remarks


HABITS = {
    "clean": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "a blank line first": lambda text: f"\n{text}".encode(),
    "numbers as text": lambda text: text.replace(": 3\n", ': "3"\n').replace(": true", ": 'True'").encode(),
    "other case": lambda text: (
        text.replace("iron-vault-kind: c", "Iron-Vault-Kind: C")
        .replace("\nedge", "\nEDGE")
        .replace("rank:", "Difficulty:")
        .encode()
    ),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_vault_comes_across_however_it_was_saved(tmp_path, habit):
    files = {name: HABITS[habit](text) for name, text in SAGA.items()}
    assert_is_the_saga(Arrival(write(tmp_path / "Épopée", files)))


def test_a_zip_and_loose_notes_give_the_same(tmp_path):
    folder = write(tmp_path / "Vault" / "Saga", SAGA)
    assert_is_the_saga(Arrival(Path(shutil.make_archive(tmp_path / "vault", "zip", folder.parent))))
    assert_is_the_saga(Arrival(*(folder / name for name in SAGA)))


@pytest.mark.skipif(not SAMPLES.exists(), reason="the sample files are not here")
def test_a_real_players_vault():
    expected = json.loads((SAMPLES / "expected.json").read_bytes())["iron-vault/nadros-classic"]
    arrival = Arrival(SAMPLES / "iron-vault" / "nadros-classic")
    (given,), (nadros,) = expected["characters"], arrival.state.characters
    assert (nadros.name, nadros.stats, list(nadros.debilities)) == (given["name"], given["stats"], [])
    for key in ("health", "spirit", "supply", "momentum"):
        assert arrival.state.meter(nadros, key) == given[key]
    assert {"earned": nadros.experience.earned, "spent": nadros.experience.spent} == given["xp"]
    assert nadros.special_tracks["bonds"] == given["bond_ticks"]
    cards = [(asset.id, list(asset.abilities)) for asset in nadros.assets]
    assert cards == [(asset["id"], asset["abilities"]) for asset in given["assets"]]
    ours = [
        (t.name, TRACK_TYPES[t.kind], t.rank, t.ticks, not t.is_active, t.character) for t in arrival.tracks
    ]
    keys = ("name", "kind", "rank", "ticks", "complete", "character")
    assert sorted(ours) == sorted(tuple(track[key] for key in keys) for track in expected["tracks"])
    assert sum(entry.roll is not None for entry in arrival.journal) == 9


@pytest.mark.parametrize(
    "name", ["No", "off", "2024-01-02", "1:30", "007", "1e3", "0x1F", "1.50", "Null", "[[Kira]]", "="]
)
def test_yaml_changes_none_of_the_players_words(arrive, name):
    assert arrive({"Cast/Kira.md": note("character", f"name: {name}")}).state.character.name == name


def test_an_alias_is_followed(arrive):
    kira = arrive({"Cast/Kira.md": note("character", "name: Kira\nedge: &best 3\nwits: *best")})
    assert kira.state.character.stats == {"edge": 3, "heart": 0, "iron": 0, "shadow": 0, "wits": 3}


def test_an_anchor_may_be_defined_again(arrive):
    kira = arrive({"Cast/Kira.md": note("character", "name: Kira\nedge: &n 3\niron: &n 2\nwits:\t*n")})
    assert kira.state.character.stats == {"edge": 3, "heart": 0, "iron": 2, "shadow": 0, "wits": 2}


def test_a_sheet_copied_from_a_web_page_is_refused_at_its_no_break_space(arrive):
    with pytest.raises(FileError, match=r"Kira\.md: its front matter cannot be read at line"):
        arrive({"Cast/Kira.md": "---\niron-vault-kind:\xa0character\nname: Kira\n---\n"})


LAUGHS = "a0: &a0 [x]\n" + "\n".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]" for n in range(30))
LADDER = "a0: &a0 [x]\n" + "\n".join(f"a{n + 1}: &a{n + 1} [*a{n}]" for n in range(200))


@pytest.mark.parametrize(
    ("properties", "cause"),
    [
        (LAUGHS, "expand too far"),
        (LADDER, "nested more than 100 deep"),
        ("a: " + "[" * 100_000, "nested more than 100 deep"),
        ("a: &a [*a]", "never defines"),
        ("name: Kira\nedge: 1\nedge: 2", "gives “edge” twice"),
        ("name: Kira: the Red", "cannot be read at line 3"),
    ],
    ids=range(6),
)
def test_a_sheet_that_cannot_be_read_is_refused_by_name(arrive, properties, cause):
    with pytest.raises(FileError, match=rf"Kira\.md: .*{cause}"):
        arrive({"Cast/Kira.md": note("character", properties)})


def test_a_track_that_cannot_be_read_is_kept_as_text(arrive):
    arrival = arrive({"Vows/Oath.md": note("progress", "name: [Oath")})
    assert "name: [Oath" in arrival.pages["Oath"].notes
    assert "Vows/Oath.md is kept as text" in arrival.remarks


def test_old_asset_ids_are_known_and_unknown_ones_become_own_cards(arrive):
    assets = """assets:
  - {id: classic/assets/companion/hawk, abilities: [false, true, false], controls: {health: 1}}
  - {id: "asset:homebrew/path/sky_caller", abilities: [true, false], controls: {charge: 2}}"""
    hawk, caller = arrive({"Cast/Kira.md": note("character", assets)}).state.character.assets
    assert (hawk.id, hawk.own, hawk.controls) == ("asset:classic/companion/hawk", None, {"health": 1})
    assert (caller.own.name, caller.abilities, caller.controls) == (
        "Sky caller",
        (True, False),
        {"charge": 2},
    )


def test_a_homebrew_pack_comes_along(arrive):
    sheet = note("character", "assets: [{id: 'asset:fen/path/reed_cutter', abilities: [true, true]}]")
    arrival = arrive({"Cast/Kira.md": sheet, "Custom Content/fen.json": json.dumps(PACK), "Odd.json": "{"})
    assert [pack.title for pack in arrival.state.all(Pack).values()] == ["Fen Lore"]
    assert [(a.own, a.abilities) for a in arrival.state.character.assets] == [(None, (True, True))]
    assert "Odd.json was not read" in arrival.remarks


def test_what_has_no_place_is_kept_and_reported(arrive):
    track = "name: Ash\nrank: odd\nprogress: 44\ntags: [complete, grim]\ntrack-type: Connection"
    arrival = arrive(
        {
            "Cast/Kira.md": note("character", f"{KIRA}\npronouns: she/her\nbattered: true", "Tall."),
            "Cast/Sadia.md": note("character", "name: Sadia\nsupply: 5"),
            "Ash.md": note("progress", f"{track}\ncharacter: '[[Nobody]]'", "A smith."),
            "map.png": b"\x89PNG",
        }
    )
    ash, oddments = arrival.tracks[0], arrival.pages["Notes from Iron Vault"].notes
    assert arrival.state.character.notes == "pronouns: she/her\nbattered: true\n\nTall."
    assert (ash.kind, ash.ticks, ash.status, ash.character) == (TrackKind.OTHER, 40, TrackStatus.DONE, None)
    assert (ash.notes, "Ash" in arrival.pages) == ("A smith.", False)
    assert all(word in oddments for word in ("Connection", "grim", "Nobody"))
    assert all(word in arrival.remarks for word in ("pronouns", "“44”", "Sadia: Supply was 5", "map.png"))


def test_a_fight_goes_on(arrive):
    bear = note("progress", "name: Bear\nrank: formidable\ntrack-type: Combat\ntags: incomplete")
    state = arrive({"Cast/Kira.md": note("character", f"{KIRA}\ninitiative: false"), "Bear.md": bear}).state
    assert [foe.name for foe in state.foes] == ["Bear"]
    assert state.fight.initiative == {state.character.id: False}
    assert state.character.debilities == ("wounded",)


def test_links_keep_their_words_and_lead_to_their_pages(arrive):
    links = "[[Places/Greyfen.md|the marsh]] [[greyfen#Gate]] [[Kira|the marsh]] [[Lost]] ![[map.png|200]]"
    arrival = arrive({"Lore.md": links})
    assert (
        arrival.pages["Lore"].notes
        == "[[Greyfen|the marsh]] [[Greyfen]] > Gate [[Kira|the marsh]] [[Lost]] ![[map.png|200]]"
    )
    assert arrival.pages["Greyfen"].aliases == ("The Fen",)


def test_journals_are_in_natural_order_and_a_rolled_person_is_a_page(arrive):
    files = {f"Play/Day {n}.md": mechanics('meter "Health" from=5 to=4') for n in (10, 9)}
    rolled = mechanics('oracle name="Goal" roll=4 result="Seek a truth"')
    arrival = arrive(files | {"Play/Day 2.md": "# Rest\nNo dice.", "People/Ash.md": rolled})
    assert [entry.chapter for entry in arrival.journal if entry.chapter] == ["Rest", "Day 9", "Day 10", "One"]
    assert arrival.pages["Ash"].notes == "Oracle: Goal · Seek a truth (4)"


@pytest.mark.parametrize(
    "files",
    [
        {"Saga.md": campaign(key="starforged")},
        {"Saga.md": campaign(key="sundered_isles__assets_all")},
        {
            "Saga.md": note(
                "campaign", "ironvault: {playset: {lines: ['@include(starforged)', '!*:classic/**']}}"
            )
        },
        {"Saga.md": "", "Cast/Kira.md": note("character", "name: Kira\nQuests_Progress: 0")},
    ],
)
def test_starforged_is_known_by_the_playset_or_the_sheets(arrive, files):
    assert arrive(files).state.campaign.ruleset == "starforged"


def test_a_note_beside_the_campaigns_own_is_a_page(arrive):
    played = dict.fromkeys(("A.md", "B.md"), mechanics("xp 0 1"))
    assert arrive(played | {"Lore.md": "Old tales."}).pages["Lore"].notes == "Old tales."


def test_delve_is_switched_on_by_the_playset(arrive):
    assert arrive({"Saga.md": campaign(key="classic_delve")}).state.campaign.options == ("delve",)


def test_one_of_several_campaigns_is_picked(tmp_path):
    write(tmp_path / "A", SAGA)
    write(
        tmp_path / "B",
        {"Index.md": campaign("Forge", "starforged"), "Ves.md": note("character", "name: Ves")},
    )
    with pytest.raises(SeveralCampaignsError, match=r"Saga.*Forge"):
        Arrival(tmp_path)
    arrival = Arrival(tmp_path, pick="saga")
    assert arrival.report.characters == ("Kira",)
    assert "B/Ves.md is not part of this campaign." in arrival.report.left
