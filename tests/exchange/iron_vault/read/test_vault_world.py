"""A vault's homebrew, truths, scenes and scene challenges."""

import json

import pytest

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.campaign.world import Clock, Truth
from ironsworn_desktop.content.datasworn import built_in
from ironsworn_desktop.errors import FileError
from tests.exchange.iron_vault.vaults import PACK, SAGA, Arrival, campaign, mechanics, note, write

CUTTER = note(
    "character", "name: Kira\nassets: [{id: 'asset:fen/path/reed_cutter', abilities: [true, true]}]"
)
IRON, LEGACIES = "truth:classic/iron", "truth:classic/legacies"
BLEAK = built_in("classic")["truths"]["iron"]["options"][1]["description"]
PLAY = mechanics("xp 0 1")


def playing(*lines):
    return note("campaign", f"name: Saga\nironvault: {{playset: {{type: globs, lines: {list(lines)}}}}}")


def whole_vault(tmp_path, index, homebrew=None, home="Saga/"):
    files = {home + name: text for name, text in (SAGA | {"Saga.md": index, "Cast/Kira.md": CUTTER}).items()}
    return Arrival(write(tmp_path, files | (homebrew or {"Homebrew/lore.json": json.dumps(PACK)})))


@pytest.mark.parametrize("home", ["Saga/", ""])
@pytest.mark.parametrize(
    ("lines", "is_added"),
    [
        (["*:fen/**"], True),
        (["asset:fen/path/* [core.supernatural=true]"], True),
        (["*:f*/**"], True),
        (["*:fen/**", "!asset:fen/path/eeler"], True),
        (["!*:fen/**", "*:fen/**"], True),
        (["*:fen/**", "!*:fen/**"], False),
        (["# *:fen/**"], False),
        (["*:fenlore/**"], False),
        ([], False),
    ],
)
def test_the_vaults_pack_is_added_if_the_playset_names_it(tmp_path, home, lines, is_added):
    arrival = whole_vault(tmp_path, playing("@include(classic)", *lines), home=home)
    assert [(pack.id, pack.replaces) for pack in arrival.state.packs] == [("fen", True)] * is_added
    assert (arrival.state.character.assets[0].own is None) == is_added
    assert ("Homebrew/lore.json is not part of this campaign." in arrival.report.left) != is_added


def test_a_pack_whose_cards_bear_classic_ids_comes_with_classic(tmp_path):
    pack = json.dumps(PACK).replace("asset:fen/", "asset:classic/")
    state = whole_vault(tmp_path, campaign(), {"My rules/fen.json": pack}).state
    assert [added.inline(state.blob).original_text() for added in state.packs] == [pack]


def test_a_pack_that_was_not_given_is_asked_for(arrive):
    arrival = arrive({"Saga.md": playing("*:classic/**", "*:delve_and_starforged_extras/**")})
    assert "names the pack “delve_and_starforged_extras”, which is not among the files" in arrival.remarks
    assert arrival.state.campaign.options == ()


def test_a_broken_pack_is_reported_with_its_fault(tmp_path):
    arrival = whole_vault(tmp_path, playing("*:classic/**", "*:fen/**"), {"Homebrew/fen.json": '{"_id": '})
    (left,) = arrival.report.left
    assert left.startswith("Homebrew/fen.json was not read")


def test_a_pack_in_yaml_is_told_to_be_built(tmp_path):
    source = {"Homebrew/fen/fen.yaml": "_id: fen\ndatasworn_version: 0.1.0\ntype: expansion\n"}
    (left,) = whole_vault(tmp_path, playing("*:classic/**", "*:fen/**"), source).report.left
    assert left.startswith(
        "Homebrew/fen/fen.yaml was not read: this pack is in YAML. It must be built into JSON"
    )
    with pytest.raises(FileError, match="must be built into JSON"):
        Arrival(tmp_path / "Homebrew")


def block(name, *more):
    return "\n".join(("```iron-vault-truth", name, *more, "```\n"))


def truths(arrival):
    return {truth.id: (truth.option, truth.text) for truth in arrival.state.all(Truth).values()}


