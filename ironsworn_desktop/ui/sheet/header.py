"""The top of the sheet: the character's face and name before the game's scenery, their allies and stats."""

from __future__ import annotations

from functools import cached_property, partial
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.campaign.character import Fate
from ironsworn_desktop.engine.edits.characters import rename_character
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import edition_extension
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.shapes import paint_pill
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours, Type
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.move_commands import roll_with
from ironsworn_desktop.ui.qt.first_paint import after_first_paint
from ironsworn_desktop.ui.sheet.party import fill_party_menu
from ironsworn_desktop.ui.sheet.portrait import PortraitFrame
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    add_item,
    column,
    holding,
    label,
    live_menu,
    row,
    set_shown,
    set_tip,
    show_text,
)
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton
from ironsworn_desktop.ui.widgets.stat_tile import StatTile
from ironsworn_desktop.ui.widgets.text import InlineField

if TYPE_CHECKING:
    from ironsworn_desktop.ui.sheet.allies import AllyChips
    from ironsworn_desktop.ui.sheet.backdrop import Backdrop

_SCENERY_DELAY_MS = 10  # after the first frame: the play pane comes first
_ROOMY = 700  # the width from which the face and the name are large
_NARROWEST_STAT = 54


class _Sizes(NamedTuple):
    face: int
    margin: int
    names: tuple[int, ...]  # the name takes the first font size at which it fits
    description: int
    stat: int
    narrowest_name: int  # beside the allies


_LARGE = _Sizes(92, 18, (40, 32, 27, 22), 17, 66, 230)
_USUAL = _Sizes(68, 10, (32, 27, 22), 17, 66, 230)
_LOW = _Sizes(52, 4, (25, 22), 15, 46, 156)


