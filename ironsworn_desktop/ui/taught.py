"""What the player has been taught, which is kept with the settings and outside any campaign."""

from ironsworn_desktop.ui.settings import Settings

_HINTS, _KNOWS = "hints_seen", "knows_adventure"


class Taught:
    def __init__(self) -> None:
        self._settings = Settings()

    @property
    def hints_seen(self) -> list[str]:
        return self._settings.word(_HINTS).split()

    def see_hint(self, key: str) -> None:
        self._settings.put(_HINTS, " ".join((*self.hints_seen, key)))

    @property
    def knows_adventure(self) -> bool:
        """Whether the adventure has been finished, left or declined. If so, the guide offers it no more."""
        return self._settings.flag(_KNOWS)

    def progress_of(self, character_id: str) -> str:
        return self._settings.word(f"adventures/{character_id}")

    def keep_progress(self, character_id: str, progress: str) -> None:
        self._settings.put(f"adventures/{character_id}", progress)

    def progress_put_aside(self, character_id: str) -> str:
        return self._settings.word(f"adventures_left/{character_id}")

    def put_aside(self, character_id: str) -> None:
        """The adventure shows no more until it is asked for."""
        self._settings.put(f"adventures_left/{character_id}", self.progress_of(character_id))
        self.keep_progress(character_id, "")
        self._settings.put(_KNOWS, True)

    def forget(self) -> None:
        """Let the hints and the offer of the adventure come again."""
        self._settings.put(_HINTS, "")
        self._settings.put(_KNOWS, False)
