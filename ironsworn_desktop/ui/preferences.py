"""The player's switches, which hold for every campaign."""

from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from ironsworn_desktop.ui.settings import Settings


class Switch(StrEnum):
    """All are off to begin with."""

    OWN_DICE = "own_dice"
    HIDE_ODDS = "hide_odds"
    HIDE_MOVE_TEXT = "hide_move_text"
    HIDE_MECHANICS = "hide_mechanics"


class Preferences(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = Settings()
        self._on = {switch for switch in Switch if self._settings.flag(switch)}

    def __getitem__(self, switch: Switch) -> bool:
        return switch in self._on

    def set(self, switch: Switch, on: bool) -> None:
        if on != self[switch]:
            self._on ^= {switch}
            self._settings.put(switch, on)
            self.changed.emit()

    def toggle(self, switch: Switch) -> None:
        self.set(switch, not self[switch])
