from tests.exchange.iron_vault.vaults import Arrival


def test_the_export_to_iron_vault_holds_the_last_typing(qtbot, player, window, tmp_path):
    player.type("Warden", into="Description")
    player.menu("File")
    player.will_save_as(tmp_path / "My saga")
    player.choose("Export to Iron Vault…")
    qtbot.waitUntil(lambda: window.notice.text == "Saved My saga.")
    assert Arrival(tmp_path / "My saga").state.character.description == "Warden"
