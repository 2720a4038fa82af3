"""The Moves tab: every move by category, a filter, and the text of the one being read."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import Signal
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
from ironsworn_desktop.ui.look.theme import GAP, Type
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.moves.move_list import MoveList
from ironsworn_desktop.ui.moves.reader import MoveReader
from ironsworn_desktop.ui.palette.matching import fit, words_in
from ironsworn_desktop.ui.widgets.basic import column, holding, label
from ironsworn_desktop.ui.widgets.search import filter_field

# Moves beyond the book's, such as the character's own. Each is listed under its `category`.
ExtraMoves = Callable[[Scene], Iterable[MoveCard]]


class MovesPanel(QWidget):
    starting = Signal()  # just before a move is put on the card

    def __init__(self, controller: Controller, extras: Sequence[ExtraMoves] = ()) -> None:
        super().__init__()
        self._controller, self._extras = controller, extras
        self.filter = filter_field(tr("Filter the moves"))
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
        path = f"move:{category_id.partition(':')[2]}/"
        moves = self._controller.game.ruleset.library.moves.values()
        self.filter.setText(next((move.category for move in moves if move.id.startswith(path)), ""))
        self._show_list()

    def _show_list(self) -> None:
        self._stack.setCurrentWidget(self._catalogue)
        self.list.setFocus()

    def _make(self, move_id: str) -> None:
        """The tab is left as new, so that any move is two clicks away next time too."""
        self._stack.setCurrentWidget(self._catalogue)
        self.filter.setText("")
        self.starting.emit()
        begin_move(self._controller, move_id)

    def _on_change(self, step: Step) -> None:
        if self._extras and step.touches(Campaign, Character):
            self._refresh()

    def _refresh(self) -> None:
        scene, typed = self._controller.game.scene(), self.filter.text()
        extra = [card for source in self._extras for card in source(scene)]
        groups: dict[str, list[MoveCard]] = {}
        for card in (*scene.ruleset.library.moves.values(), *extra):
            about = f"{card.name} {card.category} {plain_words(card.trigger)}"
            if has_words(about, typed) or fit(words_in(typed), card.name):
                groups.setdefault(card.category, []).append(card)
        self.list.show_groups(groups)
        self._nothing.setVisible(not groups)

    def _filter(self) -> None:
        """The keys start from the move whose name fits best."""
        self._refresh()
        words = words_in(self.filter.text())
        scores = {row: fit(words, item.name) for row, item in enumerate(self.list.items) if item.id}
        self.list.go_to(max(scores, key=scores.__getitem__, default=0))
