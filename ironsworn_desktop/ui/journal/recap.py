"""The story so far: a card that lies over the journal until the next key or click."""

from collections.abc import Iterator
from datetime import date
from typing import cast

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLayout, QScrollBar, QWidget

from ironsworn_desktop.campaign.text.setting import date_text
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.engine.recap import Recap, recap_of
from ironsworn_desktop.engine.ruleset import boxes_text
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.shapes import translucent
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, TIGHT, Type, colours
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import (
    Part,
    column,
    discard,
    holding,
    label,
    row,
    section_heading,
)
from ironsworn_desktop.ui.widgets.emblem import Emblem
from ironsworn_desktop.ui.widgets.notice import announce
from ironsworn_desktop.ui.widgets.scroll import Scroll
from ironsworn_desktop.ui.widgets.tabs import Tabs

_WIDEST = 620
_MOST_VOWS = 8
_SHORT_NAME = 32  # letters
_SCROLL_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_GO_ON_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_Insert)


class RecapCard(QWidget):
    """The card never takes the focus. Typing dismisses it and is kept, but no key answers a move unseen."""

    def __init__(self, controller: Controller, tabs: Tabs, pane: QWidget) -> None:
        """The card veils the page of the `tabs`, and whatever stands under that in the `pane`."""
        super().__init__(pane)
        self._tabs, self._pane = tabs, pane
        recap, title = recap_of(controller.game.scene()), tr("The story so far")
        self._has_open_move = bool(controller.state.play.moves)
        self.setAccessibleName(title)
        emblem = Emblem("world/note", 26, lambda theme: theme.on_band)
        when = label(_last_played(recap.day, controller.game.today), Type.SMALL, "muted", wrap=True)
        when.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        edges = (MARGIN, GAP, MARGIN, GAP)
        self._head = holding(
            row(emblem, label(title, Type.TITLE), when, gap=12, margins=edges, grow=when), "head"
        )
        self._body = Scroll(column(*_sections(recap), "stretch", gap=TIGHT, margins=(MARGIN, 12, MARGIN, 0)))
        hint = label(tr("Press a key or click to go on"), Type.SMALL, "muted", centred=True)
        self._foot = holding(column(hint, margins=edges))
        self._card = holding(column(self._head, self._body, self._foot, gap=0, grow=self._body), "recap")
        self._card.setParent(self)
        self.show()
        self._fit()
        controller.changed.connect(self.dismiss)
        cast("QApplication", QApplication.instance()).installEventFilter(self)
        self.setAccessibleDescription(_spoken(recap))
        announce(self, f"{title}. {self.accessibleDescription()}")

    def dismiss(self) -> None:
        cast("QApplication", QApplication.instance()).removeEventFilter(self)
        discard(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), translucent(colours().ground, 0.85))

    @guarded(bool)
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Resize and watched in (self._tabs, self._pane):
            QTimer.singleShot(0, self, self._fit)
        elif kind == QEvent.Type.Shortcut:
            self.dismiss()
        elif kind == QEvent.Type.MouseButtonPress and isinstance(watched, QWidget):
            if not isinstance(watched, QScrollBar):
                self.dismiss()
                return self.isAncestorOf(watched) or watched is self
        elif kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._takes(event)
        return False

    def _takes(self, key: QKeyEvent) -> bool:
        bar = self._body.verticalScrollBar()
        if key.key() in _SCROLL_KEYS and bar.maximum():
            bar.keyPressEvent(key)
            return True
        if key.key() not in _MODIFIER_KEYS:
            self.dismiss()
        return key.key() in _GO_ON_KEYS or (self._has_open_move and key.text().isdecimal())

    def _fit(self) -> None:
        corner = self._tabs.mapTo(self._pane, QPoint(0, self._tabs.bar.geometry().bottom() + 1))
        self.setGeometry(corner.x(), corner.y(), self._tabs.width(), self._pane.height() - corner.y())
        width, edge = min(self.width() - 2 * GAP, _WIDEST), 2 * self._card.frameWidth()
        wanted = sum(_height(part, width - edge) for part in (self._head, self._body.content, self._foot))
        height = min(wanted + edge, self.height() - 2 * GAP)
        self._card.setGeometry(
            (self.width() - width) // 2, max(GAP, (self.height() - height) // 3), width, height
        )
        self.raise_()


def _height(part: QWidget, width: int) -> int:
    return part.heightForWidth(width) if part.hasHeightForWidth() else part.sizeHint().height()


def _last_played(day: str | None, today: str) -> str:
    if day is None or day >= today:
        return ""
    days = (date.fromisoformat(today) - date.fromisoformat(day)).days
    if days > 30:
        return tr("Last played on {date}", date=date_text(day))
    return trn("Last played yesterday", "Last played {n} days ago", days)


def _sections(recap: Recap) -> Iterator[Part]:
    if recap.passage or not (recap.debts or recap.vows):
        yield label(recap.passage or tr("Nothing has happened yet."), Type.PROSE, wrap=True)
    if recap.debts:
        yield from (GAP, section_heading(tr("What is owed")))
        for name, detail in recap.debts:
            note = label(detail, Type.SMALL, "muted", wrap=True)
            note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            yield row(label(name, Type.BUTTON, wrap=len(name) > _SHORT_NAME), note, grow=note)
    if recap.vows:
        yield from (GAP, section_heading(tr("Open vows")))
        yield from map(_vow, recap.vows[:_MOST_VOWS])
        if (more := len(recap.vows) - _MOST_VOWS) > 0:
            yield label(trn("and {n} more", "and {n} more", more), Type.SMALL, "muted")


def _vow(vow: Track) -> QLayout:
    name = label(vow.title, Type.HEADING, wrap=True)
    lines = column(row(name, label(boxes_text(vow.ticks), Type.SMALL, "muted"), grow=name), gap=0)
    if vow.last_words:
        words = label(tr("Last: {words}", words=vow.last_words), Type.ASIDE, "muted", wrap=True)
        font = words.font()
        font.setItalic(True)
        words.setFont(font)
        lines.addWidget(words)
    return lines


def _spoken(recap: Recap) -> str:
    debts = (f"{name}: {detail}." for name, detail in recap.debts)
    vows = (f"{vow.title}: {vow.last_words or boxes_text(vow.ticks)}." for vow in recap.vows[:_MOST_VOWS])
    return " ".join(filter(None, (recap.passage, *debts, *vows)))
