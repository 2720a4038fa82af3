"""Pictures into and out of a vault."""

import subprocess
import sys

import pytest

from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.engine.edits import assets, journal, pages
from ironsworn_desktop.exchange.iron_vault.write.writer import write_vault
from ironsworn_desktop.game import Game
from tests.exchange.iron_vault.vaults import KIRA, SAGA, Arrival, note, write
from tests.pictures import colour_of, new_picture

RED, LIME, BLUE = (new_picture(colour).data for colour in ("red", "lime", "blue"))


@pytest.mark.parametrize(
    "embed",
    [
        "![[the fen.png]]",
        "![[The Fen.PNG|200x100]]",
        "![[Art/the fen.png]]",
        "![](the%20fen.png)",
        "![](<../Art/the fen.png>)",
        '![Reeds](Art/the%20fen.png "A title")',
    ],
)
def test_a_pages_first_picture_becomes_its_own(arrive, embed):
    arrival = arrive({"Places/Fen.md": f"{embed}\n\nReeds.", "Art/the fen.png": RED})
    page = arrival.pages["Fen"]
    assert (colour_of(arrival.state, page.picture), page.notes, arrival.remarks) == ("red", "Reeds.", "")


def test_a_journal_is_cut_at_each_picture_but_not_in_code(arrive):
    text = "# Two\nBefore ![[a.png|The ford|300]] between `![[a.png]]`\n![Dusk](b.png)\nAfter"
    arrival = arrive({"Play/Session 2.md": text, "a.png": RED, "Play/b.png": LIME, "b.png": BLUE})
    last = arrival.journal[-5:]
    assert [each.text for each in last] == [
        "# Two\nBefore",
        "The ford",
        "between `![[a.png]]`",
        "Dusk",
        "After",
    ]
    assert [colour_of(arrival.state, each.picture) for each in last[1::2]] == ["red", "lime"]


def test_a_picture_outside_the_campaigns_folder_but_in_the_vault_is_a_portrait(tmp_path):
    files = SAGA | {"Cast/Kira.md": note("character", KIRA, "![[me.png]]")}
    arrival = Arrival(write(tmp_path / "v", {f"Saga/{k}": v for k, v in files.items()} | {"Art/me.png": RED}))
    assert arrival.state.blob(arrival.state.portrait_of(arrival.state.character).picture)
    assert (arrival.remarks, (1, "picture") in arrival.report.counts) == ("", True)


@pytest.mark.parametrize("form", ["![[{}]]", "![]({})"])
def test_no_picture_is_loaded_from_outside_the_files_given(tmp_path, form):
    (outside := tmp_path / "secret.png").write_bytes(RED)
    targets = ["../secret.png", "..\\secret.png", "a/../../secret.png", outside.as_posix(), outside.as_uri()]
    embeds = [form.format(each.replace(" ", "%20")) for each in targets]
    vault = write(tmp_path / "v", SAGA | {f"Lore {n}.md": each for n, each in enumerate(embeds)})
    arrival = Arrival(write(vault, {"Art/secret.png": BLUE}))
    assert not arrival.state.all(Blob)
    assert [arrival.pages[f"Lore {n}"].notes for n in range(len(embeds))] == embeds
    assert arrival.remarks.count("it is not among the files that were given") == len(embeds)


@pytest.mark.posix
def test_a_symbolic_link_to_a_picture_is_not_followed(tmp_path):
    outside = write(tmp_path / "outside", {"secret.png": RED})
    vault = write(tmp_path / "v", SAGA | {"Lore.md": "![[link.png]] ![](Art/secret.png)"})
    (vault / "link.png").symlink_to(outside / "secret.png")
    (vault / "Art").symlink_to(outside)
    assert not Arrival(vault).state.all(Blob)


def test_a_damaged_picture_and_one_too_many_are_named(arrive):
    arrival = arrive(
        {"Lore.md": "![[a.png]] ![[b.png]] ![[c.png]]", "a.png": RED[:99], "b.png": LIME, "c.png": BLUE}
    )
    assert colour_of(arrival.state, arrival.pages["Lore"].picture) == "lime"
    assert "a.png was not read: this picture is damaged." in arrival.remarks
    assert "The picture c.png in Lore.md was not loaded: only a note's first" in arrival.remarks


def test_exported_pictures_come_back_byte_for_byte_by_the_command_line(tmp_path):
    def pictures(game):
        entry = game.file.journal.entry_before(None)
        held = page_named(game.state, "Kira").picture, game.state.character.assets[0].picture, entry.picture
        return held, [game.state.blob(each.blob) for each in held], entry.text

    with Game.new(tmp_path / "a.ironsworn", "Saga") as game:
        game.perform(pages.add_page, PageKind.PERSON, "Kira", "A smith.")
        game.perform(pages.set_page_picture, page_named(game.state, "Kira").id, new_picture("red"))
        game.perform(assets.add_asset, hound := "asset:classic/companion/hound")
        game.perform(assets.set_asset_picture, hound, new_picture("lime"))
        game.perform(journal.add_picture, new_picture("blue"))
        game.perform(journal.rewrite, game.file.journal.entry_before(None), "The [ford] *at* `dusk`")
        write_vault(tmp_path / "vault", game.state, game.file.journal)
        command = [
            sys.executable,
            "-m",
            "ironsworn_desktop",
            "import",
            tmp_path / "vault",
            tmp_path / "b.ironsworn",
        ]
        assert "Did not come across" not in subprocess.check_output(command, text=True)
        with Game(tmp_path / "b.ironsworn") as back:
            assert pictures(back) == pictures(game)
            assert page_named(back.state, "Kira").notes == "A smith."
