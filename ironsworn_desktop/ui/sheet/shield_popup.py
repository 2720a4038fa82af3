"""The popup in which the player paints their shield."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QFrame, QGridLayout, QWidget

from ironsworn_desktop.campaign.character import Shield
from ironsworn_desktop.engine.edits.characters import set_shield
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.look.paint.emblems import paint_emblem
from ironsworn_desktop.ui.look.paint.face import Face, face_of, paint_face
from ironsworn_desktop.ui.look.paint.shapes import paint_pill
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Colours
from ironsworn_desktop.ui.widgets.basic import ENTER_KEYS, Button, column, row, section_heading, set_role
from ironsworn_desktop.ui.widgets.painted_button import PaintedButton

PATTERN_NAMES = {
    "quarters": tr("Quarters"),
    "halves": tr("Halves"),
    "rays": tr("Rays"),
    "whirl": tr("Whirl"),
    "roundel": tr("Roundel"),
    "stripe": tr("Stripe"),
    "chevron": tr("Chevron"),
    "plain": tr("Plain"),
}
COLOUR_NAMES = {
    "woad": tr("Woad blue"),
    "madder": tr("Madder red"),
    "rust": tr("Rust"),
    "ochre": tr("Ochre"),
    "moss": tr("Moss green"),
    "pine": tr("Pine green"),
    "heather": tr("Heather"),
    "soot": tr("Soot"),
}
EMBLEM_NAMES = {
    "bell": tr("Bell"),
    "wolf": tr("Wolf"),
    "bear": tr("Bear"),
    "stag": tr("Stag"),
    "raven": tr("Raven"),
    "boar": tr("Boar"),
    "owl": tr("Owl"),
    "horse": tr("Horse"),
    "serpent": tr("Serpent"),
    "wyvern": tr("Wyvern"),
    "eagle": tr("Eagle"),
    "oak": tr("Oak leaf"),
    "pine": tr("Pine"),
    "mountain": tr("Mountain"),
    "wave": tr("Wave"),
    "sun": tr("Sun"),
    "moon": tr("Moon"),
    "star": tr("Star"),
    "flame": tr("Flame"),
    "sword": tr("Sword"),
    "axe": tr("Axe"),
    "bow": tr("Bow"),
    "hammer": tr("Hammer"),
    "anvil": tr("Anvil"),
    "ship": tr("Ship"),
    "horn": tr("Horn"),
    "knot": tr("Knot"),
    "skull": tr("Skull"),
}
_SWATCH = 40


class _Swatch(PaintedButton):
    """One choice for one part of the shield. The arrow keys reach the others in its group."""

    def __init__(self, name: str, part: str, key: str, shield: Shield) -> None:
        super().__init__(name)
        self._part, self._key, self._shield = part, key, shield
        self.setToolTip(name)
        self.setCheckable(True)
        self.setFixedSize(_SWATCH, _SWATCH)

    @property
    def result(self) -> Shield:
        return self._shield.replace(**{self._part: self._key})

    def show_shield(self, shield: Shield) -> None:
        self._shield = shield
        is_chosen = self.result == shield
        self.setChecked(is_chosen)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_chosen else Qt.FocusPolicy.ClickFocus)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        if self.isChecked() or self.is_hovered:
            paint_pill(painter, rect, colours.hover, colours.accent if self.isChecked() else colours.hairline)
        if self._part == "emblem":
            paint_emblem(painter, rect.adjusted(7, 7, -7, -7), f"shield/{self._key}", colours.ink)
        else:
            paint_face(painter, rect.adjusted(4, 4, -4, -4), Face(self.result.replace(emblem="")), colours)

    def paint_ring(self, painter: QPainter, rect: QRectF, colours: Colours) -> None:
        paint_pill(painter, rect, None, colours.accent, 3)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        QAbstractButton.keyPressEvent(self, event)  # Enter is for the popup.


class ShieldPopup(QFrame):
    def __init__(self, controller: Controller, frame: QWidget, choose_picture: Callable[[], object]) -> None:
        super().__init__(frame, Qt.WindowType.Popup)
        set_role(self, "card")
        self.setAccessibleName(tr("Paint the shield"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # A second click on the frame only closes it.
        self._controller = controller
        self._swatches: list[_Swatch] = []
        parts = column(gap=TIGHT, margins=(12, GAP, 12, 12))
        for part, title, names, across in (
            ("pattern", tr("Pattern"), PATTERN_NAMES, 8),
            ("colour", tr("Colour"), COLOUR_NAMES, 8),
            ("emblem", tr("Emblem"), EMBLEM_NAMES, 7),
        ):
            parts.addLayout(section_heading(title))
            parts.addWidget(self._choices(part, names, across))
        picture = Button(tr("Choose a picture instead…"), self.close, "link")
        picture.clicked.connect(lambda: choose_picture())
        parts.addSpacing(TIGHT)
        parts.addLayout(row(picture, "stretch", Button(tr("Done"), self.close, "primary")))
        self.setLayout(parts)
        controller.changed.connect(self._refresh)
        # The window's shortcuts do not reach into a popup.
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(controller.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self).activated.connect(controller.redo)
        self._refresh()

    def open_at(self, corner: QPoint) -> None:
        self.adjustSize()
        lowest = self.screen().availableGeometry().bottom() - self.height()
        self.move(corner.x(), min(corner.y(), lowest))
        self.show()
        next(filter(_Swatch.isChecked, self._swatches)).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.close()
        else:
            super().keyPressEvent(event)

    @property
    def _shield(self) -> Shield:
        state = self._controller.state
        return face_of(state, state.character).shield

    def _choices(self, part: str, names: Mapping[str, str], across: int) -> QWidget:
        group = QWidget()
        grid, rivals = QGridLayout(group), QButtonGroup(group)
        grid.setContentsMargins(0, 0, 0, TIGHT)
        grid.setSpacing(0)
        for place, (key, name) in enumerate(names.items()):
            swatch = _Swatch(name, part, key, self._shield)
            swatch.toggled.connect(partial(self._choose, swatch))
            rivals.addButton(swatch)
            grid.addWidget(swatch, *divmod(place, across))
            self._swatches.append(swatch)
        return group

    def _choose(self, swatch: _Swatch, is_checked: bool) -> None:
        if is_checked and swatch.result != self._shield:
            self._controller.perform(set_shield, swatch.result)
            self._refresh()  # The save may have failed.

    def _refresh(self) -> None:
        for swatch in self._swatches:
            swatch.show_shield(self._shield)
