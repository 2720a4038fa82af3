"""The bar beside the move card: the fight, the moves that wait, and the moves that are likely next."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.deltas import title_of
from ironsworn_desktop.engine.play import preview, resolving, setting_up
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.move_card.initiative import InitiativeBand
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.widgets.basic import Button, column, holding
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.segments import Segments

_MOST_SUGGESTED = 7
_NARROW = 400  # below this width the likely moves take two lines


def _lines(widths: list[int], room: int) -> int:
    """How many lines buttons of these widths wrap to."""
    lines, left = 1, 0
    for width in widths:
        if left and left + width > room:
            lines, left = lines + 1, 0
        left += width + TIGHT
    return lines


class _SuggestedMoves(QWidget):
    """The likely moves that fit, and then the oracle, which is always likely."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._moves: list[str] = []
        self._buttons = [
            Button("", partial(self._begin, n), "pill", Type.SMALL) for n in range(_MOST_SUGGESTED)
        ]
        ruleset = controller.game.ruleset
        ask = partial(begin_move, controller, ruleset.oracle_move)
        self._oracle = Button(ruleset.library.moves[ruleset.oracle_move].name, ask, "oracle_pill", Type.SMALL)
        self.setLayout(Flow(*self._buttons, self._oracle))

    def show_moves(self, moves: list[str]) -> None:
        if moves[:_MOST_SUGGESTED] != self._moves:
            self._moves = moves[:_MOST_SUGGESTED]
            for button, move in zip(self._buttons, self._moves, strict=False):
                name = self._controller.game.ruleset.printed_card(move).name
                button.set_text(name)
                button.setAccessibleName(name)
            self._fit()
        self.setVisible(bool(moves))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        lines = 2 if self.width() < _NARROW else 1
        widths = [button.sizeHint().width() for button in self._buttons[: len(self._moves)]]
        while len(widths) > 1 and _lines([*widths, self._oracle.sizeHint().width()], self.width()) > lines:
            widths.pop()
        for place, button in enumerate(self._buttons):
            button.setVisible(place < len(widths))

    def _begin(self, place: int) -> None:
        begin_move(self._controller, self._moves[place])


class SituationBar(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._band = InitiativeBand(controller)
        self._waiting = Segments(tr("Waiting:"))
        self._waiting.chosen.connect(lambda move: controller.perform(setting_up.resume, move))
        self._suggested = _SuggestedMoves(controller)
        self._chips = holding(column(self._suggested))
        self.setLayout(column(self._band, self._waiting, self._chips, gap=TIGHT))
        controller.changed.connect(self._on_change)
        self._refresh()

    def offer_moves(self, offered: bool) -> None:
        """Call this after each change. A bar with nothing to show leaves no gap."""
        self._chips.setVisible(offered and not self._suggested.isHidden())
        self.setVisible(not all(part.isHidden() for part in (self._band, self._waiting, self._chips)))

    def _on_change(self, step: Step) -> None:
        if not step.is_writing:
            self._refresh()

    def _refresh(self) -> None:
        scene = self._controller.game.scene()
        self._waiting.show_options(_waiting(scene), "")
        self._waiting.setVisible(len(scene.play.moves) > 1)
        is_setting_up = bool(scene.play.moves) and not scene.play.moves[0].is_begun
        # An open card has the band at its top.
        self._band.show_initiative(None if scene.play.moves else preview.initiative(scene))
        resolving.move_on(scene)  # The bar looks past an outcome that the next click accepts.
        self._suggested.show_moves(
            [] if is_setting_up else list(dict.fromkeys(scene.ruleset.next_moves(scene)))
        )


def _waiting(scene: Scene) -> dict[str, str]:
    names = {each.id: f" · {each.title}" for each in scene.characters if each.id != scene.character.id}
    return {
        move.id: title_of(move, scene.ruleset) + names.get(move.character, "")
        for move in scene.play.moves[1:]
    }
