"""The bar above the composer: the fight, the moves that wait, and the moves that are likely next."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.engine.deltas import title_of
from ironsworn_desktop.engine.play import fight, resolving, setting_up
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import TIGHT, Type
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.widgets.basic import Button, column, holding, label, row, set_tip
from ironsworn_desktop.ui.widgets.segments import Segments

_MOST_SUGGESTED = 7


class _SuggestedMoves(QWidget):
    """The likely moves that fit on one line, and then the oracle, which is always likely."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._moves: list[str] = []
        self._buttons = [
            Button("", partial(self._begin, n), "chip", Type.SMALL) for n in range(_MOST_SUGGESTED)
        ]
        ruleset = controller.game.ruleset
        ask = partial(begin_move, controller, ruleset.oracle_move)
        self._oracle = Button(ruleset.card(ruleset.oracle_move).name, ask, "chip", Type.SMALL)
        self.setLayout(row(*self._buttons, "stretch", self._oracle, gap=TIGHT))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_moves(self, moves: list[str]) -> None:
        if moves[:_MOST_SUGGESTED] != self._moves:
            self._moves = moves[:_MOST_SUGGESTED]
            for button, move in zip(self._buttons, self._moves, strict=False):
                name = self._controller.game.ruleset.card(move).name
                button.set_text(name)
                button.setAccessibleName(name)
            self._fit()
        self.setVisible(bool(moves))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        right = self._oracle.sizeHint().width()
        for place, button in enumerate(self._buttons):
            right += button.sizeHint().width() + TIGHT
            button.setVisible(place < len(self._moves) and (right <= self.width() or not place))

    def _begin(self, place: int) -> None:
        begin_move(self._controller, self._moves[place])


class SituationBar(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._initiative = Button("", partial(controller.perform, _swap_initiative), "link")
        set_tip(self._initiative, tr("Click to change it by hand."))
        leave = Button(tr("Leave the fight"), partial(controller.perform, _leave), "quiet", Type.SMALL)
        self._fight = holding(row(label(tr("Fight"), Type.LABEL, "miss"), self._initiative, "stretch", leave))
        self._waiting = Segments(tr("Waiting:"))
        self._waiting.chosen.connect(lambda move: controller.perform(setting_up.resume, move))
        self._suggested = _SuggestedMoves(controller)
        self.setLayout(column(self._fight, self._waiting, self._suggested, gap=TIGHT))
        controller.changed.connect(self._on_change)
        self._refresh()

    def _on_change(self, step: Step) -> None:
        if step.field != "draft":
            self._refresh()

    def _refresh(self) -> None:
        scene = self._controller.game.scene()
        self._waiting.show_options(_waiting(scene), "")
        self._waiting.setVisible(len(scene.play.moves) > 1)
        is_setting_up = bool(scene.play.moves) and not scene.play.moves[0].is_begun
        resolving.move_on(scene)  # The bar looks past an outcome that the next click accepts.
        self._fight.setVisible(scene.fight is not None)
        held, words = _initiative(scene), scene.ruleset.words
        text = words.has_initiative if held else words.lacks_initiative
        self._initiative.set_text(tr("You have yet to enter it") if held is None else text)
        self._suggested.show_moves(
            [] if is_setting_up else list(dict.fromkeys(scene.ruleset.next_moves(scene)))
        )


def _initiative(scene: Scene) -> bool | None:
    return scene.fight.initiative.get(scene.character.id) if scene.fight else None


def _swap_initiative(scene: Scene) -> str:
    """Change what the banner says."""
    resolving.accept_outcome(scene)
    return fight.set_initiative(scene, held=not _initiative(scene))


def _leave(scene: Scene) -> str:
    resolving.accept_outcome(scene)
    return fight.leave(scene)


def _waiting(scene: Scene) -> dict[str, str]:
    names = {each.id: f" · {each.title}" for each in scene.characters if each.id != scene.character.id}
    return {
        move.id: title_of(move, scene.ruleset) + names.get(move.character, "")
        for move in scene.play.moves[1:]
    }
