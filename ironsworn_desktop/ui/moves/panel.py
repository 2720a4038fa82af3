"""The Moves tab: every move by category, found by name or by meaning, and the text of the one being read."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.text.search import has_words
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_text
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type, colours
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.moves.reader import MoveReader
from ironsworn_desktop.ui.palette.matching import fit, words_in
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, column, holding, label
from ironsworn_desktop.ui.widgets.headed_list import HeadedList
from ironsworn_desktop.ui.widgets.search import filter_field

if TYPE_CHECKING:
    from ironsworn_desktop.engine.intents.meanings import Meaning

_HEADING_HEIGHT = 32
_MOVE_HEIGHT = 48
_READ_WIDTH = 56
# Moves beyond the book's, such as the character's own. Each is listed under its `category`.
ExtraMoves = Callable[[Scene], Iterable[MoveCard]]


class Item(NamedTuple):
    group: str
    name: str
    id: str = ""  # a heading has none
    about: str = ""  # its trigger, or why it fits the filter's words


def _make_zone(rect: QRectF) -> QRectF:
    return rect.adjusted(0, 0, -_READ_WIDTH, 0)


def _read_zone(rect: QRectF) -> QRectF:
    return rect.adjusted(rect.width() - _READ_WIDTH, 0, 0, 0)


def _words_of(card: MoveCard) -> str:
    return f"{card.name} {card.category} {plain_words(card.trigger)}"


def _meanings(typed: str, scene: Scene) -> list[Meaning]:
    from ironsworn_desktop.engine.intents.meanings import meanings

    return meanings(typed, scene)


class MoveList(HeadedList[Item]):
    made = Signal(str)
    opened = Signal(str)

    def __init__(self) -> None:
        super().__init__(tr("Moves"), lambda item: f"{item.name}. {item.about}")
        self.setAccessibleDescription(tr("Enter makes the move, Right opens its text"))

    def show_moves(self, moves: Iterable[Item]) -> None:
        groups: dict[str, list[Item]] = {}
        for move in moves:
            groups.setdefault(move.group, [Item(move.group, move.group)]).append(move)
        self._model.show([item for group in groups.values() for item in group])

    def height_of(self, item: Item) -> int:
        return _MOVE_HEIGHT if item.id else _HEADING_HEIGHT

    def part_at(self, rect: QRectF, point: QPoint) -> QRectF:
        return _make_zone(rect) if point.x() < _read_zone(rect).left() else _read_zone(rect)

    def paint_item(self, painter: QPainter, rect: QRectF, item: Item, pointed: QRectF | None) -> None:
        make, theme = _make_zone(rect), colours()
        paint_line(painter, make.adjusted(TIGHT, 2, 0, -21), item.name, Type.HEADING.font(), theme.ink)
        paint_line(painter, make.adjusted(TIGHT, 25, -TIGHT, -5), item.about, Type.SMALL.font(), theme.muted)
        colour = theme.accent if pointed else theme.muted
        paint_text(painter, _read_zone(rect), tr("Read ›"), Type.SMALL.font(), colour)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(point := event.position().toPoint())
        if move := self.item_at(index):
            self.setCurrentIndex(index)
            is_left = event.button() == Qt.MouseButton.LeftButton
            makes = is_left and point.x() < _read_zone(QRectF(self.visualRect(index))).left()
            (self.made if makes else self.opened).emit(move.id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        move = self.item_at(self.currentIndex())
        if move and event.key() in ENTER_KEYS:
            self.made.emit(move.id)
        elif move and event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Space):
            self.opened.emit(move.id)
        else:
            super().keyPressEvent(event)


class MovesPanel(QWidget):
    starting = Signal()  # just before a move is put on the card

    def __init__(self, controller: Controller, extras: Sequence[ExtraMoves] = ()) -> None:
        super().__init__()
        self._controller, self._extras = controller, extras
        self._meant: dict[str, Meaning] = {}  # by the move's id
        self.filter = filter_field(tr("Filter the moves"))
        self.filter.setPlaceholderText(tr("Name a move, or say what you do"))
        self.list = MoveList()
        self.reader = MoveReader(controller.game.ruleset)
        self._nothing = label(tr("No move has those words."), Type.ASIDE, "muted", wrap=True)
        self._nothing.setMargin(GAP)
        self._catalogue = holding(column(self.filter, self._nothing, self.list, gap=0))
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self._catalogue)
        self._stack.addWidget(self.reader)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

        self.filter.textChanged.connect(self._filter)
        self.filter.entered.connect(self.list.setFocus)
        self.list.made.connect(self._make)
        self.list.opened.connect(self.read)
        self.reader.made.connect(self._make)
        self.reader.closed.connect(self._show_list)
        self.reader.text.linkActivated.connect(controller.follow_link)
        controller.changed.connect(self._on_change)
        self._filter()

    def read(self, move_id: str) -> None:
        self.reader.read(move_id)
        self._stack.setCurrentWidget(self.reader)
        self.reader.setFocus()

    def show_category(self, category_id: str) -> None:
        moves = self._controller.game.ruleset.library.moves.values()
        self.filter.setText(next((move.category for move in moves if move.category_id == category_id), ""))
        self._show_list()

    def _show_list(self) -> None:
        self._stack.setCurrentWidget(self._catalogue)
        self.list.setFocus()

    def _make(self, move_id: str) -> None:
        """The tab is left as new, so that any move is two clicks away next time too."""
        details = self._meant[move_id].details if move_id in self._meant else {}
        self._stack.setCurrentWidget(self._catalogue)
        self.filter.setText("")
        self.starting.emit()
        begin_move(self._controller, move_id, **details)

    def _on_change(self, step: Step) -> None:
        if self.filter.text() or (self._extras and step.touches(Campaign, Character)):
            self._refresh()

    def _refresh(self) -> None:
        """The moves that the words may mean come first, unless the words begin a move's name."""
        scene, typed = self._controller.game.scene(), self.filter.text()
        ruleset, words = scene.ruleset, words_in(typed)
        cards = [*ruleset.library.moves.values(), *(card for more in self._extras for card in more(scene))]
        alike = [card for card in cards if fit(words, card.name)]
        named = {card.id for card in alike if any(word.startswith(words) for word in words_in(card.name))}
        is_category = any(words == words_in(card.category) for card in cards)
        found = _meanings(typed, scene) if words and not is_category else []
        self._meant = {m.move: m for m in found if m.move not in named and not (alike and m.is_guess)}
        meant = [
            Item(tr("What you may mean"), ruleset.card(move).name, move, meaning.reason(ruleset))
            for move, meaning in self._meant.items()
        ]
        listed = [
            Item(card.category, card.name, card.id, plain_words(card.trigger))
            for card in cards
            if card.id not in self._meant and (card in alike or has_words(_words_of(card), typed))
        ]
        self.list.show_moves([*listed, *meant] if named else [*meant, *listed])
        self._nothing.setVisible(not self.list.items)

    def _filter(self) -> None:
        """The keys start from the likeliest meaning if that heads the list, or else from the best name."""
        self._refresh()
        words = words_in(self.filter.text())
        moves = {row: item for row, item in enumerate(self.list.items) if item.id}
        best = max(moves, key=lambda row: fit(words, moves[row].name), default=0)
        self.list.go_to(1 if moves and moves[1].id in self._meant else best)
