"""The player's own tables, as the plugin's oracle notes."""

import pytest

from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.oracles.pasted import table_of
from ironsworn_desktop.exchange.iron_vault.write.writer import write_vault
from tests.exchange.iron_vault.read.test_vault_world import playing, whole_vault
from tests.exchange.iron_vault.vaults import Arrival
from tests.exchange.iron_vault.write.test_vault_export import KIRA, SAGA, listed, properties

NOTE = "Custom Content/Tables/Birds.md"
LISTS = {
    "Crow\nRook | raven": ("1d6", "1-3 | Crow", "4-6 | Rook \\| raven"),
    "Crow\nRook\nOwl\nJay\nTit\nGull\nWren": (
        "1d7",
        *("1 | Crow", "2 | Rook", "3 | Owl", "4 | Jay", "5 | Tit", "6 | Gull", "7 | Wren"),
    ),
    "1-90 Crow\n91-00 3 rooks": ("1d100", "1-90 | Crow", "91-100 | 3 rooks"),
    "2-6 Crow\n7 Owl\n8-12 Rook": ("2d6", "2-6 | Crow", "7 | Owl", "8-12 | Rook"),
    "11-23 Crow\n24-66 Rook": (
        "1d6;1d6",
        *("1;1-6 | Crow", "2;1-3 | Crow", "2;4-6 | Rook"),
        *(f"{tens};1-6 | Rook" for tens in "3456"),
    ),
}


def exported(folder, text):
    table = OwnTable(name="Birds", text=text)
    write_vault(folder, State([SAGA.campaign, KIRA.replace(assets=()), table]), [])
    return table


def rolled(own):
    table = table_of(own)
    return str(table.dice), [(row.faces[0], row.faces[-1], row.text) for row in table.rows]


def oracle(dice, *rows):
    lines = (f"| dice: {dice} | Result |", "| --- | --- |", *(f"| {row} |" for row in rows))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("text", LISTS)
def test_a_table_goes_out_as_an_oracle_note_and_comes_back_as_typed(tmp_path, text):
    table = exported(tmp_path, text)
    assert properties(tmp_path / NOTE) == {"type": "oracle_rollable", "name": "Birds"}
    assert (tmp_path / NOTE).read_text().endswith(f"---\n\n{oracle(*LISTS[text])}")
    back = Arrival(tmp_path)
    assert (listed(back.state, OwnTable), back.remarks) == ([table], "")


@pytest.mark.parametrize("text", [text for text in LISTS if "Wren" not in text])
def test_a_row_that_was_changed_in_obsidian_keeps_its_odds(tmp_path, text):
    table = exported(tmp_path, text)
    (tmp_path / NOTE).write_text((tmp_path / NOTE).read_text().replace("Crow", "Hawk"))
    (back,) = listed(Arrival(tmp_path).state, OwnTable)
    assert (back.id, rolled(back)) == (table.id, rolled(table.replace(text=text.replace("Crow", "Hawk"))))


def test_a_table_that_was_deleted_in_obsidian_is_gone(tmp_path):
    exported(tmp_path, "Crow\nRook")
    (tmp_path / NOTE).unlink()
    assert not Arrival(tmp_path).state.all(OwnTable)


def test_a_list_that_cannot_be_rolled_has_no_note_and_still_comes_back(tmp_path):
    table = exported(tmp_path, "1-3 Crow\n3-6 Rook")
    assert not (tmp_path / NOTE).exists()
    assert listed(Arrival(tmp_path).state, OwnTable) == [table]


@pytest.mark.parametrize(
    ("written", "table"),
    [
        (
            oracle("1d7", "1-2 | [Omen](oracle_rollable:classic/a/b)", "3-7 | 2 rooks"),
            ("d7", [(1, 2, "Omen"), (3, 7, "2 rooks")]),
        ),
        (
            oracle("1d2;1d3", "1-2;1 | A", "1-2;2-3 | B"),
            ("d6", [(1, 1, "A"), (2, 3, "B"), (4, 4, "A"), (5, 6, "B")]),
        ),
    ],
    ids=range(2),
)
@pytest.mark.parametrize("name", [f"Saga/{NOTE}", "Homebrew/mine/Fen/Birds.md"])
def test_the_plugins_oracle_note_is_a_table(tmp_path, name, written, table):
    note = f"---\ntype: oracle_rollable\ndescription: Overhead\n---\n{written}\nAt dusk."
    arrival = whole_vault(tmp_path, playing("*:classic/**", "*:mine/**"), {name: note})
    (birds,) = listed(arrival.state, OwnTable)
    assert (birds.name, rolled(birds)) == ("Birds", table)
    assert "Birds" not in arrival.pages
    assert all(words in arrival.pages["Notes from Iron Vault"].notes for words in ("Overhead", "At dusk."))


def test_an_oracle_with_a_gap_is_kept_and_reported(arrive):
    arrival = arrive({NOTE: "---\ntype: oracle_rollable\n---\n" + oracle("1d6", "1-2 | Crow", "4-6 | Rook")})
    assert "The table Birds cannot be rolled yet: No line covers 3" in arrival.remarks
    assert "4-6: Rook" in listed(arrival.state, OwnTable)[0].text
