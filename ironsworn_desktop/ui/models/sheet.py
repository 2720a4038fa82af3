"""The showing character's sheet as one row, with a named column for each value."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, get_args

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, SignalInstance
from PySide6.QtWidgets import QDataWidgetMapper, QWidget

from ironsworn_desktop.engine.edits import sheet as edits
from ironsworn_desktop.game import Action
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.qt.guard import guarded, no_data

Index = QModelIndex | QPersistentModelIndex


class _Column(NamedTuple):
    name: str
    value: object
    write: Callable[[Any, Any], object]  # takes the name and a value


class SheetModel(QAbstractTableModel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._columns = list(self._read())
        self._is_updating = False
        controller.changed.connect(self._refresh)
        controller.failed.connect(self._show_again)

    def column(self, name: str) -> int:
        return [column.name for column in self._columns].index(name)

    @guarded(int)
    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else 1

    @guarded(int)
    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._columns)

    @guarded(no_data)
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        is_value = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole)
        return self._columns[index.column()].value if is_value else None

    @guarded(bool)
    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        """A widget that is being given a value reports it straight back; that is no edit."""
        if not self._is_updating:
            column = self._columns[index.column()]
            try:
                column.write(column.name, value)
            except Exception:
                self._show_again()
                raise
        return not self._is_updating

    def _read(self) -> Iterator[_Column]:
        state, rules = self._controller.state, self._controller.game.ruleset.library.sheet
        character = state.character
        for field in get_args(edits.TextField):
            yield _Column(field, getattr(character, field), self._type)
        for key in rules.stats:
            yield _Column(key, character.stats.get(key, 0), self._performer(edits.set_stat))
        for key in ("momentum", *rules.meters):
            yield _Column(key, state.meter(character, key), self._set_meter)
        for key in rules.debilities:
            yield _Column(key, key in character.debilities, self._set_debility)
        for key in rules.special_tracks:
            yield _Column(key, character.special_tracks.get(key, 0), self._performer(edits.set_special_track))
        for key in ("earned", "spent", "reserved"):
            yield _Column(key, getattr(character.experience, key), self._performer(edits.set_experience))

    def _performer(self, edit: Action[[Any, int]]) -> Callable[[str, int], object]:
        return lambda key, value: self._controller.perform(edit, key, value)

    def _type(self, field: edits.TextField, text: str) -> None:
        self._controller.type(field, edits.set_text, field, text)

    def _set_debility(self, key: str, marked: bool) -> None:
        self._controller.perform(edits.set_debility, key, marked=marked)

    def _set_meter(self, key: str, value: int) -> None:
        """The meter is set whatever the rules say, and a hint tells what they do say."""
        controller, character = self._controller, self._controller.state.character
        ruleset, before = controller.game.ruleset, controller.state.meter(character, key)
        limits, name = ruleset.limits(character), in_sentence(ruleset.label(key))
        if not controller.perform(edits.set_meter, key, value):
            return
        if value > max(before, limits.maximum(key)):
            hint = tr("By the rules, {meter} stops at {most} for now.", meter=name, most=limits.maximum(key))
        elif value > before and key in limits.blocked:
            state = in_sentence(limits.blocked[key].label)
            hint = tr("By the rules, {meter} cannot rise while you are {state}.", meter=name, state=state)
        elif controller.state.character.debilities != character.debilities:
            state = in_sentence(ruleset.label(ruleset.exhaustion[key]))
            hint = tr("Out of {meter}: everyone is now {state}.", meter=name, state=state)
        else:
            return
        controller.hinted.emit(hint)

    def _refresh(self) -> None:
        old, self._columns = self._columns, list(self._read())
        self._update(n for n, column in enumerate(self._columns) if column.value != old[n].value)

    def _show_again(self) -> None:
        """Take back what a control showed ahead of a save that failed. Typed text stays."""
        self._update(n for n, column in enumerate(self._columns) if not isinstance(column.value, str))

    def _update(self, columns: Iterator[int]) -> None:
        self._is_updating = True
        for column in columns:
            self.dataChanged.emit(self.index(0, column), self.index(0, column))
        self._is_updating = False


class SheetMapper(QDataWidgetMapper):
    """Submits one value as soon as its widget changes, where Qt's mapper waits for the focus to leave."""

    def __init__(self, model: SheetModel) -> None:
        super().__init__(model)
        self._model = model
        self.setSubmitPolicy(QDataWidgetMapper.SubmitPolicy.ManualSubmit)
        self.setModel(model)
        self.toFirst()

    def bind(self, widget: QWidget, column: str, edited: SignalInstance) -> None:
        index = self._model.index(0, self._model.column(column))
        self.addMapping(widget, index.column())
        widget.removeEventFilter(self.itemDelegate())  # It would swallow Enter and Escape.
        self.itemDelegate().setEditorData(widget, index)
        edited.connect(lambda value: self._model.setData(index, value))
