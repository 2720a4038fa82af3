"""Joins widgets to the sheet model."""

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QDataWidgetMapper, QWidget

from ironsworn_desktop.ui.models.sheet import SheetModel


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
