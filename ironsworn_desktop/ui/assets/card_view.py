"""A painted card on the screen. Its links can be clicked, and real controls can stand in its slots."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QEvent, QSize, QSizeF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.asset_card import CardFace, CardStyle, Slot, ability_markdown
from ironsworn_desktop.ui.look.theme import colours
from ironsworn_desktop.ui.qt.guard import guarded
from ironsworn_desktop.ui.widgets.basic import set_tip

NARROWEST = 240
_HEAD_HEIGHT = 48
_FACES_KEPT = 4  # A layout tries a few widths, with a scroll bar and without, many times each.


def _height_of(widget: QWidget, width: int) -> int:
    return 0 if widget.isHidden() else max(widget.heightForWidth(width), 0)


class CardView(QWidget):
    def __init__(self, controller: Controller, held: Held) -> None:
        super().__init__()
        self._controller, self.held = controller, held
        self.overlays: dict[Slot, QWidget] = {}
        self.is_folded = False
        self._lit: Collection[int] = ()
        self._faces: dict[tuple[int, int], CardFace] = {}
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setMouseTracking(True)
        self.show_card(held)

    def show_card(self, held: Held, lit: Collection[int] = ()) -> None:
        self.held, self._lit, card = held, lit, held.card
        shown = held.marked if self.is_folded else range(len(card.abilities))
        abilities = (ability_markdown(held, index) for index in shown)
        words = filter(None, (held.condition, card.requirement, *abilities))
        acting = tr("{name} card, which can act on this move", name=card.name)
        self.setAccessibleName(acting if lit else tr("{name} card", name=card.name))
        set_tip(self, "", spoken="\n".join(map(plain_words, words)))
        explain(self._controller, self, f"category/{card.category}", "asset")
        self._faces.clear()
        self.updateGeometry()
        self._place_overlays()
        self.update()

    def face(self, width: int) -> CardFace:
        key = max(width, NARROWEST), id(colours())
        if key not in self._faces:
            if len(self._faces) >= _FACES_KEPT:
                self._faces.clear()
            heights = {slot: partial(_height_of, widget) for slot, widget in self.overlays.items()}
            words = self._controller.game.ruleset.words
            style = CardStyle(
                colours(), words, is_folded=self.is_folded, lit=self._lit, pictures=self._controller.state
            )
            self._faces[key] = CardFace(self.held, QSizeF(key[0], 0), style, overlays=heights)
        return self._faces[key]

    @guarded(int)
    def heightForWidth(self, width: int) -> int:
        return self.face(width).height

    @guarded(QSize)
    def minimumSizeHint(self) -> QSize:
        return QSize(NARROWEST, 0)

    @guarded(bool)
    def event(self, event: QEvent) -> bool:
        """The tooltip is the head's alone, or it would cover the abilities as they are read."""
        return (isinstance(event, QHelpEvent) and event.y() > _HEAD_HEIGHT) or super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_overlays()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.face(self.width()).paint(painter)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_link = self.face(self.width()).link_at(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_link else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        link = self.face(self.width()).link_at(event.position())
        if link and event.button() == Qt.MouseButton.LeftButton:
            self._controller.follow_link(link)

    def _place_overlays(self) -> None:
        slots = self.face(self.width()).slots
        for slot in self.overlays.keys() & slots.keys():
            self.overlays[slot].setGeometry(slots[slot].toRect())
