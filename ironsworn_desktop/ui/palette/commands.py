"""The window's own tabs and menu commands, read off the widgets so that new ones appear by themselves."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.palette.matching import Words, fit, words_in
from ironsworn_desktop.ui.palette.query import Query
from ironsworn_desktop.ui.palette.results import Result, Source
from ironsworn_desktop.ui.qt.tab_order import tab_stops
from ironsworn_desktop.ui.widgets.basic import shortened
from ironsworn_desktop.ui.widgets.tabs import Tabs
from ironsworn_desktop.ui.widgets.text import LineField

if TYPE_CHECKING:
    from ironsworn_desktop.ui.shell.desk import Desk

_OF_A_STEP = words_in(tr("undo redo"))
_GRAVE = words_in(tr("delete retire quit"))  # Only spelt out: "delve" is one slip from "delete".


def window_commands(desk: Desk) -> Source:
    """As the menus stand now. Ask again each time that the palette opens."""
    bar = desk.window().findChild(QMenuBar)
    known = [*_tabs(desk), *(_commands(bar, ()) if bar else ())]

    def source(query: Query, scene: Scene) -> Iterator[Result]:
        party = {shortened(each.title) for each in scene.characters}  # They have results of their own.
        for result, place in known if query.is_plain else ():
            if result.title not in party:
                yield replace(result, score=_fit_of(query.words, result.title, place))

    return source


def _fit_of(typed: Words, title: str, place: str) -> float:
    verb = "".join(words_in(title)[:1])
    if verb in _GRAVE and verb not in typed:
        return 0
    # What follows the colon only describes: "Undo: Roll Strike" is no way to strike.
    name, _, step = title.partition(": ") if verb in _OF_A_STEP else (title, "", "")
    return max(0.99 * fit(typed, name, also=f"{step} {place}"), 0.75 * fit(typed, place))


def _tabs(desk: Desk) -> Iterator[tuple[Result, str]]:
    for tabs in (desk.play.tabs, desk.sheet.tabs):
        for index in range(tabs.bar.count()):
            title, command = tabs.bar.tabText(index).capitalize(), partial(_open_tab, tabs, index)
            yield Result(title, tr("Go to this tab"), tr("Tab"), 0, command), tr("go tab")


def _open_tab(tabs: Tabs, index: int, desk: Desk) -> None:
    """The keys go to the page's filter or question, if it opens with one."""
    if tabs is desk.play.tabs:
        desk.fold(False)
    tabs.bar.setCurrentIndex(index)
    first = next((stop for stop in tab_stops(tabs) if stop is not tabs.bar), None)
    (first if isinstance(first, LineField) else tabs.bar).setFocus(Qt.FocusReason.TabFocusReason)


def _commands(menu: QWidget, path: tuple[str, ...]) -> Iterator[tuple[Result, str]]:
    """Each with the other words that find it: its menus' names, and its action's data."""
    if isinstance(menu, QMenu):
        menu.aboutToShow.emit()  # Some menus are filled or ticked only then.
    submenus = {each.menuAction(): each for each in menu.findChildren(QMenu)}
    for action in menu.actions():
        if action.isSeparator() or not (action.isEnabled() and action.isVisible()):
            continue
        title = re.sub(r"&(.)", r"\1", action.text())
        if action in submenus:
            yield from _commands(submenus[action], (*path, title))
            continue
        does = " › ".join((*path, title))
        if action.isCheckable():
            does = tr("Turn it off") if action.isChecked() else tr("Turn it on")
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        result = Result(title, does, keys or tr("Menu"), 0, partial(_trigger, action))
        yield result, " ".join((*path, action.data() or ""))


def _trigger(action: QAction, _desk: Desk) -> None:
    action.trigger()
