"""The window's own tabs and menu commands, read off the widgets so that new ones appear by themselves."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.palette.matching import Words, fit, words_in
from ironsworn_desktop.ui.palette.query import Query
from ironsworn_desktop.ui.palette.results import Result, Source
from ironsworn_desktop.ui.qt.tab_order import tab_stops
from ironsworn_desktop.ui.widgets.basic import CommandWords, title_of_item
from ironsworn_desktop.ui.widgets.tabs import TabRow
from ironsworn_desktop.ui.widgets.text import LineField


class _Listed(NamedTuple):
    result: Result
    place: str  # the names of its menus, and its synonyms
    words: CommandWords = CommandWords()


def window_commands(
    menus: QWidget | None, tabs: Iterable[TabRow], unfold: Callable[[TabRow], object]
) -> Source:
    """The commands as the menus stand now. `unfold` brings a row of tabs into view."""
    known = [*_tabs(tabs, unfold), *(_commands(menus, ()) if menus else ())]

    def source(query: Query, _scene: Scene) -> Iterator[Result]:
        for listed in known if query.is_plain else ():
            if listed.words.in_palette:
                yield replace(listed.result, score=_score(query.words, listed))

    return source


def _score(typed: Words, listed: _Listed) -> float:
    title, place, words = listed.result.title, listed.place, listed.words
    if not set(words_in(words.must_type)) <= set(typed):
        return 0
    by_name = fit(typed, words.name or title, also=f"{title if words.name else ''} {place}")
    if words.must_type and not by_name:  # A translated title may hold another form of that word.
        by_name = fit(typed, words.must_type, also=f"{title} {place}")
    return max(0.99 * by_name, 0.75 * fit(typed, place))


def _tabs(rows: Iterable[TabRow], unfold: Callable[[TabRow], object]) -> Iterator[_Listed]:
    def open_tab(tabs: TabRow, key: str, _controller: Controller) -> None:
        """The keys go to the tab's filter or question, if it opens with one."""
        unfold(tabs)
        first = next(tab_stops(tabs.open(key)), None)
        (first if isinstance(first, LineField) else tabs.entrance).setFocus(Qt.FocusReason.TabFocusReason)

    for tabs in rows:
        for key, title in tabs.titles.items():
            command = partial(open_tab, tabs, key)
            yield _Listed(Result(title, tr("Go to this tab"), tr("Tab"), 0, command), tr("go tab"))


def _commands(menu: QWidget, path: tuple[str, ...]) -> Iterator[_Listed]:
    if isinstance(menu, QMenu):
        menu.aboutToShow.emit()  # Some menus are filled or ticked only then.
    submenus = {each.menuAction(): each for each in menu.findChildren(QMenu)}
    for action in menu.actions():
        if action.isSeparator() or not (action.isEnabled() and action.isVisible()):
            continue
        title, words = title_of_item(action), action.data() or CommandWords()
        if action in submenus:
            yield from _commands(submenus[action], (*path, title))
            continue
        does = " › ".join((*path, title))
        if action.isCheckable():
            does = tr("Turn it off") if action.isChecked() else tr("Turn it on")
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        result = Result(title, does, keys or tr("Menu"), 0, partial(_trigger, action))
        yield _Listed(result, " ".join((*path, words.synonyms)), words)
    if isinstance(menu, QMenu):
        menu.aboutToHide.emit()


def _trigger(action: QAction, _controller: Controller) -> None:
    action.trigger()
