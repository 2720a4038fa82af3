"""The form on which the two paths are chosen, by a background or one by one."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.rulesets.starforged.creation import paths
from ironsworn_desktop.engine.rulesets.starforged.creation.setting import Setting
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.assets import CardsForm
from ironsworn_desktop.ui.creation.form import aside
from ironsworn_desktop.ui.look.paint.emblems import asset_emblem, paint_emblem
from ironsworn_desktop.ui.look.paint.shapes import paint_line, paint_plate
from ironsworn_desktop.ui.look.theme import TIGHT, Colours, Type
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import Button, column, row
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.scroll import Scroll

_ACROSS, _HEIGHT, _EMBLEM = 2, 46, 26


class _BackgroundButton(PaintedButton):
    """A background's name over those of its paths, beside the first one's emblem."""

    def __init__(self, background: paths.Background) -> None:
        super().__init__(background.name)
        self.background = background
        self._paths = " · ".join(card.name for card in background.paths)
        self.setAccessibleDescription(self._paths)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @guarded(QSize)
    def sizeHint(self) -> QSize:
        return QSize(0, _HEIGHT)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if self.isChecked() or self.is_hovered:
            paint_plate(painter, rect, colours.hover, colours.accent if self.isChecked() else colours.hover)
        emblem = QRectF(6, (_HEIGHT - _EMBLEM) / 2, _EMBLEM, _EMBLEM)
        paint_emblem(painter, emblem, asset_emblem(self.background.paths[0]), colours.accent)
        words = rect.adjusted(emblem.right() + 8, 2, -2, -20)
        paint_line(painter, words, self.background.name, Type.HEADING.font(), colours.ink)
        paint_line(painter, words.translated(0, 19), self._paths, Type.SMALL.font(), colours.muted)


class PathsForm(CardsForm):
    def __init__(self, controller: Controller, setting: Setting) -> None:
        grid = QGridLayout()
        grid.setSpacing(2)
        advice, roll = aside(tr("Click a path above to read its card.")), Button(tr("Roll one"), role="link")
        listed = Scroll(
            column(row(advice, roll, grow=advice), grid, "stretch", gap=TIGHT, margins=(0, 0, 2, 0))
        )
        story = tr("Two paths say what you are good at. Pick a background for a pair, or find your own.")
        slots = [tr("Path {n}", n=n + 1) for n in range(paths.PATHS)]
        super().__init__(controller, story, slots, {tr("Backgrounds"): listed})
        roll.clicked.connect(lambda: self.roll(setting.roll_background))
        self._buttons = list(
            map(_BackgroundButton, paths.backgrounds(controller.game.scene(), setting.backgrounds))
        )
        for place, button in enumerate(self._buttons):
            button.clicked.connect(partial(self._take, button.background))
            grid.addWidget(button, *divmod(place, _ACROSS))

    def held(self) -> list[Held]:
        return paths.chosen_paths(self.controller.game.scene())

    def refresh(self) -> None:
        super().refresh()
        held = {each.id for each in self.held()[: paths.PATHS]}
        for button in self._buttons:
            button.setChecked({card.id for card in button.background.paths} == held)

    def _take(self, background: paths.Background, _checked: bool = False) -> None:
        self.controller.perform(paths.take_background, background)
        self.refresh()  # A click that changes nothing has still unchecked its button.
