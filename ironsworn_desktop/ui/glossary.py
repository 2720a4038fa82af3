"""Gives the sheet's controls the ruleset's sentence for each of their terms."""

from functools import cached_property

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.widgets.basic import set_meaning


class Glossary(QObject):
    """The sentences are read only once `open` is called, after the first frame."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._ruleset = controller.game.ruleset
        self._waiting: dict[QWidget, tuple[str, ...]] | None = {}

    def open(self) -> None:
        waiting, self._waiting = self._waiting or {}, None
        for widget, terms in waiting.items():
            if isValid(widget):
                self.explain(widget, terms)

    def explain(self, widget: QWidget, terms: tuple[str, ...]) -> None:
        if self._waiting is None:
            set_meaning(widget, " ".join(filter(None, map(self._sentences.get, terms))))
        else:
            self._waiting[widget] = terms

    @cached_property
    def _sentences(self) -> dict[str, str]:
        """What a pack adds or replaces is explained in the pack's words."""
        sheet = self._ruleset.library.sheet
        added = (*sheet.homebrew_meters, *(each for each in sheet.debilities.values() if each.is_homebrew))
        return {**self._ruleset.terms(), **{f"trait/{each.key}": each.description for each in added}}


def glossary_of(controller: Controller) -> Glossary:
    return controller.findChild(Glossary) or Glossary(controller)


def explain(controller: Controller, widget: QWidget, *terms: str) -> None:
    """Say what a control's terms mean, in its tooltip and to screen readers. See `Ruleset.terms`."""
    glossary_of(controller).explain(widget, terms)


def show_focused_tip() -> bool:
    """Show the tooltip of the control that has the keys, and say whether it has one."""
    from PySide6.QtWidgets import QToolTip

    focused = QApplication.focusWidget()
    if focused is None or not focused.toolTip():
        return False
    QToolTip.showText(focused.mapToGlobal(focused.rect().center()), focused.toolTip(), focused)
    return True