class _MoreButton(PaintedButton):
    """Three dots on a disc, which keeps them clear of the scenery."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setFixedSize(26, 26)

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_pill(painter, rect, colours.raised, colours.line)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.ink)
        for x in (-5, 0, 5):
            painter.drawEllipse(rect.translated(x, 0).center(), 1.5, 1.5)

    def paint_ring(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_pill(painter, rect, None, colours.accent, 2)


class Header(QWidget):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        self._controller = controller
        self._showing = ""
        self._is_low = self._is_editing = False
        self._backdrop: Backdrop | None = None
        self._allies: AllyChips | None = None
        self._face = PortraitFrame(controller, tr("Portrait"), 68)
        self.name = InlineField(tr("Character name"), tr("Your name"), Type.NAME, lines=2)
        self.name.edited.connect(lambda name: controller.type("name", rename_character, name))
        self._description = InlineField(tr("Description"), tr("Who are you, in a line?"), Type.ASIDE, lines=2)
        mapper.bind(self._description, "description", self._description.edited)
        for field in (self.name, self._description):
            field.edited.connect(self._arrange)
        self._fate = label("", Type.LABEL, "miss")
        self._fate.setIndent(2)

        more = _MoreButton(tr("Characters"))
        set_tip(more, tr("Edit stats, or add, switch, retire or delete a character."))
        menu = live_menu(QMenu(more), self._fill_menu)
        more.clicked.connect(lambda: menu.popup(more.mapToGlobal(QPoint(0, more.height()))))

        stats = controller.game.ruleset.library.sheet.stats
        self._tiles = [self._tile(key, mapper) for key in stats]

        words = column("stretch", self._fate, self.name, self._description, "stretch", gap=0)
        self._beside_name, self._below_name = row(), row()
        self._who = row(self._face, 2, words, self._beside_name, more, grow=words)
        self._who.setAlignment(more, Qt.AlignmentFlag.AlignTop)
        self._lines = column(self._who, self._below_name, row(*self._tiles, gap=6), gap=0)
        self.setLayout(self._lines)
        self._layout_key: object = None
        after_first_paint(self, self._add_backdrop, _SCENERY_DELAY_MS)
        controller.changed.connect(self._refresh)
        self._refresh()

    def set_low(self, low: bool) -> None:
        """In a low window the header leaves more of the height to the tracks."""
        if low != self._is_low:
            self._is_low = low
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._backdrop:
            view = QRect(0, 0, self.width(), self._who.geometry().bottom() + TIGHT)
            with QPainter(self) as painter:
                self._backdrop.paint(painter, view, self._showing)

    def _add_backdrop(self) -> None:
        from ironsworn_desktop.ui.sheet.backdrop import Backdrop

        draw = edition_extension(self._controller.state.campaign).paint_scenery
        self._backdrop = Backdrop(self, draw, self.name, self._description)
        self.update()

    def _tile(self, key: str, mapper: SheetMapper) -> StatTile:
        stat = self._controller.game.ruleset.library.sheet.stats[key]
        tile = StatTile(stat.label)
        tile.setMinimumWidth(_NARROWEST_STAT)
        set_tip(tile, tr("Click to roll, or right-click to edit."))
        explain(self._controller, tile, f"trait/{key}", "stat")
        tile.rolled.connect(partial(roll_with, self._controller, key))
        tile.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        tile.customContextMenuRequested.connect(self._toggle_editing)
        mapper.bind(tile, key, tile.edited)
        return tile

    def _fill_menu(self, menu: QMenu) -> None:
        add_item(menu, tr("Edit stats"), self._toggle_editing, checked=self._is_editing)
        menu.addSeparator()
        fill_party_menu(self._controller, menu)

    def _refresh(self) -> None:
        character = self._controller.state.character
        if self._controller.is_saved:
            self.name.set_text(character.name)
        show_text(self._fate, "" if character.fate is Fate.ACTIVE else character.fate.label)
        if character.id != self._showing:
            self._showing = character.id
            is_blank = not (character.name or character.guide) and len(set(character.stats.values())) == 1
            self._set_editing(editing=is_blank)
            if is_blank:
                self.name.setFocus()
        self._arrange()

    def _toggle_editing(self) -> None:
        self._set_editing(editing=not self._is_editing)

    def _set_editing(self, *, editing: bool) -> None:
        if editing != self._is_editing:
            self._is_editing = editing
            set_shown(self._advice, editing)
            for tile in self._tiles:
                tile.set_editing(editing)

    @cached_property
    def _advice(self) -> QWidget:
        words = label(
            tr("A new character has 3, 2, 2, 1 and 1, in any order."), Type.SMALL, "muted", wrap=True
        )
        done = Button(tr("Done editing"), partial(self._set_editing, editing=False), "chip", Type.SMALL)
        self._lines.addWidget(advice := holding(row(words, done, margins=(2, TIGHT, 0, 0), grow=words)))
        return advice

    def _arrange(self) -> None:
        sizes = _LOW if self._is_low else _LARGE if self.width() >= _ROOMY else _USUAL
        room = self.width() - sizes.face - 26 - 4 * GAP
        room -= self._place_allies(room - sizes.narrowest_name, rows=2 if sizes is _LARGE else 1)
        key = sizes, room, self.name.text(), self._description.text(), self._showing
        if key != self._layout_key:
            self._layout_key = key
            self._face.setFixedSize(sizes.face, sizes.face)
            self._who.setContentsMargins(0, sizes.margin, 0, sizes.margin + 2)
            self._description.setFont(Type.ASIDE.italic(sizes.description))
            for tile in self._tiles:
                tile.setFixedHeight(sizes.stat)
            fonts = [Type.NAME.font(size) for size in sizes.names]
            fitting = (
                each for each in fonts if QFontMetrics(each).horizontalAdvance(self.name.text()) < room
            )
            self.name.setFont(next(fitting, fonts[-1]))
            self.update()

    def _place_allies(self, spare: int, rows: int) -> int:
        """Allies stand beside the name if they fit in `spare`, or else below it. Gives the width taken."""
        state = self._controller.state
        allies = [each for each in state.party if each is not state.character]
        if not (allies or self._allies):
            return 0
        from ironsworn_desktop.ui.sheet.allies import CHIP, NARROWEST_CHIP, SNUG_CHIP, AllyChips

        self._allies = chips = self._allies or AllyChips(self._controller)
        across = ceil(len(allies) / rows)
        width = min(across * (CHIP.width() + TIGHT), spare)
        is_beside = across * ((SNUG_CHIP if self._is_low else CHIP.width()) + TIGHT) <= spare or not allies
        if not is_beside:
            lines = ceil(len(allies) / max(1, self.width() // (NARROWEST_CHIP + TIGHT)))
            across = ceil(len(allies) / lines)
        chips.show_allies(allies, across)
        here, there = (self._beside_name, self._below_name)[:: 1 if is_beside else -1]
        if here.indexOf(chips) < 0:
            there.removeWidget(chips)
            here.addWidget(chips, 0, Qt.AlignmentFlag.AlignLeft)
        chips.setContentsMargins(0, 0, 0, 0 if is_beside else TIGHT if self._is_low else GAP)
        chips.setMaximumWidth(max(width, 0) if is_beside else self.maximumWidth())
        chips.setVisible(bool(allies))
        return max(width, 0) if is_beside else 0
