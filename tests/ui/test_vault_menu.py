from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.exchange.iron_vault.vaults import Arrival


def test_the_export_to_iron_vault_holds_the_last_typing(player, window, tmp_path):
    def answer():
        dialog = window.findChild(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "My saga"))
        dialog.accept()

    player.type("Warden", into="Description")
    player.menu("File")
    QTimer.singleShot(100, answer)
    player.choose("Export to Iron Vault…")
    assert window.notice.text == "Saved My saga."
    assert Arrival(tmp_path / "My saga").state.character.description == "Warden"
