"""The effects of an outcome, and the choice that it leaves to the player."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from ironsworn_desktop.engine.play import resolving
from ironsworn_desktop.engine.play.preview import Choice, Resolution
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import column, discard, label, show_text
from ironsworn_desktop.ui.widgets.tile import Tile

_PROSE = 100  # A promise of more letters than this, such as an ability's text, needs the card's whole width.
_KEYS = "1234567890"  # Letters go to the journal, so any further choice is reached by Tab.


class Choices(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._shown: tuple[Choice, ...] = ()
        self._remarks = label("", Type.ASIDE, wrap=True)
        self._effects = label("", Type.BUTTON, wrap=True)
        self._prompt = label("", Type.SMALL, "muted", wrap=True)
        self._grid = QGridLayout()
        self._grid.setSpacing(TIGHT)
        self.tiles: list[Tile] = []
        self.default: Tile | None = None  # the roll on the move's table, which Enter takes
        self.setLayout(column(self._remarks, self._effects, self._prompt, self._grid, gap=TIGHT))

    def show_resolution(self, resolution: Resolution | None) -> None:
        resolution = resolution or Resolution((), (), None, (), can_accept=False)
        self.setVisible(bool(resolution.remarks or resolution.effects or resolution.question))
        show_text(self._remarks, "\n".join(resolution.remarks))
        show_text(self._effects, " · ".join(resolution.effects))
        show_text(self._prompt, resolution.question.prompt if resolution.question else "")
        if resolution.choices != self._shown:
            self._rebuild_tiles(resolution.choices)

    def _rebuild_tiles(self, choices: tuple[Choice, ...]) -> None:
        """The focus stays on an option while its question is open, and never passes to another's."""
        is_same_question = [each.key for each in choices] == [each.key for each in self._shown]
        focused = next((place for place, tile in enumerate(self.tiles) if tile.hasFocus()), None)
        default = next((each for each in choices if each.is_table_roll and not each.refusal), None)
        old, self._shown = self.tiles, choices
        self.tiles = [
            self._tile(place, each, is_default=each is default) for place, each in enumerate(choices)
        ]
        self.default = self.tiles[choices.index(default)] if default else None
        is_prose = any(len(effect) > _PROSE for choice in self._shown for effect in choice.effects)
        for place, tile in enumerate(self.tiles):
            self._grid.addWidget(tile, *divmod(place, 1 if is_prose else 2))
            tile.show()
        if focused is not None and is_same_question:
            self.tiles[focused].setFocus()
        for tile in old:
            discard(tile)

    def _tile(self, place: int, choice: Choice, *, is_default: bool) -> Tile:
        title = choice.label + ("…" if choice.leads_on else "")
        if choice.times_picked:
            title = tr("{option}: picked", option=title) + (
                f" ×{choice.times_picked}" if choice.times_picked > 1 else ""
            )
        detail = choice.refusal.reason if choice.refusal else "\n".join(choice.effects)
        tile = Tile(title, detail, _KEYS[place : place + 1], lit=bool(choice.times_picked), filled=is_default)
        tile.setEnabled(choice.refusal is None)
        tile.clicked.connect(partial(self._pick, choice.key))
        return tile

    def _pick(self, key: str) -> None:
        self._controller.perform(resolving.pick, key)
