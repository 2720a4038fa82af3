"""The three legacy tracks, and the experience that they give."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from ironsworn_desktop.engine.rulesets.starforged import ids, legacies
from ironsworn_desktop.engine.rulesets.starforged.sheet_sections import cleared_text
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.theme import TIGHT, Type, colours
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.move_commands import begin_move
from ironsworn_desktop.ui.rulesets.starforged.legacy_pips import PIPS_HEIGHT, paint_legacy_pips
from ironsworn_desktop.ui.sheet.experience import ExperiencePips
from ironsworn_desktop.ui.sheet.track_title import TitleButton
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    add_item,
    column,
    holding,
    label,
    row,
    set_tip,
    show_text,
)
from ironsworn_desktop.ui.widgets.progress_boxes import BOX_HEIGHT, ProgressBoxes
from ironsworn_desktop.ui.widgets.section import Section, SectionButtons

_NAME_WIDTH = 76
_CLEARED_WIDTH = 30
_LOW_BOXES = 24


class _Legacy(QWidget):
    def __init__(self, controller: Controller, key: str) -> None:
        super().__init__()
        self._controller, self._key = controller, key
        self._name = name = controller.game.ruleset.label(key)
        title = label(name, Type.LABEL)
        title.setFixedWidth(_NAME_WIDTH)
        self.boxes = ProgressBoxes(name)
        self.boxes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.boxes.valueChanged.connect(self._set_ticks)
        for part in (title, self.boxes):
            explain(controller, part, f"trait/{key}", "legacy")
        self._cleared = TitleButton.with_menu("", self._fill_menu, "quiet", Type.LABEL)
        self._cleared.setFixedSize(_CLEARED_WIDTH, _LOW_BOXES)
        self.setLayout(
            row(title, self.boxes, self._cleared, gap=TIGHT, margins=(0, 0, 0, PIPS_HEIGHT), grow=self.boxes)
        )

    def set_tallest(self, height: int) -> None:
        """The boxes grow to this height where there is room."""
        self.boxes.setMinimumHeight(_LOW_BOXES)
        self.boxes.setMaximumHeight(height)
        self.setMaximumHeight(height + PIPS_HEIGHT)

    def refresh(self) -> None:
        character = self._controller.state.character
        times = character.times_cleared.get(self._key, 0)
        self.boxes.show_value(character.special_tracks.get(self._key, 0))
        score, points = legacies.score(character, self._key), legacies.points_per_box(character, self._key)
        set_tip(self.boxes, tr("Score {score}. Each box gives {n} experience.", score=score, n=points))
        self._cleared.set_text(f"×{times}" if times else "•••")
        self._cleared.set_tint(lambda theme: theme.ember if times else theme.line)
        state = cleared_text(character, self._key) or tr("never cleared")
        self._cleared.setAccessibleName(tr("{name} legacy: {state}", name=self._name, state=state))
        set_tip(self._cleared, self._cleared.accessibleName(), spoken="")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        points = legacies.points_per_box(self._controller.state.character, self._key)
        under = QRectF(
            self.boxes.x(), self.boxes.geometry().bottom() + 2, self.boxes.width(), PIPS_HEIGHT - 1
        )
        with QPainter(self) as painter:
            paint_legacy_pips(painter, under, self.boxes.value(), points, colours())

    def _set_ticks(self, ticks: int) -> None:
        self._controller.perform(legacies.set_legacy, self._key, ticks)
        self.refresh()  # The last box clears the track, and a save may fail.

    def _fill_menu(self, menu: QMenu) -> None:
        perform, key = self._controller.perform, self._key
        for ticks, text in ((1, tr("Mark 1 tick")), (2, tr("Mark 2 ticks")), (4, tr("Mark 1 box"))):
            add_item(menu, text, partial(perform, legacies.mark_ticks, key, ticks))
        menu.addSeparator()
        times, name = self._controller.state.character.times_cleared.get(key, 0), in_sentence(self._name)
        more = tr("Count {name} as cleared once more", name=name)
        add_item(menu, more, partial(perform, legacies.set_times_cleared, key, times + 1))
        fewer = add_item(
            menu, tr("Take back a clearing"), partial(perform, legacies.set_times_cleared, key, times - 1)
        )
        fewer.setEnabled(times > 0)


class LegaciesSection(Section):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        self._controller = controller
        self._tracks = [_Legacy(controller, key) for key in ids.LEGACIES]
        self._reserved = label("", Type.SMALL, "muted")
        self._reserved.setMinimumWidth(1)
        self._points = ExperiencePips(controller, mapper, brief=True)
        advance = Button(tr("Advance"), partial(begin_move, controller, ids.ADVANCE), "link")
        set_tip(advance, tr("Spend experience on a new asset or an upgrade."))
        spending = holding(row(self._points, self._reserved, advance))
        self._buttons = buttons = SectionButtons(tr("Legacies"), spending)
        parts = column(buttons.heading, *self._tracks, buttons.footer, gap=2)
        parts.insertStretch(parts.count() - 1)
        for track in self._tracks:
            parts.setStretchFactor(track, 1)
        self.setLayout(parts)
        controller.changed.connect(self._refresh)
        self._refresh()

    def fit_the_form(self) -> None:
        """Under a tab, the experience stands beside the tabs."""
        self._buttons.place(is_wide=self.is_wide)
        self._points.setVisible(self.is_wide)
        for track in self._tracks:
            track.set_tallest(_LOW_BOXES if self.is_wide else BOX_HEIGHT)

    def _refresh(self) -> None:
        for track in self._tracks:
            track.refresh()
        points = self._controller.state.character.experience.reserved
        show_text(self._reserved, tr("{n} XP only for vehicles", n=points) if points else "")