@pytest.mark.parametrize(
    ("text", "settled"),
    [
        ("Our iron is *bog* iron, from [[Greyfen]].", (None, "Our iron is bog iron, from Greyfen.")),
        (BLEAK, (1, "")),
        (BLEAK.replace('"', "”").replace("–", "-").replace(". ", ".\n"), (1, "")),
        (f"{BLEAK}\n\n“It hails,” too.", (1, "“It hails,” too.")),
        (f"{BLEAK[:-1]} by fools.", (None, f"{BLEAK[:-1]} by fools.")),
    ],
    ids=range(5),
)
@pytest.mark.parametrize("name", [IRON, "Iron", "classic/truths/iron"])
def test_a_truth_with_text_is_settled_and_one_without_is_open(arrive, name, text, settled):
    written = f"# Truths\n## Iron\n{block(name, 'inserted')}{text}\n\n## Legacies\n{block(LEGACIES)}"
    arrival = arrive({"Truths.md": written})
    assert truths(arrival) == {IRON: settled}
    assert "Truths" not in arrival.pages
    assert not arrival.remarks


def test_what_surrounds_the_truths_is_kept(arrive):
    reset = f"## Iron\n{block(IRON)}##### Old Truth:\nRust.\n"
    strange = f"## Moons\n{block('truth:sky/moons', 'inserted')}Two.\n"
    arrival = arrive({"Truths.md": f"Ours.\n{reset}{strange}{block(LEGACIES, 'inserted')}Barrows."})
    assert truths(arrival) == {LEGACIES: (None, "Barrows.")}
    assert arrival.pages["Truths"].notes == "Ours.\n\n## Iron\n##### Old Truth:\nRust."
    assert "truth:sky/moons\nTwo." in arrival.pages["Notes from Iron Vault"].notes


def test_truths_are_found_in_any_note(arrive):
    arrival = arrive(
        {
            "Saga.md": campaign() + block(IRON, "inserted") + BLEAK,
            "Play/One.md": f"{block(LEGACIES, 'inserted')}Barrows.\n# Dawn\n{PLAY}",
        }
    )
    assert truths(arrival) == {IRON: (1, ""), LEGACIES: (None, "Barrows.")}
    assert arrival.told == ["# Dawn", "By hand: +1 experience: 0 to 1"]


@pytest.mark.parametrize(
    ("quiet", "played"),
    [
        ("Scenes/Ferry.md", "Scenes/Reeds.md"),
        ("Story/Ferry.md", "Story/Reeds.md"),
        ("Act II/Ferry.md", "Act III/Reeds.md"),
        ("Scene 1.md", "Tale/Reeds.md"),
        ("Kira 01 - Ferry.md", "Kira 02 - Reeds.md"),
        ("2025-01-02.md", "2025-01-03.md"),
    ],
)
def test_a_scene_with_no_dice_is_a_chapter(arrive, quiet, played):
    assert (
        arrive({"Play/One.md": "", quiet: "The ferry was late.", played: PLAY}).told[1]
        == "The ferry was late."
    )


def test_a_page_that_lies_beside_a_chapter_is_reported(arrive):
    arrival = arrive({"Reeds.md": PLAY, "Ferry.md": "The ferry was late."})
    assert arrival.remarks == "Ferry.md holds no moves, so it is a page of the world and not a chapter."


def test_the_campaigns_folder_makes_no_journals_by_its_name(tmp_path):
    files = {f"Winter Scenes/{name}": text for name, text in (SAGA | {"Lore.md": "Old tales."}).items()}
    assert Arrival(write(tmp_path, files)).pages["Lore"].notes == "Old tales."


@pytest.mark.parametrize(
    ("clock", "segments", "countdown"),
    [("The Moot", 4, 3), ("The moot (tension clock)", 4, 3), ("The Moot", 6, 0), ("Dusk", 4, 0)],
)
def test_a_scene_challenge_takes_the_clock_of_its_name(arrive, clock, segments, countdown):
    arrival = arrive(
        {
            "Moot.md": note("progress", "name: The Moot\nrank: formidable\ntrack-type: Scene Challenge"),
            "Storm.md": note("clock", f"name: {clock}\nsegments: {segments}\nprogress: 3"),
        }
    )
    assert (arrival.tracks[0].kind, arrival.tracks[0].countdown) == (TrackKind.CHALLENGE, countdown)
    assert len(arrival.state.all(Clock)) == (0 if countdown else 1)
    assert ("its countdown is empty" in arrival.remarks) == (not countdown)


def test_a_stray_nul_loses_no_truth(arrive):
    arrival = arrive({"Truths.md": f"{block(IRON, 'inserted')}Red and sour.\0\n"})
    assert truths(arrival) == {IRON: (None, "Red and sour.")}


@pytest.mark.parametrize("text", ["Red\0\0\0\0sour.\n", "Red and\0"])
def test_a_note_with_zeros_in_place_of_text_is_reported(arrive, text):
    arrival = arrive({"Truths.md": block(IRON, "inserted") + text})
    assert "Truths.md was not read: this is not a text file, or its text is damaged." in arrival.remarks
