"""The manual's menu paths are the window's."""

import re

from tests.test_docs import PAGES


def paths_in(menu, above=()):
    for action in menu.actions():
        path = (*above, action.text().replace("&", ""))
        yield " › ".join(path)
        if submenu := action.menu():
            submenu.aboutToShow.emit()
            yield from paths_in(submenu, path)


def test_the_manual_writes_each_menu_path_as_the_menus_do(player):
    paths = set(paths_in(player.window.menuBar()))
    menus = "|".join(path for path in paths if "›" not in path)
    text = " ".join(word for page in PAGES for word in page.read_text(encoding="utf-8").split())
    written = set(re.findall(rf"\b(?:{menus}) [>›→] [^*]*", text))
    assert written
    assert written - paths == set()
