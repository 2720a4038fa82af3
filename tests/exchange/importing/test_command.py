from ironsworn_desktop.cli import main
from ironsworn_desktop.game import Game
from tests.exchange.importing.saves import foundry_character, journal_campaign, old_foundry_character, saved


def test_several_files_make_one_campaign_and_the_report_is_printed(tmp_path, capsys):
    files = (
        saved(tmp_path / "a", foundry_character("Tor\x1bvi")),
        saved(tmp_path / "b", old_foundry_character()),
    )
    made = tmp_path / "Band.ironsworn"
    assert main(["import", *map(str, files), str(made)]) == 0
    printed = capsys.readouterr().out
    assert "Imported from Foundry VTT\nCame across:\n  Tor vi\n  Ulf\n  2 assets\n  3 vows\n" in printed
    assert "Did not come across:\n  The journal and the chat" in printed
    with Game(made) as game:
        assert len(game.state.characters) == 2


def test_several_campaigns_are_listed_until_one_is_picked(tmp_path, capsys):
    source = saved(tmp_path / "all.json", [journal_campaign("North"), journal_campaign("South")])
    call = ["import", str(source), str(made := tmp_path / "Saga.ironsworn")]
    assert main(call) == 1
    assert "2. South (Éowa" in capsys.readouterr().err
    assert not made.exists()
    assert main([*call, "--pick", "south"]) == 0
    with Game(made) as game:
        assert game.state.campaign.name == "South"
