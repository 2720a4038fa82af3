"""The form on which the stats are shared out."""

from functools import partial

from PySide6.QtWidgets import QFrame

from ironsworn_desktop.content.sheet_rules import Trait
from ironsworn_desktop.engine.edits import creation
from ironsworn_desktop.engine.edits.creation import Array
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.form import StageForm, prose
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import Button, column, holding, label, row
from ironsworn_desktop.ui.widgets.segments import Segments

_VALUES = range(6)
_ARRAYS: dict[str, Array] = {
    "standard": creation.STANDARD,
    "gentle": creation.GENTLE,
    "grim": creation.GRIM,
    "any": (),
}


def _uses() -> dict[str, str]:
    return {
        "edge": tr("Speed and aim: to dodge, to run, to shoot."),
        "heart": tr("Courage and warmth: to swear vows, to win trust."),
        "iron": tr("Strength and grit: to fight up close, to endure."),
        "shadow": tr("Stealth and guile: to hide, to lie, to strike unseen."),
        "wits": tr("Lore and a keen eye: to travel, track and heal."),
    }


def _spelled(array: Array) -> str:
    return "-".join(map(str, array))


class StatsForm(StageForm):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._array = "standard"
        self._chosen: list[str] = []
        self._buttons: dict[tuple[str, int], Button] = {}
        self._arrays = Segments(tr("Numbers"), titled=False)
        self._arrays.chosen.connect(self._deal)
        self._advice = prose("")
        stats = controller.game.ruleset.library.sheet.stats.values()
        self.lay_out(self._advice, column(*map(self._row, stats), gap=TIGHT), self._arrays)

    def refresh(self) -> None:
        stats = self.controller.state.character.stats
        held = creation.array_of(stats)
        if self._array != "any":
            is_underway = all(value in creation.STANDARD for value in held)
            other = "standard" if is_underway else "any"
            self._array = next((key for key, array in _ARRAYS.items() if array == held), other)
        array = _ARRAYS[self._array]
        for (key, value), button in self._buttons.items():
            button.setVisible(not array or value in array)
            button.setChecked(stats.get(key) == value)
        names = {"standard": tr("Standard"), "gentle": tr("Gentler"), "grim": tr("Grim"), "any": tr("Any")}
        self._arrays.show_options(
            {key: f"{name} {_spelled(_ARRAYS[key])}".strip() for key, name in names.items()}, self._array
        )
        if not array:
            advice = tr("Set each one as you please.")
        elif held == array:
            advice = tr("These are all placed. Click another number, and two stats swap.")
        else:
            advice = tr("Give 3 to your best and 2 to two others. The rest stay at 1.")
        self._advice.setText(tr("When you take a risk, you add a stat to your roll. {advice}", advice=advice))

    def _row(self, stat: Trait) -> QFrame:
        words = column(
            label(stat.label, Type.TAB),
            label(_uses().get(stat.key, stat.description), Type.SMALL, "muted", wrap=True),
            gap=0,
        )
        parts = row(words, gap=TIGHT, margins=(12, TIGHT + 1, GAP, TIGHT + 1), grow=words)
        for value in _VALUES:
            button = Button(str(value), partial(self._assign, stat.key, value), "chip", Type.NUMBER)
            button.setAccessibleName(tr("Set {stat} to {value}", stat=in_sentence(stat.label), value=value))
            button.setCheckable(True)
            button.setFixedSize(32, 32)
            parts.addWidget(button)
            self._buttons[stat.key, value] = button
        return holding(parts, "card")

    def _assign(self, key: str, value: int) -> None:
        stats = self.controller.state.character.stats
        self.controller.perform(
            creation.set_stats, creation.assigned(stats, _ARRAYS[self._array], key, value, self._chosen)
        )
        self._chosen.append(key)
        self.refresh()  # A click that changes nothing has still unchecked its button.

    def _deal(self, array: str) -> None:
        self._array = array
        stats = self.controller.state.character.stats
        self.controller.perform(creation.set_stats, creation.dealt(stats, _ARRAYS[array]))
        self.refresh()
