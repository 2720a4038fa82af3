"""The top of the sheet: who this is, and their stats."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QWidget

from ironsworn_desktop.campaign.character import Fate
from ironsworn_desktop.engine.edits.characters import rename_character
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.models.sheet import SheetMapper
from ironsworn_desktop.ui.move_commands import roll_with
from ironsworn_desktop.ui.sheet.party import fill_party_menu
from ironsworn_desktop.ui.sheet.portrait import PortraitFrame
from ironsworn_desktop.ui.widgets.basic import Button, column, label, row, set_role, set_tip
from ironsworn_desktop.ui.widgets.stat_tile import StatTile
from ironsworn_desktop.ui.widgets.text import InlineField

_PORTRAIT_SIDE = 64
_NARROWEST_STAT = 54


class Header(QWidget):
    def __init__(self, controller: Controller, mapper: SheetMapper) -> None:
        super().__init__()
        self._controller, self._mapper = controller, mapper
        self._showing = ""
        self.name = InlineField(tr("Character name"), tr("Your name"), Type.NAME, lines=2)
        description = InlineField(tr("Description"), tr("Who are you, in a line?"), Type.ASIDE, lines=2)
        self.name.edited.connect(lambda name: controller.type("name", rename_character, name))
        self.name.edited.connect(self._fit_name)
        mapper.bind(description, "description", description.edited)

        self._party = Button.with_menu("", partial(fill_party_menu, controller), "quiet", Type.SMALL)
        self._party.setAccessibleName(tr("Characters"))
        self._editing = Button(tr("Edit stats"), role="quiet", face=Type.SMALL)
        self._editing.setCheckable(True)
        self._editing.toggled.connect(self._set_editing)

        self._tiles: list[StatTile] = []
        for key, stat in controller.game.ruleset.library.sheet.stats.items():
            tile = StatTile(stat.label)
            tile.setMinimumWidth(_NARROWEST_STAT)
            set_tip(tile, tr("Click to roll. {description}", description=stat.description))
            tile.rolled.connect(partial(roll_with, controller, key))
            mapper.bind(tile, key, tile.edited)
            self._tiles.append(tile)

        portrait = PortraitFrame(controller, tr("Portrait"), _PORTRAIT_SIDE)
        who = row(portrait, column(self.name, description, gap=0))
        who.setAlignment(portrait, Qt.AlignmentFlag.AlignTop)
        details = column(self._party, self._editing, gap=0)
        self._advice = label(tr("A new character has 3, 2, 2, 1 and 1, in any order."), Type.SMALL, "muted")
        self._advice.setContentsMargins(2, TIGHT, 0, 0)
        self._advice.hide()
        stats = row(*self._tiles, details, gap=TIGHT)
        self.setLayout(column(who, 6, stats, self._advice, gap=0))
        controller.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_name()

    def _refresh(self) -> None:
        state = self._controller.state
        character, count = state.character, len(state.characters)
        if self._controller.is_saved:
            self.name.set_text(character.name)
        self._fit_name()
        party = tr("Characters ({n})", n=count) if count > 1 else tr("Characters")
        self._party.set_text(f"{party if character.fate is Fate.ACTIVE else character.fate.label}…")
        if character.id != self._showing:
            self._showing = character.id
            is_blank = not (character.name or character.guide) and len(set(character.stats.values())) == 1
            self._editing.setChecked(is_blank)
            if is_blank:
                self.name.setFocus()

    def _set_editing(self, editing: bool) -> None:
        self._editing.set_text(tr("Done editing") if editing else tr("Edit stats"))
        set_role(self._editing, "link" if editing else "quiet")
        self._advice.setVisible(editing)
        for tile in self._tiles:
            tile.set_editing(editing)

    def _fit_name(self) -> None:
        room = self.width() - _PORTRAIT_SIDE - 2 * GAP
        fits = QFontMetrics(Type.NAME.font()).horizontalAdvance(self.name.text()) < room
        self.name.setFont((Type.NAME if fits else Type.TITLE).font())
