"""The effects of an outcome, and the choice that it leaves to the player."""

from functools import partial
from itertools import groupby

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from ironsworn_desktop.engine.play import resolving
from ironsworn_desktop.engine.play.preview import Choice, Resolution
from ironsworn_desktop.engine.play.questions import Question
from ironsworn_desktop.engine.play.turn import Quote
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, column, discard, label, row, show_text
from ironsworn_desktop.ui.widgets.callout import Callout, Tone
from ironsworn_desktop.ui.widgets.tile import Tile

_PROSE = 100  # A promise of more letters than this, such as an ability's text, needs the card's whole width.
_FEW, _WIDE = 4, 470  # More choices than a few, on a card this wide, stand three abreast.
_ONE_LINE = 52  # letters
_KEYS = "1234567890"  # Letters go to the journal, so any further choice is reached by Tab.


def _prompt(resolution: Resolution) -> str:
    prompt = resolution.question.prompt if resolution.question else ""
    left = resolution.points_left
    return prompt if left is None else tr("{prompt}: {n} left", prompt=prompt, n=left)


def _in_lines(effects: tuple[str, ...], *, is_wide: bool) -> str:
    """On a tile as wide as the card, short effects share a line."""
    runs = groupby(effects, key=lambda effect: is_wide and len(effect) <= _ONE_LINE)
    return "\n".join((" · " if are_short else "\n").join(run) for are_short, run in runs)


class Choices(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._shown: tuple[Choice, ...] = ()
        self._order: list[int] = []  # of the choices in the grid
        self._is_wide = False
        self._quotes: tuple[Quote, ...] = ()
        self._answers: list[Callout] = []
        self._answer_column = column(gap=TIGHT)
        self._remarks = label("", Type.ASIDE, wrap=True)
        self._effects = label("", Type.BUTTON, wrap=True)
        self._price = Callout()
        self._prompt = label("", Type.SMALL, "muted", wrap=True)
        self._grid = QGridLayout()
        self._grid.setSpacing(5)
        self.tiles: list[Tile] = []
        self.default: Tile | None = None  # what Enter takes: a table's roll, a whole answer, or the only way
        self._question: Question | None = None
        self._all = Button.with_menu("", self._fill_with_all, "chip", Type.SMALL)
        self._all.setAccessibleName(tr("All choices"))
        asking = row(self._all, self._prompt, grow=self._prompt)
        parts = self._answer_column, self._remarks, self._effects, self._price, asking, self._grid
        self.setLayout(column(*parts, gap=TIGHT))

    def show_resolution(self, resolution: Resolution | None, *, is_price: bool = False) -> None:
        """With `is_price`, what a table gives is the price to pay."""
        resolution = resolution or Resolution((), (), None, (), can_accept=False)
        self.setVisible(bool(resolution.remarks or resolution.effects or resolution.question))
        self._show_quotes(resolution.quotes, Tone.PRICE if is_price else Tone.ORACLE)
        quoted = {quote.remark for quote in resolution.quotes}
        show_text(self._remarks, "\n".join(each for each in resolution.remarks if each not in quoted))
        is_long = sum(map(len, resolution.effects)) > _ONE_LINE
        effects = ("\n" if is_long else " · ").join(resolution.effects)
        show_text(self._effects, "" if resolution.owes_price else effects)
        self._price.show_words(Tone.PRICE, effects if resolution.owes_price else "")
        show_text(self._prompt, _prompt(resolution))
        self._question = resolution.question
        count = len(self._question.options) if self._question else 0
        self._all.set_text(tr("All {n} ▾", n=count))
        self._all.setVisible(count > len(resolution.choices))
        if resolution.choices != self._shown:
            self._rebuild_tiles(resolution.choices, must_pick=not resolution.can_accept)

    def _fill_with_all(self, menu: QMenu) -> None:
        from ironsworn_desktop.ui.widgets.long_menu import Item, add_items

        options = self._question.options if self._question else {}
        picked = {choice.key for choice in self._shown if choice.times_picked}
        add_items(
            menu, (Item(each.label, partial(self._pick, key), key in picked) for key, each in options.items())
        )

    def _show_quotes(self, quotes: tuple[Quote, ...], tone: Tone) -> None:
        if quotes != self._quotes:
            for answer in self._answers:
                discard(answer)
            self._quotes, self._answers = quotes, [Callout() for _ in quotes]
            for answer in self._answers:
                self._answer_column.addWidget(answer)
        for answer, quote in zip(self._answers, quotes, strict=True):
            answer.show_words(tone, quote.text or str(quote.face), f"{quote.table} · {quote.face}")

    def _rebuild_tiles(self, choices: tuple[Choice, ...], *, must_pick: bool) -> None:
        """Choices that cannot be taken come last, and the others keep their digits.

        While a question is open nothing changes place, and the focus stays on its option.
        """
        is_same_question = [each.key for each in choices] == [each.key for each in self._shown]
        if not is_same_question:
            self._order = sorted(range(len(choices)), key=lambda place: choices[place].refusal is not None)
        focused = next((place for place, tile in enumerate(self.tiles) if tile.hasFocus()), None)
        is_untouched = not any(each.times_picked for each in choices)
        usual = (each for each in choices if each.is_table_roll or (each.is_whole_answer and is_untouched))
        is_only_way = must_pick and len(choices) == 1
        default = next((each for each in (choices if is_only_way else usual) if not each.refusal), None)
        old, self._shown = self.tiles, choices
        self.tiles = [
            self._tile(place, each, is_default=each is default) for place, each in enumerate(choices)
        ]
        self.default = self.tiles[choices.index(default)] if default else None
        self._lay_out()
        if focused is not None and is_same_question:
            self.tiles[focused].setFocus()
        for tile in old:
            discard(tile)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_wide != (self.width() >= _WIDE):
            self._is_wide = not self._is_wide
            self._lay_out()

    @property
    def _is_prose(self) -> bool:
        return any(len(effect) > _PROSE for choice in self._shown for effect in choice.effects)

    def _lay_out(self) -> None:
        """The last tile fills its row, and one that settles the whole question has a row to itself."""
        is_many = len(self.tiles) > _FEW and self._is_wide
        columns = 1 if self._is_prose else min(3 if is_many else 2, len(self.tiles))
        cell = 0
        for place in self._order:
            tile, (line, across) = self.tiles[place], divmod(cell, columns)
            fills_row = place == self._order[-1] or self._shown[place].is_whole_answer
            span = columns - across if fills_row else 1
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, line, across, 1, span)
            tile.show()
            cell += span

    def _tile(self, place: int, choice: Choice, *, is_default: bool) -> Tile:
        title = choice.label + ("…" if choice.leads_on else "")
        if choice.times_picked:
            title = tr("{option}: picked", option=title) + (
                f" ×{choice.times_picked}" if choice.times_picked > 1 else ""
            )
        effects = _in_lines(choice.effects, is_wide=choice.is_whole_answer or self._is_prose)
        detail = choice.refusal.reason if choice.refusal else effects
        tile = Tile(title, detail, _KEYS[place : place + 1], lit=bool(choice.times_picked), filled=is_default)
        tile.setEnabled(choice.refusal is None)
        tile.clicked.connect(partial(self._pick, choice.key))
        return tile

    def _pick(self, key: str) -> None:
        self._controller.perform(resolving.pick, key)
