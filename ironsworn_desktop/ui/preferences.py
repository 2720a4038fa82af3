"""The player's switches and the look of the window, which hold for every campaign."""

from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from ironsworn_desktop.ui.settings import Settings

TEXT_SIZES = (80, 90, 100, 110, 125, 150, 175, 200)  # per cent
USUAL_TEXT_SIZE = 100


class Switch(StrEnum):
    """Each switch is off to begin with."""

    OWN_DICE = "own_dice"
    HIDE_ODDS = "hide_odds"
    HIDE_MOVE_TEXT = "hide_move_text"
    HIDE_MECHANICS = "hide_mechanics"
    NO_MOTION = "no_motion"


class Look(StrEnum):
    """Any value that is not listed here leaves the matter to the system."""

    THEME = "theme"  # "light" or "dark"
    CONTRAST = "contrast"  # "normal" or "high"
    TEXT_SIZE = "text_size"  # one of TEXT_SIZES


def chosen_text_size(settings: Settings) -> int:
    stored = settings.word(Look.TEXT_SIZE)
    return next((size for size in TEXT_SIZES if str(size) == stored), USUAL_TEXT_SIZE)


class TextSize(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = Settings()

    @property
    def chosen(self) -> int:
        return chosen_text_size(self._settings)

    def step(self, by: int) -> None:
        """A step of 0 goes back to the usual size."""
        place = min(max(TEXT_SIZES.index(self.chosen) + by, 0), len(TEXT_SIZES) - 1)
        self.choose(TEXT_SIZES[place] if by else USUAL_TEXT_SIZE)

    def choose(self, size: int) -> None:
        if size != self.chosen:
            self._settings.put(Look.TEXT_SIZE, str(size))
            self.changed.emit()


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
