"""Opens the dialogs of the menus. Each is loaded when it is first asked for."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMainWindow

from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.rulesets.registry import DEFAULT, ruleset_named, sources_of_expansions
from ironsworn_desktop.ui.files.current import CurrentCampaign
from ironsworn_desktop.ui.preferences import TextSize
from ironsworn_desktop.ui.widgets.notice import Notice

if TYPE_CHECKING:
    from ironsworn_desktop.ui.safety.rescue import Rescue


class Dialogs:
    def __init__(self, parent: QMainWindow, current: CurrentCampaign, notice: Notice) -> None:
        self._parent, self._current, self._notice = parent, current, notice
        self.text_size = TextSize(parent)

    @property
    def ruleset(self) -> Ruleset:
        """The open campaign's rules, or else those of a new one."""
        current = self._current
        return current.controller.game.ruleset if current.path else ruleset_named(DEFAULT)

    @cached_property
    def rescue(self) -> Rescue:
        from ironsworn_desktop.ui.safety.rescue import Rescue

        return Rescue(self._parent, self._current, self._notice)

    def show_about(self) -> None:
        from ironsworn_desktop.ui.shell.about import About

        ruleset = self.ruleset
        built_in = (*ruleset.library.sources, *sources_of_expansions(ruleset.key))
        About(built_in, ruleset.library.homebrew_sources, self._parent).open()

    def show_packs(self) -> None:
        from ironsworn_desktop.ui.packs.dialog import PacksDialog

        PacksDialog(self._parent, self._current, self._notice).open()

    def show_preferences(self) -> None:
        from ironsworn_desktop.ui.options.dialog import PreferencesDialog

        preferences = self._current.controller.preferences if self._current.path else None
        PreferencesDialog(self._parent, preferences, self.text_size).open()

    def show_shortcuts(self) -> None:
        from ironsworn_desktop.ui.options.shortcuts import ShortcutList

        ShortcutList(self._parent, self._parent.menuBar()).open()

    def show_rules(self) -> None:
        from ironsworn_desktop.ui.reference.summary import RulesSummary

        ruleset = self.ruleset
        known = (each for each in self._parent.findChildren(RulesSummary) if each.ruleset is ruleset)
        summary = next(known, None) or RulesSummary(self._parent, ruleset)
        summary.show()
        summary.raise_()
        summary.activateWindow()
