"""One move's whole text and tables, to be read without making it."""

import re

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.content.oracles import Table
from ironsworn_desktop.engine.oracles.pasted import span
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, Button, column, label, row, set_tip, show_text
from ironsworn_desktop.ui.widgets.rules_text import RulesText
from ironsworn_desktop.ui.widgets.scroll import Scroll

_EMBEDDED_TABLE = re.compile(r"\{\{table(?:_columns)?>([^}]*)\}\}")


def full_text(ruleset: Ruleset, move_id: str) -> str:
    """Markdown, with each table set where the move calls for it."""
    tables = ruleset.library.tables

    def embedded(embed: re.Match[str]) -> str:
        if embed[1] in tables:
            return _markdown(tables[embed[1]], tr("Result"))
        own = filter(None, map(tables.get, ruleset.card(embed[1]).tables))  # It may have one for each stat.
        return "".join(_markdown(table, table.name) for table in own)

    return _EMBEDDED_TABLE.sub(embedded, ruleset.card(move_id).text)


def _markdown(table: Table, heading: str) -> str:
    link = f"[{tr('Open this table among the oracles')}](datasworn:{table.id})"
    # A word joiner on each side of the dash keeps a span on one line.
    faces = [span(each.faces).replace("–", "\u2060–\u2060") for each in table.rows]
    texts = [" ".join(each.text.split()).replace("|", "\\|") for each in table.rows]
    rows = (f"| {face} | {text} |" for face, text in zip(faces, texts, strict=True))
    return "\n".join(("", f"| {table.dice} | {heading} |", "|-|-|", *rows, "", link, ""))


class MoveReader(QWidget):
    closed = Signal()
    made = Signal(str)

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__()
        self._ruleset = ruleset
        self._history: list[str] = []  # the moves whose links led here, and last the one that shows
        self._back = Button("‹", self._go_back, "quiet", Type.NUMBER)
        self._back.setFixedWidth(24)
        self._name = label("", Type.TITLE, wrap=True)
        self._make = Button(tr("Make this move"), lambda: self.made.emit(self._history[-1]), "primary")
        self.text = RulesText()
        self._credit = label("", Type.SMALL, "muted", wrap=True)
        text = column(self.text, self._credit, "stretch", margins=(TIGHT, 0, GAP, 0))
        self._scroll = Scroll(text, tr("Text of the move"))
        heading = row(self._back, self._name, self._make, gap=TIGHT, grow=self._name)
        self.setLayout(column(heading, self._scroll, gap=TIGHT))
        self.setFocusProxy(self._scroll)

    def read(self, move_id: str) -> None:
        if not self.isVisible():
            self._history.clear()
        if self._history[-1:] != [move_id]:
            self._history.append(move_id)
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace):
            self._go_back()
        elif event.key() in ENTER_KEYS and self._scroll.hasFocus() and not event.isAutoRepeat():
            self._make.click()
        else:
            super().keyPressEvent(event)

    def _go_back(self) -> None:
        if len(self._history) > 1:
            self._history.pop()
            self._show()
        else:
            self.closed.emit()

    def _show(self) -> None:
        *earlier, showing = map(self._ruleset.card, self._history)
        way_back = tr("Back to {move}", move=earlier[-1].name) if earlier else tr("Back to all moves")
        self._back.setAccessibleName(way_back)
        set_tip(self._back, tr("{back} (Esc)", back=way_back))
        self._name.setText(showing.name)
        show_text(self._credit, tr("From {pack}", pack=showing.pack) if showing.pack else "")
        self.text.show_markdown(full_text(self._ruleset, showing.id))
        self._scroll.verticalScrollBar().setValue(0)
