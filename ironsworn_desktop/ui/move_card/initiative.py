"""The coloured band that says who has the initiative in a fight."""

from functools import partial
from operator import attrgetter

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.engine.play import fight, preview, resolving
from ironsworn_desktop.engine.play.preview import Initiative
from ironsworn_desktop.engine.ruleset import Words
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.theme import CARD_RADIUS, GAP, TIGHT, Type, colours
from ironsworn_desktop.ui.widgets.basic import Button, row, set_tip
from ironsworn_desktop.ui.widgets.emblem import Emblem

_HEIGHT = 27


class InitiativeBand(QWidget):
    def __init__(self, controller: Controller, *, is_on_card: bool = False) -> None:
        super().__init__()
        self._controller, self._is_on_card = controller, is_on_card
        self._held: bool | None = None
        self._swap = Button("", partial(controller.perform, _swap), "on_fill")
        set_tip(self._swap, tr("Click to change it by hand."))
        explain(controller, self._swap, "initiative")
        self._leave = Button(
            tr("Leave"),
            partial(controller.perform, _leave),
            "on_fill",
            Type.SMALL,
            name=tr("Leave the fight"),
        )
        self._leave.setToolTip(self._leave.accessibleName())
        swords = Emblem("play/initiative", 17, attrgetter("page"))
        self.setLayout(row(swords, self._swap, "stretch", self._leave, gap=TIGHT, margins=(14, 0, GAP, 0)))
        self.setFixedHeight(_HEIGHT)

    def show_initiative(self, initiative: Initiative | None) -> None:
        self.setVisible(initiative is not None)
        if initiative:
            self._held = initiative.held
            self._swap.set_text(_wording(initiative, self._controller.game.ruleset.words))
            self._leave.setVisible(self._controller.state.fight is not None)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, radius = colours(), CARD_RADIUS - self._is_on_card
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush({True: theme.strong_hit, False: theme.miss, None: theme.muted}[self._held])
            # On the card, the lower corners fall outside the band and leave it square.
            plate = QRectF(self.rect()).adjusted(0, 0, 0, radius if self._is_on_card else 0)
            painter.drawRoundedRect(plate, radius, radius)


def _wording(initiative: Initiative, words: Words) -> str:
    if initiative.held is None:
        return tr("You have yet to enter the fight")
    if initiative.is_to_come:
        return words.will_have_initiative if initiative.held else words.will_lack_initiative
    return words.has_initiative if initiative.held else words.lacks_initiative


def _swap(scene: Scene) -> str:
    """Change what the band says."""
    shown = preview.initiative(scene)
    resolving.accept_outcome(scene)
    return fight.set_initiative(scene, held=not (shown and shown.held))


def _leave(scene: Scene) -> str:
    resolving.accept_outcome(scene)
    return fight.leave(scene)
