"""Finds interface text that no translation would reach. Import it before the app.

Its catalogue turns every marked letter into a wide one, so plain letters on the screen are unmarked. They
are in order only if they come from data: a whole name from the rules or the campaign, or a quotation.
"""

import gettext
import json
import re
from functools import cache

from PySide6.QtGui import QKeySequence, QPainter, QTextDocumentFragment
from PySide6.QtWidgets import QMenu, QTabBar, QWidget

from ironsworn_desktop import i18n
from tests.fixtures import GREYFEN

QUOTATION = 3  # words; a shorter phrase may be in the rules by chance
_LONGEST_NAME = 60
_PROPER_NAMES = re.compile(
    r"Ironsworn Desktop|Iron (Vault|Journal)|Foundry VTT|CC BY\S*|PDF|PNG|HTML|Markdown"
)
# Words cut short, addresses, paths and keys.
_UNTRANSLATABLE = re.compile(r"^\w{1,2}…$|\w\.\w|[/\\]\w+[/\\]|(Ctrl|Shift|Alt)\+")
_WIDE = 0xFEE0


class WideLetters(gettext.NullTranslations):
    def gettext(self, message):
        return re.sub(r"\{.*?\}|([A-Za-z])", lambda m: chr(ord(m[1]) + _WIDE) if m[1] else m[0], message)

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


def _noting(draw):
    def draw_and_note(painter, *args, **details):
        _painted.extend(each for each in args if isinstance(each, str))
        return draw(painter, *args, **details)

    return draw_and_note


_painted, _checked = [], set()
i18n._catalogue.add_fallback(WideLetters())  # noqa: SLF001
QPainter.drawText = _noting(QPainter.drawText)


def faults(window, top):
    top.grab()
    texts = [*_painted, *(text for each in (top, *top.findChildren(QWidget)) for text in _texts(each))]
    _painted.clear()
    if window.campaign_view:
        texts.append(window.controller.game.undo_label or "")
    for text in set(texts) - _checked:
        _checked.add(text)
        lines = (line for line in re.split("\n|\u2028| · |[Ａ-ｚ]+", text) if not _is_quoted(line))
        if strays := [phrase for line in lines for phrase in _phrases(line) if not _is_data(phrase)]:
            yield f"{strays} in {text[:80]!r}"


def _texts(widget):
    if isinstance(widget, QMenu):
        if widget.isEnabled() and widget.menuAction().isEnabled():
            widget.aboutToShow.emit()
    elif not widget.isVisible() or _is_key_cap(widget):
        return
    for name in (
        "text",
        "placeholderText",
        "toolTip",
        "accessibleName",
        "accessibleDescription",
        "windowTitle",
    ):
        if isinstance(text := widget.property(name), str):
            yield QTextDocumentFragment.fromHtml(text).toPlainText() if text.startswith("<") else text
    yield from (action.text().replace("&", "") for action in widget.actions())
    if isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))


def _is_key_cap(widget):
    """Qt names the keys itself."""
    return widget.property("role") == "key" and QKeySequence(widget.text()).toString()


def _phrases(text):
    """Runs of plain words."""
    words = _PROPER_NAMES.sub(",", text.replace("\u200b", "")).split(" ")
    text = " ".join("," if _UNTRANSLATABLE.search(word) else word for word in words)
    return re.findall(r"[a-z]{2,}(?:[ '’-][a-z]+)*|[a-z](?:[ '’-][a-z]+)+", text.casefold())


def _words(text):
    return " ".join(re.findall(r"[a-z]+", re.sub(r"\w*…$", "", text.casefold())))


def _is_quoted(text):
    words = _words(text)
    return len(words.split()) >= QUOTATION and words in _data()[1]


def _is_data(phrase):
    """It may be several names in a row."""
    names, words = _data()[0], phrase.split()
    return (
        not words
        or _is_quoted(phrase)
        or any(
            " ".join(words[:n]) in names and _is_data(" ".join(words[n:])) for n in range(1, len(words) + 1)
        )
    )


@cache
def _data():
    from ironsworn_desktop.content.datasworn import built_in
    from tests.ui.tour import NAME

    values = [NAME, NAME * 2]
    values.extend(_strings([built_in("classic"), built_in("delve"), json.loads(GREYFEN.read_bytes())]))
    texts = [re.sub(r"\]\(.*?\)|[*_\[\]]", "", value) for value in set(values)]
    short = [text.removesuffix(" Moves") for text in texts if len(text) < _LONGEST_NAME]
    return {phrase for text in short for phrase in _phrases(text)}, "\n".join(map(_words, texts))


def _strings(data):
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key not in ("_id", "type")]
    if isinstance(data, list):
        for value in data:
            yield from _strings(value)
    elif isinstance(data, str):
        yield data
